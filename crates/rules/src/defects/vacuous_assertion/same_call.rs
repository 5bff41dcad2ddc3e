//! One getter on both sides of a comparison.

use testsniff_model::flow::{Effect, effect_of_callee, variable_named};
use testsniff_model::intent::is_about_equality;
use testsniff_model::library::jdk;
use testsniff_model::library::values::{CHANGING_GETTERS, GETTERS};
use testsniff_model::types::callees;
use testsniff_model::{Assertion, Claim, Method, Model};
use testsniff_syntax::{Kind, Node};

use super::Reason;
use crate::Severity;

/// A comparison by identity asks whether the result is kept, and one of `hashCode` whether it is stable.
pub(super) fn reason_for<'a>(method: Method<'a>, assertion: &Assertion<'a>, actual: Node<'a>) -> Option<Reason<'a>> {
    let is_same_call = assertion.claim == Claim::Equal
        && actual.kind() == Kind::Call
        && assertion.expected?.reads_like(actual)
        && !assertion.is_by_identity()
        && !jdk::OBJECT_METHODS.has(actual.name());
    let message = "both sides ask the same object the same question; compare the answer with the expected value";
    (is_same_call && only_reads_variable(method.model, actual) && !is_about_equality(method))
        .then(|| Reason::new(Severity::Warning, message))
}

fn only_reads_variable<'a>(model: &Model<'a>, call: Node<'a>) -> bool {
    let is_outside_getter = |call: Node<'a>| {
        GETTERS.has(call.name())
            && !CHANGING_GETTERS.has(call.name())
            && call.arguments().next().is_none()
            && callees(model, call).iter().all(|callee| callee.node().is_none())
    };
    let only_reads = |part: Node<'a>| match part.kind() {
        Kind::Call => effect_of_callee(model, part) < Effect::Any || is_outside_getter(part),
        kind => !matches!(kind, Kind::New | Kind::NewArray | Kind::Update | Kind::Assignment | Kind::Lambda),
    };
    let mut receivers = std::iter::successors(call.receiver(), |step| step.receiver());
    receivers.any(|object| variable_named(model, object).is_some()) && call.subtree().all(only_reads)
}
