//! The static type of an expression.

use testsniff_syntax::{Kind, Modifiers, Node, Role, tokens};

use super::hierarchy::direct_supertypes;
use super::literals::number_type;
use super::variables::field_at;
use super::written::class_named;
use super::{ClassName, Primitive, Type, callees, element_type, kotlin, type_of_variable, written_type};
use crate::Model;
use crate::resolve::dotted_parts;

pub fn type_of<'a>(model: &Model<'a>, expression: Node<'a>) -> Type<'a> {
    match expression.kind() {
        Kind::Number => Type::Primitive(number_type(expression.text())),
        Kind::Character => Type::Primitive(Primitive::Char),
        Kind::True | Kind::False | Kind::InstanceOf => Type::BOOLEAN,
        Kind::String | Kind::Template => Type::jdk("String"),
        Kind::Null => Type::Null,
        Kind::Lambda | Kind::MethodReference => Type::Function,
        _ => model.cache.types.expressions.get_acyclic(
            expression,
            || Type::Unknown,
            || compound_type(model, expression).unwrap_or(Type::Unknown),
        ),
    }
}

/// The type in which the member of a call or field access is looked up: its receiver's, or the one that this names.
pub(super) fn receiver_type<'a>(model: &Model<'a>, access: Node<'a>) -> Type<'a> {
    let Some(receiver) = access.receiver() else { return Type::Unknown };
    let name = receiver.name();
    let is_type_name = name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
    let named = || {
        let parts = dotted_parts(receiver).filter(|_| name.starts_with(char::is_uppercase))?;
        Some(class_named(model, receiver, &parts)).filter(|it| is_type_name || !matches!(it, ClassName::Other(_)))
    };
    // By convention it is no field, and looking for one would open every supertype of the test.
    let value = if is_type_name && receiver.local_variable().is_none() && receiver.kind() == Kind::Name {
        Type::Unknown
    } else {
        type_of(model, receiver)
    };
    if value.is_known() { value } else { named().map_or(Type::Unknown, Type::of) }
}

fn compound_type<'a>(model: &Model<'a>, node: Node<'a>) -> Option<Type<'a>> {
    let part = |role| node.child(role).map(|part| type_of(model, part));
    let written = || node.declared_type().map(|written| written_type(model, written));
    let this = || Some(Type::of(ClassName::Project(node.enclosing_class()?)));
    match node.kind() {
        Kind::Name => match node.local_variable() {
            Some(variable) => Some(type_of_variable(model, variable)),
            None => Some(field_at(model, node)?.r#type),
        },
        // `Outer.this`
        Kind::FieldAccess if node.name().is_empty() => Some(receiver_type(model, node)),
        Kind::FieldAccess if node.name() == "length" && receiver_type(model, node).is_array() => Some(Type::INT),
        Kind::FieldAccess if node.is_kotlin() => {
            let property = field_at(model, node).map(|it| it.r#type).or_else(|| kotlin::getter_type(model, node))?;
            Some(if node.is(Modifiers::NULL_SAFE) { property.boxed() } else { property })
        }
        Kind::FieldAccess => Some(field_at(model, node)?.r#type),
        Kind::Call if node.is(Modifiers::NULL_SAFE) => result_type(model, node).map(|it| it.boxed()),
        Kind::Call => result_type(model, node),
        // A lambda may have lent it another object.
        Kind::This if node.is_kotlin() => None,
        Kind::This => this(),
        Kind::Super => direct_supertypes(model, &this()?).into_iter().next(),
        Kind::Cast if node.is_kotlin() => written().map(|it| it.boxed()),
        Kind::New | Kind::Cast => written(),
        Kind::NewArray => Some((0..dimensions(node)).fold(written()?, |element, _| Type::Array(element.into()))),
        Kind::ArrayAccess => part(Role::Receiver).filter(Type::is_array).map(|array| element_type(model, &array)),
        Kind::ClassLiteral => Some(Type::Class(Type::jdk("Class").class()?, [written()?.boxed()].into())),
        Kind::Assignment => part(Role::Left),
        Kind::Update => Some(type_of(model, node.children().next()?)),
        Kind::Unary if node.name() == "!" => Some(Type::BOOLEAN),
        Kind::Unary if matches!(node.name(), "-" | "+" | "~") => promoted(&part(Role::Value)?, &Type::INT),
        Kind::Ternary => match (part(Role::Then)?, part(Role::Else)?) {
            (Type::Null, other) | (other, Type::Null) => Some(other.boxed()),
            (one, other) => (one == other).then_some(one),
        },
        Kind::Binary => match node.name() {
            "==" | "!=" | "<" | "<=" | ">" | ">=" | "&&" | "||" | "===" | "!==" | "in" | "!in" => Some(Type::BOOLEAN),
            "<<" | ">>" | ">>>" => promoted(&part(Role::Left)?, &Type::INT),
            "+" if part(Role::Right)?.is_string() || part(Role::Left)?.is_string() => Some(Type::jdk("String")),
            "&" | "|" | "^" if part(Role::Left)?.is_boolean() => Some(Type::BOOLEAN),
            "+" | "-" | "*" | "/" | "%" | "&" | "|" | "^" => promoted(&part(Role::Left)?, &part(Role::Right)?),
            _ => None,
        },
        _ => None,
    }
}

fn result_type<'a>(model: &Model<'a>, call: Node<'a>) -> Option<Type<'a>> {
    if call.name() == "clone" && receiver_type(model, call).is_array() {
        return Some(receiver_type(model, call));
    }
    let callees = callees(model, call);
    let (first, others) = callees.split_first()?;
    others.iter().all(|other| other.result == first.result).then(|| first.result.clone())
}

/// The type of arithmetic on both.
fn promoted<'a>(one: &Type, other: &Type) -> Option<Type<'a>> {
    Some(Type::Primitive(one.unboxed()?.max(other.unboxed()?).max(Primitive::Int)))
}

/// How many pairs of brackets follow the element type in `new int[2][]`.
fn dimensions(creation: Node) -> usize {
    let mut depth = 0;
    let header = tokens(creation.text()).map(|token| token.text).take_while(|&word| word != "{");
    let opens_dimension = |word: &&str| {
        depth += i32::from(*word == "[") - i32::from(*word == "]");
        *word == "[" && depth == 1
    };
    header.filter(opens_dimension).take(u8::MAX.into()).count()
}
