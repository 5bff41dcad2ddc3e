mod fix;

use indoc::indoc;
use testsniff_model::checks::literal_in;
use testsniff_model::intent::is_about_equality;
use testsniff_model::library::values::{COLLECTION_LITERALS, NEAR_CHECKS};
use testsniff_model::types::literal_value;
use testsniff_model::{Assertion, Claim};
use testsniff_syntax::{Kind, Language, Node, Role};

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "swapped-arguments",
    group: Group::Smell,
    severity: Severity::Info,
    tsdetect_column: None,
    summary: "Expected and actual values are swapped",
    flags: "A literal, or a sum, array or `List.of` of literals, as the actual value and a non-literal as the \
        expected one, by that library's order. Fluent and Hamcrest forms too.",
    does_not_flag: "A named constant as the actual value. `assertNotEquals` in a test named for `equals`, where the \
        order decides whose `equals` is called. A project's own `assertThat`.",
    why: "A failure reports the wrong value as the expected one, and sends the reader the wrong way.",
    fix: Some(
        "Safe: swaps the two values where they are primitives, their boxes or strings. Unsafe for other \
        types, since the order decides whose `equals` is called, and where a `catch` or a rule may read the \
        failure.",
    ),
    bad: indoc! {r#"
        @Test
        void belongsToGuest() {
            assertEquals(cart.owner(), "guest");
        }
    "#},
    good: indoc! {r#"
        @Test
        void belongsToGuest() {
            assertEquals("guest", cart.owner());
        }
    "#},
    check,
};

fn check(checker: &mut Checker) {
    for test in checker.file.tests() {
        for assertion in test.assertions().iter().filter(|assertion| has_literal_as_actual(assertion)) {
            let tests_equals = assertion.claim == Claim::NotEqual && is_about_equality(test);
            if !tests_equals {
                checker
                    .report(
                        test,
                        assertion.node.span(),
                        "the literal stands as the actual value, so a failure reads backwards; swap the two values",
                    )
                    .with_fix(|| fix::swap_arguments(test, assertion))
                    .with_fix_in(Language::Kotlin, || fix::swap_in_kotlin(test, assertion));
            }
        }
    }
}

/// Whether the actual value is made of literals and the expected one is not.
fn has_literal_as_actual(assertion: &Assertion) -> bool {
    let near = || assertion.values.iter().copied().find(|it| it.parent().is_some_and(|it| NEAR_CHECKS.has(it.name())));
    let is_computed = |value: Node| {
        value.subtree().any(|part| matches!(part.kind(), Kind::Name | Kind::Call | Kind::New | Kind::This))
            && literal_in(value).is_none()
            && !is_literal(value)
    };
    !assertion.is_custom
        && assertion.actual.is_some_and(is_literal)
        && assertion.expected.or_else(near).is_some_and(is_computed)
}

/// A constant expression, or an array or collection of them.
fn is_literal(value: Node) -> bool {
    let is_scalar = |part: Node| part.without_casts().kind().is_literal() || literal_value(part).is_some();
    let (classes, factories) = COLLECTION_LITERALS;
    match value.kind() {
        Kind::NewArray => value.child(Role::Value).is_some_and(|elements| elements.children().all(is_scalar)),
        Kind::Call => {
            factories.has(value.name())
                && value.receiver().is_some_and(|owner| classes.has(owner.name()))
                && value.arguments().all(is_scalar)
        }
        _ => is_scalar(value),
    }
}
