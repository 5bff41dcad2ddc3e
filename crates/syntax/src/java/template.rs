//! The nodes of a piece of code, ready to be copied into any file that has such a piece.

use super::setting::Setting;
use crate::Span;
use crate::file::RawNode;

/// Nodes with spans in the text that was parsed. The first is not copied: it stands for whatever holds the others.
pub(crate) struct Template {
    pub nodes: Vec<RawNode>,
    pub gaps: Vec<Gap>,
}

/// A place among the nodes where something has to be read from the source.
#[derive(Clone, Copy)]
pub(crate) struct Gap {
    pub kind: GapKind,
    pub span: Span,
    pub parent: u32,
    pub next_node: u32,
}

#[derive(Clone, Copy)]
pub(crate) enum GapKind {
    /// A package or import declaration.
    Header,
    /// Empty brackets, whose inside may have been taken out.
    Brackets(Setting),
}

impl Template {
    /// Without the nodes of the setting, which all start before the piece.
    pub fn narrowed_to(mut self, piece: Span) -> Self {
        let outside = self.nodes[1..].partition_point(|node| node.span.start < piece.start) as u32;
        let shifted = |span: Span| Span { start: span.start - piece.start, end: span.end - piece.start };
        self.nodes.drain(1..=outside as usize);
        for node in &mut self.nodes[1..] {
            (node.span, node.name_start) = (shifted(node.span), node.name_start - piece.start);
            node.parent = node.parent.saturating_sub(outside);
        }
        self.gaps.retain(|gap| piece.contains(gap.span));
        for gap in &mut self.gaps {
            gap.span = shifted(gap.span);
            (gap.parent, gap.next_node) = (gap.parent.saturating_sub(outside), gap.next_node - outside);
        }
        // Copied, as shrinking would leave the spare room allocated.
        Self { nodes: self.nodes.clone(), gaps: self.gaps.clone() }
    }
}
