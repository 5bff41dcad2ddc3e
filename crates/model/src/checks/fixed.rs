//! Assertions whose text alone fixes their outcome, and what else a test has to show.

use testsniff_syntax::{Kind, Node, Role};

use super::{Assertion, makes_check_in};
use crate::library::values::REFLEXIVE_CHECKS;
use crate::{Claim, Method};

/// Whether it involves nothing but literals, and no code of the project.
pub fn has_only_literals(assertion: &Assertion) -> bool {
    let is_constant = |part: Node| {
        part.kind().is_literal() || matches!(part.kind(), Kind::Unary | Kind::Binary | Kind::Cast | Kind::Type)
    };
    assertion.actual.is_some()
        && assertion.compares
        && !assertion.is_custom
        && assertion.values.iter().flat_map(|value| value.subtree()).all(is_constant)
}

/// The value on both sides, if no call or `new` could make the two differ.
pub fn compared_with_itself<'a>(assertion: &Assertion<'a>) -> Option<Node<'a>> {
    let (one, other) = match (assertion.claim, assertion.actual) {
        _ if !assertion.has_one_check() || assertion.is_custom => None,
        (Claim::Equal | Claim::NotEqual, Some(actual)) => Some(actual).zip(assertion.expected),
        (Claim::True | Claim::False, Some(condition)) => match (condition.kind(), condition.name()) {
            (Kind::Binary, "==" | "!=") => condition.child(Role::Left).zip(condition.child(Role::Right)),
            (Kind::Call, "equals") if condition.arguments().count() == 1 => {
                condition.receiver().zip(condition.arguments().next())
            }
            _ => None,
        },
        _ => {
            let (&one, &other) = assertion.values.first().zip(assertion.values.get(1))?;
            REFLEXIVE_CHECKS.has(other.parent()?.name()).then_some((one, other))
        }
    }?;
    let may_vary =
        |part: Node| matches!(part.kind(), Kind::Call | Kind::New | Kind::NewArray | Kind::Update | Kind::Assignment);
    (one.reads_like(other) && !one.subtree().any(may_vary)).then_some(one)
}

/// Whether it expects an exception, verifies a mock or calls a helper that checks.
pub fn checks_without_assertions<'a>(test: Method<'a>) -> bool {
    let has_no_assertion = |statement: &Node<'a>| test.assertions_in(*statement).next().is_none();
    let is_statement = |node: &Node| node.parent().is_some_and(|parent| parent.kind() == Kind::Block);
    let mut statements = test.body_nodes().filter(is_statement).filter(has_no_assertion);
    test.expected_exception().is_some() || statements.any(|statement| makes_check_in(test, statement))
}
