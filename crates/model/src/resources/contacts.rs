//! The calls of one method that are known to reach a resource.

use std::rc::Rc;

use testsniff_syntax::{Kind, Node};

use super::MAX_CONTACTS;
use super::handovers::handover;
use crate::Method;
use crate::library::Meaning;
use crate::library::io::{self, Access, Io, Location, Medium};
use crate::mocks::is_scripted;
use crate::resolve::{Call, ClassRef, Code, DeclaredIn};

pub(super) struct Contact<'a> {
    pub at: Node<'a>,
    pub medium: Medium,
    pub access: Access,
    /// The expressions that say where the resource is.
    pub places: Vec<Node<'a>>,
    /// It follows from what the call is handed, not on knowing what the call does.
    pub is_guess: bool,
}

impl<'a> Contact<'a> {
    pub fn known(call: &Call<'a>, medium: Medium, access: Access, places: Vec<Node<'a>>) -> Self {
        Self { at: call.node, medium, access, places, is_guess: false }
    }
}

pub(super) fn contacts_of<'a>(method: Method<'a>) -> Rc<[Contact<'a>]> {
    method.model.cache.resources.contacts.get(method.node, || {
        let code = method.code();
        let mut contacts = Vec::new();
        for call in &code.calls {
            let before = contacts.len();
            if before >= MAX_CONTACTS {
                break;
            }
            match call.callee.meaning {
                Some(Meaning::ChainContinued(_)) => contacts.extend(file_assertion(method, call, &code)),
                _ => add_listed_contacts(method, call, &code, &mut contacts),
            }
            if contacts.len() == before && call.callee.meaning.is_none() {
                contacts.extend(handover(method, call, &code));
            }
            if contacts.len() > before && is_scripted(method.model, call.node) {
                contacts.truncate(before);
            }
        }
        contacts.into()
    })
}

/// The rows of the I/O tables for a type, as the file that `place` stands in knows it.
pub(super) fn io_rows<'a>(
    method: Method<'a>,
    owner: ClassRef<'a>,
    place: Node<'a>,
) -> impl Iterator<Item = &'static Io> {
    let rows = method.model.cache.resources.rows.get(owner.name, || io::rows_for(owner.name).collect());
    (0..rows.len()).map(move |index| rows[index]).filter(move |row| comes_from(method, owner, row.packages, place))
}

pub(super) fn is_file<'a>(method: Method<'a>, value: Node<'a>, code: &Code<'a>) -> bool {
    is_file_type(method.model.type_of(value, code))
}

/// Whether an overload takes a file where the call hands over something else.
pub(super) fn lacks_file_for<'a>(method: Method<'a>, overload: Node<'a>, call: &Call<'a>) -> bool {
    let code = method.code();
    let may_be_file = |argument: Node<'a>| match method.model.type_of(argument, &code) {
        ClassRef { name: "", .. } => argument.kind() == Kind::Call,
        known => is_file_type(known),
    };
    let takes_file = |parameter: Node| parameter.declared_type().is_some_and(|it| io::FILE_TYPES.has(it.name()));
    overload.parameters().zip(call.node.arguments()).any(|(taken, given)| takes_file(taken) && !may_be_file(given))
}

fn add_listed_contacts<'a>(method: Method<'a>, call: &Call<'a>, code: &Code<'a>, contacts: &mut Vec<Contact<'a>>) {
    let owner = call.callee.owner;
    if method.model.vocabulary().is_resource_type(owner.name) {
        return contacts.push(Contact::known(call, Medium::Configured, Access::Use, receiver_of(call)));
    }
    let imported = || call.node.file().imports().iter().filter_map(|import| import.name());
    let is_intercepted = |row: &Io| imported().any(|name| row.interceptors.has(name));
    for row in io_rows(method, owner, call.node).filter(|row| row.has_method(call.name) && !is_intercepted(row)) {
        let is_namesake = io::FILE_TYPES.has(owner.name) && !is_file_type(owner);
        let is_helper = method.model.helpers_called(call).next().is_some();
        if let Some(mut places) = places(method, call, row.location, code).filter(|_| !is_namesake) {
            // What a helper returns says more about the resource than its name does.
            places.extend(Some(call.node).filter(|_| is_helper));
            contacts.push(Contact { is_guess: is_helper, ..Contact::known(call, row.medium, row.access, places) });
        }
    }
}

fn places<'a>(method: Method<'a>, call: &Call<'a>, location: Location, code: &Code<'a>) -> Option<Vec<Node<'a>>> {
    let arguments = call.node.arguments();
    let is_file = |argument: &Node<'a>| is_file(method, *argument, code);
    let is_name = |argument: &Node<'a>| method.model.type_of(*argument, code).name == "String";
    let first = arguments.clone().next();
    let place = match location {
        Location::Receiver => return Some(receiver_of(call)),
        Location::Arguments => return first.map(|_| arguments.chain(receiver_of(call)).collect()),
        Location::Source => arguments.clone().find(is_file).or(first),
        Location::NamedSource => first.filter(|first| is_file(first) || is_name(first)),
        Location::Target => arguments.clone().nth(1).filter(is_file),
    };
    place.map(|place| vec![place])
}

/// A step such as `exists()` in a fluent assertion about a file.
fn file_assertion<'a>(method: Method<'a>, step: &Call<'a>, code: &Code<'a>) -> Option<Contact<'a>> {
    let access = io::access_of_assertion(step.name)?;
    let start = std::iter::successors(Some(step.node), |step| step.receiver())
        .find(|&step| matches!(code.call_at(step).and_then(|call| call.callee.meaning), Some(Meaning::Chain(_))))?;
    let file = start
        .arguments()
        .find(|&subject| is_file(method, subject, code) && subject.without_casts().kind() != Kind::Null)?;
    Some(Contact::known(step, Medium::File, access, vec![file]))
}

fn comes_from<'a>(method: Method<'a>, r#type: ClassRef<'a>, packages: &[&str], place: Node<'a>) -> bool {
    if packages.is_empty() {
        return true;
    }
    let is_listed = |path: &str| packages.iter().any(|package| path.starts_with(package));
    let is_jdk = |path: &str| path.starts_with("java.");
    let imports = place.file().imports();
    match (r#type.file(), r#type.declared_in) {
        (Some(file), _) => is_listed(method.model.package(file)),
        (_, DeclaredIn::Jdk) => is_jdk(packages[0]),
        (_, DeclaredIn::Unknown) => {
            let wildcards = || imports.iter().filter(|import| import.is_wildcard && !import.is_static);
            wildcards().any(|import| is_listed(&import.path))
                || is_jdk(packages[0]) && wildcards().all(|import| is_jdk(&import.path))
        }
        _ => imports.iter().any(|import| import.brings_in(r#type.name) && is_listed(&import.path)),
    }
}

fn is_file_type(r#type: ClassRef) -> bool {
    io::FILE_TYPES.has(r#type.name) && matches!(r#type.declared_in, DeclaredIn::Jdk | DeclaredIn::Unknown)
}

fn receiver_of<'a>(call: &Call<'a>) -> Vec<Node<'a>> {
    Vec::from_iter(call.node.receiver().filter(|receiver| receiver.kind() != Kind::ClassLiteral))
}
