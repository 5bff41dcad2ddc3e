//! How alike two bodies are, for a method that was edited as it moved.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;
use testsniff_syntax::Node;

use super::Fit;

/// The share of their distinct words and literals, in percent, that two bodies have in common.
const WHOLE: usize = 80;
const PARTIAL: usize = 50;

pub(super) struct Wording<'a> {
    declaration: Node<'a>,
    words: OnceCell<FxHashSet<&'a str>>,
}

impl<'a> Wording<'a> {
    pub fn of(declaration: Node<'a>) -> Self {
        Self { declaration, words: OnceCell::new() }
    }

    pub fn fit(&self, other: &Self) -> Fit {
        let (own, others) = (self.words(), other.words());
        match (200 * own.intersection(others).count()).checked_div(own.len() + others.len()) {
            Some(WHOLE..) => Fit::Whole,
            Some(PARTIAL..) => Fit::Partial,
            _ => Fit::None,
        }
    }

    fn words(&self) -> &FxHashSet<&'a str> {
        let tokens = self.declaration.body().into_iter().flat_map(Node::tokens);
        self.words.get_or_init(|| tokens.filter(|token| token.contains(char::is_alphanumeric)).collect())
    }
}
