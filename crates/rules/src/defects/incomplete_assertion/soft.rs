//! Soft assertions whose failures nothing collects.

use testsniff_model::discovery::has_unknown_runner_or_extension;
use testsniff_syntax::{Kind, Modifiers, Node, Role};

use super::Incomplete;
use testsniff_model::Method;
use testsniff_model::discovery::tests_own_library;
use testsniff_model::flow::uses;
use testsniff_model::library::{idioms, is_plain_soft_type};

/// The first assertion on each object that keeps failures which are never read.
pub(super) fn uncollected_assertions<'a>(method: Method<'a>) -> Vec<Incomplete<'a>> {
    let code = method.code();
    let mut seen = Vec::new();
    let mut found = Vec::new();
    for assertion in method.assertions().iter() {
        let variable = assertion.collector.and_then(|receiver| method.model.variable_of(receiver, &code));
        if let Some(collector) = variable.filter(|collector| !seen.contains(collector)) {
            seen.push(collector);
            if is_never_collected(method, collector) {
                found.push(Incomplete::Soft { at: assertion.node, collector });
            }
        }
    }
    found.retain(|incomplete| !tests_own_library(method, incomplete.node()));
    found
}

fn is_never_collected<'a>(method: Method<'a>, collector: Node<'a>) -> bool {
    if !collector.is_field() {
        return only_takes_assertions(collector, uses(method.model, collector).iter().map(|used| used.at));
    }
    let is_use = |node: &Node| matches!(node.kind(), Kind::Name | Kind::FieldAccess) && node.name() == collector.name();

    collector.annotations().next().is_none()
        && collector.root() == method.node.root()
        && only_takes_assertions(collector, collector.root().subtree().filter(is_use))
        && !may_be_read_elsewhere(method, collector)
}

fn may_be_read_elsewhere<'a>(method: Method<'a>, field: Node<'a>) -> bool {
    let class = method.with(field).class();
    let is_shared = || field.is(Modifiers::STATIC) || !class.is_test_class() || !class.subclasses().is_empty();
    has_unknown_runner_or_extension(class) || !field.is(Modifiers::PRIVATE) && is_shared()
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
