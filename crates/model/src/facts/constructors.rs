//! What a test class's constructors do.

use testsniff_syntax::{Kind, Node, Role};

use super::outcomes::is_logging;
use super::{Class, Method};
use crate::library::idioms;

impl<'a> Class<'a> {
    /// The constructors that do more than call `super` or `this`, store or check their parameters, and log.
    pub fn working_constructors(self) -> impl Iterator<Item = Node<'a>> {
        self.node.children_of_kind(Kind::Constructor).filter(move |&node| {
            let constructor = Method { resolver: self.resolver, node };
            node.body().into_iter().flat_map(Node::children).any(|statement| constructor.is_work(statement))
        })
    }
}

impl<'a> Method<'a> {
    fn is_work(self, statement: Node<'a>) -> bool {
        match (statement.kind(), statement.children().next()) {
            (Kind::ConstructorCall | Kind::Assert | Kind::Throw, _) => false,
            (Kind::If, _) => !only_refuses(statement),
            (Kind::ExpressionStatement, Some(effect)) if effect.kind() == Kind::Assignment => {
                effect.name() != "=" || !effect.child(Role::Right).is_some_and(is_parameter)
            }
            (Kind::ExpressionStatement, Some(effect)) => {
                let is_assertion = self.assertions_in(statement).any(|assertion| assertion.node == effect);
                !(is_assertion || is_parameter(effect) || self.code().call_at(effect).is_some_and(is_logging))
            }
            _ => true,
        }
    }
}

/// A parameter, perhaps cast or checked for null.
fn is_parameter(value: Node) -> bool {
    let value = value.without_casts();
    let is_guard = value.kind() == Kind::Call && idioms::NULL_GUARDS.has(value.name());
    let value = value.arguments().next().filter(|_| is_guard).unwrap_or(value);
    value.local_variable().is_some_and(|variable| variable.role() == Role::Parameter)
}

/// An `if` that does nothing but throw.
fn only_refuses(guard: Node) -> bool {
    let first = guard.child(Role::Then).and_then(|then| then.subtree().find(|node| node.kind() != Kind::Block));
    first.is_some_and(|first| first.kind() == Kind::Throw) && guard.child(Role::Else).is_none()
}
