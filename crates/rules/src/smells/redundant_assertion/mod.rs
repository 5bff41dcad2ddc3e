mod fix;

use indoc::indoc;
use testsniff_model::checks::{checks_without_assertions, compared_with_itself, has_only_literals};
use testsniff_model::discovery::{is_deliberate, tests_own_library};
use testsniff_model::flow::statements_around;
use testsniff_model::intent::{expects_no_exception, is_about_equality};
use testsniff_model::library::values::REFLEXIVE_CHECKS;
use testsniff_model::types::type_of;
use testsniff_model::{Assertion, Claim, Method};
use testsniff_syntax::{Kind, Node, Span};

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "redundant-assertion",
    group: Group::Smell,
    severity: Severity::Warning,
    tsdetect_column: Some("Redundant Assertion"),
    summary: "An assertion's outcome is fixed",
    flags: "An assertion with the same expression on both sides, or with literals only, such as \
        `assertTrue(true)`, `assertNull(null)` or `assertThat(list).containsAll(list)`. It is `info` where \
        it stands for `fail`, tests that `equals` is reflexive, or is a marker that is explained or stands \
        beside real checks.",
    does_not_flag: "`fail`. The same call or `new` on both sides, which may answer differently. Self-comparison in a \
        test or class named for `equals`, `hashCode`, `compareTo` or reflexivity. A project's own \
        `assertThat` or matcher, which may run any code. An assertion in a lambda that is expected to \
        throw, or in a sample class that another test runs.",
    why: "It passes or fails whatever the code under test does.",
    fix: Some(
        "Safe: removes an assertion of literals that always passes, unless it is the only check. Unsafe: \
        swaps the message and the value of `assertNotNull`.",
    ),
    bad: indoc! {"
        @Test
        void keepsCurrency() {
            Money doubled = price.times(two);
            assertEquals(doubled.currency, doubled.currency);
        }
    "},
    good: indoc! {"
        @Test
        void keepsCurrency() {
            Money doubled = price.times(two);
            assertEquals(price.currency, doubled.currency);
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    for test in checker.file.tests() {
        for assertion in test.assertions().iter() {
            let itself = compared_with_itself(assertion).filter(|_| !tests_equality(test, assertion));
            if !has_only_literals(assertion) && itself.is_none() || is_deliberate(test, assertion.node) {
                continue;
            }
            let span = assertion.node.span();
            if assertion.always_fails() {
                checker.report(test, span, "this assertion always fails; say so with `fail`").at_most(Severity::Info);
            } else if has_misplaced_message(assertion) {
                checker
                    .report(
                        test,
                        span,
                        "this checks the literal, and takes the value for its message; put the value in its place",
                    )
                    .with_fix(|| fix::swap_with_message(test, assertion).filter(|_| assertion.claim == Claim::NotNull));
            } else if let Some(value) = itself.filter(|_| !has_only_literals(assertion)) {
                checker
                    .report(
                        test,
                        span,
                        "this assertion compares a value with itself; compare it with the expected value",
                    )
                    .info_if(tests_reflexivity(test, assertion, value))
                    // A property's getter can make a new object each time.
                    .info_if(value.is_kotlin() && value.kind() == Kind::FieldAccess && assertion.is_by_identity());
            } else {
                let is_checked = has_other_check(test);
                let message =
                    "this assertion has only literals, so its outcome is fixed; assert on a result, or remove it";
                checker
                    .report(test, span, message)
                    .info_if(is_marker(assertion) && (is_checked || is_explained(test, assertion)))
                    .info_if(tests_own_library(test, assertion.node))
                    .with_fix(|| fix::remove_idle_assertion(test, assertion).filter(|_| is_checked));
            }
        }
    }
}

/// `assertNotNull("why", name)` where the message comes last, and the other way round; `assertNull(null, name)`.
fn has_misplaced_message(assertion: &Assertion) -> bool {
    let is_value = |it: Node| !matches!(it.kind(), Kind::String | Kind::Binary | Kind::Lambda | Kind::MethodReference);
    let literal = if assertion.claim == Claim::Null { Kind::Null } else { Kind::String };
    matches!(assertion.claim, Claim::Null | Claim::NotNull)
        && assertion.steps.len() == 1
        && assertion.actual.is_some_and(|actual| actual.subtree().any(|part| part.kind() == literal))
        && assertion.message.is_some_and(is_value)
}

/// Of a test that is named so, only the comparisons for equality are meant to be reflexive.
fn tests_equality(test: Method, assertion: &Assertion) -> bool {
    let check = assertion.values.last().and_then(|value| value.parent()).map_or("", Node::name);
    (check.starts_with("is") || !REFLEXIVE_CHECKS.has(check)) && is_about_equality(test)
}

/// Whether a message, a comment, the test's name or a branch around it says why the place should be reached.
fn is_explained<'a>(test: Method<'a>, marker: &Assertion<'a>) -> bool {
    let has_comment = || {
        let statement = statements_around(marker.node, None).next()?;
        let block = statement.parent()?.span();
        let start = statement.previous_sibling().map_or(block.start, |previous| previous.span().end);
        let end = statement.following_siblings().next().map_or(block.end, |next| next.span().start);
        statement.previous_sibling().and(test.node.file().comments_in(Span { start, end }).first())
    };
    marker.has_message()
        || has_comment().is_some()
        || statements_around(marker.node, Some(test.node)).nth(1).is_some()
        || expects_no_exception(test)
}

/// Whether it runs an object's own `equals`, and the test also compares that object with another or hashes it.
fn tests_reflexivity<'a>(test: Method<'a>, assertion: &Assertion<'a>, value: Node<'a>) -> bool {
    let is_equals = |call: Node| call.kind() == Kind::Call && call.name() == "equals";
    let compares_objects =
        |it: &Assertion<'a>| it.expected.is_some() && it.is_by_equals() || it.actual.is_some_and(is_equals);
    let compares_with_other = |other: &Assertion<'a>| {
        let sides = other.actual.filter(|&it| is_equals(it)).into_iter().flat_map(Node::children);
        compares_objects(other)
            && compared_with_itself(other).is_none()
            && sides.chain(other.values.iter().copied()).any(|side| side.reads_like(value))
    };
    let asks_hash_code =
        |call: Node| call.name() == "hashCode" && call.receiver().is_some_and(|it| it.reads_like(value));
    let is_spelled_out = assertion.actual.is_some_and(is_equals) || test.body_nodes().any(asks_hash_code);
    compares_objects(assertion)
        && !type_of(test.model, value).is_plain()
        && (is_spelled_out || test.assertions().iter().any(compares_with_other))
}

/// `assertTrue(true)` says no more than "this place may be reached".
fn is_marker(assertion: &Assertion) -> bool {
    assertion.values.iter().all(|value| matches!(value.kind(), Kind::True | Kind::False))
}

fn has_other_check(test: Method) -> bool {
    let is_real = |it: &Assertion| it.compares && (it.always_fails() || !has_only_literals(it));
    *test.model.remember(test.node, || test.assertions().iter().any(is_real) || checks_without_assertions(test))
}
