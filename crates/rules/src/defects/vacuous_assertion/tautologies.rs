//! Conditions that hold for any values.

use testsniff_model::flow::{Effect, effect_of, origin};
use testsniff_model::library::values::{
    AT_LEAST_CHECKS, GREATER_CHECKS, NOT_NEGATIVE_CHECK, SIZE_AT_LEAST_CHECK, SIZES, TEXT_PART_CHECKS,
};
use testsniff_model::types::{callees, literal_value, type_of};
use testsniff_model::{Assertion, Model};
use testsniff_syntax::{Kind, Node, Role};

use super::Reason;
use crate::Severity;

/// More alternatives than this are not compared with one another.
const MOST_NODES: usize = 200;

pub(super) fn reason_for<'a>(model: &Model<'a>, assertion: &Assertion<'a>, actual: Node<'a>) -> Option<Reason<'a>> {
    let asked = assertion.condition_and_outcome().or_else(|| assertion.first_check());
    if asked.is_some_and(|(check, holds)| holds && finds_empty_text(model, check, actual)) {
        return Some(Reason::new(
            Severity::Warning,
            "every text has the empty one in it; compare with the expected text",
        ));
    }
    let is_any_size = match assertion.condition_and_outcome() {
        Some((condition, holds)) if is_fixed(model, condition, holds) => {
            let message =
                format!("this condition is {holds} whatever its parts are; state the outcome that is expected");
            return Some(Reason::new(Severity::Warning, message));
        }
        Some((condition, holds)) => allows_any_size(model, condition, holds)?,
        None => {
            let (check, _) = assertion.first_check().filter(|&(_, holds)| holds)?;
            let (name, bound) = (check.name(), || whole(check.arguments().next()?));
            let is_at_least_zero = name == NOT_NEGATIVE_CHECK
                || AT_LEAST_CHECKS.has(name) && bound()? <= 0
                || GREATER_CHECKS.has(name) && bound()? < 0;
            name == SIZE_AT_LEAST_CHECK && bound()? <= 0 || is_at_least_zero && is_size(model, actual)
        }
    };
    is_any_size.then(|| Reason::new(Severity::Warning, "a size is never negative; compare it with the expected size"))
}

/// `check` is a call on the text, or a library's check of `actual`.
fn finds_empty_text<'a>(model: &Model<'a>, check: Node<'a>, actual: Node<'a>) -> bool {
    let text = if actual.contains(check) { check.receiver() } else { Some(actual) };
    TEXT_PART_CHECKS.has(check.name())
        && check.arguments().map(Node::string_content).eq([Some("")])
        && text.is_some_and(|text| type_of(model, text).is_string())
}

/// `x || true` and `x || !x`, or for a condition that must be false, their counterparts with `&&`.
fn is_fixed<'a>(model: &Model<'a>, condition: Node<'a>, outcome: bool) -> bool {
    let operator = if outcome { "||" } else { "&&" };
    if condition.kind() != Kind::Binary || condition.name() != operator || condition.subtree().len() > MOST_NODES {
        return false;
    }
    let joins = |node: Node| node.kind() == Kind::Binary && node.name() == operator;
    let is_joined = |node: &Node<'a>| node.ancestors().take_while(|&outer| condition.contains(outer)).all(joins);
    let parts: Vec<_> = condition.subtree().filter(|&node| !joins(node)).filter(is_joined).collect();
    let decides = |&part: &Node<'a>| {
        literal_value(part).and_then(|value| value.as_boolean()) == Some(outcome)
            || parts.iter().any(|&other| is_negation_of(part, other) && effect_of(model, part) < Effect::Any)
    };
    parts.iter().any(decides)
}

fn is_negation_of(one: Node, other: Node) -> bool {
    match (one.name(), other.name()) {
        ("!", _) => one.child(Role::Value).is_some_and(|inner| inner.reads_like(other)),
        ("==", "!=") => one.children().zip(other.children()).all(|(ours, theirs)| ours.reads_like(theirs)),
        ("==", "==") => {
            one.children().map(Node::kind).last().zip(other.children().map(Node::kind).last())
                == Some((Kind::True, Kind::False))
                && one
                    .child(Role::Left)
                    .zip(other.child(Role::Left))
                    .is_some_and(|(ours, theirs)| ours.reads_like(theirs))
        }
        _ => false,
    }
}

fn allows_any_size<'a>(model: &Model<'a>, comparison: Node<'a>, holds: bool) -> Option<bool> {
    let (left, right) = comparison.child(Role::Left).zip(comparison.child(Role::Right))?;
    let (size, bound, is_strict) = match (comparison.name(), holds) {
        (">=", true) | ("<", false) => (left, right, false),
        (">", true) | ("<=", false) => (left, right, true),
        ("<=", true) | (">", false) => (right, left, false),
        ("<", true) | (">=", false) => (right, left, true),
        _ => return None,
    };
    Some(whole(bound)? <= -i64::from(is_strict) && is_size(model, size))
}

/// Of an array, or of one of the JDK's strings and collections.
fn is_size<'a>(model: &Model<'a>, value: Node<'a>) -> bool {
    let value = origin(model, value);
    SIZES.has(value.name())
        && match value.kind() {
            Kind::FieldAccess => value
                .receiver()
                .map(|owner| type_of(model, owner))
                .is_some_and(|owner| owner.is_array() || value.is_kotlin() && !owner.jdk_name().is_empty()),
            _ => matches!(&*callees(model, value), [only] if only.node().is_none()),
        }
}

fn whole(bound: Node) -> Option<i64> {
    literal_value(bound)?.as_whole()
}
