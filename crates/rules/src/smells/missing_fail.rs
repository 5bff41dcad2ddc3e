use indoc::indoc;
use testsniff_model::{Catch, Try};

use crate::checker::Checker;
use crate::{Rule, Severity};

pub(super) static RULE: Rule = Rule {
    id: "missing-fail",
    severity: Severity::Error,
    tsdetect_column: None,
    summary: "A `try` expects an exception but passes without one",
    flags: "In tests, fixtures and helpers: a `try` with no `fail` whose `catch` asserts on the exception \
        (other than by `fail` or `assertNull`), or is empty, has no comment, names it `expected` and \
        ends the method.",
    does_not_flag: "A `try` whose outcome a flag, latch or `return` records. One inside a loop or branch. A `catch` \
        that rethrows. Deliberate samples: a class that another test names as `X.class`, code in a \
        lambda that is expected to throw.",
    why: "If the code stops throwing, the `catch` is skipped and the test stays green.",
    bad: indoc! {r#"
        @Test
        void refusesLetters() {
            try {
                Amount.parse("ten");
            } catch (NumberFormatException e) {
                assertEquals("not a number: ten", e.getMessage());
            }
        }
    "#},
    good: indoc! {r#"
        @Test
        void refusesLetters() {
            var e = assertThrows(NumberFormatException.class, () -> Amount.parse("ten"));
            assertEquals("not a number: ten", e.getMessage());
        }
    "#},
    check,
};

fn check(checker: &mut Checker) {
    for method in checker.file.live_methods() {
        for statement in method.tries() {
            if let Some(catch) = statement.catches().find(|&catch| expects_exception(statement, catch))
                && passes_without_exception(statement, catch)
                && method.expected_exception().is_none()
                && !method.is_deliberate(statement.node())
            {
                let expected = catch.types().next().unwrap_or_default();
                let message = format!(
                    "this passes if no `{expected}` is thrown; end the `try` block with `fail`, or use `assertThrows`"
                );
                checker.report(method, statement.head(), message);
            }
        }
    }
}

fn expects_exception(statement: Try, catch: Catch) -> bool {
    catch.is_blank() && catch.parameter_name() == "expected" && statement.ends_method() || catch.asserts_on_exception()
}

fn passes_without_exception(statement: Try, catch: Catch) -> bool {
    let is_recorded = statement.records_success() || catch.records() || catch.jumps_away();
    !statement.fails_without_exception()
        && !is_recorded
        && !catch.rethrows_or_fails()
        && !statement.is_in_loop_or_branch()
}
