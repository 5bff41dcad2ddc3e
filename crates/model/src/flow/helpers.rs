//! The helpers that a method calls, directly or through other helpers.

use std::rc::Rc;

use rustc_hash::FxHashSet;
use testsniff_syntax::{Kind, Modifiers, Node};

use crate::handles::is_on_super;
use crate::resolve::{Call, SearchScope, counterpart_in};
use crate::types::callees;
use crate::{FileId, Method, Model};

impl<'a> Model<'a> {
    /// The methods of test code that a call may run: each overload that the types of its arguments do not rule out.
    pub fn helpers_called(&self, call: &Call<'a>) -> impl Iterator<Item = Node<'a>> + use<'a> {
        let (mut only, mut positions) = (call.only_helper(), 0..);
        let overloads = call.has_overloaded_helper().then(|| self.fitting_overloads(call));
        std::iter::from_fn(move || only.take().or_else(|| overloads.as_ref()?.get(positions.next()?).copied()))
    }

    fn fitting_overloads(&self, call: &Call<'a>) -> Rc<[Node<'a>]> {
        self.cache.fitting_overloads.get(call.node, || {
            let callees = callees(self, call.node);
            let is_meant = |overload: &Node<'a>| callees.iter().any(|it| it.node() == Some(*overload));
            // If none fits, the right one is inherited, and most likely does much the same.
            let has_fitting = call.overloads().any(|overload| is_meant(&overload));
            call.overloads().filter(|overload| !has_fitting || is_meant(overload)).collect()
        })
    }
}

impl<'a> Method<'a> {
    /// The first answer from this method or a helper. Each is asked once, however they call one another.
    pub fn find_with_helpers<T>(self, mut ask: impl FnMut(Self) -> Option<T>) -> Option<T> {
        let mut seen = FxHashSet::default();
        let mut pending = Vec::new();
        let mut next = Some(self.node);
        while let Some(node) = next {
            if let Some(answer) = ask(self.with(node)) {
                return Some(answer);
            }
            let helpers = helpers_of(self, node);
            pending.extend(helpers.iter().filter(|&&helper| helper != self.node && seen.insert(helper)));
            next = pending.pop();
        }
        None
    }
}

/// The helpers that `caller` runs itself when it is reached from `start`.
pub(super) fn helpers_of<'a>(start: Method<'a>, caller: Node<'a>) -> Rc<[Node<'a>]> {
    start.model.cache.helpers.get((start.class().node, caller), || helpers_run_in(start, caller))
}

fn helpers_run_in<'a>(method: Method<'a>, caller: Node<'a>) -> Rc<[Node<'a>]> {
    let mut seen = FxHashSet::default();
    let code = method.model.code(caller);
    let into_project = code.calls.iter().filter(|call| call.callee.method.is_some() || call.is_constructor());
    into_project.flat_map(|call| helpers_run_by(method, call)).filter(|&helper| seen.insert(helper)).collect()
}

/// What a call may run, given that `this` is an instance of this method's class.
fn helpers_run_by<'a>(method: Method<'a>, call: &Call<'a>) -> impl Iterator<Item = Node<'a>> {
    let model = method.model;
    let is_on_this =
        call.node.receiver().is_none_or(|receiver| receiver.kind() == Kind::This) && !is_on_super(call.node);
    let overriding = call.callee.method.filter(|_| is_on_this).and_then(|declared| override_of(method, declared));
    model.helpers_called(call).chain(overriding).chain(callbacks_made_by(method, call))
}

/// Whoever is handed an instance of a class of test code calls the methods that it overrides.
fn callbacks_made_by<'a>(owner: Method<'a>, call: &Call<'a>) -> impl Iterator<Item = Node<'a>> {
    let model = owner.model;
    let is_handed_on = call.is_constructor() && call.node.next_in_chain().is_none();
    let created = is_handed_on.then(|| model.class_within(call.callee.owner, SearchScope::TestCode)).flatten();
    let created = created.filter(|&class| model.supplies_helpers(FileId::of(class)));
    created.into_iter().flat_map(Node::methods).filter(move |&method| owner.with(method).is_callback())
}

fn override_of<'a>(method: Method<'a>, declared: Node<'a>) -> Option<Node<'a>> {
    let base = declared.parent().filter(|_| !declared.is(Modifiers::STATIC | Modifiers::PRIVATE))?;
    method.class().with_outer_instances().filter(|class| class.node != base).find_map(|class| {
        let mut nearest = None;
        let reaches_base = method.model.find_in_hierarchy(class.node, SearchScope::TestCode, |class| {
            nearest = nearest.or_else(|| counterpart_in(class, declared));
            (class == base).then_some(())
        });
        reaches_base.and(nearest).filter(|&nearest| nearest != declared)
    })
}
