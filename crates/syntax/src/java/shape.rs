//! A text as the cutter leaves it: abridged, in pieces, and with the way back to the source.

use std::cell::RefCell;
use std::ops::Range;

use super::setting::{Parts, Setting};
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
#[derive(Default)]
pub(crate) struct Level {
    text: Vec<u8>,
    /// What each byte of `text` stands for in the source.
    origins: Vec<Span>,
    /// Where in `text` a group starts or ends, or may be cut after a statement or a comma.
    cuts: Vec<u32>,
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
    pub text: &'a [u8],
    origins: &'a [Span],
}

impl Shape {
    /// No groups, only the comments.
    pub fn uncut(text: &str) -> Self {
        let comments = tokens_and_comments(text).filter(|token| token.is_comment());
        Self { comments: comments.map(Token::span).collect(), levels: Vec::new(), groups: Vec::new() }
    }

    /// The length of all pieces together.
    pub fn len(&self) -> usize {
        self.levels.iter().map(|level| level.text.len()).sum()
    }

    /// The parts of a group that stands in this setting. The commas between them are left out.
    pub fn pieces(&self, group: &Group, setting: Setting) -> impl Iterator<Item = Piece<'_>> {
        let Level { text, origins, cuts } = &self.levels[group.level];
        let (mut start, last) = (cuts[group.cuts.start] as usize, cuts[group.cuts.end] as usize);
        let parts = setting.parts();
        cuts[group.cuts.start + 1..=group.cuts.end].iter().filter_map(move |&cut| {
            let cut = cut as usize;
            let end = match (parts, text[cut - 1] == b',') {
                _ if cut == last => cut,
                (Parts::Statements, false) => cut,
                (Parts::List, true) => cut - 1,
                _ => return None,
            };
            let range = std::mem::replace(&mut start, cut)..end;
            Some(Piece { text: &text[range.clone()], origins: &origins[range] })
        })
    }
}

thread_local! {
    /// The levels of earlier shapes, whose room is used again.
    static SPARE_LEVELS: RefCell<Vec<Level>> = RefCell::default();
}

impl Drop for Shape {
    fn drop(&mut self) {
        const MOST_BYTES_KEPT: usize = 1 << 16;
        let small = self.levels.drain(..).rev().filter(|level| level.text.capacity() <= MOST_BYTES_KEPT);
        SPARE_LEVELS.with_borrow_mut(|spare| spare.extend(small));
    }
}

impl Level {
    pub fn new() -> Self {
        let mut level = SPARE_LEVELS.with_borrow_mut(Vec::pop).unwrap_or_default();
        level.text.clear();
        level.origins.clear();
        level.cuts.clear();
        level.cuts.push(0);
        level
    }

    /// Ends the piece that is being written, if it has begun, and returns the number of the cut at the end.
    pub fn cut(&mut self) -> usize {
        if !self.open_piece().is_empty() {
            self.cuts.push(self.text.len() as u32);
        }
        self.cuts.len() - 1
    }

    /// Whether something that is no comma has been written since the last cut.
    pub fn has_open_piece(&self) -> bool {
        self.open_piece().last().is_some_and(|&last| last != b',')
    }

    pub fn is_in_import(&self) -> bool {
        matches!(self.open_piece(), b"import " | b"import static ")
    }

    fn open_piece(&self) -> &[u8] {
        &self.text[self.cuts[self.cuts.len() - 1] as usize..]
    }

    #[inline(always)]
    pub fn stand_in(&mut self, byte: u8, origin: Span) {
        self.text.push(byte);
        self.origins.push(origin);
    }

    #[inline(always)]
    pub fn copy(&mut self, token: Token) {
        match *token.text.as_bytes() {
            [byte] => self.stand_in(byte, token.span()),
            _ => self.copy_long(token),
        }
    }

    fn copy_long(&mut self, token: Token) {
        self.text.extend_from_slice(token.text.as_bytes());
        self.origins.extend(token.span().range().map(|offset| Span::new(offset..offset + 1)));
    }
}

impl Piece<'_> {
    /// The part of the source that a part of this piece stands for.
    pub fn origin(&self, span: Span) -> Span {
        self.origins[span.start as usize].to(self.origins[span.end as usize - 1])
    }
}
