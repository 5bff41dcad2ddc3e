//! What a method and all its helpers have between them, worked out once for a helper that many tests share.

use std::hash::Hash;
use std::rc::Rc;

use rustc_hash::FxHashSet;
use testsniff_syntax::Node;

use super::helpers::helpers_of;
use crate::Method;
use crate::resolve::Memo;

/// A longer summary is referred to, not copied, so that a chain of helpers takes no quadratic room.
const MOST_PARTS_COPIED: usize = 32;

/// Remembers the answers to one question about methods. Each use must ask the same, and of the method alone.
pub struct Gatherer<'a, T> {
    /// By the class of `this`, and by method.
    summaries: Memo<(Node<'a>, Node<'a>), Rc<[Part<'a, T>]>>,
    /// Whether one answer is as good as all.
    stops_at_first: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part<'a, T> {
    Found(T),
    /// All that this helper's summary has.
    Helper(Node<'a>),
}

impl<T> Default for Gatherer<'_, T> {
    fn default() -> Self {
        Self { summaries: Memo::default(), stops_at_first: false }
    }
}

impl<'a, T: Copy + Eq + Hash> Gatherer<'a, T> {
    /// What `ask` finds in the method and in each of its helpers, in no particular order and with few repeats.
    pub fn gather(&self, method: Method<'a>, ask: &impl Fn(Method<'a>) -> Vec<T>) -> Vec<T> {
        let (mut found, mut pending, mut seen) = (Vec::new(), Vec::new(), FxHashSet::default());
        let mut next = Some(method.node);
        while let Some(node) = next {
            for &part in self.summary(method, node, ask).iter() {
                match part {
                    Part::Found(item) => found.push(item),
                    Part::Helper(helper) => pending.extend(seen.insert(helper).then_some(helper)),
                }
            }
            next = pending.pop();
        }
        found
    }

    fn summary(&self, start: Method<'a>, node: Node<'a>, ask: &impl Fn(Method<'a>) -> Vec<T>) -> Rc<[Part<'a, T>]> {
        let compute = || {
            let mut parts: Vec<_> = ask(start.with(node)).into_iter().map(Part::Found).collect();
            let is_enough = |parts: &[Part<T>]| self.stops_at_first && matches!(parts.last(), Some(Part::Found(_)));
            let helpers = (!is_enough(&parts)).then(|| helpers_of(start, node));
            for &helper in helpers.iter().flat_map(|helpers| helpers.iter()) {
                match &*self.summary(start, helper, ask) {
                    inner if is_enough(inner) => return inner[inner.len() - 1..].into(),
                    inner if inner.len() <= MOST_PARTS_COPIED => parts.extend(inner),
                    _ => parts.push(Part::Helper(helper)),
                }
            }
            if parts.len() > MOST_PARTS_COPIED {
                let mut seen = FxHashSet::default();
                parts.retain(|&part| seen.insert(part));
            }
            parts.into()
        };
        self.summaries.get_acyclic((start.class().node, node), || [Part::Helper(node)].into(), compute)
    }
}

impl<'a> Method<'a> {
    /// Whether something holds for this method or a helper. Unlike [`Method::find_with_helpers`] it asks a helper once
    /// for all tests.
    pub fn holds_with_helpers(self, ask: fn(Method) -> bool) -> bool {
        let new = || Rc::new(Gatherer { stops_at_first: true, ..Gatherer::default() });
        let gatherer = self.model.cache.helper_questions.get(ask as usize, new);
        !gatherer.gather(self, &|method| Vec::from_iter(ask(method).then_some(()))).is_empty()
    }
}
