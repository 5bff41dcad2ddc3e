//! Where the value that locates a resource comes from.

use testsniff_syntax::{Kind, Node, Role};

use super::contacts::contacts_of;
use super::stand_ins::{callback_of, holds_stand_in, makes_stand_in, names_stand_in};
use crate::discovery::set_ups;
use crate::flow::{Use, uses};
use crate::library::io::{self, Medium};
use crate::library::services;
use crate::resolve::{Call, Code};
use crate::{Class, Method};

/// How many variables, helpers and literals a value is followed to.
const MAX_SOURCES: usize = 48;

/// All that a value is made from.
#[derive(Default)]
pub struct Trace<'a> {
    /// It is a test double, or lies in a temporary folder.
    pub is_stand_in: bool,
    /// Its existence is another's affair: a helper that fails unless it finds it, or whoever runs a stored callback.
    is_vouched_for: bool,
    /// Where the file or stream is that it was made from.
    pub opened: Option<Medium>,
    /// The database or server that it was made from.
    pub service: Option<Medium>,
    pub variables: Vec<Node<'a>>,
    texts: Vec<&'a str>,
}

impl<'a> Trace<'a> {
    /// Whether both may locate the same resource, or one the folder of the other.
    pub fn may_locate_same(&self, other: &Self) -> bool {
        let is_part = |part: &Self, whole: &Self| part.texts.iter().all(|text| whole.texts.contains(text));
        if self.texts.is_empty() || other.texts.is_empty() {
            self.variables.iter().any(|variable| other.variables.contains(variable))
        } else {
            is_part(self, other) || is_part(other, self)
        }
    }

    pub fn is_beyond_doubt(&self) -> bool {
        self.is_vouched_for || self.texts.iter().any(|text| io::is_beyond_doubt(text))
    }

    pub fn joined(mut self, other: &Self) -> Self {
        self.is_stand_in |= other.is_stand_in;
        self.is_vouched_for |= other.is_vouched_for;
        self.variables.extend(other.variables.iter().take(MAX_SOURCES));
        self.texts.extend(other.texts.iter().take(MAX_SOURCES));
        self
    }
}

struct Tracer<'a> {
    /// Its fixtures prepare the fields.
    class: Class<'a>,
    trace: Trace<'a>,
    /// Expressions, each with the code that it stands in.
    pending: Vec<(Method<'a>, Node<'a>)>,
    helpers: Vec<Node<'a>>,
}

/// Follows expressions of this method back through variables, fields and what helpers return.
pub fn trace_of<'a>(method: Method<'a>, values: impl IntoIterator<Item = Node<'a>>) -> Trace<'a> {
    let mut tracer = Tracer::new(method);
    tracer.pending.extend(values.into_iter().map(|value| (method, value)));
    tracer.finish()
}

/// What a field holds when a test of this method's class starts.
pub(super) fn trace_field<'a>(method: Method<'a>, field: Node<'a>) -> Trace<'a> {
    let mut tracer = Tracer::new(method);
    tracer.follow_variable(method.with(method.class().node), field);
    tracer.finish()
}

impl<'a> Tracer<'a> {
    fn new(viewer: Method<'a>) -> Self {
        Self { class: viewer.class(), trace: Trace::default(), pending: Vec::new(), helpers: Vec::new() }
    }

