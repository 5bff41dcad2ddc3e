mod tasks;

use indoc::indoc;
use testsniff_model::flow::frame_of;
use testsniff_model::{Catch, Method};
use testsniff_syntax::{Kind, Node};

use self::tasks::off_thread_assertions;
use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "off-thread-assertion",
    group: Group::Broken,
    severity: Severity::Warning,
    tsdetect_column: None,
    summary: "An assertion's failure cannot reach the test",
    flags: "In tests, fixtures and helpers: an assertion in a `Thread`, in the `run` of a subclass of \
        `Thread`, or in an executor task whose future is dropped. A `fail` in a `catch` of a specific type is `info`. In Kotlin, also one in \
        `thread { }`, or in a coroutine of `GlobalScope` or another detached scope that nothing awaits.",
    does_not_flag: "A task whose future is read or handed on. An assertion whose failure is caught, or after which the \
        task gives a signal that is read. Tests with an uncaught-exception handler, a direct executor or \
        an unknown runner. Deliberate samples.",
    why: "A failure ends the other thread, not the test, which passes.",
    fix: None,
    bad: indoc! {"
        @Test
        void isVisibleToWorkers() throws Exception {
            Thread worker = new Thread(() -> assertTrue(cache.contains(key)));
            worker.start();
            worker.join();
        }
    "},
    good: indoc! {"
        @Test
        void isVisibleToWorkers() throws Exception {
            assertTrue(CompletableFuture.supplyAsync(() -> cache.contains(key)).get());
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    const MESSAGE: &str = "a failure here ends only the other thread; bring the result back and assert in the test";
    for method in checker.file.live_methods() {
        for assertion in off_thread_assertions(method) {
            checker.report(method, assertion.span(), MESSAGE).info_if(only_handles_exception(method, assertion));
        }
    }
}

/// A task cannot throw a checked exception, so its `catch` has to do something. A broad one takes real faults too.
fn only_handles_exception<'a>(method: Method<'a>, assertion: Node<'a>) -> bool {
    let mut around = assertion.ancestors().take_while(|&outer| Some(outer) != frame_of(assertion));
    around.any(|outer| outer.kind() == Kind::Catch && !Catch { method, node: outer }.is_broad())
        && method.assertions_in(assertion).all(|own| own.always_fails())
}
