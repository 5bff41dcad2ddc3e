//! A text as the cutter leaves it: abridged, in pieces, and with the way back to the source.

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
pub(crate) struct Level {
    text: String,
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
    pub text: &'a str,
    origins: &'a [Span],
}

impl Shape {
    /// No groups, only the comments.
    pub fn uncut(text: &str) -> Self {
        let comments = tokens_and_comments(text).filter(|token| token.is_comment());
        Self { comments: comments.map(Token::span).collect(), ..Self::default() }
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
            let end = match (parts, text.as_bytes()[cut - 1] == b',') {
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

impl Level {
    pub fn with_capacity(bytes: usize) -> Self {
        let mut cuts = Vec::with_capacity(bytes / 4);
        cuts.push(0);
        Self { text: String::with_capacity(bytes), origins: Vec::with_capacity(bytes), cuts }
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
        &self.text.as_bytes()[self.cuts[self.cuts.len() - 1] as usize..]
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