    fn finish(mut self) -> Trace<'a> {
        while let Some((method, value)) = self.pending.pop().filter(|_| !self.trace.is_stand_in) {
            self.follow(method, value);
        }
        self.trace
    }

    fn follow(&mut self, method: Method<'a>, value: Node<'a>) {
        let code = method.code();
        for node in value.subtree() {
            if self.trace.variables.len() + self.helpers.len() + self.trace.texts.len() >= MAX_SOURCES {
                return;
            }
            if let Some(text) = node.string_content() {
                self.trace.is_stand_in |= io::TEMPORARY_FOLDERS.has(text);
                self.trace.texts.extend(Some(text).filter(|text| text.contains(char::is_alphanumeric)));
            } else if let Some(call) = code.call_at(node) {
                self.follow_call(method, call);
            } else if let Some(variable) = method.model.variable_of(node, &code) {
                self.follow_variable(method, variable);
            } else if matches!(node.kind(), Kind::Name | Kind::FieldAccess) {
                self.trace.is_stand_in |= names_stand_in(node.name());
            }
        }
    }

    fn follow_call(&mut self, method: Method<'a>, call: &Call<'a>) {
        self.trace.is_stand_in |= makes_stand_in(call);
        self.note_contact(method, call);
        for helper in method.model.helpers_called(call) {
            if !self.helpers.contains(&helper) {
                self.helpers.push(helper);
                self.trace.is_vouched_for |= guards_its_result(helper);
                let returns = helper.subtree_of_kind(Kind::Return);
                self.pending.extend(returns.map(|returned| (method.with(helper), returned)));
            }
        }
    }

    fn note_contact(&mut self, method: Method<'a>, call: &Call<'a>) {
        for contact in contacts_of(method).iter().filter(|contact| contact.at == call.node) {
            let is_stream = contact.medium.is_stored() || services::URL_READS.has(call.name);
            // The last one met is the nearest to where the value starts.
            *(if is_stream { &mut self.trace.opened } else { &mut self.trace.service }) = Some(contact.medium);
        }
    }

    fn follow_variable(&mut self, method: Method<'a>, variable: Node<'a>) {
        if self.trace.variables.contains(&variable) {
            return;
        }
        self.trace.variables.push(variable);
        let values = values_of(method, variable);
        self.trace.is_stand_in |= holds_stand_in(method, variable, !values.is_empty());
        let mut preparers: Vec<_> = values.iter().map(|(holder, _)| holder.node).collect();
        if variable.is_field() {
            preparers.extend(set_ups(self.class).iter());
        }
        preparers.dedup();
        for preparer in preparers.into_iter().take(MAX_SOURCES) {
            self.follow_preparation(method.with(preparer), variable);
        }
        self.pending.extend(values);
        if let Some(callback) = callback_of(variable) {
            self.follow_callback(method, callback);
        }
    }

    /// A callback is given what the call that takes it was given, as in `Files.list(folder).forEach(file -> ..)`.
    fn follow_callback(&mut self, method: Method<'a>, callback: Node<'a>) {
        match callback.parent().filter(|_| callback.role() == Role::Argument) {
            Some(call) => {
                self.pending.extend(call.children().filter(|&other| other != callback).map(|other| (method, other)))
            }
            None => self.trace.is_vouched_for = true,
        }
    }

    /// An object is also made of what its setters are given, and a server runs once it is started.
    fn follow_preparation(&mut self, preparer: Method<'a>, variable: Node<'a>) {
        let code = preparer.code();
        let is_on_variable = |call: &Call<'a>, code: &Code<'a>| {
            call.node
                .receiver()
                .filter(|receiver| receiver.name() == variable.name())
                .is_some_and(|receiver| preparer.model.variable_of(receiver, code) == Some(variable))
        };
        for call in code.calls.iter().filter(|call| is_on_variable(call, &code)) {
            if call.name.starts_with("set") {
                self.pending.extend(call.node.arguments().map(|argument| (preparer, argument)));
            } else if services::STARTS.has(call.name) {
                self.note_contact(preparer, call);
            }
        }
    }
}

/// Whether a helper returns a file or stream, and fails on some condition or on null.
fn guards_its_result(helper: Node) -> bool {
    let is_guard = |node: Node| match node.kind() {
        Kind::Throw => node.ancestors().take(2).any(|outer| outer.kind() == Kind::If),
        kind => kind == Kind::Call && io::NULL_GUARDS.has(node.name()),
    };
    helper.declared_type().is_some_and(|returned| io::HANDLE_TYPES.has(returned.name()))
        && helper.subtree().any(is_guard)
}

/// What is assigned to a variable, each with the code that it stands in. Other tests' values are their own affair.
fn values_of<'a>(method: Method<'a>, variable: Node<'a>) -> Vec<(Method<'a>, Node<'a>)> {
    let declarer = if variable.is_field() { method.with(variable) } else { method };
    let mut values = Vec::from_iter(variable.child(Role::Value).map(|value| (declarer, value)));
    if variable.is_field() {
        let own = Some(method.node).filter(|own| own.kind() == Kind::Method && method.is_test());
        for writer in method.writers_of(variable).others.into_iter().chain(own).map(|node| method.with(node)) {
            let field_uses = writer.field_uses();
            let assigned = field_uses.iter().filter(|used| used.variable == variable).filter_map(Use::assigned_value);
            values.extend(assigned.map(|value| (writer, value)));
        }
    } else {
        values.extend(uses(method.model, variable).iter().filter_map(Use::assigned_value).map(|value| (method, value)));
    }
    values.retain(|(_, value)| value.kind() != Kind::Null);
    values
}
