//! Calls into unknown code that are handed a file, its name, or an open connection.

use testsniff_syntax::{Kind, Node, Role};

use super::contacts::{Contact, io_rows, is_file};
use super::stand_ins::names_stand_in;
use crate::Method;
use crate::library::io::{self, Access, Medium};
use crate::library::services;
use crate::resolve::{Call, Code, DeclaredIn};

/// How many variables and operations the spelling of a path is followed through.
const MAX_STEPS: usize = 6;

/// What the literals in a path give away.
#[derive(Clone, Copy, Default)]
struct Spelling {
    /// It can only be one of the project's files.
    location: Option<Medium>,
    is_file_name: bool,
    is_build_output: bool,
}

pub(super) fn handover<'a>(method: Method<'a>, call: &Call<'a>, code: &Code<'a>) -> Option<Contact<'a>> {
    let owner = call.callee.owner.name;
    let is_file_value = call.is_constructor() && io::FILE_TYPES.has(owner) || io::ADDRESS_TYPES.has(owner);
    let is_given = |argument: &Node| !is_file_value && argument.without_casts().kind() != Kind::Null;
    call.node.arguments().filter(is_given).find_map(|argument| {
        let r#type = method.model.type_of(argument, code);
        let (medium, access) = match r#type.name {
            "" if io::PATH_BUILDERS.has(argument.name()) && argument.kind() == Kind::Call => {
                (medium_of_name(method, call, argument, code)?, Access::Use)
            }
            "" | "double" | "int" | "Class" => return None,
            "String" => (medium_of_name(method, call, argument, code)?, Access::Use),
            name if io::FILE_TYPES.has(name) && is_file(method, argument, code) => {
                (Medium::File, access_to_file(method, call, argument, code)?)
            }
            _ => {
                let live = io_rows(method, r#type, argument).find(|row| row.methods.patterns == services::LIVE)?;
                (live.medium, Access::Use)
            }
        };
        Some(Contact { is_guess: true, ..Contact::known(call, medium, access, vec![argument]) })
    })
}

fn access_to_file<'a>(method: Method<'a>, call: &Call<'a>, file: Node<'a>, code: &Code<'a>) -> Option<Access> {
    if io::PRODUCERS.has(call.name) {
        return Some(Access::Write);
    }
    let opens = call.is_constructor() && io::CONSUMER_TYPES.has(call.callee.owner.name);
    if opens || io::LOADERS.has(call.name) || io::CONSUMERS.has(call.name) {
        return Some(Access::Use);
    }
    let does_io = call.callee.method.is_some_and(throws_io_exception) && !names_stand_in(call.callee.owner.name);
    if !does_io && !may_open(method, call) {
        return None;
    }
    let spelling = spelling(method, file, code);
    let is_acted_on = does_io || spelling.is_file_name && !call.is_constructor() && !call.name.starts_with("set");
    match spelling {
        Spelling { is_build_output: true, .. } => Some(Access::Write),
        Spelling { location: Some(_), .. } => Some(Access::Use),
        _ => is_acted_on.then_some(Access::Use),
    }
}

fn medium_of_name<'a>(method: Method<'a>, call: &Call<'a>, name: Node<'a>, code: &Code<'a>) -> Option<Medium> {
    let spelling = spelling(method, name, code);
    if spelling.location.is_none() && !spelling.is_file_name {
        return None;
    }
    if io::LOADERS.has(call.name) {
        return spelling.location.or(Some(Medium::File));
    }
    // A name beside the test's own class is looked up from that class.
    let is_own_class = |other: Node| other.kind() == Kind::Call && other.name() == "getClass";
    let beside_class = call.node.arguments().any(is_own_class).then_some(Medium::ClassPath);
    // A class-path folder is a setting more often than something that is read.
    let location = spelling.location.filter(|&medium| medium == Medium::File || spelling.is_file_name);
    location.or(beside_class).filter(|_| may_open(method, call))
}

/// Whether nothing shows that the call takes a path for a mere value.
fn may_open<'a>(context: Method<'a>, call: &Call<'a>) -> bool {
    let owner = call.callee.owner;
    let is_helper = call.callee.method.is_some_and(|method| method.body().is_some())
        && context.model.helpers_called(call).next().is_some();
    owner.declared_in != DeclaredIn::Jdk
        && owner.name != "String"
        && owner.library.is_none_or(|_| owner.file().is_some())
        && !io::VALUE_USERS.has(call.name)
        && !is_helper
}

fn spelling<'a>(method: Method<'a>, path: Node<'a>, code: &Code<'a>) -> Spelling {
    let mut spelling = Spelling::default();
    let (mut first, mut pending) = (Some((path, MAX_STEPS)), Vec::new());
    while let Some((part, steps)) = first.take().or_else(|| pending.pop()) {
        match part.kind() {
            Kind::String => spelling.add(part.string_content().unwrap_or_default()),
            _ if steps == 0 => {}
            Kind::Name | Kind::FieldAccess => {
                let value = method.model.variable_of(part, code).and_then(|variable| variable.child(Role::Value));
                pending.extend(value.map(|value| (value, steps - 1)));
            }
            Kind::Binary | Kind::New => pending.extend(part.children().map(|inner| (inner, steps - 1))),
            Kind::Call if io::PATH_BUILDERS.has(part.name()) => {
                pending.extend(part.children().map(|inner| (inner, steps - 1)));
            }
            _ => {}
        }
    }
    spelling
}

impl Spelling {
    fn add(&mut self, text: &str) {
        self.location = self.location.or_else(|| io::medium_of_location(text));
        self.is_file_name |= io::is_file_name(text);
        self.is_build_output |= io::is_build_output(text);
    }
}

fn throws_io_exception(method: Node) -> bool {
    method.children_as(Role::Throws).any(|thrown| io::IO_EXCEPTIONS.has(thrown.name()))
}
