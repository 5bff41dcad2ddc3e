//! The exact type of a simple expression, and what evaluating it can do.

use testsniff_syntax::{Kind, Modifiers, Node, Role};

use crate::Method;
use crate::library::spelling::{plain_result, string_reader};
use crate::resolve::{Code, Type, methods_in};

/// How many `var`s and calls of a chain a type is followed through.
const MAX_STEPS: usize = 6;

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
    Array,
    Other,
}

#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    pub sort: Sort<'a>,
    pub effect: Effect,
}

impl<'a> Sort<'a> {
    pub const BOOLEAN: Self = Self::Primitive("boolean");

    fn named(name: &'a str) -> Self {
        match name {
            "int" | "long" | "short" | "byte" | "char" | "double" | "float" | "boolean" => Self::Primitive(name),
            "Integer" | "Long" | "Short" | "Byte" | "Character" | "Double" | "Float" | "Boolean" => Self::Boxed(name),
            "String" => Self::Text,
            _ => Self::Other,
        }
    }

    pub fn is_plain(self) -> bool {
        !matches!(self, Self::Array | Self::Other)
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

impl<'a> Method<'a> {
    /// Whether it is a `String` whose evaluation does nothing.
    pub fn is_inert_text(self, expression: Node<'a>) -> bool {
        matches!(self.value_of(expression), Value { sort: Sort::Text, effect: Effect::Nothing })
    }

    pub fn is_boolean(self, expression: Node<'a>) -> bool {
        matches!(self.value_of(expression).sort, Sort::BOOLEAN | Sort::Boxed("Boolean"))
    }

    pub(super) fn value_of(self, expression: Node<'a>) -> Value<'a> {
        self.value_within(expression, &self.code(), MAX_STEPS)
    }

    /// Works from the leaves up, since a concatenation can be too deep for recursion.
    fn value_within(self, expression: Node<'a>, code: &Code<'a>, steps: usize) -> Value<'a> {
        let mut values = vec![Value { sort: Sort::Other, effect: Effect::Anything }; expression.subtree().len()];
        for node in expression.subtree().rev() {
            let value = |part: Node| values[part.index() - expression.index()];
            let parts: Vec<_> = node.children().filter(|part| part.kind() != Kind::Type).map(value).collect();
            let (sort, effect) = match node.kind() {
                Kind::Name | Kind::FieldAccess => self.read(node, &parts, code, steps),
                Kind::Call => self.call(node, &parts, code, steps),
                Kind::Cast => {
                    let sort = node.declared_type().map_or(Sort::Other, |written| self.sort_written(written));
                    (sort, unless(sort.is_primitive() && parts.iter().all(|part| part.sort.is_primitive())))
                }
                _ => operation(node, &parts),
            };
            let effect = parts.iter().fold(effect, |most, part| most.max(part.effect));
            values[node.index() - expression.index()] = Value { sort, effect };
        }
        values[0]
    }

    fn read(self, name: Node<'a>, parts: &[Value<'a>], code: &Code<'a>, steps: usize) -> (Sort<'a>, Effect) {
        let Some(variable) = self.resolver.variable_of(name, code) else {
            let is_length = name.name() == "length" && parts.iter().any(|part| part.sort == Sort::Array);
            return (if is_length { Sort::Primitive("int") } else { Sort::Other }, Effect::Repeatable);
        };
        let after_name = name_suffix(variable);
        let sort = match variable.declared_type() {
            _ if variable.is(Modifiers::VARARGS) || after_name.starts_with('[') => Sort::Array,
            Some(written) if written.name() != "var" => self.sort_written(written),
            Some(_) if variable.kind() == Kind::Variable && steps > 0 => {
                variable.child(Role::Value).map_or(Sort::Other, |value| self.value_within(value, code, steps / 2).sort)
            }
            _ => Sort::Other,
        };
        let is_own = || name.receiver().is_none_or(|owner| owner.kind() == Kind::This) && self.is_own_field(variable);
        match variable.is(Modifiers::VOLATILE) {
            true => (sort, Effect::Anything),
            false => (sort, unless(name.local_variable().is_some() || is_own())),
        }
    }

    /// Whether the field's class has been initialised by the time this method runs.
    fn is_own_field(self, field: Node<'a>) -> bool {
        let mut classes = self.class().with_outer_instances().flat_map(|class| class.hierarchy());
        classes.any(|class| class.node.kind() == Kind::Class && Some(class.node) == field.enclosing_class())
    }

    fn call(self, call: Node<'a>, parts: &[Value<'a>], code: &Code<'a>, steps: usize) -> (Sort<'a>, Effect) {
        let is_on_text = call.receiver().is_some() && parts.first().is_some_and(|part| part.sort == Sort::Text);
        if let Some(result) = string_reader(call.name()).filter(|_| is_on_text) {
            let takes_objects = parts.iter().any(|part| !part.sort.is_plain());
            return (Sort::named(result), if takes_objects { Effect::Converts } else { Effect::Repeatable });
        }
        let owner = self.owner_called(call, code, steps);
        let known = || plain_result(owner.outside_name(), call.name(), call.arguments().count()).map(Sort::named);
        let declared = self.type_returned(call, owner).map(|written| self.sort_written(written));
        (declared.or_else(known).unwrap_or(Sort::Other), Effect::Anything)
    }

