//! Cuts a text into small pieces that many files have in common.
//!
//! Comments go, every name becomes `a` and every plain literal a fixed one. What stands in braces, or in the parentheses
//! after a name, is taken out as a group of its own, and groups are cut between statements. So
//! `assertThat(day).isEqualTo("Monday");` is the pieces `a().a();`, `a` and `"a"`.
//!
//! Nothing here decides what code means or whether it is valid. A wrong cut gives a piece that the parser rejects.

use std::ops::Range;

use crate::Span;
use crate::grammar::{GRAMMAR, Grammar};
use crate::tokens::{Token, tokens_and_comments};

/// How deeply groups may nest.
pub(crate) const MAX_LEVELS: usize = 64;

#[derive(Default)]
pub(crate) struct Shape {
    levels: Vec<Level>,
    /// In source order. The first is the file itself.
    pub groups: Vec<Group>,
    pub comments: Vec<Span>,
}

/// The groups that are nested equally deep, one after the other.
#[derive(Default)]
struct Level {
    text: String,
    /// What each byte of `text` stands for in the source.
    origins: Vec<Span>,
    /// Where in `text` one piece ends and the next starts.
    cuts: Vec<usize>,
}

impl Level {
    fn new() -> Self {
        const TYPICAL_BYTES: usize = 256;
        Self { text: String::with_capacity(TYPICAL_BYTES), origins: Vec::with_capacity(TYPICAL_BYTES), cuts: vec![0] }
    }
}

pub(crate) struct Group {
    /// The source offset of its opening bracket.
    pub opening: u32,
    level: usize,
    /// Its part of the level's cuts, with those at its start and end.
    cuts: Range<usize>,
}

pub(crate) struct Piece<'a> {
    pub text: &'a str,
    origins: &'a [Span],
}

impl Piece<'_> {
    /// The part of the source that a part of this piece stands for.
    pub fn origin(&self, span: Span) -> Span {
        self.origins[span.start as usize].to(self.origins[span.end as usize - 1])
    }
}

impl Shape {
    /// `None` for a text that cannot be cut with certainty.
    pub fn of(text: &str) -> Option<Self> {
        Cutter::cut(text)
    }

    /// No groups, only the comments.
    pub fn uncut(text: &str) -> Self {
        let comments = tokens_and_comments(text).filter(|token| token.is_comment());
        Self { comments: comments.map(Token::span).collect(), ..Self::default() }
    }

