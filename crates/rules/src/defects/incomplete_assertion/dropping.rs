//! Whether the result of a chain goes nowhere.

use testsniff_model::checks::is_dropped_in_kotlin;
use testsniff_model::flow::{is_discarded, is_lambda_for, stored_in};
use testsniff_model::library::jdk;
use testsniff_model::resolve::Code;
use testsniff_syntax::{Kind, Node, Role};

/// Whether a chain's result goes nowhere: it is a statement, or the body of a lambda that returns nothing.
pub(super) fn is_dropped<'a>(end: Node<'a>, code: &Code<'a>) -> bool {
    let lambda = end.parent().filter(|parent| parent.kind() == Kind::Lambda && end.role() == Role::Body);
    is_discarded(end) || is_dropped_in_kotlin(end) || lambda.is_some_and(|lambda| returns_nothing(lambda, code))
}

fn returns_nothing<'a>(lambda: Node<'a>, code: &Code<'a>) -> bool {
    let parameter = || {
        let user = lambda.parent()?;
        let position = user.arguments().position(|argument| argument == lambda)?;
        code.call_at(user)?.callee.method?.parameters().nth(position)
    };
    match stored_in(lambda).or_else(parameter).and_then(Node::declared_type) {
        Some(written) if jdk::VOID_FUNCTIONS.has(written.name()) => true,
        _ => is_lambda_for(lambda, jdk::TAKES_VOID_FUNCTION),
    }
}
