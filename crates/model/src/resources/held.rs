//! The resources that fields hold: an open stream, a connection, a running server.

use std::rc::Rc;

use testsniff_syntax::{Node, words};

use super::contacts::contacts_of;
use super::trace::trace_field;
use super::{MAX_CONTACTS, Touch};
use crate::library::io::{self, Access, Medium};
use crate::library::{Marker, services};
use crate::{Class, Method};

/// Whoever uses such a field reaches what it holds. Data that was merely read into a field does not count.
pub(super) fn field_touches<'a>(method: Method<'a>) -> Vec<Touch<'a>> {
    let held = &method.model.cache.resources.held;
    let class = method.class().node;
    let uses = method.field_uses();
    let code = method.code();
    let is_only_compared = |at: Node<'a>| {
        at.parent().and_then(|user| code.call_at(user)).is_some_and(|call| call.callee.meaning.is_some())
    };
    let touches =
        uses.iter().filter(|used| used.reads && !is_only_compared(used.at)).take(MAX_CONTACTS).filter_map(|used| {
            let touch = held.get((used.variable, class), || touch_of_field(method, used.variable, used.at))?;
            Some(Touch { at: used.at, ..touch })
        });
    touches.collect()
}

fn touch_of_field<'a>(method: Method<'a>, field: Node<'a>, at: Node<'a>) -> Option<Touch<'a>> {
    let written = field.declared_type()?;
    let touch = |medium, trace| Touch { at, medium, access: Access::Use, trace: Rc::new(trace) };
    let annotated = field.annotations().find_map(|mark| services::medium_of_field_annotation(mark.name()));
    if annotated.is_none() && services::DATA_TYPES.has(written.name()) {
        return None;
    }
    let trace = trace_field(method, field);
    let opened = trace.opened.filter(|_| io::HANDLE_TYPES.has(written.name()));
    let medium = annotated
        .or(trace.service)
        .or(opened)
        .or_else(|| medium_of_bean(method, field))
        .or_else(|| medium_of_rule(method, field))?;
    Some(touch(medium, trace))
}

/// What a JUnit rule or extension starts before each test.
fn medium_of_rule<'a>(owner: Method<'a>, field: Node<'a>) -> Option<Medium> {
    owner.model.mark(field, Marker::Rule)?;
    let r#type = owner.model.written_type(field.declared_type()?);
    let started_by = |hook: Node<'a>| {
        owner.with(hook).find_with_helpers(|method| {
            contacts_of(method).iter().map(|contact| contact.medium).find(|medium| !medium.is_stored())
        })
    };
    let by_hooks = || {
        let class = owner.model.class_in_view(r#type)?;
        class.methods().filter(|method| services::RULE_HOOKS.has(method.name())).find_map(started_by)
    };
    // The tables say which calls on such a server reach it.
    let is_listed = services::MOCK_SERVERS.has(r#type.name);
    words(r#type.name).find_map(services::medium_of_rule_word).or_else(by_hooks).filter(|_| !is_listed)
}

fn medium_of_bean<'a>(method: Method<'a>, field: Node<'a>) -> Option<Medium> {
    let is_injected = field.annotations().any(|annotation| services::INJECTIONS.has(annotation.name()));
    services::medium_of_bean(field.declared_type()?.name())
        .filter(|_| is_injected && holds_tests(method.with(field).class()))
}

/// Whether tests run on its instances, as against a bean that they only look at.
pub(super) fn holds_tests(class: Class) -> bool {
    class.is_abstract() || class.is_test_class()
}
