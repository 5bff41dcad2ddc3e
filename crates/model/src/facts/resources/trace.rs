//! Where the value that locates a resource comes from.

use testsniff_syntax::{Kind, Modifiers, Node, Role, words};

use crate::facts::Method;
use crate::facts::statements::uses_of;
use crate::library::io::{self, Medium};
use crate::library::{Marker, Meaning, services};
use crate::resolve::{Call, Code};

/// How many variables, helpers and literals a value is followed to.
const MAX_SOURCES: usize = 48;

/// All that a value is made from.
#[derive(Default)]
pub(super) struct Trace<'a> {
    /// It is a test double, or lies in a temporary folder.
    pub is_stand_in: bool,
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
        self.texts.iter().any(|text| io::is_beyond_doubt(text))
    }

    pub fn joined(mut self, other: &Self) -> Self {
        self.is_stand_in |= other.is_stand_in;
        self.variables.extend(other.variables.iter().take(MAX_SOURCES));
        self.texts.extend(other.texts.iter().take(MAX_SOURCES));
        self
    }
}

struct Tracer<'a> {
    /// The method whose view it is: its class's fixtures prepare the fields.
    viewer: Method<'a>,
    trace: Trace<'a>,
    /// Expressions, each with the code that it stands in.
    pending: Vec<(Method<'a>, Node<'a>)>,
    helpers: Vec<Node<'a>>,
}

impl<'a> Method<'a> {
    /// Follows expressions of this method back through variables, fields and what helpers return.
    pub(super) fn trace(self, values: impl IntoIterator<Item = Node<'a>>) -> Trace<'a> {
        let pending = values.into_iter().map(|value| (self, value)).collect();
        let mut tracer = Tracer { viewer: self, trace: Trace::default(), pending, helpers: Vec::new() };
        while let Some((method, value)) = tracer.pending.pop().filter(|_| !tracer.trace.is_stand_in) {
            tracer.follow(method, value);
        }
        tracer.trace
    }
}

impl<'a> Tracer<'a> {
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
            } else if let Some(variable) = method.resolver.variable_of(node, &code) {
                self.follow_variable(method, variable);
            } else if matches!(node.kind(), Kind::Name | Kind::FieldAccess) {
                self.trace.is_stand_in |= names_stand_in(node.name());
            }
        }
    }

    fn follow_call(&mut self, method: Method<'a>, call: &Call<'a>) {
        self.trace.is_stand_in |= makes_stand_in(call);
        self.note_contact(method, call);
        for helper in method.resolver.helpers_called(call) {
            if !self.helpers.contains(&helper) {
                self.helpers.push(helper);
                let returns = helper.subtree().filter(|node| node.kind() == Kind::Return);
                self.pending.extend(returns.map(|returned| (method.with(helper), returned)));
            }
        }
    }

    fn note_contact(&mut self, method: Method<'a>, call: &Call<'a>) {
        for contact in method.contacts().iter().filter(|contact| contact.at == call.node) {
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
        self.trace.is_stand_in |= holds_stand_in(method, variable, &values);
        let mut preparers: Vec<_> = values.iter().map(|(holder, _)| holder.node).collect();
        if variable.is_field() {
            preparers.extend(self.viewer.class().set_ups().iter());
        }
        preparers.dedup();
        for preparer in preparers.into_iter().take(MAX_SOURCES) {
            self.follow_preparation(method.with(preparer), variable);
        }
        self.pending.extend(values);
    }

    /// An object is also made of what its setters are given, and a server runs once it is started.
    fn follow_preparation(&mut self, preparer: Method<'a>, variable: Node<'a>) {
        let code = preparer.code();
        let is_on_variable = |call: &Call<'a>, code: &Code<'a>| {
            call.node
                .receiver()
                .filter(|receiver| receiver.name() == variable.name())
                .is_some_and(|receiver| preparer.resolver.variable_of(receiver, code) == Some(variable))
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

/// What is assigned to a variable, each with the code that it stands in.
fn values_of<'a>(method: Method<'a>, variable: Node<'a>) -> Vec<(Method<'a>, Node<'a>)> {
    let initial = variable.child(Role::Value);
    let mut values: Vec<_> = if variable.is_field() {
        let writes = method.writes_to(variable).into_iter();
        let assigned = writes.filter_map(|write| Some((method.with(write.by), write.value?)));
        initial.map(|value| (method.with(variable), value)).into_iter().chain(assigned).collect()
    } else {
        let targets = uses_of(variable).filter(|used| used.role() == Role::Left).filter_map(Node::parent);
        let assigned =
            targets.filter(|user| user.kind() == Kind::Assignment).filter_map(|user| user.child(Role::Right));
        initial.into_iter().chain(assigned).map(|value| (method, value)).collect()
    };
    values.retain(|(_, value)| value.kind() != Kind::Null);
    values
}

fn makes_stand_in(call: &Call) -> bool {
    let owner = call.callee.owner.name;
    let is_written_in_place = call.node.body().is_some() && io::is_service_type(owner);
    matches!(call.callee.meaning, Some(Meaning::MakeMock))
        || io::TEMPORARY_TYPES.has(owner)
        || io::TEMPORARY_FOLDERS.has(call.name)
        || is_written_in_place
        || names_stand_in(if call.name == "new" { owner } else { call.name })
}

fn holds_stand_in<'a>(method: Method<'a>, variable: Node<'a>, values: &[(Method<'a>, Node<'a>)]) -> bool {
    let r#type = variable.declared_type().map_or("", Node::name);
    let is_marked =
        method.resolver.marks(variable).iter().any(|mark| matches!(mark.marker, Marker::TempDir | Marker::Mock));
    is_marked
        || values.is_empty() && is_never_real(method, variable, r#type)
        || variable.annotations().any(|annotation| io::MOCK_ANNOTATIONS.has(annotation.name()))
        || io::TEMPORARY_TYPES.has(r#type)
        || !services::MOCK_SERVERS.has(r#type) && (names_stand_in(r#type) || names_stand_in(variable.name()))
}

/// For a variable that no test code assigns: whether it stays null, or gets a connection from who knows where.
fn is_never_real<'a>(method: Method<'a>, variable: Node<'a>, r#type: &str) -> bool {
    if variable.is_field() {
        let stays_null = variable.is(Modifiers::PRIVATE) && variable.annotations().next().is_none();
        return stays_null || io::is_service_type(r#type) && !method.with(variable).class().holds_tests();
    }
    let is_callback = |code: Node| {
        code.kind() == Kind::Lambda || code.parent().is_some_and(|class| class.kind() == Kind::AnonymousClass)
    };
    variable.role() == Role::Parameter && variable.parent().is_some_and(is_callback) && io::is_service_type(r#type)
}

pub(super) fn names_stand_in(name: &str) -> bool {
    let marks_stand_in = |word: &str| io::STAND_IN_WORDS.iter().any(|known| word.eq_ignore_ascii_case(known));
    words(name).any(marks_stand_in) && !services::MOCK_SERVERS.has(name)
}
