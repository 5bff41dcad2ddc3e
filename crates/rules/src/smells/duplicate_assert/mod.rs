mod fix;

use indoc::indoc;
use testsniff_model::checks::{assertion_in, has_only_literals};
use testsniff_model::flow::{Effect, effect_of, effect_of_callee, frame_of, statements_between};
use testsniff_model::library::Names;
use testsniff_model::library::values::{CHANGING_GETTERS, GETTERS};
use testsniff_model::{Assertion, Claim, Method};
use testsniff_syntax::{Kind, Node, words};

use crate::checker::Checker;
use crate::repeats::repeats;
use crate::{Group, Rule, Severity};

/// Checks that are further apart are seldom a slip in a copied line.
const MOST_STATEMENTS_BETWEEN: usize = 3;
const TIME_WORDS: Names = Names(&["before", "after*", "again", "still", "twice", "cached", "repeat*", "subsequent*"]);

pub(crate) static RULE: Rule = Rule {
    id: "duplicate-assert",
    group: Group::Smell,
    severity: Severity::Warning,
    tsdetect_column: Some("Duplicate Assert"),
    summary: "A test makes the same assertion twice",
    flags: "An assertion that repeats an earlier one of the test, token for token, message aside. It is a \
        warning where the messages differ and nothing between the two can change the outcome, as when a \
        copied line was half edited, and otherwise `info`.",
    does_not_flag: "`fail`, and `assertTrue(false)` in its place. Different conditions that share a message.",
    why: "Either the repeat adds nothing, or the test goes through several scenarios that would be clearer \
        apart.",
    fix: Some(
        "Safe: removes a repeat that comes right after its original and runs none of the project's code. \
        Unsafe if it calls a getter or compares objects.",
    ),
    bad: indoc! {"
        @Test
        void emptyCart() {
            assertTrue(cart.isEmpty());
            cart.clear();
            assertTrue(cart.isEmpty());
        }
    "},
    good: indoc! {"
        @Test
        void staysEmptyWhenCleared() {
            cart.clear();
            assertTrue(cart.isEmpty());
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    for test in checker.file.tests() {
        let assertions = test.assertions();
        let candidates = assertions.iter().filter(|assertion| assertion.compares && !assertion.always_fails());
        for (repeat, first) in repeats(candidates, size_with_subject, Assertion::condition) {
            let (span, line) = (repeat.node.span(), checker.line_of(first.node));
            if has_other_message(first, repeat) && !has_only_literals(repeat) && has_same_outcome(test, first, repeat) {
                let message = format!(
                    "this repeats the check on line {line} under another message; check what the message names"
                );
                checker.report(test, span, message).related(first.node, "the same check");
            } else {
                let message =
                    format!("this repeats the assertion on line {line}; remove it, or give each scenario its own test");
                let report = checker.report(test, span, message).at_most(Severity::Info);
                let fix = || fix::remove_repeat(test, repeat);
                if fix::calls_project(test, repeat) {
                    report.with_unsafe_fix(fix)
                } else {
                    report.with_fix(fix)
                };
            }
        }
    }
}

/// In Kotlin, each lambda may have its own `this` and `it`, so the same words are about another object there.
fn size_with_subject(assertion: &Assertion) -> usize {
    let lambda = assertion.node.is_kotlin().then(|| frame_of(assertion.node)).flatten();
    operands_size(assertion) + lambda.map_or(0, |lambda| lambda.index() << 24)
}

/// "Before" and "after" show that the repeat is meant.
fn has_other_message(first: &Assertion, repeat: &Assertion) -> bool {
    let has_text = |message: Node| message.subtree().any(|part| part.kind() == Kind::String);
    let tells_time = |message: Node| words(message.text()).any(|word| TIME_WORDS.has(&word.to_lowercase()));
    first.message.zip(repeat.message).is_some_and(|(one, other)| {
        has_text(one) && has_text(other) && !one.reads_like(other) && !tells_time(one) && !tells_time(other)
    })
}

/// Whether nothing from the first check to the second can change what they see.
fn has_same_outcome<'a>(test: Method<'a>, first: &Assertion<'a>, repeat: &Assertion<'a>) -> bool {
    let only_reads = |part: Node<'a>| match part.kind() {
        Kind::Call if GETTERS.has(part.name()) && !CHANGING_GETTERS.has(part.name()) => true,
        Kind::Call => effect_of_callee(test.model, part) < Effect::Any,
        kind => !matches!(kind, Kind::Lambda | Kind::MethodReference | Kind::New | Kind::Assignment | Kind::Update),
    };
    let only_checks = |assertion: &Assertion<'a>| {
        !matches!(assertion.claim, Claim::Throws | Claim::Group)
            && assertion.values.iter().flat_map(|value| value.subtree()).all(only_reads)
    };
    // Any other statement is there for its effect.
    let changes_nothing = |statement: Node<'a>| match assertion_in(test, statement) {
        Some(assertion) => only_checks(&assertion),
        None => statement.kind() == Kind::Declaration && effect_of(test.model, statement) < Effect::Any,
    };
    statements_between(first.node, repeat.node).is_some_and(|between| {
        let between: Vec<_> = between.take(MOST_STATEMENTS_BETWEEN + 1).collect();
        between.len() <= MOST_STATEMENTS_BETWEEN && only_checks(repeat) && between.into_iter().all(changes_nothing)
    })
}

/// A cheap number that is the same for equal conditions.
fn operands_size<'a>(assertion: &Assertion<'a>) -> usize {
    assertion.operands.iter().copied().map(Node::weight).sum::<usize>()
        + assertion.steps.iter().map(|step| step.name().len()).sum::<usize>()
}
