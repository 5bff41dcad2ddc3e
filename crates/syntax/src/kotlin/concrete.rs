//! The parser's tree, copied in one walk into an array that is cheap to look around in.

use std::sync::LazyLock;

use tree_sitter::{Language, Tree};

use crate::Span;
use crate::error::{Fault, MAX_NESTING, Problem};

pub(super) static GRAMMAR: LazyLock<Language> = LazyLock::new(|| brokk_tree_sitter_kotlin::LANGUAGE.into());

static SYMBOLS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    (0..GRAMMAR.node_kind_count() as u16).map(|id| GRAMMAR.node_kind_for_id(id).unwrap_or_default()).collect()
});

pub(super) struct Concrete {
    entries: Vec<Entry>,
    pub height: usize,
}

struct Entry {
    symbol: &'static str,
    span: Span,
    /// The index after its last descendant.
    after: usize,
}

/// A node or token of the parser's tree.
#[derive(Clone, Copy)]
pub(super) struct Part<'c>(&'c [Entry], usize);

impl Concrete {
    pub fn copy(tree: &Tree) -> Result<Self, Fault> {
        let mut entries: Vec<Entry> = Vec::with_capacity(tree.root_node().descendant_count());
        let (mut cursor, mut open, mut height) = (tree.walk(), Vec::new(), 0);
        loop {
            let node = cursor.node();
            if !node.is_extra() {
                let (symbol, span) = (SYMBOLS[usize::from(node.kind_id())], Span::new(node.byte_range()));
                entries.push(Entry { symbol, span, after: entries.len() + 1 });
                if symbol != "simple_identifier" && cursor.goto_first_child() {
                    open.push(entries.len() - 1);
                    height = height.max(open.len());
                    if height > MAX_NESTING {
                        return Err(Fault::new(span.start, Problem::TooDeep));
                    }
                    continue;
                }
            }
            while !cursor.goto_next_sibling() {
                let Some(parent) = open.pop() else { return Ok(Self { entries, height }) };
                entries[parent].after = entries.len();
                // The parser counts the comments after a construct as part of it. A string's quotes are no tokens.
                if entries[parent].symbol != "string_literal" {
                    let last = Part(&entries, parent).children().last().map(|last| last.span().end);
                    entries[parent].span.end = last.unwrap_or(entries[parent].span.end);
                }
                cursor.goto_parent();
            }
        }
    }

    pub fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        (0..self.entries.len()).map(|index| Part(&self.entries, index))
    }

    pub fn root(&self) -> Part<'_> {
        Part(&self.entries, 0)
    }
}

impl Part<'_> {
    pub fn symbol(self) -> &'static str {
        self.0[self.1].symbol
    }

    pub fn span(self) -> Span {
        self.0[self.1].span
    }

    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let Self(entries, index) = self;
        let inside = move |next: usize| (next < entries[index].after).then_some(Self(entries, next));
        std::iter::successors(inside(index + 1), move |child| inside(entries[child.1].after))
    }

    pub fn first(self) -> Option<Self> {
        self.children().next()
    }

    pub fn all(self, symbol: &'static str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.symbol() == symbol)
    }

    pub fn child(self, symbol: &'static str) -> Option<Self> {
        self.all(symbol).next()
    }

    pub fn has(self, symbol: &'static str) -> bool {
        self.child(symbol).is_some()
    }

    /// The child that follows a token.
    pub fn after(self, token: &str) -> Option<Self> {
        self.children().skip_while(|child| child.symbol() != token).nth(1)
    }

    /// The children of each child with this symbol.
    pub fn inside(self, symbol: &'static str) -> impl Iterator<Item = Self> {
        self.all(symbol).flat_map(Self::children)
    }
}
