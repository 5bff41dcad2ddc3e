//! The variables that expressions refer to, and their declared types.

use testsniff_syntax::{Kind, Language, Modifiers, Node, Role};

use super::types::scope_of;
use super::{ClassRef, Code, DeclaredIn, Resolver};
use crate::library::jdk;

/// How many variables and fields a type is followed through.
const MAX_STEPS: usize = 16;

impl<'a> Resolver<'a> {
    /// The type of an expression, or the type that it names. `code` holds the calls before it.
    pub fn type_of(&self, expression: Node<'a>, code: &Code<'a>) -> ClassRef<'a> {
        self.type_within(expression, code, MAX_STEPS)
    }

    /// The local variable, parameter or field that an expression is.
    pub fn variable_of(&self, expression: Node<'a>, code: &Code<'a>) -> Option<Node<'a>> {
        match expression.kind() {
            Kind::Name => expression.local_variable().or_else(|| {
                let (scope, name) = (code.scope_of(expression), expression.name());
                // The arguments for a superclass cannot be its own fields.
                let is_for_superclass = expression.parent().is_some_and(|it| it.kind() == Kind::ConstructorCall)
                    && scope.members_named(name).next().is_none();
                let outer = is_for_superclass.then(|| self.field_named(scope_of(scope), name)).flatten();
                outer.or_else(|| self.field_named(scope, name))
            }),
            Kind::FieldAccess => {
                let owner = self.class_in_view(self.type_of(expression.receiver()?, code))?;
                self.find_field(owner, expression.name())
            }
            _ => None,
        }
    }

    pub(super) fn type_within(&self, expression: Node<'a>, code: &Code<'a>, steps: usize) -> ClassRef<'a> {
        let Some(steps) = steps.checked_sub(1) else { return ClassRef::UNKNOWN };
        let name = expression.name();
        let found = match expression.kind() {
            Kind::Call | Kind::New => code.call_at(expression).map(|call| call.result),
            Kind::Name => Some(match self.variable_of(expression, code) {
                Some(variable) => self.variable_type(variable, code, steps),
                None => self.type_of_free_name(expression, code),
            }),
            Kind::FieldAccess => {
                expression.receiver().map(|receiver| self.member_type_of(expression, receiver, code, steps))
            }
            Kind::This if expression.is_kotlin() => Some(self.this_in_kotlin(expression, code)),
            Kind::This => Some(ClassRef::of_class(code.scope_of(expression))),
            Kind::Super => self.superclass(code.scope_of(expression)),
            Kind::Type => Some(self.written_type(expression)),
            Kind::Cast => expression.declared_type().map(|written| self.written_type(written)),
            Kind::Ternary => expression.child(Role::Then).map(|value| self.type_within(value, code, steps)),
            Kind::ArrayAccess => self.element_type(expression, code),
            Kind::String | Kind::Template => Some(ClassRef::named("String")),
            Kind::Number => Some(ClassRef::named("double")),
            Kind::ClassLiteral => Some(ClassRef::named("Class")),
            Kind::Binary | Kind::Unary if matches!(name, "+" | "-" | "*" | "/") => {
                Some(self.arithmetic_type(expression, code, steps))
            }
            _ => None,
        };
        found.unwrap_or(ClassRef::UNKNOWN)
    }

    fn variable_type(&self, variable: Node<'a>, code: &Code<'a>, steps: usize) -> ClassRef<'a> {
        match (variable.kind(), variable.declared_type()) {
            (Kind::EnumConstant, _) => ClassRef::of_class(scope_of(variable)),
            (Kind::ForEach, None) if let Some(values) = variable.child(Role::Value).filter(|it| it.is_kotlin()) => {
                self.element_of(values, code, steps).unwrap_or(ClassRef::UNKNOWN)
            }
            (Kind::Variable, None) if variable.is_kotlin() => self.inferred_type(variable, code, steps),
            (Kind::Variable, Some(written)) if written.name() == "var" => {
                variable.child(Role::Value).map_or(ClassRef::UNKNOWN, |value| self.type_within(value, code, steps))
            }
            (_, Some(written)) if written.name() != "var" && !variable.is(Modifiers::VARARGS) => {
                self.written_type(written)
            }
            _ => ClassRef::UNKNOWN,
        }
    }

    fn element_type(&self, access: Node<'a>, code: &Code<'a>) -> Option<ClassRef<'a>> {
        let array = access.receiver().filter(|array| array.kind() == Kind::Name)?;
        let written = self.variable_of(array, code)?.declared_type()?;
        Some(self.type_named(scope_of(written), written.name()))
    }

    /// Text if either side is; only the nearest terms of a long concatenation are looked at.
    fn arithmetic_type(&self, operation: Node<'a>, code: &Code<'a>, steps: usize) -> ClassRef<'a> {
        if operation.name() != "+" {
            return ClassRef::named("double");
        }
        let terms: Vec<_> = operation.children().map(|term| self.type_within(term, code, steps / 2)).collect();
        let is_number = |term: &ClassRef| jdk::NUMBER_TYPES.has(term.name);
        match terms.iter().find(|term| term.name == "String") {
            Some(&text) => text,
            None if terms.iter().all(is_number) => ClassRef::named("double"),
            None => ClassRef::UNKNOWN,
        }
    }

    /// A name that is no variable of the project: a statically imported field, or a type.
    fn type_of_free_name(&self, expression: Node<'a>, code: &Code<'a>) -> ClassRef<'a> {
        let name = expression.name();
        if name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase) {
            return self.type_named(code.scope_of(expression), name);
        }
        let mut owners = self.static_import_owners(expression, name).into_iter();
        match owners.find_map(|(owner, _)| jdk::static_field_type(owner.outside_name(), name)) {
            Some(known) => ClassRef::named(known),
            None if name.starts_with(char::is_uppercase) => self.type_named(code.scope_of(expression), name),
            None => ClassRef::UNKNOWN,
        }
    }

    fn member_type_of(&self, access: Node<'a>, receiver: Node<'a>, code: &Code<'a>, steps: usize) -> ClassRef<'a> {
        let name = access.name();
        let owner = self.type_within(receiver, code, steps);
        // `Outer.this`, or Java's way to a Kotlin object.
        let is_kotlin = || owner.file().is_some_and(|file| self.language(file) == Some(Language::Kotlin));
        if name.is_empty() || matches!(name, "Companion" | "INSTANCE") && is_kotlin() {
            return owner;
        }
        if let Some(field) = self.class_in_view(owner).and_then(|class| self.find_field(class, name)) {
            return self.variable_type(field, code, steps);
        }
        if let Some(known) = jdk::static_field_type(owner.outside_name(), name) {
            return ClassRef::named(known);
        }
        let looks_like_type =
            name.starts_with(char::is_uppercase) && (name.contains(char::is_lowercase) || owner.name.is_empty());
        match owner.declared_in {
            _ if !looks_like_type => ClassRef::UNKNOWN,
            DeclaredIn::Unknown if owner.name.is_empty() => {
                dotted_parts(access).map_or(ClassRef::UNKNOWN, |parts| self.dotted_type(access, &parts))
            }
            _ => self.nested_type(owner, name),
        }
    }

    /// The field that a simple name stands for inside a class.
    fn field_named(&self, scope: Node<'a>, name: &'a str) -> Option<Node<'a>> {
        self.fields.get((scope, name), || match scope.parent() {
            Some(_) => self.find_field(scope, name).or_else(|| self.field_named(scope_of(scope), name)),
            None => {
                let mut owners = self.static_import_owners(scope, name).into_iter();
                let imported = owners.find_map(|(owner, _)| self.find_field(self.class_in_view(owner)?, name));
                imported.or_else(|| scope.is_kotlin().then(|| self.top_level_property(scope, name))?)
            }
        })
    }
}

/// The parts of `a.b.C`, if the expression is nothing but names and none is a local variable.
pub(crate) fn dotted_parts(access: Node<'_>) -> Option<Vec<&str>> {
    const MOST_PARTS: usize = 16;
    let is_name = |it: Node| matches!(it.kind(), Kind::FieldAccess | Kind::Name) && it.local_variable().is_none();
    let is_dotted = access.subtree().len() <= MOST_PARTS && access.subtree().all(is_name);
    is_dotted.then(|| access.subtree().rev().map(Node::name).collect())
}
