use indoc::indoc;
use testsniff_model::checks::makes_check_in;
use testsniff_model::discovery::is_deliberate;
use testsniff_model::flow::{failing_frame_of, loops_around};
use testsniff_model::intent::{is_excuse, is_no_real_test};
use testsniff_model::library::{Names, jdk};
use testsniff_model::{Assertion, Catch, Claim, Try};
use testsniff_syntax::{Kind, Node, words};

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "swallowed-exception",
    group: Group::Broken,
    severity: Severity::Warning,
    tsdetect_column: None,
    summary: "A `catch` hides an exception that skips the test's checks",
    flags: "A `catch` that is empty, only prints or accepts any exception, where its `try` holds checks, or \
        all the work of a test without any. It is `info` in a callback, where a comment or message gives a reason, or the `catch` \
        picks out one kind of exception that a check may meet.",
    does_not_flag: "An expected exception. A retry in a loop. Clean-up. A `try` whose outcome a flag or latch shows. \
        Deliberate samples.",
    why: "When the code under test throws, the checks are skipped and the test passes.",
    fix: None,
    bad: indoc! {r#"
        @Test
        void trimsOwner() {
            try {
                assertEquals("Ann", cart.owner().trim());
            } catch (Exception e) {
                e.printStackTrace();
            }
        }
    "#},
    good: indoc! {r#"
        @Test
        void trimsOwner() {
            assertEquals("Ann", cart.owner().trim());
        }
    "#},
    check,
};

const APPROVALS: Names = Names(&["ok", "okay", "fine"]);
const ALLOWANCES: Names = Names(&["expected", "retry*", "skip*"]);

fn check(checker: &mut Checker) {
    for method in checker.file.live_methods() {
        for statement in method.tries() {
            let Some(catch) = statement.catches().find(|&catch| swallows(statement, catch)) else { continue };
            if statement.fails_without_exception() && ends_in_failure(statement)
                || statement.is_clean_up()
                || is_retry(statement)
            {
                continue;
            }
            // The failure of a check under such a `catch` is lost too, which `swallowed-assertion` reports.
            let skipped = statement.checking_statements().next().filter(|_| !catch.takes_every_failure());
            let message = match skipped {
                Some(_) => "an exception skips the checks in the `try`, and the test passes; let it fail the test",
                None if is_whole_test(statement) => {
                    "the test passes whether or not its code throws; let the exception fail it, or use `assertThrows`"
                }
                None => continue,
            };
            if !statement.records_success() && !is_deliberate(method, statement.node) {
                let is_weak = may_be_meant(statement, catch, skipped.is_some())
                    || !checker.file.is_test_file()
                    || is_no_real_test(method);
                let report = checker.report(method, catch.head(), message).info_if(is_weak);
                skipped.map(|check| report.related(check, "this check is skipped"));
            }
        }
    }
}

fn swallows(statement: Try, catch: Catch) -> bool {
    let holds_anyway = |assertion: Assertion| {
        let is_exception =
            |value: Node| value.local_variable().is_some_and(|variable| variable.parent() == Some(catch.node));
        match (assertion.claim, assertion.actual) {
            (Claim::NotNull, Some(actual)) => is_exception(actual) && assertion.steps.len() <= 2 && catch.is_broad(),
            (Claim::True, Some(actual)) => {
                let is_caught_type = |it: Node| it.kind() == Kind::Type && catch.types().eq([it.name()]);
                let is_any = actual.kind() == Kind::InstanceOf
                    && actual.children().all(|it| is_exception(it) || is_caught_type(it));
                (is_any || actual.kind() == Kind::True) && catch.is_broad()
            }
            _ => false,
        }
    };
    let accepts_anything = || {
        catch.block().children().count() == 1 && catch.method.assertions_in(catch.node).next().is_some_and(holds_anyway)
    };
    let only_returns = || {
        let is_bare_return = |it: Node| it.kind() == Kind::Return && it.children().next().is_none();
        catch.is_broad() && catch.method.is_test() && catch.block().children().map(is_bare_return).eq([true])
    };
    (catch.only_logs() || only_returns() && !statement.is_followed_by_check()) && !catch.says_expected()
        || accepts_anything()
}

/// A `fail` under a condition is a check like any other; one that is always reached expects the exception.
fn ends_in_failure(statement: Try) -> bool {
    let mut statements = statement.node.body().into_iter().flat_map(Node::children);
    statements.any(|own| own.kind() != Kind::If && statement.method.fails_in(own))
}

fn is_retry(statement: Try) -> bool {
    let leaves = |node: Node| matches!(node.kind(), Kind::Break | Kind::Return | Kind::Continue);
    loops_around(statement.node)
        .any(|round| round.kind() != Kind::ForEach && round.kind() != Kind::For || round.subtree().any(leaves))
}

/// Whether nothing else can fail the test from here on.
fn is_whole_test(statement: Try) -> bool {
    let method = statement.method;
    let has_other_check = || {
        let others = method.node.body().into_iter().flat_map(Node::children).filter(|&own| own != statement.node);
        others.chain(statement.node.body()).any(|part| makes_check_in(method, part))
    };
    method.is_test() && statement.ends_method() && method.expected_exception().is_none() && !has_other_check()
}

fn is_allowance(message: &str) -> bool {
    words(message).any(|word| ALLOWANCES.has(&word.to_lowercase()))
}

/// Whoever picks out one kind of exception mostly allows it, unless the compiler made them catch it.
fn may_be_meant(statement: Try, catch: Catch, has_checks: bool) -> bool {
    const WORDS_OF_A_REASON: usize = 3;
    let is_reason = |comment: &str| {
        !comment.contains("TODO") && comment.split_whitespace().skip(1).count() >= WORDS_OF_A_REASON
            || words(comment).any(|word| APPROVALS.has(&word.to_lowercase()))
    };
    let is_picked = !catch.is_broad() && !catch.types().any(|name| jdk::ROUTINE_EXCEPTIONS.has(name));
    let is_in_callback = failing_frame_of(catch.node).is_some_and(|frame| {
        frame.kind() == Kind::Lambda && catch.method.assertions_in(frame).next().is_none()
            || frame.kind() == Kind::Method && catch.method.with(frame).is_callback()
    });
    // Where another `catch` fails, the author has sorted the exceptions into bad and allowed.
    let is_sorted = !catch.is_broad() && statement.catches().any(Catch::rethrows_or_fails);
    let mut printed = catch.block().subtree().filter_map(Node::string_content);
    is_picked && (has_checks || catch.comments().next().is_some())
        || catch.takes_only_interruption()
        || catch.comments().any(is_reason)
        || is_in_callback
        || is_sorted
        || printed.any(|text| is_excuse(text) || text.contains("support") || is_allowance(text))
}
