//! Latches, flags and failure holders, by which a callback or another thread tells a test what happened.

use testsniff_syntax::{Kind, Node, Role};

use super::{Use, frame_of, has_all_uses_in_view, is_discarded, uses, values};
use crate::Model;
use crate::library::concurrency::{FAILURE_COLLECTIONS, SIGNAL_TYPES, SIGNAL_UPDATES, SIGNAL_WRITES};
use crate::library::jdk;

/// The first place that gives a signal, if the variable holds one that nothing can ever look at.
pub fn unread_signal<'a>(model: &Model<'a>, variable: Node<'a>) -> Option<Node<'a>> {
    if !variable.is_field() && is_plain_signal(variable) {
        return unread_assignment(model, variable);
    }
    if !has_all_uses_in_view(variable) || !may_hold_signal(variable) {
        return None;
    }
    let uses = uses(model, variable);
    let mut calls = uses.iter().filter(|used| !used.writes).map(|used| used.call().filter(|_| only_writes(used)));
    let first = calls.next()??;
    let is_of_project = |written: Node<'a>| model.written_type(written).file().is_some();
    let is_own_object = |value: &Node<'a>| {
        value.kind() == Kind::New && value.body().is_none() && !value.declared_type().is_some_and(is_of_project)
    };
    let values = values(model, variable);
    (calls.all(|call| call.is_some()) && !values.is_empty() && values.iter().all(is_own_object)).then_some(first)
}

/// A flag or an exception, on its own or in the array that lets a lambda assign it.
fn is_plain_signal(variable: Node) -> bool {
    let mut words = variable.declared_type().into_iter().flat_map(Node::tokens);
    words.next().is_some_and(|word| word == "boolean" || is_exception(word))
}

/// One in a `catch` or a callback, which records what happened. Any other only stores a result.
fn unread_assignment<'a>(model: &Model<'a>, variable: Node<'a>) -> Option<Node<'a>> {
    let assignment = |used: &Use<'a>| {
        let element =
            used.at.parent().filter(|it| it.kind() == Kind::ArrayAccess && it.children().next() == Some(used.at));
        let target = element.unwrap_or(used.at);
        target.parent().filter(|it| {
            it.kind() == Kind::Assignment
                && target.role() == Role::Left
                && (is_discarded(*it) || it.role() == Role::Body)
        })
    };
    let records = |write: &Node<'a>| {
        frame_of(*write) != frame_of(variable)
            || write.ancestors().any(|outer| outer.kind() == Kind::Catch && !outer.contains(variable))
    };
    let is_own = super::initialiser(variable)
        .is_some_and(|it| it.kind().is_literal() || matches!(it.kind(), Kind::NewArray | Kind::ArrayInitializer));
    let writes: Vec<_> = uses(model, variable).iter().filter(|_| is_own).map(assignment).collect::<Option<_>>()?;
    writes.into_iter().find(records)
}

fn is_exception(word: &str) -> bool {
    word.ends_with("Exception") || jdk::CATCHES_ASSERTIONS.has(word)
}

fn may_hold_signal(variable: Node) -> bool {
    let made = || super::initialiser(variable).filter(|value| value.kind() == Kind::New)?.declared_type();
    [variable.declared_type(), made()].into_iter().flatten().any(|written| {
        SIGNAL_TYPES.has(written.name())
            || FAILURE_COLLECTIONS.has(written.name()) && written.tokens().any(is_exception)
    })
}

fn only_writes(used: &Use) -> bool {
    used.call()
        .is_some_and(|call| SIGNAL_WRITES.has(call.name()) || SIGNAL_UPDATES.has(call.name()) && is_discarded(call))
}
