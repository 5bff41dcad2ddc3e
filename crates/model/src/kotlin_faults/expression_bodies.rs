//! Whether Kotlin infers another type than `Unit` for `fun f() = a`.

use testsniff_syntax::{Kind, Modifiers, Node, Role};

use crate::library::kotlin::{PASSES_ON_RESULT, coroutines, gives_value, stdlib};
use crate::resolve::Call;
use crate::types::{self, Type};
use crate::{FileId, Method};

/// How many lambdas, branches and helpers a value is followed through.
const MAX_DEPTH: usize = 8;

/// The part of a function's expression body that is sure to give it a value.
pub(super) fn inferred_value<'a>(function: Method<'a>) -> Option<Node<'a>> {
    value_of_body(function, MAX_DEPTH)
}

fn value_of_body<'a>(function: Method<'a>, depth: usize) -> Option<Node<'a>> {
    let node = function.node;
    let is_unit = |builder: Node| coroutines::VIRTUAL_TIME.has(builder.name()) || builder.declared_type().is_some();
    let infers = node.has_expression_body() && !node.child(Role::Builder).is_some_and(is_unit);
    value_in(function, node.body().filter(|_| infers)?, depth)
}

/// `code` is an expression, or a statement or block that ends in one.
fn value_in<'a>(function: Method<'a>, code: Node<'a>, depth: usize) -> Option<Node<'a>> {
    let inner = |part: Node<'a>| value_in(function, part, depth.checked_sub(1)?);
    match code.kind() {
        Kind::Block => value_in(function, code.children().last()?, depth),
        // Any other `return` leaves a lambda early.
        Kind::Return if code.text().starts_with("return") => None,
        Kind::ExpressionStatement | Kind::Return => value_in(function, code.children().next()?, depth),
        Kind::Try => inner(code.body()?),
        // Without a last `else` it is a statement.
        Kind::If | Kind::Ternary => {
            let otherwise = code.child(Role::Else).filter(|branch| branch.kind() != Kind::If)?;
            code.child(Role::Then).and_then(inner).or_else(|| inner(otherwise))
        }
        Kind::Call | Kind::New => value_of_call(function, function.code().call_at(code)?, depth),
        Kind::Name | Kind::FieldAccess => has_value_type(function, code).then_some(code),
        Kind::Binary => (code.name() != "?:").then_some(code),
        Kind::Lambda | Kind::InstanceOf | Kind::Template => Some(code),
        kind => kind.is_literal().then_some(code),
    }
}

fn value_of_call<'a>(function: Method<'a>, call: &Call<'a>, depth: usize) -> Option<Node<'a>> {
    let (model, node, depth) = (function.model, call.node, depth.checked_sub(1)?);
    let is_value = match call.callee.method {
        // `Unit?` is an object to the JVM.
        _ if node.is(Modifiers::NULL_SAFE) => !node.text().ends_with("!!"),
        _ if node.kind() == Kind::New => model.open(call.callee.owner).is_some(),
        Some(callee) if is_overloaded(callee) => false,
        Some(callee) if callee.declared_type().is_some() => declares_value(function, callee),
        Some(helper) => {
            model.supplies_helpers(FileId::of(helper)) && value_of_body(function.with(helper), depth).is_some()
        }
        None if stdlib::RETURNS_RESULT.has(call.name) || PASSES_ON_RESULT.has(call.name) => {
            let lambda =
                node.arguments().last().filter(|it| it.kind() == Kind::Lambda && node.declared_type().is_none());
            return value_in(function, lambda?.body()?, depth);
        }
        None => library_gives_value(function, call),
    };
    is_value.then_some(node)
}

fn library_gives_value<'a>(function: Method<'a>, call: &Call<'a>) -> bool {
    let node = call.node;
    let mut assertions = function.assertions_in(node).filter(|assertion| assertion.node == node);
    stdlib::RETURNS_RECEIVER.has(call.name) && node.receiver().is_some()
        || coroutines::LAUNCHERS.has(call.name)
        || assertions.any(|assertion| !assertion.is_custom && gives_value(assertion.library, call.name))
        || call.callee.meaning.is_none() && stdlib::GIVES_VALUE.has(call.name) && call.callee.owner.file().is_none()
        || !function.model.may_be_extension(node) && has_value_type(function, node)
}

fn has_value_type<'a>(function: Method<'a>, expression: Node<'a>) -> bool {
    !matches!(types::type_of(function.model, expression), Type::Unknown | Type::Void)
}

fn declares_value<'a>(function: Method<'a>, callee: Node<'a>) -> bool {
    // An alias such as `TestResult`, or a type parameter, may stand for `Unit`.
    let is_plain = |written: Node<'a>| {
        !written.is_kotlin() && written.name().contains(char::is_lowercase)
            || types::written_type(function.model, written).is_known()
    };
    callee.declared_type().is_some_and(is_plain) && !callee.returns_void()
}

fn is_overloaded(callee: Node) -> bool {
    callee.parent().is_none_or(|owner| owner.members_named(callee.name()).nth(1).is_some())
}
