//! Plain facts about the statements of a method's own body.

use testsniff_syntax::{Kind, Node, Role, Span, tokens};

use crate::Method;
use crate::library::jdk;
use crate::library::kotlin::stdlib;
use crate::resolve::Call;

pub fn is_in_finally(node: Node) -> bool {
    node.ancestors().any(|outer| outer.kind() == Kind::Finally)
}

pub fn is_print<'a>(method: Method<'a>, call: Node<'a>) -> bool {
    method.code().call_at(call).is_some_and(prints)
}

pub fn prints(call: &Call) -> bool {
    jdk::is_print(call.callee.owner.outside_name(), call.name)
}

/// A statement up to where its body starts.
pub fn head_of(statement: Node) -> Span {
    let is_body = |child: &Node| matches!(child.role(), Role::Body | Role::Then) || child.kind() == Kind::SwitchCase;
    let span = statement.span();
    let end = statement.children().find(is_body).map_or(span.end, |body| body.span().start);
    let head = tokens(&statement.text()[..(end - span.start) as usize]).filter(|token| token.text != "{").last();
    head.map_or(span, |last| Span { start: span.start, end: span.start + (last.offset + last.text.len()) as u32 })
}

/// Whether nothing is done with an expression's value.
pub fn is_discarded(expression: Node) -> bool {
    expression.parent().is_some_and(|parent| {
        // `case X -> value;` is a statement to the grammar, even where the switch has a value.
        let is_switch_value = || {
            parent.ancestors().nth(1).is_some_and(|switch| {
                switch.kind() == Kind::Switch && switch.parent().is_some_and(|user| user.kind() != Kind::Block)
            })
        };
        match parent.kind() {
            Kind::ExpressionStatement if parent.is_kotlin() => !parent.is_result() || is_result_ignored(parent),
            kind => kind == Kind::ExpressionStatement && !is_switch_value(),
        }
    })
}

/// Whether nothing takes the value of the Kotlin lambda, `if`, `when` or `try` that a statement ends.
fn is_result_ignored(statement: Node) -> bool {
    use Kind::*;
    let passes_on = |outer: &Node| matches!(outer.kind(), Block | If | Switch | SwitchCase | Try | Catch);
    let Some(taker) = statement.ancestors().find(|outer| !passes_on(outer)) else { return false };
    let is_ignored_by = |call: Node| {
        let ignores =
            stdlib::IGNORES_RESULT.has(call.name()) || stdlib::RETURNS_RESULT.has(call.name()) && is_discarded(call);
        // The file's own function of that name may do anything.
        ignores && call.ancestors().all(|outer| outer.members_named(call.name()).next().is_none())
    };
    taker.kind() == Method || taker.kind() == Lambda && taker.parent().is_some_and(is_ignored_by)
}

/// The last call of the chain that a call belongs to.
pub fn chain_end(call: Node) -> Node {
    std::iter::successors(Some(call), |step| step.next_in_chain()).last().unwrap_or(call)
}
