use indoc::indoc;

use crate::checker::Checker;
use crate::{Rule, Severity, fixes};

pub(super) static RULE: Rule = Rule {
    id: "exception-handling",
    severity: Severity::Info,
    tsdetect_column: Some("Exception Catching Throwing"),
    summary: "A test catches or throws exceptions itself",
    flags: "Each `catch` clause and each `throw` statement in a test.",
    does_not_flag: "A `throws` clause. A `try` without `catch`. A `throw` inside a lambda or an anonymous class.",
    why: "Handling exceptions by hand is easy to get wrong, and often hides the stack trace that the \
        framework would have shown.",
    fix: Some(
        "Unsafe: turns a `try` that ends in `fail` into `assertThrows` or the file's AssertJ form, and \
        replaces a `catch` that only fails by a `throws` clause.",
    ),
    bad: indoc! {r#"
        @Test
        void refusesLetters() {
            try {
                Amount.parse("ten");
                fail("accepted letters");
            } catch (NumberFormatException expected) {
            }
        }
    "#},
    good: indoc! {r#"
        @Test
        void refusesLetters() {
            assertThrows(NumberFormatException.class, () -> Amount.parse("ten"));
        }
    "#},
    check,
};

fn check(checker: &mut Checker) {
    for test in checker.file.tests() {
        for clause in test.catch_clauses() {
            checker.report(
                test,
                clause,
                "the test catches an exception; use `assertThrows` if it is expected, else let it fail the test",
            );
            checker.offer(|| fixes::remove_catch(test, clause, checker.settings.build));
        }
        for statement in test.throw_statements() {
            checker.report(
                test,
                statement.span(),
                "the test throws an exception itself; state the expectation with an assertion",
            );
        }
    }
}
