mod expectation;
mod fix;
mod kotlin;
mod tolerance;

use indoc::indoc;
use testsniff_model::checks::makes_check_in;
use testsniff_model::discovery::is_deliberate;
use testsniff_model::flow::{is_conditional, is_discarded, statements_before};
use testsniff_model::intent::names_mishap;
use testsniff_model::library::idioms;
use testsniff_model::{Catch, Claim, Try};
use testsniff_syntax::{Kind, Node};

use self::expectation::{Expectation, expectation_of};
use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "missing-fail",
    group: Group::Broken,
    severity: Severity::Error,
    tsdetect_column: None,
    summary: "A `try` expects an exception but passes without one",
    flags: "In tests and helpers: a `try` with no `fail` whose `catch` asserts on the exception, or does \
        nothing and calls it expected or takes a refusal such as `IllegalArgumentException`. \
        It is an error where the block ends in the call that should throw \
        and no later check can show the outcome, `info` where a name or comment accepts both outcomes, the \
        `try` runs on a condition, or the next check is on what the failure left, and else a warning. In \
        Kotlin, also a test whose only checks stand in the `onFailure` of a `runCatching`.",
    does_not_flag: "A `try` whose outcome a flag, latch or later question shows. One that checks a result, tries \
        again, or whose `catch` rethrows or only rules something out. Fixtures, callbacks and clean-up. \
        Deliberate samples.",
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
        kotlin::check_results(checker, method);
        for statement in method.tries() {
            let expected = |catch| Some((catch, expectation_of(statement, catch)?));
            if let Some((catch, expectation)) = statement.catches().find_map(expected)
                && passes_without_exception(statement, catch)
                && !tolerance::accepts_both_outcomes(statement)
                && !is_deliberate(method, statement.node)
            {
                let expected = catch.types().next().unwrap_or_default();
                let message = format!(
                    "this passes if no `{expected}` is thrown; end the `try` block with `fail`, or use `assertThrows`"
                );
                checker
                    .report(method, statement.head(), message)
                    .at_most(severity(statement, catch, expectation))
                    .with_fix(|| fix::add_fail(method, statement, expected));
            }
        }
    }
}

fn passes_without_exception(statement: Try, catch: Catch) -> bool {
    let is_recorded = || {
        statement.records_success()
            || has_outcome_checked_elsewhere(statement)
            || catch.records()
            || catch.jumps_away() && !statement.ends_method()
    };
    statement.method.expected_exception().is_none()
        && !statement.fails_without_exception()
        && !catch.rethrows_or_fails()
        && !is_recorded()
}

fn severity(statement: Try, catch: Catch, expectation: Expectation) -> Severity {
    let method = statement.method;
    if is_conditional(statement.node, method.node) || tolerance::seems_to_accept_both_outcomes(statement, catch) {
        return Severity::Info;
    }
    // The test throws the exception itself, and looks at what follows.
    if statement.node.body().is_some_and(|block| block.subtree().any(|it| it.kind() == Kind::Throw))
        && statement.is_followed_by_check()
    {
        return Severity::Info;
    }
    let ends_in_trial = statement.last_statement().is_some_and(|last| last.children().all(is_discarded));
    // A check right after it may be on what the failed call left behind.
    let next_step = statement.statements_after().find(|next| next.kind() != Kind::Declaration);
    let next_check = next_step.filter(|&next| next.kind() != Kind::Try && makes_check_in(method, next));
    if next_check.is_some_and(|next| only_provokes(catch, expectation, next)) {
        return Severity::Info;
    }
    if matches!(expectation, Expectation::Named) && !method.is_test() && catch.is_broad() {
        return Severity::Info;
    }
    // Then the exception may be no more than a step on the way.
    let is_checked_later =
        || statement.statements_after().any(|it| it.kind() != Kind::Try && makes_check_in(method, it));
    let is_certain = match expectation {
        Expectation::Asserted => ends_in_trial && !is_checked_later() && statement.catches().count() == 1,
        Expectation::Named => method.is_test() && statement.ends_method() && !catch.is_broad() && !method.makes_check(),
        Expectation::Implied => false,
    };
    if is_certain { Severity::Error } else { Severity::Warning }
}

/// Whether the exception is only the way to a state, which the next check is about.
fn only_provokes(catch: Catch, expectation: Expectation, next: Node) -> bool {
    let speaks_of_failure = next.subtree().any(|part| names_mishap(part.name()));
    speaks_of_failure || matches!(expectation, Expectation::Named) && catch.is_broad()
}

/// Whether other checks see that it failed: those around it ask a future, or one expects the same call to throw.
fn has_outcome_checked_elsewhere<'a>(this: Try<'a>) -> bool {
    let is_check =
        |&statement: &Node<'a>| statement.kind() == Kind::ExpressionStatement && makes_check_in(this.method, statement);
    let checks_before = statements_before(this.node, Some(this.method.node)).take_while(is_check);
    let checks_around = this.statements_after().take_while(is_check).chain(checks_before);
    let is_expected_to_throw = |tried: Node<'a>| {
        let assertions = this.method.assertions();
        let mut throwing = assertions.iter().filter(|it| it.claim == Claim::Throws).filter_map(|it| it.actual?.body());
        throwing.any(|code| code.reads_like(tried))
    };
    checks_around.flat_map(Node::subtree).any(|node| node.kind() == Kind::Call && idioms::ASKS_OUTCOME.has(node.name()))
        || this.last_statement().and_then(|last| last.children().next()).is_some_and(is_expected_to_throw)
}
