use indoc::indoc;
use testsniff_model::Guarded;
use testsniff_model::discovery::is_deliberate;

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "swallowed-assertion",
    group: Group::Broken,
    severity: Severity::Error,
    tsdetect_column: None,
    summary: "A `catch` swallows an assertion's failure",
    flags: "In tests, fixtures and helpers: an assertion, `fail`, mock verification or `assert*` helper in a `try` \
        whose `catch` takes `AssertionError`, `Error` or `Throwable` and neither rethrows, checks, records \
        nor examines it. Printing and logging are none of these. The finding is at the first assertion \
        under each such `catch`.",
    does_not_flag: "A `try` whose path without an exception fails, as in `catch (AssertionError e) { return; } \
        fail();`, or is recorded by a flag, latch or counter. One with an earlier `catch` for the assertion's own \
        error. Deliberate samples: a class that another test names as `X.class`, code in a lambda that is expected to \
        throw, and an assertion library's tests of itself.",
    why: "A failed assertion is an `AssertionError`. Once that is caught and dropped, the test passes \
        whatever happens.",
    fix: None,
    bad: indoc! {r#"
        @Test
        void refusesLetters() {
            try {
                Amount.parse("ten");
                fail("accepted letters");
            } catch (Throwable expected) {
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
    for method in checker.file.live_methods() {
        let mut reported = Vec::new();
        for guarded in method.guarded_assertions() {
            let clause = guarded.catch.node;
            if !reported.contains(&clause) && is_swallowed(&guarded) && !is_deliberate(method, guarded.assertion) {
                reported.push(clause);
                let line = checker.line_of(clause);
                let message = format!(
                    "the `catch` on line {line} swallows this assertion's failure; catch a narrower type, or rethrow"
                );
                checker.report(method, guarded.assertion.span(), message);
            }
        }
    }
}

fn is_swallowed(guarded: &Guarded) -> bool {
    let Guarded { statement, catch, .. } = *guarded;
    let is_handled = catch.rethrows_or_fails()
        || catch.skips_test()
        || catch.makes_check()
        || catch.records()
        || catch.examines_exception();
    let paths_differ_later = statement.records_success()
        || guarded.is_followed_by_signal()
        || statement.ends_in_uncaught_throw()
        || catch.jumps_away() && statement.is_followed_by_check();
    !is_handled && !paths_differ_later
}
