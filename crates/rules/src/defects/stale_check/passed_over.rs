//! A new result that nothing reads, while the check after it names the old one.

use testsniff_model::Method;
use testsniff_model::checks::assertion_in;
use testsniff_model::flow::{initialiser, is_read, statements_before, statements_between};
use testsniff_syntax::{Kind, Node};

use super::{Repeat, locals_in};

pub(super) fn old_and_new_result<'a>(method: Method<'a>, repeat: Repeat<'_, 'a>) -> Option<(Node<'a>, Node<'a>)> {
    let is_later = |statement: &Node| statement.index() > repeat.earlier.node.index();
    let mut before = statements_before(repeat.again.node, None).take_while(is_later);
    let last_step = before.find(|&statement| assertion_in(method, statement).is_none())?;
    let new = last_step.children_of_kind(Kind::Variable).last().filter(|_| last_step.kind() == Kind::Declaration)?;
    let old = locals_in(repeat.again).find(|&old| is_made_alike(old, new))?;
    (!is_read(method.model, new) && statements_between(repeat.earlier.node, repeat.again.node).is_some())
        .then_some((old, new))
}

fn is_made_alike(old: Node, new: Node) -> bool {
    let has_same_type = old.declared_type().zip(new.declared_type()).is_some_and(|(one, other)| one.reads_like(other));
    let has_same_source = initialiser(old)
        .zip(initialiser(new))
        .is_some_and(|(one, other)| one.kind() == Kind::Call && one.name() == other.name());
    has_same_type || has_same_source
}
