//! Latches, flags and failure holders, by which a callback or another thread tells a test what happened.

use testsniff_syntax::{Kind, Node};

use super::{Use, has_all_uses_in_view, is_discarded, uses, values};
use crate::Model;
use crate::library::concurrency::{FAILURE_COLLECTIONS, SIGNAL_TYPES, SIGNAL_UPDATES, SIGNAL_WRITES};
use crate::library::jdk;

/// The first place that gives a signal, if the variable holds one that nothing can ever look at.
pub fn unread_signal<'a>(model: &Model<'a>, variable: Node<'a>) -> Option<Node<'a>> {
    if !has_all_uses_in_view(variable) || !may_hold_signal(variable) {
        return None;
    }
    let uses = uses(model, variable);
    let mut calls = uses.iter().filter(|used| !used.writes).map(|used| used.call().filter(|_| only_writes(used)));
    let first = calls.next()??;
    let is_own_object = |value: &Node| value.kind() == Kind::New && value.body().is_none();
    let values = values(model, variable);
    (calls.all(|call| call.is_some()) && !values.is_empty() && values.iter().all(is_own_object)).then_some(first)
}

fn may_hold_signal(variable: Node) -> bool {
    let made = || super::initialiser(variable).filter(|value| value.kind() == Kind::New)?.declared_type();
    let is_exception = |word: &str| word.ends_with("Exception") || jdk::CATCHES_ASSERTIONS.has(word);
    [variable.declared_type(), made()].into_iter().flatten().any(|written| {
        SIGNAL_TYPES.has(written.name())
            || FAILURE_COLLECTIONS.has(written.name()) && written.tokens().any(is_exception)
    })
}

fn only_writes(used: &Use) -> bool {
    used.call()
        .is_some_and(|call| SIGNAL_WRITES.has(call.name()) || SIGNAL_UPDATES.has(call.name()) && is_discarded(call))
}
