//! Checks that see only what the test itself put into local variables.

use testsniff_model::checks::makes_check_in;
use testsniff_model::flow::{Effect, Use, effect_of_callee, initialiser, is_reassigned, origin, uses};
use testsniff_model::intent::is_about_equality;
use testsniff_model::library::values::{HOLDERS, READS_EACH};
use testsniff_model::types::{Constant, evaluate, is_a, literal_value, type_of};
use testsniff_model::{Assertion, Claim, Method, Model};
use testsniff_syntax::{Kind, Node, Role};

use super::Reason;
use crate::Severity;

pub(super) fn reason_for<'a>(method: Method<'a>, assertion: &Assertion<'a>, actual: Node<'a>) -> Option<Reason<'a>> {
    copied(method, assertion, actual)
        .or_else(|| unchanged(method.model, assertion, actual))
        .or_else(|| untouched(method, assertion, actual))
}

/// The loops that make a check for each element of a collection that stays empty.
pub(super) fn loops_over_nothing<'a>(method: Method<'a>) -> impl Iterator<Item = (Node<'a>, Reason<'a>)> {
    method.body_nodes().filter_map(move |statement| {
        let (collection, body) = match statement.kind() {
            Kind::ForEach => (statement.child(Role::Value)?, statement.body()?),
            Kind::Call if READS_EACH.has(statement.name()) => (statement.receiver()?, statement.arguments().next()?),
            _ => return None,
        };
        let variable = untouched_holder(method, collection)?;
        let message =
            format!("nothing fills `{}`, so the checks in this loop never run; loop over the result", variable.name());
        let reason = Reason::new(Severity::Error, message).from(variable, "created empty here");
        makes_check_in(method, body).then_some((statement, reason))
    })
}

/// `expected = actual`, so that both sides are one value or one object.
fn copied<'a>(method: Method<'a>, assertion: &Assertion<'a>, actual: Node<'a>) -> Option<Reason<'a>> {
    let model = method.model;
    let expected = assertion.expected.filter(|_| assertion.claim == Claim::Equal)?;
    let (one, other) = expected.local_variable().zip(actual.local_variable())?;
    let source = |value| {
        let made = origin(model, value);
        made.local_variable().filter(|&variable| !is_reassigned(model, variable)).unwrap_or(made)
    };
    if source(expected) != source(actual) || !method.node.contains(source(actual)) || is_about_equality(method) {
        return None;
    }
    // Another class's `equals` may be what is tested.
    let r#type = type_of(model, actual);
    let severity = if r#type.is_plain() || r#type.is_array() || !r#type.jdk_name().is_empty() {
        Severity::Error
    } else {
        Severity::Warning
    };
    let message =
        format!("`{}` and `{}` hold the same value; work out the expected one separately", one.name(), other.name());
    Some(Reason::new(severity, message).from(if one.index() > other.index() { one } else { other }, "copied here"))
}

/// `boolean ok = true;` and no assignment before `assertTrue(ok)`.
fn unchanged<'a>(model: &Model<'a>, assertion: &Assertion<'a>, actual: Node<'a>) -> Option<Reason<'a>> {
    let first_value = |name: Node<'a>| {
        let variable = name.local_variable()?;
        literal_value(initialiser(variable)?).filter(|_| !variable.is_field() && !is_reassigned(model, variable))
    };
    let value = evaluate(actual, &first_value)?;
    let passes = match assertion.claim {
        Claim::True | Claim::False => value.as_boolean()? == (assertion.claim == Claim::True),
        Claim::Null | Claim::NotNull => (value == Constant::Null) == (assertion.claim == Claim::Null),
        Claim::Equal => value == evaluate(assertion.expected?, &first_value)?,
        _ => false,
    };
    let variable = assertion.values.iter().flat_map(|it| it.subtree()).filter_map(Node::local_variable).next_back()?;
    let message =
        format!("`{}` never changes, so this always passes; check a result of the code under test", variable.name());
    // It may spell out what the input is.
    let is_input = uses(model, variable).iter().any(|used| used.escapes() && !assertion.node.contains(used.at));
    passes.then(|| {
        Reason::new(if is_input { Severity::Info } else { Severity::Warning }, message).from(variable, "its only value")
    })
}

/// `assertTrue(errors.isEmpty())` where nothing can add to `errors`.
fn untouched<'a>(method: Method<'a>, assertion: &Assertion<'a>, actual: Node<'a>) -> Option<Reason<'a>> {
    let holder = if actual.kind() == Kind::Call { actual.receiver()? } else { actual };
    let is_about_it_alone = |&value: &Node<'a>| value == actual || literal_value(value).is_some();
    let variable = untouched_holder(method, holder).filter(|_| assertion.values.iter().all(is_about_it_alone))?;
    let message =
        format!("nothing can change `{}`, so this always passes; hand it to the code under test", variable.name());
    Some(Reason::new(Severity::Warning, message).from(variable, "created here"))
}

/// The local variable, if it holds a new, empty collection or an atomic value of the JDK, and is only ever read.
fn untouched_holder<'a>(method: Method<'a>, name: Node<'a>) -> Option<Node<'a>> {
    let model = method.model;
    let variable = name.local_variable().filter(|variable| !variable.is_field())?;
    let creation = initialiser(variable).filter(|value| value.kind() == Kind::New && value.body().is_none())?;
    let is_asserted = |at: Node<'a>| {
        let assertions = method.assertions();
        assertions
            .iter()
            .any(|it| it.actual == Some(at) && !it.is_custom && it.values.iter().all(|it| it.kind() != Kind::Lambda))
    };
    let only_reads = |used: &Use<'a>| match used.call() {
        Some(call) => READS_EACH.has(call.name()) || effect_of_callee(model, call) < Effect::Any,
        None => !used.writes && (!used.escapes() || is_asserted(used.at)),
    };
    let is_holder = || {
        let r#type = type_of(model, creation);
        !r#type.jdk_name().is_empty() && HOLDERS.iter().any(|holder| is_a(model, &r#type, holder) == Some(true))
    };
    let starts_fixed = creation.arguments().all(|argument| literal_value(argument).is_some());
    (starts_fixed && is_holder() && uses(model, variable).iter().all(only_reads)).then_some(variable)
}
