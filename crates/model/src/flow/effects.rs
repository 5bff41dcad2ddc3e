//! What running a piece of code can do, besides giving a value.

use testsniff_syntax::{Kind, Modifiers, Node, Role};

use crate::Model;
use crate::types::{self, ClassName, Declared, Signature, Type, type_of};

/// The most that it can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    None,
    /// It may throw or initialise a class, but a second run does nothing that the first did not.
    MayThrow,
    /// It only reads, unless an override breaks with custom: `equals`, `toString`, `size`, a getter, a volatile field.
    Reads,
    /// Anything, or unknown.
    Any,
}

/// Of an expression or statement. Writes to the variables that it declares do not count, nor do its lambdas' bodies.
pub fn effect_of<'a>(model: &Model<'a>, code: Node<'a>) -> Effect {
    effect_within(model, code, code)
}

/// Of evaluating an expression and turning it into text.
pub fn effect_as_text<'a>(model: &Model<'a>, expression: Node<'a>) -> Effect {
    effect_of(model, expression).max(conversion(model, expression))
}

/// Of the method that a call runs, its receiver and arguments aside. It may parse production code in full.
pub fn effect_of_callee<'a>(model: &Model<'a>, call: Node<'a>) -> Effect {
    let of_callee = |callee: &Signature<'a>| match callee.declared {
        Declared::Jdk(method) if method.is_pure => {
            let mut values = call.children().filter(|part| !(method.is_static && part.role() == Role::Receiver));
            let has_own_object = method.is_static || call.receiver().is_some();
            if has_own_object && values.all(|it| type_of(model, it).is_plain()) {
                Effect::MayThrow
            } else {
                Effect::Reads
            }
        }
        Declared::Project(component) if component.kind() == Kind::Variable => Effect::MayThrow,
        Declared::Project(method) if method.kind() == Kind::Method && !method.returns_void() => {
            of_method(model, method)
        }
        _ => Effect::Any,
    };
    types::callees(model, call).iter().map(of_callee).max().unwrap_or(Effect::Any)
}

fn of_method<'a>(model: &Model<'a>, method: Node<'a>) -> Effect {
    let of_body = || {
        // There a body is often a default that the real classes replace.
        let is_base = |class: Node| class.kind() == Kind::Interface || class.is(Modifiers::ABSTRACT);
        let is_replaced = !method.is(Modifiers::STATIC | Modifiers::FINAL | Modifiers::PRIVATE)
            && method.parent().is_some_and(is_base);
        let full = method.body().filter(|_| !is_replaced).and_then(|_| model.in_full(method))?;
        Some(effect_within(model, full.body()?, full).max(Effect::Reads))
    };
    model.cache.effects.get_acyclic(method, || Effect::Any, || of_body().unwrap_or(Effect::Any))
}

fn effect_within<'a>(model: &Model<'a>, code: Node<'a>, scope: Node<'a>) -> Effect {
    let mut lambda: Option<Node> = None;
    let parts = code.subtree().filter(move |&part| {
        let is_deferred = lambda.is_some_and(|lambda| lambda.contains(part));
        if !is_deferred && part.kind() == Kind::Lambda {
            lambda = Some(part);
        }
        !is_deferred
    });
    let acts = |part: Node| match part.kind() {
        Kind::Assignment | Kind::Update => {
            !part.children().next().and_then(Node::local_variable).is_some_and(|it| scope.contains(it))
        }
        Kind::New | Kind::Throw | Kind::Assert | Kind::Try | Kind::Synchronized | Kind::ConstructorCall => true,
        _ => false,
    };
    // What needs no other file is asked first.
    if parts.clone().any(acts) {
        return Effect::Any;
    }
    let mut effects = parts.map(|part| own_effect(model, part));
    let most = effects.try_fold(Effect::None, |most, effect| (effect < Effect::Any).then(|| most.max(effect)));
    most.unwrap_or(Effect::Any)
}

fn own_effect<'a>(model: &Model<'a>, node: Node<'a>) -> Effect {
    let operands = || node.children().filter(|part| part.kind() != Kind::Type);
    let unboxing = || throws_unless(operands().all(|part| type_of(model, part).is_primitive()));
    match (node.kind(), node.name()) {
        (Kind::Call, _) => effect_of_callee(model, node),
        (Kind::Name, _) if node.local_variable().is_some() => Effect::None,
        (Kind::Name | Kind::FieldAccess, _) => field_read(model, node),
        (Kind::Binary, "==" | "!=") if operands().any(|part| part.kind() == Kind::Null) => Effect::None,
        (Kind::Binary | Kind::Assignment, "+" | "+=") if !type_of(model, node).is_primitive() => {
            operands().map(|part| conversion(model, part)).max().unwrap_or(Effect::None)
        }
        (Kind::Binary, "/" | "%") => {
            let divisor = node.child(Role::Right).and_then(types::literal_value).and_then(|it| it.as_number());
            let is_fraction = type_of(model, node).unboxed().is_some_and(|it| it.is_fraction());
            unboxing().max(throws_unless(is_fraction || divisor.is_some_and(|divisor| divisor != 0.0)))
        }
        (Kind::Binary | Kind::Unary, _) => unboxing(),
        (Kind::Cast, _) => unboxing().max(throws_unless(type_of(model, node).is_primitive())),
        (Kind::Ternary, _) => {
            let is_same = |part| {
                type_of(model, part)
                    == if part.role() == Role::Condition { Type::BOOLEAN } else { type_of(model, node) }
            };
            throws_unless(operands().all(is_same))
        }
        (Kind::ForEach, _) => Effect::Reads,
        (Kind::ArrayAccess | Kind::NewArray | Kind::MethodReference | Kind::Switch, _) => Effect::MayThrow,
        _ => Effect::None,
    }
}

fn field_read<'a>(model: &Model<'a>, name: Node<'a>) -> Effect {
    let Some(field) = types::declaration_of(model, name) else { return Effect::MayThrow };
    // The class around the code, and its superclasses, have been initialised.
    let is_initialised = || {
        let class =
            |node: Node<'a>| node.enclosing_class().map_or(Type::Unknown, |it| Type::of(ClassName::Project(it)));
        field.enclosing_class().is_some_and(|owner| owner.kind() == Kind::Class)
            && (!field.is(Modifiers::STATIC) || types::is_subtype(model, &class(name), &class(field)) == Some(true))
    };
    match field.is(Modifiers::VOLATILE) {
        true => Effect::Reads,
        false => throws_unless(name.receiver().is_none_or(|owner| owner.kind() == Kind::This) && is_initialised()),
    }
}

fn conversion<'a>(model: &Model<'a>, value: Node<'a>) -> Effect {
    if type_of(model, value).is_plain() { Effect::None } else { Effect::Reads }
}

fn throws_unless(is_harmless: bool) -> Effect {
    if is_harmless { Effect::None } else { Effect::MayThrow }
}
