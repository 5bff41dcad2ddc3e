//! Whether statements still compile in a lambda, or outside their block.

use testsniff_model::flow::{frame_of, is_reassigned};
use testsniff_model::library::jdk;
use testsniff_model::types::{is_checked, written_type};
use testsniff_model::{Method, Model};
use testsniff_syntax::{Kind, Modifiers, Node, Role};

/// The `catch` clauses that would take an exception from a statement, within its method or lambda.
pub(crate) fn catches_around(statement: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let frame = frame_of(statement);
    let blocks = statement.ancestors().take_while(move |outer| Some(*outer) != frame);
    let tries = blocks.filter(|block| block.role() == Role::Body).filter_map(Node::parent);
    tries.flat_map(|statement| statement.children_of_kind(Kind::Catch))
}

pub(crate) fn caught_types(catch: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    catch.children_of_kind(Kind::Variable).flat_map(|parameter| parameter.children_of_kind(Kind::Type))
}

/// Whether an exception from a statement ends the method: no lambda or `catch` stands around it.
pub(crate) fn throws_out_of<'a>(method: Method<'a>, statement: Node<'a>) -> bool {
    frame_of(statement) == Some(method.node) && catches_around(statement).next().is_none()
}

/// Whether an exception type is known to need no `throws` clause.
pub(crate) fn is_unchecked<'a>(model: &Model<'a>, written: Node<'a>) -> bool {
    is_checked(model, &written_type(model, written)).map_or(jdk::ASSERTION_ERRORS.has(written.name()), |it| !it)
}

/// Whether the code compiles as the body of a lambda that may throw anything.
pub(crate) fn fits_lambda<'a>(model: &Model<'a>, part: Node<'a>) -> bool {
    let is_effectively_final = |variable: Node<'a>| variable.is(Modifiers::FINAL) || !is_reassigned(model, variable);
    let is_write = |node: &Node| matches!(node.kind(), Kind::Assignment | Kind::Update);
    let mut assigned = part.subtree().filter(is_write).filter_map(|write| write.children().next()?.local_variable());
    // A `catch` of a checked exception that its `try` no longer throws is an error.
    let is_always_valid = |it: Node<'a>| matches!(it.name(), "Exception" | "Throwable") || is_unchecked(model, it);
    !part.subtree().any(|node| jumps_out(node, part))
        && assigned.all(|variable| part.contains(variable))
        && part.subtree().filter_map(Node::local_variable).filter(|&it| !part.contains(it)).all(is_effectively_final)
        && catches_around(part).flat_map(caught_types).all(is_always_valid)
}

/// Whether the block's statements can stand where `statement` does, with what they declare staying in scope.
pub(crate) fn can_leave_block(block: Node, statement: Node) -> bool {
    let declares = |node: &Node| match (node.kind(), node.parent().map(Node::kind)) {
        // A pattern's variable can outlive its `if`.
        (Kind::InstanceOf, _) | (Kind::Variable, Some(Kind::InstanceOf)) => !node.name().is_empty(),
        (Kind::Variable, _) => {
            node.ancestors().nth(1) == Some(block) && node.parent().is_some_and(|it| it.kind() == Kind::Declaration)
        }
        (kind, _) => kind.is_class() && node.parent() == Some(block),
    };
    statement.parent().is_some_and(|parent| parent.kind() == Kind::Block)
        && !block.subtree().filter(declares).any(|declared| is_named_after(statement, declared.name()))
}

/// Whether a variable or class of this name, declared at `statement`, could clash with or hide one that follows it.
pub(crate) fn is_named_after(statement: Node, name: &str) -> bool {
    let scope = statement.ancestors().find(|outer| outer.kind() != Kind::SwitchCase);
    let later = scope.into_iter().flat_map(|scope| scope.subtree().rev().take_while(|it| !statement.contains(*it)));
    later.filter(|node| !matches!(node.kind(), Kind::Call | Kind::FieldAccess)).any(|node| node.name() == name)
}

fn jumps_out(node: Node, part: Node) -> bool {
    let has_target = |is_target: fn(Kind) -> bool| {
        node.ancestors().take_while(|outer| part.contains(*outer)).any(|outer| is_target(outer.kind()))
    };
    match node.kind() {
        Kind::Return => !has_target(|kind| kind == Kind::Lambda || kind.is_callable()),
        Kind::Yield => !has_target(|kind| kind == Kind::Switch),
        Kind::Break | Kind::Continue if node.tokens().count() > 2 => true,
        Kind::Break => !has_target(|kind| kind.is_loop() || kind == Kind::Switch),
        Kind::Continue => !has_target(Kind::is_loop),
        _ => false,
    }
}
