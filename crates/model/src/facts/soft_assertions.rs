//! Soft assertions whose failures nothing collects.

use testsniff_syntax::{Kind, Modifiers, Node, Role};

use super::statements::uses_of;
use super::{Incomplete, Method};
use crate::library::{idioms, is_plain_soft_type};

impl<'a> Method<'a> {
    /// The first assertion on each object that keeps failures which are never read.
    pub(super) fn uncollected_assertions(self) -> Vec<Incomplete<'a>> {
        let code = self.code();
        let mut seen = Vec::new();
        let mut found = Vec::new();
        for assertion in self.assertions().iter() {
            let variable = assertion.collector.and_then(|receiver| self.resolver.variable_of(receiver, &code));
            if let Some(collector) = variable.filter(|collector| !seen.contains(collector)) {
                seen.push(collector);
                if self.is_never_collected(collector) {
                    found.push(Incomplete::Soft { at: assertion.node, collector });
                }
            }
        }
        found
    }

    fn is_never_collected(self, collector: Node<'a>) -> bool {
        if !collector.is_field() {
            return only_takes_assertions(collector, uses_of(collector));
        }
        let is_use =
            |node: &Node| matches!(node.kind(), Kind::Name | Kind::FieldAccess) && node.name() == collector.name();
        self.resolver.facts.uncollected_fields.get(collector, || {
            collector.annotations().next().is_none()
                && collector.root() == self.node.root()
                && only_takes_assertions(collector, collector.root().subtree().filter(is_use))
                && !self.may_be_read_elsewhere(collector)
        })
    }

    fn may_be_read_elsewhere(self, field: Node<'a>) -> bool {
        let class = self.with(field).class();
        let is_shared = || field.is(Modifiers::STATIC) || !class.is_test_class() || !class.subclasses().is_empty();
        class.has_unknown_machinery() || !field.is(Modifiers::PRIVATE) && is_shared()
    }
}

/// Whether a variable only ever holds an object made right there, which does nothing but take assertions.
fn only_takes_assertions<'a>(variable: Node<'a>, uses: impl Iterator<Item = Node<'a>>) -> bool {
    let is_made_here = |value: Node| {
        let created = value.declared_type().filter(|_| value.kind() == Kind::New && value.body().is_none());
        created.is_some_and(|created| is_plain_soft_type(created.name()))
    };
    let asserts = |call: Node| idioms::ASSERTS_SOFTLY.has(call.name()) && !idioms::READS_SOFT_FAILURES.has(call.name());
    let mut values = Vec::from_iter(variable.child(Role::Value));
    for used in uses {
        match used.parent().filter(|user| user.kind() == Kind::Assignment && used.role() == Role::Left) {
            Some(assignment) => values.extend(assignment.child(Role::Right)),
            None if used.next_in_chain().is_some_and(asserts) => {}
            None => return false,
        }
    }
    variable.role() != Role::Parameter && !values.is_empty() && values.into_iter().all(is_made_here)
}
