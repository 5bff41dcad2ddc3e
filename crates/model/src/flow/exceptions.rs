//! Where an exception goes, and what it skips on the way.

use testsniff_syntax::{Kind, Node, Role};

use super::{failing_frame_of, statements_after};

/// The `try` statements whose block holds a node and would see its exception, from the inside out.
pub fn tries_around(node: Node) -> impl Iterator<Item = Node> {
    let frame = failing_frame_of(node);
    let within = node.ancestors().take_while(move |outer| Some(*outer) != frame);
    within.filter(|outer| outer.role() == Role::Body).filter_map(Node::parent).filter(|owner| owner.kind() == Kind::Try)
}

/// The statements that do not run when the code at a node throws: up to the nearest `catch`, or else to the end of the
/// method or lambda.
pub fn skipped_by_exception(node: Node) -> impl Iterator<Item = Node> {
    let handled = tries_around(node).find(|statement| statement.children_of_kind(Kind::Catch).next().is_some());
    statements_after(node, handled.or_else(|| failing_frame_of(node)))
}
