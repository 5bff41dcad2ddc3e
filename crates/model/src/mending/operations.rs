//! The types and effects of literals and operators.

use testsniff_syntax::{Kind, Node, Role};

/// The most that evaluating an expression can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Effect {
    Nothing,
    /// It may throw or initialise a class, but a second evaluation does nothing that the first did not.
    Repeatable,
    /// It may call an object's `toString`.
    Converts,
    Anything,
}

/// The types whose `equals` and `toString` are the JDK's own, and arrays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort<'a> {
    Primitive(&'a str),
    Boxed(&'a str),
    Text,
    Null,
    /// With its element type as written, where that is one name.
    Array(&'a str),

    Other,
}

#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    pub sort: Sort<'a>,
    pub effect: Effect,
}

impl<'a> Sort<'a> {
    pub const BOOLEAN: Self = Self::Primitive("boolean");

    pub fn named(name: &'a str) -> Self {
        match name {
            "int" | "long" | "short" | "byte" | "char" | "double" | "float" | "boolean" => Self::Primitive(name),
            "Integer" | "Long" | "Short" | "Byte" | "Character" | "Double" | "Float" | "Boolean" => Self::Boxed(name),
            "String" => Self::Text,
            _ => Self::Other,
        }
    }

    pub fn is_plain(self) -> bool {
        !matches!(self, Self::Array(_) | Self::Other)
    }

    pub fn is_primitive(self) -> bool {
        matches!(self, Self::Primitive(_))
    }

    pub fn is_whole_number(self) -> bool {
        matches!(self, Self::Primitive("int" | "long" | "short" | "byte"))
    }

    /// The type of arithmetic on both.
    fn promoted(self, other: Self) -> Self {
        let (Self::Primitive(one), Self::Primitive(other)) = (self, other) else { return Self::Other };
        let widest = ["boolean", "double", "float", "long"].into_iter().find(|&name| name == one || name == other);
        Self::Primitive(widest.unwrap_or("int"))
    }
}

impl Value<'_> {
    /// The effect of evaluating it and turning it into text.
    pub fn effect_as_text(self) -> Effect {
        self.effect.max(if self.sort.is_plain() { Effect::Nothing } else { Effect::Converts })
    }
}

pub(super) fn unless(is_harmless: bool) -> Effect {
    if is_harmless { Effect::Nothing } else { Effect::Repeatable }
}

/// A node that needs no name resolved.
pub(super) fn operation<'a>(node: Node<'a>, parts: &[Value<'a>]) -> (Sort<'a>, Effect) {
    match (node.kind(), parts) {
        (Kind::String, _) => (Sort::Text, Effect::Nothing),
        (Kind::Number, _) => (Sort::Primitive(number_type(node.text())), Effect::Nothing),
        (Kind::Character, _) => (Sort::Primitive("char"), Effect::Nothing),
        (Kind::True | Kind::False, _) => (Sort::BOOLEAN, Effect::Nothing),
        (Kind::Null, _) => (Sort::Null, Effect::Nothing),
        (Kind::This | Kind::ClassLiteral | Kind::Type, _) => (Sort::Other, Effect::Nothing),
        (Kind::InstanceOf, [_]) if node.name().is_empty() => (Sort::BOOLEAN, Effect::Nothing),
        (Kind::ArrayAccess, [Value { sort: Sort::Array(element), .. }, _]) => {
            (Sort::named(element), Effect::Repeatable)
        }
        (Kind::ArrayAccess, _) => (Sort::Other, Effect::Repeatable),
        (Kind::Unary, [only]) => {
            let sort = if node.name() == "!" { Sort::BOOLEAN } else { only.sort.promoted(only.sort) };
            (sort, unless(only.sort.is_primitive()))
        }
        (Kind::Ternary, [condition, one, other]) if one.sort == other.sort => {
            (one.sort, unless(condition.sort.is_primitive()))
        }
        (Kind::Binary, &[left, right]) => binary(node, left, right),
        _ => (Sort::Other, Effect::Anything),
    }
}

fn binary<'a>(node: Node<'a>, left: Value<'a>, right: Value<'a>) -> (Sort<'a>, Effect) {
    let unboxing = unless(left.sort.is_primitive() && right.sort.is_primitive());
    let has = |sort| left.sort == sort || right.sort == sort;
    match node.name() {
        "+" if has(Sort::Text) => (Sort::Text, left.effect_as_text().max(right.effect_as_text())),
        "+" if has(Sort::Other) => (Sort::Other, Effect::Converts),
        "==" | "!=" if has(Sort::Null) => (Sort::BOOLEAN, Effect::Nothing),
        "==" | "!=" | "<" | "<=" | ">" | ">=" | "&&" | "||" => (Sort::BOOLEAN, unboxing),
        "<<" | ">>" | ">>>" => (left.sort.promoted(left.sort), unboxing),
        "/" | "%" => {
            let sort = left.sort.promoted(right.sort);
            let is_nonzero = |it: Node| it.kind() == Kind::Number && !it.text().starts_with('0');
            let may_throw = sort.is_whole_number() && !node.child(Role::Right).is_some_and(is_nonzero);
            (sort, unboxing.max(unless(!may_throw)))
        }
        _ => (left.sort.promoted(right.sort), unboxing),
    }
}

fn number_type(literal: &str) -> &'static str {
    let is_hex = literal.starts_with("0x") || literal.starts_with("0X");
    match literal.as_bytes().last() {
        Some(b'l' | b'L') => "long",
        _ if is_hex && !literal.contains(['p', 'P']) => "int",
        Some(b'f' | b'F') => "float",
        _ if is_hex || literal.contains(['.', 'e', 'E', 'd', 'D']) => "double",
        _ => "int",
    }
}
