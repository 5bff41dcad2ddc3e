//! The variables that names refer to, and their types.

use testsniff_syntax::{Kind, Modifiers, Node, Role};

use super::expressions::receiver_type;
use super::members::{Field, field_of, methods_of, owners_in_scope};
use super::written::{Use, read_node};
use super::{ClassName, Type, callees, element_type, type_of};
use crate::Model;
use crate::library::jdk;

/// The local variable, parameter, field or enum constant that a name or field access refers to, in any file.
pub fn declaration_of<'a>(model: &Model<'a>, name: Node<'a>) -> Option<Node<'a>> {
    name.local_variable().or_else(|| field_at(model, name)?.declaration)
}

/// Of a declaration, also where `var` or a lambda leaves it out.
pub fn type_of_variable<'a>(model: &Model<'a>, variable: Node<'a>) -> Type<'a> {
    let lambda = variable.parent().filter(|parent| parent.kind() == Kind::Lambda);
    let value = || variable.child(Role::Value).map_or(Type::Unknown, |value| type_of(model, value));
    let is_written =
        variable.kind() == Kind::EnumConstant || variable.declared_type().is_some_and(|it| it.name() != "var");
    match lambda {
        _ if is_written => declared_type(model, variable, Use::Value).substituted(&[]),
        Some(lambda) => lambda_parameter(model, lambda, variable).unwrap_or(Type::Unknown),
        None if variable.kind() == Kind::ForEach => element_type(model, &value()),
        None if variable.kind() == Kind::Variable && !variable.is(Modifiers::DELEGATED) => value(),
        None => Type::Unknown,
    }
}

/// The type that a variable is declared with or a method returns, with its type parameters left in.
pub(super) fn declared_type<'a>(model: &Model<'a>, declaration: Node<'a>, used: Use) -> Type<'a> {
    if declaration.kind() == Kind::EnumConstant {
        return declaration.enclosing_class().map_or(Type::Unknown, |class| Type::of(ClassName::Project(class)));
    }
    let is_union = declaration.parent().is_some_and(|it| it.kind() == Kind::Catch)
        && declaration.children_of_kind(Kind::Type).nth(1).is_some();
    let Some(written) = declaration.declared_type().filter(|_| !is_union) else {
        if declaration.is_kotlin() && declaration.kind() == Kind::Method && !declaration.has_expression_body() {
            return Type::Void;
        }
        let is_inferred = declaration.is_kotlin() && declaration.is_field();
        return if is_inferred { type_of_variable(model, declaration) } else { Type::Unknown };
    };
    // `int values[]` has its brackets after the name.
    let after_name = &declaration.file().text()[declaration.name_span().end as usize..];
    let brackets = after_name.bytes().take_while(|byte| b"[] ".contains(byte)).filter(|&byte| byte == b'[');
    let dimensions = brackets.take(u8::MAX.into()).count() + usize::from(declaration.is(Modifiers::VARARGS));
    (0..dimensions).fold(read_node(model, written, used), |element, _| Type::Array(element.into()))
}

pub(super) fn field_at<'a>(model: &Model<'a>, node: Node<'a>) -> Option<Field<'a>> {
    let name = node.name();
    match node.kind() {
        Kind::FieldAccess => field_of(model, &receiver_type(model, node), name),
        Kind::Name => model.cache.types.fields.get((node.enclosing_class()?, name), || {
            owners_in_scope(model, node, name).find_map(|owner| field_of(model, &owner, name))
        }),
        _ => None,
    }
}

/// Known where the lambda is an argument that one of the JDK's functional interfaces takes.
fn lambda_parameter<'a>(model: &Model<'a>, lambda: Node<'a>, parameter: Node<'a>) -> Option<Type<'a>> {
    let call = lambda.parent()?;
    let position = call.arguments().position(|argument| argument == lambda)?;
    let [callee] = &*callees(model, call) else { return None };
    let function = callee.parameter_for(position, callee.is_varargs);
    let mut methods = jdk::FUNCTION_METHODS.iter().flat_map(|name| methods_of(model, &function, name));
    let method = methods.find(|it| it.node().is_none() && it.parameters.len() == lambda.parameters().count())?;
    method.parameters.get(lambda.parameters().position(|it| it == parameter)?).cloned()
}
