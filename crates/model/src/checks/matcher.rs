//! Reads Hamcrest's `assertThat(actual, matcher)`.

use testsniff_syntax::{Kind, Node};

use crate::library::{AssertionLibrary, Claim, hamcrest};
use crate::resolve::{Call, Code};
use crate::{Assertion, Method};

pub(super) fn matcher_assertion<'a>(method: Method<'a>, call: &Call<'a>, code: &Code<'a>) -> Assertion<'a> {
    let mut assertion = Assertion::new(call.node, AssertionLibrary::Hamcrest, Claim::True);
    let mut operands: Vec<_> = call.node.arguments().collect();
    assertion.message = starts_with_reason(method, &operands, code).then(|| operands.remove(0));
    assertion.steps.push(call.node);
    assertion.actual = operands.first().copied();
    assertion.values.extend(assertion.actual);
    if let Some(&matcher) = operands.get(1) {
        unpack_matcher(method, matcher, &mut assertion, code);
        (assertion.claim, assertion.expected) = comparison_in(method, matcher, code);
    }
    Assertion { operands, ..assertion }
}

/// Of the forms with two arguments, `assertThat(reason, condition)` has a reason and no matcher.
fn starts_with_reason<'a>(method: Method<'a>, arguments: &[Node<'a>], code: &Code<'a>) -> bool {
    let &[first, second] = arguments else { return arguments.len() > 2 };
    match (second.kind(), method.model.type_of(second, code).name) {
        (Kind::Binary | Kind::Unary | Kind::InstanceOf | Kind::True | Kind::False, _) => true,
        (_, "") => first.kind() == Kind::String && second.receiver().is_some() && !is_matcher(method, second, code),
        (_, name) => name.eq_ignore_ascii_case("boolean"),
    }
}

/// Adds the arguments of a matcher, and of the matchers in it, to the assertion's values.
fn unpack_matcher<'a>(method: Method<'a>, outermost: Node<'a>, assertion: &mut Assertion<'a>, code: &Code<'a>) {
    let mut pending = vec![outermost];
    while let Some(part) = pending.pop() {
        if part == outermost && part.kind() == Kind::Call || is_matcher(method, part, code) {
            assertion.is_custom |= !is_stock_matcher(part, code);
            pending.extend(part.arguments());
            pending.extend(part.receiver().filter(|previous| previous.kind() == Kind::Call));
        } else {
            assertion.values.push(part);
        }
    }
}

/// What `is(x)`, `not(equalTo(x))` and their like claim, and their `x`.
fn comparison_in<'a>(method: Method<'a>, matcher: Node<'a>, code: &Code<'a>) -> (Claim, Option<Node<'a>>) {
    let (mut inner, mut is_negated) = (matcher, false);
    while is_stock_matcher(inner, code)
        && hamcrest::EQUALITY.has(inner.name())
        && let Some(argument) = inner.arguments().next()
    {
        is_negated ^= inner.name() == hamcrest::NEGATION;
        inner = argument;
    }
    match (inner == matcher || is_matcher(method, inner, code), is_negated) {
        (true, _) => (Claim::Other, None),
        (false, true) => (Claim::NotEqual, Some(inner)),
        (false, false) => (Claim::Equal, Some(inner)),
    }
}

fn is_matcher<'a>(method: Method<'a>, node: Node<'a>, code: &Code<'a>) -> bool {
    let is_from_matchers = || node.receiver().is_some_and(|owner| hamcrest::FACTORIES.has(owner.name()));
    is_stock_matcher(node, code)
        || node.kind() == Kind::Call
            && (is_from_matchers() || method.model.type_of(node, code).name.ends_with("Matcher"))
}

fn is_stock_matcher<'a>(node: Node<'a>, code: &Code<'a>) -> bool {
    let is_undeclared = code.call_at(node).is_some_and(|call| call.callee.method.is_none());
    let is_fit_owner = |owner: Node| hamcrest::FACTORIES.has(owner.name()) || hamcrest::COMBINERS.has(owner.name());
    is_undeclared && hamcrest::MATCHERS.has(node.name()) && node.receiver().is_none_or(is_fit_owner)
}
