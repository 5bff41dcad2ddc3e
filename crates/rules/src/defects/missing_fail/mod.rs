mod fix;
mod tolerance;

use indoc::indoc;
use testsniff_model::discovery::is_deliberate;
use testsniff_model::{Catch, Method, Try};

use self::tolerance::tolerates_success;
use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "missing-fail",
    group: Group::Broken,
    severity: Severity::Error,
    tsdetect_column: None,
    summary: "A `try` expects an exception but passes without one",
    flags: "In tests and helpers: a `try` with no `fail` whose `catch` asserts on the exception, itself or through an \
        `assert*` or `verify*` helper. Also one whose `catch` is empty, has no comment, names the exception \
        `expected` and ends the method.",
    does_not_flag: "A `try` whose outcome a flag, latch or `return` records or another check shows, or that ends in \
        an endless loop. One inside a fixture, loop, branch or callback. One that accepts both outcomes: it ends by \
        asserting on a result, wraps an inherited test, has a comment such as \"may throw\" or a commented-out \
        `fail`, or stands in a helper named like `deleteIfExists`; or its `catch` tries again, or allows three or \
        more causes. A `catch` that rethrows, or only rules something out (`assertNull`, `isNotInstanceOf`, a text \
        that must not appear), or asserts only in some cases. In a test that is not named for a failure, a `catch \
        (Exception e)` with nothing but `assertNotNull`, or a `catch` that asks only for the exception's type where \
        other checks follow. Deliberate samples: a class that another test names as `X.class`, code in a lambda that \
        is expected to throw.",
    why: "If the code stops throwing, the `catch` is skipped and the test stays green.",
    fix: Some("Unsafe: ends the `try` block with `fail`."),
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
                && !may_not_throw(method, statement)
                && !is_deliberate(method, statement.node)
            {
                let expected = catch.types().next().unwrap_or_default();
                let message = format!(
                    "this passes if no `{expected}` is thrown; end the `try` block with `fail`, or use `assertThrows`"
                );
                checker
                    .report(method, statement.head(), message)
                    .with_fix(|| fix::add_fail(method, statement, expected));
            }
        }
    }
}

fn expects_exception(statement: Try, catch: Catch) -> bool {
    let only_names_it = catch.parameter_name() == "expected" && catch.is_blank() && statement.ends_method();
    // Waits ignore an interruption under that name too.
    only_names_it && !catch.takes_only_interruption() || catch.asserts_on_exception()
}

fn passes_without_exception(statement: Try, catch: Catch) -> bool {
    let is_recorded = || {
        statement.records_success()
            || statement.has_outcome_checked_elsewhere()
            || catch.records()
            || catch.jumps_away() && !statement.ends_method()
    };
    !statement.fails_without_exception() && !catch.rethrows_or_fails() && !is_recorded()
}

fn may_not_throw(method: Method, statement: Try) -> bool {
    // A fixture or a callback catches an exception to get on with its work.
    let has_other_work = method.phase().is_some() || !method.is_test() && method.is_callback();
    has_other_work
        || statement.is_in_loop_or_branch()
        || tolerates_success(statement)
        || method.expected_exception().is_some()
}
