//! A new result that nothing reads, while the check after it names the old one.

use testsniff_model::Method;
use testsniff_model::checks::assertion_in;
use testsniff_model::flow::{initialiser, is_read, statements_between};
use testsniff_syntax::{Kind, Node};

use super::{Repeat, locals_in};

pub(super) fn old_and_new_result<'a>(method: Method<'a>, repeat: Repeat<'_, 'a>) -> Option<(Node<'a>, Node<'a>)> {
    let steps = statements_between(repeat.earlier.node, repeat.again.node)?;
    let last_step = steps.filter(|&statement| assertion_in(method, statement).is_none()).last()?;
    let new = last_step.children_of_kind(Kind::Variable).last().filter(|_| last_step.kind() == Kind::Declaration)?;
    let old = locals_in(repeat.again).find(|&old| is_made_alike(old, new))?;
    (!is_read(method.model, new)).then_some((old, new))
}

fn is_made_alike(old: Node, new: Node) -> bool {
    let has_same_type = old.declared_type().zip(new.declared_type()).is_some_and(|(one, other)| one.reads_like(other));
    let has_same_source = initialiser(old)
        .zip(initialiser(new))
        .is_some_and(|(one, other)| one.kind() == Kind::Call && one.name() == other.name());
    has_same_type || has_same_source
}
