//! Tells overloads of the same length apart, as far as the plainest types of their arguments do.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use testsniff_syntax::{Kind, Modifiers, Node};

use super::types::scope_of;
use super::{Call, Code, Resolver, methods_in};
use crate::library::jdk;

/// How many overloads of one length a call is tried on. Where there are more, they are generated.
pub(super) const MAX_OVERLOADS: usize = 64;

/// Overloads by the name of their first parameter's type; `None` where several share it.
pub(super) type ByFirstType<'a> = FxHashMap<&'a str, Option<Node<'a>>>;

impl<'a> Resolver<'a> {
    /// The one overload of `method` whose first parameter has the very type of the call's first argument.
    pub(super) fn exact_overload(&self, method: Node<'a>, call: &Call<'a>, code: &Code<'a>) -> Option<Node<'a>> {
        let key @ (class, name, arguments) = (scope_of(method), method.name(), call.argument_count());
        let by_type = self.overloads.get(key, || {
            let mut by_type = ByFirstType::default();
            for overload in methods_in(class, name, arguments) {
                let first = overload.parameters().next().and_then(Node::declared_type).map_or("", Node::name);
                by_type.entry(first).and_modify(|shared| *shared = None).or_insert(Some(overload));
            }
            Rc::new(by_type)
        });
        *by_type.get(self.type_of(call.node.arguments().next()?, code).name)?
    }
}

/// Values of one sort never fit a parameter of another.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    Text,
    Number,
    Truth,
    Other,
}

/// False only if an argument of the call surely does not fit its parameter.
pub(super) fn may_take(method: Node, call: Node) -> bool {
    // Named and default arguments, and trailing lambdas, leave Kotlin's order open.
    let is_in_order =
        !method.is_kotlin() && !call.is_kotlin() || method.parameters().count() == call.arguments().count();
    let positional = call.arguments().take_while(|argument| is_in_order && argument.argument_name().is_none());
    let mut pairs = method.parameters().zip(positional);
    pairs.all(|(parameter, argument)| {
        sort_of_variable(parameter).zip(sort_of_value(argument)).is_none_or(|(a, b)| a == b)
    })
}

fn sort_of_value(value: Node) -> Option<Sort> {
    match value.kind() {
        Kind::String | Kind::Template => Some(Sort::Text),
        Kind::Number | Kind::Character => Some(Sort::Number),
        Kind::True | Kind::False => Some(Sort::Truth),
        Kind::Lambda | Kind::MethodReference | Kind::ClassLiteral | Kind::NewArray => Some(Sort::Other),
        // In Kotlin, it may be a function that is named like a class.
        Kind::New if value.is_kotlin() => None,
        Kind::New | Kind::Cast => sort_of_type(value.declared_type()?),
        _ => sort_of_variable(value.local_variable()?),
    }
}

fn sort_of_variable(variable: Node) -> Option<Sort> {
    // `int values[]` has its brackets after the name.
    let has_brackets = variable.file().text()[variable.name_span().end as usize..].trim_start().starts_with('[');
    sort_of_type(variable.declared_type().filter(|_| !has_brackets && !variable.is(Modifiers::VARARGS))?)
}

fn sort_of_type(written: Node) -> Option<Sort> {
    match written.name() {
        _ if written.text().ends_with(']') => Some(Sort::Other),
        "String" => Some(Sort::Text),
        "boolean" | "Boolean" => Some(Sort::Truth),
        name if jdk::NUMBER_TYPES.has(name) || matches!(name, "char" | "Character") => Some(Sort::Number),
        // Without a small letter, it is most likely a type parameter.
        name if matches!(name, "var" | "Any")
            || jdk::SUPERTYPES_OF_VALUES.has(name)
            || !name.contains(char::is_lowercase) =>
        {
            None
        }
        _ => Some(Sort::Other),
    }
}
