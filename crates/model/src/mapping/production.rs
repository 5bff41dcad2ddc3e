//! The calls that tests make on the production class.

use std::rc::Rc;

use rustc_hash::FxHashSet;
use testsniff_syntax::{Kind, Node};

use crate::resolve::{Call, ClassRef, SearchScope};
use crate::{FileId, Method, Model};

/// How the accessors that Lombok and the like generate for a field start.
const ACCESSOR_PREFIXES: &[&str] = &["get", "set", "is"];

/// The production file's class: the one that it is named after, else its first.
pub(crate) fn class<'a>(model: &Model<'a>) -> Option<Node<'a>> {
    let file = model.production()?;
    let root = model.root(file).ok()?;
    let subject = root.is_kotlin().then(|| super::kotlin::subject_in(model, root)).flatten();
    subject
        .into_iter()
        .chain(root.members_named(model.stem(file)))
        .chain(root.children())
        .find(|class| class.kind().is_class())
}

/// The distinct methods of the production class that the own body calls, in order of first call.
pub fn production_calls<'a>(method: Method<'a>) -> Rc<[&'a str]> {
    method.model.cache.production_calls.get(method.node, || {
        let Some(class) = class(method.model) else { return Rc::default() };
        let code = method.code();
        let mut seen = FxHashSet::default();
        let calls = code.calls.iter().filter(|call| !call.is_constructor() && is_call_on(method, class, call));
        calls.map(|call| call.name).filter(|name| seen.insert(*name)).collect()
    })
}

fn is_call_on<'a>(method: Method<'a>, class: Node<'a>, call: &Call<'a>) -> bool {
    let model = method.model;
    let Some(receiver) = model.class_in_view(call.callee.owner) else { return false };
    if receiver == class {
        return call.callee.method.is_some() || is_implicit_accessor(class, call.name);
    }
    let is_subclass = || {
        let is_class = |supertype: ClassRef, _| {
            (supertype.file() == model.production() && supertype.name == class.name()).then_some(())
        };
        model.find_in_supertypes(receiver, SearchScope::TestCode, is_class).is_some()
    };
    model.supplies_helpers(FileId::of(receiver))
        && is_subclass()
        && model.find_method(class, call.name, call.argument_count()).is_some()
}

/// A method that is not written out: a record's accessor, or one that an annotation processor makes for a field.
fn is_implicit_accessor(class: Node, method: &str) -> bool {
    if class.kind() == Kind::Record {
        return class.parameters().any(|component| component.name() == method);
    }
    let property = ACCESSOR_PREFIXES.iter().find_map(|prefix| method.strip_prefix(prefix));
    property.is_some_and(|property| class.fields().any(|field| field.name().eq_ignore_ascii_case(property)))
}
