//! Assertions that can be taken out without changing an outcome.

use testsniff_syntax::{Kind, Node};

use super::{Certainty, Effect};
use crate::discovery::tests_own_library;
use crate::library::Names;
use crate::resolve::Call;
use crate::{Assertion, AssertionLibrary, Claim, Method};

/// The comparisons by `equals`, as opposed to identity or elements.
pub(super) const BY_EQUALS: Names = Names(&["assertEquals", "assertNotEquals", "isEqualTo", "isNotEqualTo"]);
pub(super) const BY_IDENTITY: Names = Names(&["assertSame", "assertNotSame"]);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Constant<'a> {
    Truth(bool),
    Number(i32),
    Text(&'a str),
    Null,
}

impl<'a> Method<'a> {
    /// Whether the assertion passes whatever happens, and does nothing else.
    pub fn is_idle(self, assertion: &Assertion<'a>) -> bool {
        let (actual, expected) = (assertion.actual.and_then(constant), assertion.expected.and_then(constant));
        let passes = match (assertion.claim, actual, expected) {
            (Claim::True, Some(Constant::Truth(true)), _) | (Claim::False, Some(Constant::Truth(false)), _) => true,
            (Claim::Null, Some(value), _) => value == Constant::Null,
            (Claim::NotNull, Some(value), _) => value != Constant::Null,
            (Claim::Equal | Claim::NotEqual, Some(one), Some(other)) if is_by_equals(assertion) => {
                (one == other) == (assertion.claim == Claim::Equal)
            }
            _ => false,
        };
        // What looks like a message may be a value, and the last literal a tolerance.
        let is_message = |message: Node<'a>| message.kind() == Kind::Lambda || self.is_inert_text(message);
        passes
            && assertion.message.is_none_or(is_message)
            && has_one_check(assertion)
            && assertion.values.len() <= 2
            && self.calls_library(assertion)
            && self.effect_of_messages(assertion) == Effect::Nothing
    }

    /// How sure it is that making the assertion twice in a row is the same as making it once.
    pub fn repeat_is_idle(self, repeat: &Assertion<'a>, previous: &Assertion<'a>) -> Option<Certainty> {
        let is_same = repeat.library == previous.library && repeat.condition().eq(previous.condition());
        // What looks like a message may be a tolerance.
        let is_message = |it: &Assertion<'a>| it.message.is_none_or(|message| self.is_inert_text(message));
        if !is_same || !(repeat.node.reads_like(previous.node) || is_message(repeat) && is_message(previous)) {
            return None;
        }
        let values: Vec<_> = repeat.values.iter().map(|&value| self.value_of(value)).collect();
        let effect = values.iter().fold(self.effect_of_messages(repeat), |most, value| most.max(value.effect));
        let looks_inside = !matches!(repeat.claim, Claim::True | Claim::False | Claim::Null | Claim::NotNull)
            && !BY_IDENTITY.has(repeat.node.name());
        let runs_own_code = (looks_inside || !has_one_check(repeat)) && values.iter().any(|it| !it.sort.is_plain());
        let is_known = repeat.claim != Claim::Other || repeat.library != AssertionLibrary::Hamcrest;
        match effect {
            _ if !self.calls_library(repeat) || !self.calls_library(previous) => None,
            Effect::Anything => None,
            Effect::Nothing | Effect::Repeatable if !runs_own_code && is_known => Some(Certainty::Proven),
            _ => Some(Certainty::Likely),
        }
    }

    /// The assertion that makes up the whole of a statement.
    pub fn assertion_in(self, statement: Node<'a>) -> Option<Assertion<'a>> {
        let whole = match statement.kind() {
            Kind::ExpressionStatement => statement.children().next()?,
            _ => statement,
        };
        let assertions = self.assertions();
        let position = assertions.binary_search_by_key(&whole.index(), |assertion| assertion.node.index()).ok()?;
        Some(assertions[position].clone())
    }

    /// Whether it is a static method of a library outside the project, which fails on the spot.
    pub(super) fn calls_library(self, assertion: &Assertion<'a>) -> bool {
        let code = self.code();
        let Some(head) = calls_of(assertion).last() else { return true };
        let is_class = |receiver: Node<'a>| {
            receiver.subtree().all(|part| matches!(part.kind(), Kind::Name | Kind::FieldAccess))
                && self.model.variable_of(receiver, &code).is_none()
        };
        let is_library = |call: &Call<'a>| {
            let owner = call.callee.owner;
            call.callee.method.is_none()
                && (head.receiver().is_none() || owner.file().is_none())
                && !tests_own_library(self, head)
        };
        assertion.collector.is_none()
            && head.receiver().is_none_or(is_class)
            && code.call_at(head).is_some_and(is_library)
    }

    pub(super) fn effect_of_messages(self, assertion: &Assertion<'a>) -> Effect {
        let arguments = calls_of(assertion).flat_map(Node::arguments).chain(assertion.message);
        // A supplier is called only on a failure.
        let messages = arguments.filter(|it| !assertion.operands.contains(it) && it.kind() != Kind::Lambda);
        messages.map(|message| self.value_of(message).effect).max().unwrap_or(Effect::Nothing)
    }
}

/// From the last call of its chain to the first.
fn calls_of<'a>(assertion: &Assertion<'a>) -> impl Iterator<Item = Node<'a>> {
    std::iter::successors(Some(assertion.node), |step| step.receiver()).take_while(|step| step.kind() == Kind::Call)
}

pub(super) fn has_one_check(assertion: &Assertion) -> bool {
    assertion.steps.len() <= 2
}

pub(super) fn is_by_equals(assertion: &Assertion) -> bool {
    let is_identity = |part: Node| part.kind() == Kind::Call && part.name().ends_with("Instance");
    match assertion.library {
        AssertionLibrary::Hamcrest => !assertion.node.subtree().any(is_identity),
        _ => assertion.steps.last().is_some_and(|check| BY_EQUALS.has(check.name())),
    }
}

/// Only the constants whose text shows beyond doubt whether they are equal.
fn constant(expression: Node<'_>) -> Option<Constant<'_>> {
    const MOST_NODES: usize = 16;
    let mut parts = expression.children().map(constant);
    let text = expression.text();
    Some(match (expression.kind(), expression.name()) {
        _ if expression.subtree().len() > MOST_NODES => return None,
        (Kind::True | Kind::False, _) => Constant::Truth(expression.kind() == Kind::True),
        (Kind::Null, _) => Constant::Null,
        (Kind::Number, _) if text == "0" || !text.starts_with('0') => Constant::Number(text.parse().ok()?),
        (Kind::String, _) if !text.contains('\\') && !text.starts_with("\"\"\"") => Constant::Text(text),
        (Kind::Unary, operator) => match (operator, parts.next()??) {
            ("!", Constant::Truth(value)) => Constant::Truth(!value),
            ("-", Constant::Number(value)) => Constant::Number(value.checked_neg()?),
            _ => return None,
        },
        (Kind::Binary, operator) => match (parts.next()??, operator, parts.next()??) {
            (one, "==" | "!=", other) => Constant::Truth((one == other) == (operator == "==")),
            (Constant::Number(one), "+", Constant::Number(other)) => Constant::Number(one.checked_add(other)?),
            (Constant::Number(less), "<", Constant::Number(more))
            | (Constant::Number(more), ">", Constant::Number(less)) => Constant::Truth(less < more),
            _ => return None,
        },
        _ => return None,
    })
}