    /// A group's statements or members one by one, or else all of it as one piece.
    pub fn pieces(&self, group: &Group, is_divisible: bool) -> impl Iterator<Item = Piece<'_>> {
        let Level { text, origins, cuts } = &self.levels[group.level];
        let cuts = &cuts[group.cuts.clone()];
        let window = if is_divisible { 2 } else { cuts.len() };
        cuts.windows(window).map(|cuts| {
            let range = cuts[0]..cuts[cuts.len() - 1];
            Piece { text: &text[range.clone()], origins: &origins[range] }
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Previous {
    Name,
    /// A number, or a word or dot that touches one, as in `1.e5`.
    PartOfNumber,
    /// `;` or `}`, outside any parentheses of the current group.
    Terminator,
    /// Any other bracket, comma or semicolon: nothing joins with it into one token.
    Separator,
    Other,
}

struct Bracket {
    closing: u8,
    /// The group that it opens, if any.
    group: Option<usize>,
}

struct Cutter {
    grammar: &'static Grammar,
    shape: Shape,
    /// The level at `depth`, taken out of the shape while it is written to.
    current: Level,
    depth: usize,
    brackets: Vec<Bracket>,
    previous: Previous,
    previous_end: usize,
}

impl Cutter {
    fn cut(text: &str) -> Option<Shape> {
        let file = Group { opening: 0, level: 0, cuts: 0..0 };
        let mut cutter = Self {
            grammar: &GRAMMAR,
            shape: Shape { levels: vec![Level::default()], groups: vec![file], comments: Vec::new() },
            current: Level::new(),
            depth: 0,
            brackets: Vec::new(),
            previous: Previous::Separator,
            previous_end: 0,
        };
        tokens_and_comments(text).try_for_each(|token| cutter.add(token))?;
        cutter.brackets.is_empty().then_some(())?;
        cutter.end_group(0);
        cutter.shape.levels[0] = cutter.current;
        Some(cutter.shape)
    }

    fn add(&mut self, token: Token) -> Option<()> {
        if token.is_comment() {
            self.shape.comments.push(token.span());
            let is_closed = token.text.strip_prefix("/*").is_none_or(|inside| inside.ends_with("*/"));
            return is_closed.then_some(());
        }
        self.previous = match token.text.as_bytes()[0] {
            b'(' => self.open(token, b')', self.previous == Previous::Name)?,
            b'{' => self.open(token, b'}', true)?,
            b')' | b'}' => self.close(token)?,
            b';' | b',' | b'[' | b']' => self.add_separator(token),
            _ => self.add_joinable(token)?,
        };
        self.previous_end = token.offset + token.text.len();
        Some(())
    }

    fn add_separator(&mut self, token: Token) -> Previous {
        self.copy(token);
        let ends_statement =
            matches!(token.text, ";" | "}") && self.brackets.last().is_none_or(|bracket| bracket.group.is_some());
        if ends_statement { Previous::Terminator } else { Previous::Separator }
    }

    /// Adds a token that could be read as one with its neighbours if the space between them went.
    fn add_joinable(&mut self, token: Token) -> Option<Previous> {
        let is_apart = token.offset > self.previous_end;
        match self.previous {
            Previous::Terminator if starts_statement(token) => self.current.cuts.push(self.current.text.len()),
            Previous::Terminator | Previous::Separator => {}
            _ if is_apart => self.stand_in(' ', Span::new(self.previous_end..token.offset)),
            _ => {}
        }
        let continues_number = self.previous == Previous::PartOfNumber && !is_apart;
        match token.text.as_bytes() {
            digits @ [b'0'..=b'9', ..] => {
                let is_decimal = digits.iter().all(u8::is_ascii_digit) && !matches!(digits, [b'0', _, ..]);
                if is_decimal {
                    self.stand_in('1', token.span())
                } else {
                    self.copy(token)
                }
                return Some(Previous::PartOfNumber);
            }
            [b'"' | b'\'', ..] => self.add_quoted(token)?,
            _ if continues_number && (token.is_word() || token.text == ".") => {
                self.copy(token);
                return Some(Previous::PartOfNumber);
            }
            _ if token.is_word() && token.text.is_ascii() && !self.grammar.is_keyword(token.text) => {
                self.stand_in('a', token.span());
                return Some(Previous::Name);
            }
            _ => self.copy(token),
        }
        Some(Previous::Other)
    }

    fn add_quoted(&mut self, token: Token) -> Option<()> {
        let is_plain = |inside: &[u8]| memchr::memchr3(b'\\', b'\n', b'\r', inside).is_none();
        match token.text.as_bytes() {
            [quote, first, .., last] if last == quote && first != quote && is_plain(token.text.as_bytes()) => {
                [*quote, b'a', *quote].into_iter().for_each(|byte| self.stand_in(byte.into(), token.span()));
            }
            _ if may_end_elsewhere(token.text) => return None,
            _ => self.copy(token),
        }
        Some(())
    }

    fn open(&mut self, token: Token, closing: u8, is_group: bool) -> Option<Previous> {
        self.copy(token);
        self.brackets.push(Bracket { closing, group: is_group.then_some(self.shape.groups.len()) });
        if is_group {
            (self.depth + 1 < MAX_LEVELS).then_some(())?;
            self.move_to(self.depth + 1);
            let start = self.current.cuts.len() - 1;
            self.shape.groups.push(Group { opening: token.offset as u32, level: self.depth, cuts: start..start });
        }
        Some(Previous::Separator)
    }

    fn close(&mut self, token: Token) -> Option<Previous> {
        let bracket = self.brackets.pop().filter(|bracket| token.text.as_bytes() == [bracket.closing])?;
        if let Some(group) = bracket.group {
            self.end_group(group);
            self.move_to(self.depth - 1);
        }
        Some(self.add_separator(token))
    }

    /// An empty group is dropped. It is the last, as none has opened inside it.
    fn end_group(&mut self, group: usize) {
        let Level { text, cuts, .. } = &mut self.current;
        if cuts.last() == Some(&text.len()) {
            self.shape.groups.pop();
        } else {
            cuts.push(text.len());
            self.shape.groups[group].cuts.end = cuts.len();
        }
    }

    fn move_to(&mut self, depth: usize) {
        let levels = &mut self.shape.levels;
        if depth == levels.len() {
            levels.push(Level::new());
        }
        std::mem::swap(&mut self.current, &mut levels[self.depth]);
        std::mem::swap(&mut self.current, &mut levels[depth]);
        self.depth = depth;
    }

    fn stand_in(&mut self, character: char, origin: Span) {
        self.current.text.push(character);
        self.current.origins.push(origin);
    }

    fn copy(&mut self, token: Token) {
        if let &[byte] = token.text.as_bytes() {
            return self.stand_in(byte.into(), token.span());
        }
        self.current.text.push_str(token.text);
        self.current.origins.extend(token.span().range().map(|offset| Span::new(offset..offset + 1)));
    }
}

/// Whether a token after `;` or `}` is sure to start a statement or member.
fn starts_statement(token: Token) -> bool {
    token.text == "@" || token.is_word() && !matches!(token.text, "else" | "catch" | "finally" | "while" | "instanceof")
}

/// Whether a literal holds the code of a string template, or a backslash written as a Unicode escape.
fn may_end_elsewhere(literal: &str) -> bool {
    let escapes = literal.replace(r"\\", "");
    [r"\{", "u005c", "u005C"].iter().any(|escape| escapes.contains(escape))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_values_comments_and_layout_do_not_show_in_pieces() {
        let shape =
            Shape::of("void run() { // go\n  is(day)\n.of( \"Monday\", 42 ); if (x) y = null; else f(); }").unwrap();
        let pieces = shape.groups.iter().flat_map(|group| shape.pieces(group, true)).map(|piece| piece.text);
        let expected = ["void a(){}", "a().a();", "if(a)a = null;else a();", "a", "\"a\",1"];
        assert_eq!(pieces.collect::<Vec<_>>(), expected);
    }
}
