mod declare_exception;
mod expect_exception;
mod expectation;
mod handlers;

use indoc::indoc;

use testsniff_model::Try;
use testsniff_model::flow::frame_of;
use testsniff_syntax::Kind;

use self::declare_exception::declare_exception;
use self::expect_exception::expect_exception;
use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "exception-handling",
    group: Group::Smell,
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
        for catch in test.tries().flat_map(Try::catches) {
            checker
                .report(
                    test,
                    catch.head(),
                    "the test catches an exception; use `assertThrows` if it is expected, else let it fail the test",
                )
                .with_unsafe_fix(|| expect_exception(test, catch.node).or_else(|| declare_exception(test, catch.node)));
        }
        for statement in test.body_nodes_of_kind(Kind::Throw).filter(|&it| frame_of(it) == Some(test.node)) {
            checker.report(
                test,
                statement.span(),
                "the test throws an exception itself; state the expectation with an assertion",
            );
        }
    }
}
