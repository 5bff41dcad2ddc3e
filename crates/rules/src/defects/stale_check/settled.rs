//! A repeated check that the steps before it cannot make fail.

use testsniff_model::checks::assertion_in;
use testsniff_model::flow::{Effect, Use, effect_of_callee, frame_of, statements_between, uses};
use testsniff_model::resolve::Call;
use testsniff_model::types::{constant_of, type_of};
use testsniff_model::{Assertion, Claim, Method, Model};
use testsniff_syntax::{Kind, Modifiers, Node};

use super::{Repeat, locals_in};

pub(super) fn reason<'a>(method: Method<'a>, Repeat { earlier, again }: Repeat<'_, 'a>) -> Option<String> {
    let model = method.model;
    let is_step = |statement| assertion_in(method, statement).is_none_or(|it| it.claim == Claim::Throws);
    // Most repeats ask an object of the project, which the calls show without any types.
    let asks_project = || again.values.iter().any(|&value| method.code().calls_in(value).any(is_into_project));
    if again.is_custom || asks_project() || !statements_between(earlier.node, again.node)?.any(is_step) {
        return None;
    }
    let may_come_between = |write: &Use| {
        (earlier.node.span().start..again.node.span().end).contains(&write.at.span().start)
            || frame_of(write.at) != frame_of(again.node)
    };
    let all_uses: Vec<_> = locals_in(again).map(|variable| uses(model, variable)).collect();
    let mut writes = all_uses.iter().flat_map(|it| it.iter()).filter(|it| it.writes && may_come_between(it)).peekable();
    let is_written = writes.peek().is_some();
    let is_harmless = |write: &Use| frame_of(write.at) == frame_of(again.node) && keeps_it_true(again, write);
    if !writes.all(is_harmless) || !sees_only_locals(model, again) {
        return None;
    }
    let name = again.actual?.subtree().find_map(Node::local_variable)?.name();
    Some(match is_written {
        true => format!("`{name}` is not reset after its last check, so this passes either way; reset it first"),
        false => format!("`{name}` cannot have changed since the same check; check the result of the new step"),
    })
}

fn is_into_project(call: &Call) -> bool {
    call.callee.owner.file().is_some() || call.callee.method.is_some()
}

/// `thrown = true` before `assertTrue(thrown)`, or `failure = e` before `assertNotNull(failure)`.
fn keeps_it_true(check: &Assertion, write: &Use) -> bool {
    let Some(value) = write.assigned_value().filter(|_| !write.reads && check.has_one_check()) else { return false };
    let is_caught = |variable: Node| variable.parent().is_some_and(|owner| owner.kind() == Kind::Catch);
    match check.condition_and_outcome() {
        Some((flag, outcome)) => {
            flag.local_variable() == Some(write.variable)
                && value.kind() == if outcome { Kind::True } else { Kind::False }
        }
        None => check.claim == Claim::NotNull && value.local_variable().is_some_and(is_caught),
    }
}

/// Whether its outcome follows from what its local variables hold, and not from the state of an object.
fn sees_only_locals<'a>(model: &Model<'a>, check: &Assertion<'a>) -> bool {
    let is_by_reference =
        check.has_one_check() && (matches!(check.claim, Claim::Null | Claim::NotNull) || check.is_by_identity());
    check.values.iter().all(|&value| {
        value.subtree().all(|part| is_fixed(model, part)) && (is_by_reference || type_of(model, value).is_plain())
    })
}

fn is_fixed<'a>(model: &Model<'a>, part: Node<'a>) -> bool {
    match part.kind() {
        Kind::Name if part.local_variable().is_some_and(|it| !it.is_field() && !it.is(Modifiers::DELEGATED)) => true,
        Kind::Name | Kind::FieldAccess => constant_of(model, part).is_some(),
        Kind::Call => effect_of_callee(model, part) < Effect::Reads,
        Kind::Binary if part.name() == "+" => part.children().all(|side| type_of(model, side).is_plain()),
        Kind::Binary | Kind::Unary | Kind::Cast | Kind::Type | Kind::InstanceOf => true,
        kind => kind.is_literal(),
    }
}
