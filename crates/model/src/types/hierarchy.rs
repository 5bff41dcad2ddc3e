//! Supertypes, with their type arguments.

use testsniff_syntax::{Kind, Modifiers, Node, Role};

use super::written::{Use, read_jdk, read_node, type_parameters};
use super::{ClassName, Type};
use crate::Model;

/// Far above any real hierarchy; it keeps searches in a generated one short.
const MAX_SUPERTYPES: usize = 200;

/// Whether every value of `r#type` is a `supertype`, type arguments and boxing aside.
pub fn is_subtype<'a>(model: &Model<'a>, r#type: &Type<'a>, supertype: &Type<'a>) -> Option<bool> {
    match (r#type, supertype) {
        (Type::Unknown | Type::Parameter(_) | Type::Function, _) | (_, Type::Unknown | Type::Parameter(_)) => None,
        (Type::Null, _) => Some(!supertype.is_primitive()),
        (Type::Array(element), Type::Array(other)) => is_subtype(model, element, other),
        (Type::Array(_), _) => Some(matches!(supertype.jdk_name(), "Object" | "Cloneable" | "Serializable")),
        (Type::Class(..), _) if supertype.jdk_name() == "Object" => Some(true),
        (Type::Class(class, _), Type::Class(wanted, _)) if class != wanted => {
            if is_final(*wanted) {
                return Some(false);
            }
            let mut may_be_hidden = false;
            let is_found = with_supertypes(model, r#type).filter_map(|it| it.class()).any(|class| {
                may_be_hidden |= match class {
                    ClassName::Other(_) => true,
                    // The table leaves out the supertypes that it does not list.
                    ClassName::Jdk(class) => class.name() != "Object" && matches!(wanted, ClassName::Other(_)),
                    ClassName::Project(_) => false,
                };
                class == *wanted
            });
            (is_found || !may_be_hidden).then_some(is_found)
        }
        _ => Some(r#type == supertype || r#type.class().is_some_and(|class| Some(class) == supertype.class())),
    }
}

/// Whether it is a subtype of the JDK's class with this simple name.
pub fn is_a<'a>(model: &Model<'a>, r#type: &Type<'a>, jdk_class: &str) -> Option<bool> {
    is_subtype(model, r#type, &Type::jdk(jdk_class))
}

/// The type as the JDK's class with this simple name: `Iterable<String>` for an `ArrayList<String>`.
pub fn as_supertype<'a>(model: &Model<'a>, r#type: &Type<'a>, jdk_class: &str) -> Option<Type<'a>> {
    with_supertypes(model, r#type).find(|supertype| supertype.jdk_name() == jdk_class)
}

/// Of an array or an `Iterable`.
pub fn element_type<'a>(model: &Model<'a>, container: &Type<'a>) -> Type<'a> {
    match container {
        Type::Array(element) => Type::clone(element),
        _ => as_supertype(model, container, "Iterable").map_or(Type::Unknown, |iterable| iterable.argument(0)),
    }
}

/// Whether an exception must be caught or declared.
pub fn is_checked<'a>(model: &Model<'a>, exception: &Type<'a>) -> Option<bool> {
    match (is_a(model, exception, "RuntimeException"), is_a(model, exception, "Error")) {
        (Some(true), _) | (_, Some(true)) => Some(false),
        (runtime, error) => runtime.and(error).map(|_| true),
    }
}

/// A class type and its supertypes: each once, superclasses first, and `Object` last. Files are parsed on the way.
pub(super) fn with_supertypes<'a>(model: &Model<'a>, r#type: &Type<'a>) -> impl Iterator<Item = Type<'a>> {
    let mut pending = vec![r#type.clone()];
    let (mut seen, mut last) = (Vec::new(), None);
    let inherited = std::iter::from_fn(move || {
        pending.extend(last.take().map(|last| direct_supertypes(model, &last)).into_iter().flatten().rev());
        let is_new = |it: &Type<'a>| it.jdk_name() != "Object" && it.class().is_some_and(|it| !seen.contains(&it));
        let next = std::iter::from_fn(|| pending.pop()).find(is_new)?;
        seen.extend(next.class());
        last = Some(next.clone());
        Some(next)
    });
    inherited.take(MAX_SUPERTYPES).chain(std::iter::once_with(|| Type::jdk("Object")))
}

/// The class's type parameters, each with the type's argument for it.
pub(super) fn bindings_of<'a>(r#type: &Type<'a>) -> Vec<(&'a str, Type<'a>)> {
    match r#type {
        Type::Class(_, arguments) if arguments.is_empty() => Vec::new(),
        Type::Class(ClassName::Project(class), arguments) => type_parameters(*class).zip(arguments.to_vec()).collect(),
        Type::Class(ClassName::Jdk(class), arguments) => {
            class.type_parameters().split(',').zip(arguments.to_vec()).collect()
        }
        _ => Vec::new(),
    }
}

pub(super) fn is_final(class: ClassName) -> bool {
    match class {
        ClassName::Project(class) => class.is(Modifiers::FINAL) || matches!(class.kind(), Kind::Enum | Kind::Record),
        ClassName::Jdk(class) => class.is_final(),
        ClassName::Other(_) => false,
    }
}

pub(super) fn direct_supertypes<'a>(model: &Model<'a>, r#type: &Type<'a>) -> Vec<Type<'a>> {
    let declared = match r#type.class() {
        Some(ClassName::Project(class)) => declared_supertypes(model, class),
        Some(ClassName::Jdk(class)) => read_jdk(class.supertypes(), Use::Value),
        _ => Vec::new(),
    };
    let bindings = bindings_of(r#type);
    declared.iter().map(|supertype| supertype.substituted(&bindings)).collect()
}

fn declared_supertypes<'a>(model: &Model<'a>, class: Node<'a>) -> Vec<Type<'a>> {
    let creation = class.parent().filter(|_| class.kind() == Kind::AnonymousClass);
    let implied = match class.kind() {
        Kind::Enum => Some(Type::jdk("Enum")),
        Kind::Record => Some(Type::jdk("Record")),
        _ => creation
            .filter(|it| it.kind() == Kind::EnumConstant)
            .and_then(Node::enclosing_class)
            .map(|it| Type::of(ClassName::Project(it))),
    };
    let header = class.children().take_while(|child| child.role() != Role::Member);
    let written = header.filter(|child| matches!(child.role(), Role::Superclass | Role::Interface));
    let written = creation.and_then(Node::declared_type).into_iter().chain(written);
    let written = written.filter(|it| it.kind() == Kind::Type).map(|it| match read_node(model, it, Use::Value) {
        Type::Unknown => Type::of(ClassName::Other(it.name())),
        known => known,
    });
    implied.into_iter().chain(written).collect()
}
