//! What runs before and after a place, within one method or lambda.

use testsniff_syntax::{Kind, Modifiers, Node, Role};

use crate::library::kotlin::stdlib;
use crate::library::{Names, idioms};

/// The method, constructor, field declaration or initialiser that a node is part of. Local classes are looked through.
pub fn member_of(node: Node) -> Node {
    let members = std::iter::once(node).chain(node.ancestors());
    members.filter(|outer| outer.role() == Role::Member && !outer.kind().is_class()).last().unwrap_or(node)
}

/// The method or lambda in whose execution a node's failure ends up. It looks through `forEach` and its like.
pub fn failing_frame_of(node: Node) -> Option<Node> {
    let mut frames = std::iter::successors(frame_of(node), |&frame| frame_of(frame));
    let runs_in_kotlin =
        |frame| is_lambda_for(frame, stdlib::RUNS_ONCE) || is_lambda_for(frame, stdlib::RUNS_REPEATEDLY);
    frames
        .find(|&frame| !(is_lambda_for(frame, idioms::RUNS_ON_THE_SPOT) || frame.is_kotlin() && runs_in_kotlin(frame)))
}

/// Whether a node is a lambda that is handed to one of these methods.
pub fn is_lambda_for(node: Node, methods: Names) -> bool {
    node.kind() == Kind::Lambda
        && node.parent().is_some_and(|user| user.kind() == Kind::Call && methods.has(user.name()))
}

pub fn is_jump(statement: Node) -> bool {
    matches!(statement.kind(), Kind::Return | Kind::Break | Kind::Continue)
}

/// The statements that a node is part of within `frame`, from the inside out.
pub fn statements_around<'a>(node: Node<'a>, frame: Option<Node<'a>>) -> impl Iterator<Item = Node<'a>> {
    let within = std::iter::once(node).chain(node.ancestors()).take_while(move |outer| Some(*outer) != frame);
    within.filter(|node| node.parent().is_some_and(|parent| matches!(parent.kind(), Kind::Block | Kind::SwitchCase)))
}

/// The statements that come after a node within `frame`, nearest first.
pub fn statements_after<'a>(node: Node<'a>, frame: Option<Node<'a>>) -> impl Iterator<Item = Node<'a>> {
    statements_around(node, frame).flat_map(Node::following_siblings)
}

/// The statements that come before a node within `frame`, nearest first.
pub fn statements_before<'a>(node: Node<'a>, frame: Option<Node<'a>>) -> impl Iterator<Item = Node<'a>> {
    statements_around(node, frame)
        .flat_map(|own| std::iter::successors(own.previous_sibling(), |it| it.previous_sibling()))
}

/// The statements that may run between two places. `None` unless the first always runs before the second, and once
/// for each time that the second does.
pub fn statements_between<'a>(first: Node<'a>, second: Node<'a>) -> Option<impl Iterator<Item = Node<'a>>> {
    let start = statements_around(first, None).next()?;
    let end = statements_around(second, None).next().filter(|end| end.parent() == start.parent())?;
    always_runs_before(first, second).then(|| start.following_siblings().take_while(move |&next| next != end))
}

/// Whether `second` is reached only after `first` has run to its end.
pub fn always_runs_before<'a>(first: Node<'a>, second: Node<'a>) -> bool {
    let mut outwards = std::iter::once(first).chain(first.ancestors());
    let Some(part) = outwards.find(|part| part.parent().is_some_and(|outer| outer.contains(second))) else {
        return false;
    };
    let has_handler = |outer: Node| outer.children_of_kind(Kind::Catch).next().is_some();
    part.parent().is_some_and(|outer| matches!(outer.kind(), Kind::Block | Kind::SwitchCase))
        && part.span().end <= second.span().start
        && !is_conditional(first, part)
        && !first.ancestors().take_while(|&outer| part.contains(outer)).any(has_handler)
}

/// Whether `whole` can run without an exception, and `part` run never or several times.
pub fn is_conditional<'a>(part: Node<'a>, whole: Node<'a>) -> bool {
    let steps = std::iter::once(part).chain(part.ancestors()).take_while(|&inner| inner != whole);
    steps.filter_map(|inner| Some((inner, inner.parent()?))).any(|(inner, outer)| match outer.kind() {
        Kind::If | Kind::Ternary => inner.role() != Role::Condition,
        Kind::Binary => inner.role() == Role::Right && matches!(outer.name(), "&&" | "||" | "?:"),
        Kind::Call => outer.is(Modifiers::NULL_SAFE) && inner.role() != Role::Receiver,
        Kind::Lambda if outer.is_kotlin() && is_lambda_for(outer, stdlib::RUNS_ONCE) => false,
        Kind::SwitchCase | Kind::Catch | Kind::AnonymousClass => outer != whole,
        Kind::Lambda => outer != whole && !is_lambda_for(outer, idioms::RUNS_ONCE),
        kind => kind.is_loop(),
    })
}

/// The loops around a node within its method or lambda, from the inside out.
pub fn loops_around(node: Node) -> impl Iterator<Item = Node> {
    let frame = frame_of(node);
    node.ancestors().take_while(move |&outer| Some(outer) != frame).filter(|outer| outer.kind().is_loop())
}

/// The method or lambda whose execution a node is part of.
pub fn frame_of(node: Node) -> Option<Node> {
    node.ancestors().find(|outer| outer.kind() == Kind::Lambda || outer.kind().is_callable() || outer.kind().is_class())
}
