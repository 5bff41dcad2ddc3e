mod tasks;

use indoc::indoc;

use self::tasks::off_thread_assertions;
use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "off-thread-assertion",
    group: Group::Broken,
    severity: Severity::Warning,
    tsdetect_column: None,
    summary: "An assertion's failure cannot reach the test",
    flags: "An assertion in a `Thread`, or in an executor task whose future is dropped.",
    does_not_flag: "A task whose future is read or handed on. An assertion whose failure is caught, or after which \
        the task gives a signal. One that marks a way out of a `try` whose outcome is recorded. A test that has an \
        uncaught-exception handler or a direct executor, its own or its class's. A class with an unknown base class \
        or runner, which may watch other threads. Deliberate samples.",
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
    for test in checker.file.tests() {
        for assertion in off_thread_assertions(test) {
            checker.report(
                test,
                assertion.span(),
                "a failure here ends only the other thread; bring the result back and assert in the test",
            );
        }
    }
}
