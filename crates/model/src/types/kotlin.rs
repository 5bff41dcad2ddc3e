//! Kotlin's types as the JVM has them.

use testsniff_syntax::{Kind, Modifiers, Node};

use super::expressions::receiver_type;
use super::hierarchy::with_supertypes;
use super::members::methods_of;
use super::written::class_named;
use super::{Primitive, Type, callees, declaration_of, type_of};
use crate::Model;
use crate::library::kotlin::stdlib;

/// Unknown for a function type, a type parameter and an alias. Type arguments are left out.
pub(super) fn read_type<'a>(model: &Model<'a>, written: Node<'a>) -> Type<'a> {
    let name = written.name();
    if !name.contains(char::is_lowercase) {
        return Type::Unknown;
    }
    let is_imported = || written.file().imports().iter().any(|import| import.brings_in(name));
    let is_built_in = || !written.is_qualified() && model.written_type(written).file().is_none() && !is_imported();
    let primitive = Primitive::named(&name.to_lowercase()).filter(|_| is_built_in()).map(Type::Primitive);
    match (primitive, stdlib::jdk_class_for(name).filter(|_| is_built_in())) {
        (Some(primitive), _) if written.text().ends_with('?') => primitive.boxed(),
        (Some(primitive), _) => primitive,
        (_, Some(class)) => Type::jdk(class),
        _ if name == "Unit" => Type::Void,
        _ => match class_named(model, written, &written.name_parts().collect::<Vec<_>>()) {
            super::ClassName::Other(_) => Type::Unknown,
            class => Type::of(class),
        },
    }
}

/// The type of `a.name`, where Java declares `getName()`, or a method such as `size()` or `isEmpty()`.
pub(super) fn getter_type<'a>(model: &Model<'a>, access: Node<'a>) -> Option<Type<'a>> {
    let (name, owner) = (access.name(), receiver_type(model, access));
    let mut letters = name.chars();
    let getter = format!("get{}{}", letters.next()?.to_uppercase(), letters.as_str());
    let methods = |owner| [methods_of(model, &owner, &getter), methods_of(model, &owner, name)].concat();
    let found = with_supertypes(model, &owner).flat_map(methods).find(|method| method.parameters.is_empty())?;
    Some(found.substituted(&[]).result)
}

/// Whether a call's Kotlin function, or a property, is declared with a type that leaves out `null`.
pub fn is_declared_non_null<'a>(model: &Model<'a>, value: Node<'a>) -> bool {
    let declaration = || match value.kind() {
        Kind::Call => match &*callees(model, value) {
            [only] => only.node(),
            _ => None,
        },
        // A `lateinit` one throws until it is set.
        _ => declaration_of(model, value).filter(|property| property.is(Modifiers::FINAL)),
    };
    let mut chain = std::iter::successors(Some(value), |step| step.receiver());
    let is_non_null = |written: Node<'a>| {
        written.is_kotlin() && !written.text().ends_with('?') && read_type(model, written).is_known()
    };
    value.is_kotlin()
        && !chain.any(|step| step.is(Modifiers::NULL_SAFE))
        && type_of(model, value).is_known()
        && declaration().and_then(Node::declared_type).is_some_and(is_non_null)
}