    /// Unlike the rules, this looks into any production class that a chain passes through.
    fn owner_called(self, call: Node<'a>, code: &Code<'a>, steps: usize) -> Type<'a> {
        let owner = code.call_at(call).map_or(Type::UNKNOWN, |call| call.callee.owner);
        let previous = call.receiver().filter(|it| it.kind() == Kind::Call && owner.name.is_empty() && steps > 0);
        let written = previous.and_then(|it| self.type_returned(it, self.owner_called(it, code, steps - 1)));
        written.map_or(owner, |written| self.resolver.written_type(written))
    }

    /// The return type of a method of the project, if all the overloads that may be meant agree on it.
    fn type_returned(self, call: Node<'a>, owner: Type<'a>) -> Option<Node<'a>> {
        let arguments = Some(call.arguments().count());
        let classes = self.resolver.hierarchy(self.resolver.open(owner)?).into_iter();
        let mut types = classes.flat_map(|it| methods_in(it, call.name(), arguments)).filter_map(Node::declared_type);
        let first = types.next()?;
        types.all(|other| other.reads_like(first)).then_some(first)
    }

    fn sort_written(self, written: Node<'a>) -> Sort<'a> {
        match Sort::named(written.name()) {
            _ if written.text().ends_with(']') => Sort::Array,
            Sort::Text | Sort::Boxed(_) if self.resolver.written_type(written).file().is_some() => Sort::Other,
            sort => sort,
        }
    }
}

/// What follows a variable's name, where C-style brackets stand.
fn name_suffix(variable: Node<'_>) -> &str {
    variable.file().text()[variable.name_span().end as usize..].trim_start()
}

fn unless(is_harmless: bool) -> Effect {
    if is_harmless { Effect::Nothing } else { Effect::Repeatable }
}

/// A node that needs no name resolved.
fn operation<'a>(node: Node<'a>, parts: &[Value<'a>]) -> (Sort<'a>, Effect) {
    match (node.kind(), parts) {
        (Kind::String, _) => (Sort::Text, Effect::Nothing),
        (Kind::Number, _) => (Sort::Primitive(number_type(node.text())), Effect::Nothing),
        (Kind::Character, _) => (Sort::Primitive("char"), Effect::Nothing),
        (Kind::True | Kind::False, _) => (Sort::BOOLEAN, Effect::Nothing),
        (Kind::Null, _) => (Sort::Null, Effect::Nothing),
        (Kind::This | Kind::ClassLiteral | Kind::Type, _) => (Sort::Other, Effect::Nothing),
        (Kind::InstanceOf, [_]) if node.name().is_empty() => (Sort::BOOLEAN, Effect::Nothing),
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
