//! A text as the cutter leaves it: abridged, in pieces, and with the way back to the source.

use std::ops::Range;

use crate::Span;
use crate::tokens::{Token, tokens_and_comments};

/// How deeply groups may nest.
pub(crate) const MAX_LEVELS: usize = 64;

#[derive(Default)]
pub(crate) struct Shape {
    pub levels: Vec<Level>,
    /// In source order. The first is the file itself.
    pub groups: Vec<Group>,
    pub comments: Vec<Span>,
}

/// The groups that are nested equally deep, one after the other.
pub(crate) struct Level {
    text: String,
    /// What each byte of `text` stands for in the source.
    origins: Vec<Span>,
    /// Where in `text` one piece ends and the next starts.
    cuts: Vec<usize>,
}

/// What stood inside one pair of brackets.
pub(crate) struct Group {
    /// The source offset of the opening bracket.
    pub opening: u32,
    pub level: usize,
    /// The level's cuts at its start and at its end.
    pub cuts: Range<usize>,
}

pub(crate) struct Piece<'a> {
    pub text: &'a str,
    origins: &'a [Span],
}

impl Shape {
    /// No groups, only the comments.
    pub fn uncut(text: &str) -> Self {
        let comments = tokens_and_comments(text).filter(|token| token.is_comment());
        Self { comments: comments.map(Token::span).collect(), ..Self::default() }
    }

    /// A group's statements or members one by one, or else all of it as one piece.
    pub fn pieces(&self, group: &Group, is_divisible: bool) -> impl Iterator<Item = Piece<'_>> {
        let Level { text, origins, cuts } = &self.levels[group.level];
        let cuts = &cuts[group.cuts.start..=group.cuts.end];
        let window = if is_divisible { 2 } else { cuts.len() };
        cuts.windows(window).map(|cuts| {
            let range = cuts[0]..cuts[cuts.len() - 1];
            Piece { text: &text[range.clone()], origins: &origins[range] }
        })
    }
}

impl Level {
    pub fn new() -> Self {
        const TYPICAL_BYTES: usize = 256;
        Self { text: String::with_capacity(TYPICAL_BYTES), origins: Vec::with_capacity(TYPICAL_BYTES), cuts: vec![0] }
    }

    /// Ends the piece that is being written, if it has begun, and returns the number of the cut at the end.
    pub fn cut(&mut self) -> usize {
        if self.cuts.last() != Some(&self.text.len()) {
            self.cuts.push(self.text.len());
        }
        self.cuts.len() - 1
    }

    #[inline(always)]
    pub fn stand_in(&mut self, character: char, origin: Span) {
        self.text.push(character);
        self.origins.push(origin);
    }

    #[inline(always)]
    pub fn copy(&mut self, token: Token) {
        match *token.text.as_bytes() {
            [byte @ ..0x80] => self.stand_in(byte.into(), token.span()),
            _ => self.copy_long(token),
        }
    }

    fn copy_long(&mut self, token: Token) {
        self.text.push_str(token.text);
        self.origins.extend(token.span().range().map(|offset| Span::new(offset..offset + 1)));
    }
}

impl Piece<'_> {
    /// The part of the source that a part of this piece stands for.
    pub fn origin(&self, span: Span) -> Span {
        self.origins[span.start as usize].to(self.origins[span.end as usize - 1])
    }
}
