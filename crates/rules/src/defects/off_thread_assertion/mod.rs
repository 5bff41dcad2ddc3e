mod callbacks;
mod tasks;

use indoc::indoc;
use testsniff_model::flow::{failing_frame_of, frame_of, is_lambda_for};
use testsniff_model::library::kotlin::coroutines::LAUNCHERS;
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
        `Thread`, or in an executor task whose future is dropped. One in a callback that ends a dropped chain: \
        `thenAccept`, `whenComplete`, or `subscribe` of Reactor and RxJava. \
        A `fail` in a `catch` of a specific type is `info`. In Kotlin, also one in \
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
    const MESSAGE: &str =
        "a failure here stays in the other thread or callback; bring the result back and assert in the test";
    const IN_COROUTINE: &str =
        "nothing awaits this coroutine, so its checks cannot fail the test; await it, or check outside it";
    for method in checker.file.live_methods() {
        let mut last_coroutine = None;
        for assertion in off_thread_assertions(method) {
            let coroutine = failing_frame_of(assertion).filter(|&it| it.is_kotlin() && is_lambda_for(it, LAUNCHERS));
            // Awaiting it once saves all of its checks.
            let is_repeat = coroutine.is_some() && std::mem::replace(&mut last_coroutine, coroutine) == coroutine;
            checker
                .report(method, assertion.span(), if coroutine.is_some() { IN_COROUTINE } else { MESSAGE })
                .info_if(is_repeat || only_handles_exception(method, assertion));
        }
    }
}

/// A task cannot throw a checked exception, so its `catch` has to do something. A broad one takes real faults too.
fn only_handles_exception<'a>(method: Method<'a>, assertion: Node<'a>) -> bool {
    let mut around = assertion.ancestors().take_while(|&outer| Some(outer) != frame_of(assertion));
    around.any(|outer| outer.kind() == Kind::Catch && !Catch { method, node: outer }.is_broad())
        && method.assertions_in(assertion).all(|own| own.always_fails())
}
