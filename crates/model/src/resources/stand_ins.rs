//! Values that stand in for a real resource: test doubles and temporary files.

use testsniff_syntax::{Kind, Modifiers, Node, Role, words};

use super::held::holds_tests;
use crate::Method;
use crate::library::{Marker, io, services};
use crate::mocks::{MockKind, kind_made_by};
use crate::resolve::Call;

pub(super) fn makes_stand_in(call: &Call) -> bool {
    let owner = call.callee.owner.name;
    let is_written_in_place = call.node.body().is_some() && io::is_service_type(owner);
    kind_made_by(call).is_some_and(|kind| kind != MockKind::Spy)
        || io::TEMPORARY_TYPES.has(owner)
        || io::TEMPORARY_FOLDERS.has(call.name)
        || is_written_in_place
        || names_stand_in(if call.is_constructor() { owner } else { call.name })
}

pub(super) fn holds_stand_in<'a>(method: Method<'a>, variable: Node<'a>, is_assigned: bool) -> bool {
    let r#type = variable.declared_type().map_or("", Node::name);
    let is_marked =
        method.model.marks(variable).iter().any(|mark| matches!(mark.marker, Marker::TempDir | Marker::Mock(_)));
    is_marked
        || !is_assigned && is_never_real(method, variable, r#type)
        || variable.annotations().any(|annotation| io::MOCK_ANNOTATIONS.has(annotation.name()))
        || io::TEMPORARY_TYPES.has(r#type)
        || !services::MOCK_SERVERS.has(r#type) && (names_stand_in(r#type) || names_stand_in(variable.name()))
}

/// For a variable that no test code assigns: whether it stays null, or gets a connection from who knows where.
fn is_never_real<'a>(method: Method<'a>, variable: Node<'a>, r#type: &str) -> bool {
    if variable.is_field() {
        let stays_null = variable.is(Modifiers::PRIVATE) && variable.annotations().next().is_none();
        return stays_null || io::is_service_type(r#type) && !holds_tests(method.with(variable).class());
    }
    callback_of(variable).is_some() && io::is_service_type(r#type)
}

/// The lambda, or the creation of the anonymous class, that a parameter belongs to.
pub(super) fn callback_of(parameter: Node) -> Option<Node> {
    let code = parameter.parent().filter(|_| parameter.role() == Role::Parameter)?;
    let creation = || code.parent().filter(|class| class.kind() == Kind::AnonymousClass)?.parent();
    Some(code).filter(|code| code.kind() == Kind::Lambda).or_else(creation)
}

pub(super) fn names_stand_in(name: &str) -> bool {
    let marks_stand_in = |word: &str| io::STAND_IN_WORDS.iter().any(|known| word.eq_ignore_ascii_case(known));
    words(name).any(marks_stand_in) && !services::MOCK_SERVERS.has(name)
}
