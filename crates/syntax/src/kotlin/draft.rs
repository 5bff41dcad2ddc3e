//! A tree that can still be rearranged, and its way into the flat one.

use super::Extras;
use crate::error::{Fault, MAX_NESTING, Problem};
use crate::file::RawNode;
use crate::{Kind, Modifiers, Role, Span};

pub(super) struct Draft {
    pub kind: Kind,
    pub role: Role,
    pub span: Span,
    pub name: Span,
    pub modifiers: Modifiers,
    /// The `a` of an argument `a = b`.
    pub argument_name: Option<Span>,
    pub children: Vec<Self>,
}

impl Draft {
    pub fn new(kind: Kind, span: Span) -> Self {
        let (name, modifiers) = (Span { end: span.start, ..span }, Modifiers::empty());
        Self { kind, role: Role::None, span, name, modifiers, argument_name: None, children: Vec::new() }
    }

    /// A node of the same extent around this one.
    pub fn inside(self, kind: Kind, role: Role) -> Self {
        Self::new(kind, self.span).with(role, self)
    }

    pub fn named(self, name: Span) -> Self {
        Self { name, ..self }
    }

    pub fn marked(self, modifiers: Modifiers) -> Self {
        Self { modifiers: self.modifiers | modifiers, ..self }
    }

    pub fn with(self, role: Role, child: Self) -> Self {
        self.with_all(role, [child])
    }

    pub fn with_all(mut self, role: Role, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children.into_iter().map(|child| Self { role, ..child }));
        self
    }

    pub fn make_static(&mut self) {
        self.modifiers |= Modifiers::STATIC;
    }

    pub fn take(&mut self, is_wanted: impl Fn(&Self) -> bool) -> Option<Self> {
        self.children.iter().rposition(is_wanted).map(|position| self.children.remove(position))
    }

    /// A method with a rejected part is left out whole, as no verdict on the rest of it would hold.
    pub fn flatten(self, rejected: &[Span]) -> Result<(Box<[RawNode]>, Extras), Fault> {
        let (mut nodes, mut extras) = (Vec::<RawNode>::new(), Extras::default());
        let mut open = vec![(0, vec![self].into_iter())];
        while let Some((parent, children)) = open.last_mut() {
            let (parent, index) = (*parent, nodes.len() as u32);
            let Some(draft) = children.next() else {
                nodes[parent as usize].after = index;
                open.pop();
                continue;
            };
            if draft.kind == Kind::Method && has_one_of(draft.span, rejected) {
                extras.left_out.push(draft.span);
                continue;
            }
            if open.len() > MAX_NESTING {
                return Err(Fault::new(draft.span.start, Problem::TooDeep));
            }
            let mut node = RawNode::new(draft.kind, draft.role, draft.span, parent);
            node.detail = draft.modifiers.bits();
            node.set_name(draft.name)?;
            nodes.push(node);
            extras.argument_names.extend(draft.argument_name.map(|name| (index, name)));
            open.push((index, draft.children.into_iter()));
        }
        extras.left_out.extend(rejected);
        extras.left_out.sort_unstable();
        extras.left_out.dedup_by(|inner, outer| outer.contains(*inner));
        Ok((nodes.into(), extras))
    }
}

fn has_one_of(whole: Span, sorted: &[Span]) -> bool {
    sorted.get(sorted.partition_point(|part| part.start < whole.start)).is_some_and(|&part| whole.contains(part))
}
