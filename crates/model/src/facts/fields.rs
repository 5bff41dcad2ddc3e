//! Which fields a method reads and writes.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use testsniff_syntax::{Kind, Node, Role};

use super::Method;

#[derive(Clone, Copy)]
pub(super) struct FieldUse<'a> {
    pub field: Node<'a>,
    pub at: Node<'a>,
    pub reads: bool,
    pub writes: bool,
}

#[derive(Clone, Copy)]
pub(super) struct FieldWrite<'a> {
    /// The method, constructor or initialiser block that writes.
    pub by: Node<'a>,
    pub value: Option<Node<'a>>,
}

impl<'a> Method<'a> {
    pub(super) fn field_uses(self) -> Rc<[FieldUse<'a>]> {
        self.resolver.facts.field_uses.get(self.node, || {
            let code = self.code();
            // Of `a.b.c` only the start can be a field of the test's classes.
            let is_short = |node: &Node| match node.kind() {
                Kind::Name => node.local_variable().is_none(),
                Kind::FieldAccess => node.receiver().is_some_and(|receiver| receiver.subtree().len() <= 3),
                _ => false,
            };
            let uses = self.node.subtree().filter(is_short).filter_map(|at| {
                let field = self.resolver.variable_of(at, &code).filter(|variable| variable.is_field())?;
                let parent = at.parent()?;
                let is_assigned = parent.kind() == Kind::Assignment && at.role() == Role::Left;
                Some(FieldUse {
                    field,
                    at,
                    reads: !is_assigned || parent.name() != "=",
                    writes: is_assigned || parent.kind() == Kind::Update,
                })
            });
            uses.collect()
        })
    }

    /// The assignments to a field in the file that declares it and in this method's file.
    pub(super) fn writes_to(self, field: Node<'a>) -> Vec<FieldWrite<'a>> {
        let mut roots = vec![field.root(), self.node.root()];
        roots.dedup();
        roots.into_iter().flat_map(|root| self.field_writes_in(root).get(&field).cloned().unwrap_or_default()).collect()
    }

    fn field_writes_in(self, root: Node<'a>) -> Rc<FxHashMap<Node<'a>, Vec<FieldWrite<'a>>>> {
        self.resolver.facts.field_writes.get(root, || {
            let mut writes: FxHashMap<_, Vec<_>> = FxHashMap::default();
            let members = root.member_classes().into_iter().flat_map(Node::children);
            let may_write = |member: &Node| {
                !member.kind().is_class()
                    && member.subtree().any(|node| matches!(node.kind(), Kind::Assignment | Kind::Update))
            };
            for by in members.filter(may_write) {
                for used in self.with(by).field_uses().iter().filter(|used| used.writes) {
                    let value = used.at.parent().and_then(|assignment| assignment.child(Role::Right));
                    writes.entry(used.field).or_default().push(FieldWrite { by, value });
                }
            }
            Rc::new(writes)
        })
    }
}
