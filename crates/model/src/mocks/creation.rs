//! Where mocks are made, and which variables hold them.

use rustc_hash::FxHashSet;
use testsniff_syntax::{Kind, Node};

use super::MockKind;
use crate::flow::{member_of, stored_in, values, variable_named};
use crate::library::{Marker, Meaning};
use crate::resolve::Call;
use crate::{Method, Model};

#[derive(Clone, Copy)]
pub struct Mock<'a> {
    /// The call or annotation that makes it.
    pub creation: Node<'a>,
    pub kind: MockKind,
    /// The variable that holds it, if any.
    pub variable: Option<Node<'a>>,
}

/// The kind of mock that a call makes.
pub fn kind_made_by(call: &Call) -> Option<MockKind> {
    match call.callee.meaning? {
        Meaning::MakeMock(kind) => Some(kind),
        _ => None,
    }
}

/// The mocks that the calls of a method's own body make.
fn made_in<'a>(method: Method<'a>) -> Vec<Mock<'a>> {
    let mock = |call: &Call<'a>| {
        let kind = kind_made_by(call)?;
        let variable = stored_in(call.node).map(|place| variable_named(method.model, place).unwrap_or(place));
        Some(Mock { creation: call.node, kind, variable })
    };
    method.code().calls.iter().filter_map(mock).collect()
}

/// The mocks that a method makes, takes as parameters, or reads from fields.
pub fn used_in<'a>(method: Method<'a>) -> Vec<Mock<'a>> {
    let mut mocks = made_in(method);
    let mut seen: FxHashSet<_> = mocks.iter().filter_map(|mock| mock.variable).collect();
    let field_uses = method.field_uses();
    let variables = method.node.parameters().chain(field_uses.iter().map(|used| used.variable));
    mocks.extend(variables.filter(|&it| seen.insert(it)).filter_map(|variable| held_by(method.model, variable)));
    mocks
}

/// The mock in the variable that an expression names.
pub fn named_by<'a>(model: &Model<'a>, expression: Node<'a>) -> Option<Mock<'a>> {
    held_by(model, variable_named(model, expression.without_casts())?)
}

/// The mock in a variable that never holds anything but mocks of one kind.
fn held_by<'a>(model: &Model<'a>, variable: Node<'a>) -> Option<Mock<'a>> {
    model.cache.mocks.mocks.get(variable, || {
        let marks = model.marks(variable);
        let by_annotation = marks.iter().filter_map(|mark| match mark.marker {
            Marker::Mock(kind) => Some(Some((mark.written, kind))),
            _ => None,
        });
        let by_call = |value: Node<'a>| Some((value, kind_made_by(model.code(member_of(value)).call_at(value)?)?));
        let values = values(model, variable).into_iter().map(Node::without_casts);
        let mut sources = by_annotation.chain(values.filter(|value| value.kind() != Kind::Null).map(by_call));
        let (creation, kind) = sources.next()??;
        // A spy's annotation wraps the object that the field is given.
        let is_alike = kind == MockKind::Spy || sources.all(|other| other.is_some_and(|(_, other)| other == kind));
        is_alike.then_some(Mock { creation, kind, variable: Some(variable) })
    })
}
