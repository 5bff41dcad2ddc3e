//! The helpers that a method calls, directly or through other helpers.

use std::rc::Rc;

use rustc_hash::FxHashSet;
use testsniff_syntax::{Kind, Modifiers, Node};

use super::Method;
use super::method::is_on_super;
use crate::FileId;
use crate::resolve::{Call, Reach, counterpart_in};

impl<'a> Method<'a> {
    /// The first answer from this method or a helper. Each is asked once, however they call one another.
    pub(super) fn find_with_helpers<T>(self, mut ask: impl FnMut(Self) -> Option<T>) -> Option<T> {
        let mut seen = FxHashSet::default();
        let (class, mut pending) = (self.class().node, vec![self.node]);
        while let Some(node) = pending.pop() {
            if let Some(answer) = ask(self.with(node)) {
                return Some(answer);
            }
            let helpers = self.resolver.facts.helpers.get((class, node), || self.helpers_run_in(node));
            pending.extend(helpers.iter().filter(|&&helper| helper != self.node && seen.insert(helper)));
        }
        None
    }

    fn helpers_run_in(self, caller: Node<'a>) -> Rc<[Node<'a>]> {
        let mut seen = FxHashSet::default();
        let code = self.resolver.code(caller);
        code.calls.iter().flat_map(|call| self.helpers_run_by(call)).filter(|&helper| seen.insert(helper)).collect()
    }

    /// What a call may run, given that `this` is an instance of this method's class.
    fn helpers_run_by(self, call: &Call<'a>) -> impl Iterator<Item = Node<'a>> {
        let resolver = self.resolver;
        let is_on_this =
            call.node.receiver().is_none_or(|receiver| receiver.kind() == Kind::This) && !is_on_super(call.node);
        let overriding = call.callee.method.filter(|_| is_on_this).and_then(|declared| self.override_of(declared));
        resolver.helpers_called(call).chain(overriding).chain(self.callbacks_made_by(call))
    }

    /// Whoever is handed an instance of a class of test code calls the methods that it overrides.
    fn callbacks_made_by(self, call: &Call<'a>) -> impl Iterator<Item = Node<'a>> {
        let resolver = self.resolver;
        let is_handed_on = call.name == "new" && call.node.next_in_chain().is_none();
        let created = is_handed_on.then(|| resolver.class_within(call.callee.owner, Reach::TestCode)).flatten();
        let created = created.filter(|&class| resolver.supplies_helpers(FileId::of(class)));
        created.into_iter().flat_map(Node::methods).filter(move |&method| self.with(method).is_callback())
    }

    fn override_of(self, declared: Node<'a>) -> Option<Node<'a>> {
        let base = declared.parent().filter(|_| !declared.is(Modifiers::STATIC | Modifiers::PRIVATE))?;
        self.class().with_outer_instances().filter(|class| class.node != base).find_map(|class| {
            let mut nearest = None;
            let reaches_base = self.resolver.find_in_hierarchy(class.node, Reach::TestCode, |class| {
                nearest = nearest.or_else(|| counterpart_in(class, declared));
                (class == base).then_some(())
            });
            reaches_base.and(nearest).filter(|&nearest| nearest != declared)
        })
    }
}
