//! The parsed form of a piece of code, kept for all other pieces with the same text.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

use rustc_hash::FxHashMap;

use crate::Span;
use crate::error::{Fault, MAX_NESTING};
use crate::file::RawNode;
use crate::grammar::Setting;
use crate::lower::lower;
use crate::parser::valid_tree;
use crate::shape::MAX_LEVELS;

/// How much text the remembered templates may stand for. Their nodes take about twenty times as much.
const MOST_REMEMBERED_BYTES: usize = 2 << 20;

/// Nodes with spans in the text that was parsed. The first is not copied: it stands for whatever holds the others.
pub(crate) struct Template {
    pub nodes: Vec<RawNode>,
    pub gaps: Vec<Gap>,
}

/// A place among the nodes where something has to be read from the source.
pub(crate) struct Gap {
    pub kind: GapKind,
    pub span: Span,
    pub parent: u32,
    pub next_node: u32,
}

pub(crate) enum GapKind {
    /// A package or import declaration.
    Header,
    /// Empty brackets, whose inside may have been taken out.
    Brackets(&'static Setting),
}

#[derive(Default)]
struct Remembered {
    /// By the piece's text in its setting.
    templates: FxHashMap<Box<str>, Rc<Template>>,
    bytes: usize,
    key: String,
}

impl Template {
    pub fn of(piece: &str, setting: &Setting, deadline: Instant) -> Result<Rc<Self>, Fault> {
        thread_local!(static REMEMBERED: RefCell<Remembered> = RefCell::default());
        REMEMBERED.with_borrow_mut(|Remembered { templates, bytes, key }| {
            key.clear();
            key.extend([setting.before, piece, setting.after]);
            if let Some(known) = templates.get(key.as_str()) {
                return Ok(known.clone());
            }
            // Pieces in pieces then stay within the limit for a file.
            let template = lower(&valid_tree(key, deadline)?, key, MAX_NESTING / MAX_LEVELS)?;
            let start = setting.before.len();
            let template = Rc::new(template.narrowed_to(Span::new(start..start + piece.len())));
            *bytes += key.len();
            if *bytes > MOST_REMEMBERED_BYTES {
                templates.clear();
                *bytes = key.len();
            }
            templates.insert(key.as_str().into(), template.clone());
            Ok(template)
        })
    }

    /// Without the nodes of the setting, which all start before the piece.
    fn narrowed_to(mut self, piece: Span) -> Self {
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
        self.nodes.shrink_to_fit();
        self.gaps.shrink_to_fit();
        self
    }
}
