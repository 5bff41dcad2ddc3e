//! Cuts a text into small pieces that many files have in common.
//!
//! Comments go, every name becomes `a` and every plain literal a fixed one. What stands in braces, or in the parentheses
//! after a name, is taken out as a group of its own, and groups are cut between statements. So
//! `assertThat(day).isEqualTo("Monday");` is the pieces `a().a();`, `a` and `"a"`.
//!
//! Nothing here decides what code means or whether it is valid. A wrong cut gives a piece that the parser rejects.

use super::grammar::{GRAMMAR, Grammar};
use super::shape::{Group, Level, MAX_LEVELS, Shape};
use crate::Span;
use crate::tokens::{Token, tokens_and_comments};

/// `None` for a text that cannot be cut with certainty.
pub(crate) fn cut(text: &str) -> Option<Shape> {
    let (shape, brackets) = Default::default();
    let mut cutter =
        Cutter { grammar: &GRAMMAR, shape, depth: 0, brackets, previous: Previous::Separator, previous_end: 0 };
    cutter.start_group(0);
    tokens_and_comments(text).try_for_each(|token| cutter.add(token))?;
    cutter.brackets.is_empty().then_some(())?;
    cutter.end_group(0);
    Some(cutter.shape)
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
    depth: usize,
    brackets: Vec<Bracket>,
    previous: Previous,
    previous_end: usize,
}

impl Cutter {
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
        self.level().copy(token);
        let ends_statement =
            matches!(token.text, ";" | "}") && self.brackets.last().is_none_or(|bracket| bracket.group.is_some());
        if ends_statement { Previous::Terminator } else { Previous::Separator }
    }

    /// Adds a token that could be read as one with its neighbours if the space between them went.
    fn add_joinable(&mut self, token: Token) -> Option<Previous> {
        let space = Span::new(self.previous_end..token.offset);
        let is_apart = space.start < space.end;
        match self.previous {
            Previous::Terminator if starts_statement(token) => _ = self.level().cut(),
            Previous::Terminator | Previous::Separator => {}
            _ if is_apart => self.level().stand_in(' ', space),
            _ => {}
        }
        let continues_number = self.previous == Previous::PartOfNumber && !is_apart;
        match token.text.as_bytes() {
            digits @ [b'0'..=b'9', ..] => {
                match digits.iter().all(u8::is_ascii_digit) && !matches!(digits, [b'0', _, ..]) {
                    true => self.level().stand_in('1', token.span()),
                    false => self.level().copy(token),
                }
                return Some(Previous::PartOfNumber);
            }
            [b'"' | b'\'', ..] => self.add_quoted(token)?,
            _ if continues_number && (token.is_word() || token.text == ".") => {
                self.level().copy(token);
                return Some(Previous::PartOfNumber);
            }
            _ if token.is_word() && token.text.is_ascii() && !self.grammar.is_keyword(token.text) => {
                self.level().stand_in('a', token.span());
                return Some(Previous::Name);
            }
            _ => self.level().copy(token),
        }
        Some(Previous::Other)
    }

    fn add_quoted(&mut self, token: Token) -> Option<()> {
        let is_plain = |inside: &[u8]| memchr::memchr3(b'\\', b'\n', b'\r', inside).is_none();
        match token.text.as_bytes() {
            [quote, first, .., last] if last == quote && first != quote && is_plain(token.text.as_bytes()) => {
                [*quote, b'a', *quote].into_iter().for_each(|byte| self.level().stand_in(byte.into(), token.span()));
            }
            _ if may_end_elsewhere(token.text) => return None,
            _ => self.level().copy(token),
        }
        Some(())
    }

    fn open(&mut self, token: Token, closing: u8, is_group: bool) -> Option<Previous> {
        self.level().copy(token);
        self.brackets.push(Bracket { closing, group: is_group.then_some(self.shape.groups.len()) });
        if is_group {
            (self.depth + 1 < MAX_LEVELS).then_some(())?;
            self.depth += 1;
            self.start_group(token.offset as u32);
        }
        Some(Previous::Separator)
    }

    fn close(&mut self, token: Token) -> Option<Previous> {
        let bracket = self.brackets.pop().filter(|bracket| token.text.as_bytes() == [bracket.closing])?;
        if let Some(group) = bracket.group {
            self.end_group(group);
            self.depth -= 1;
        }
        Some(self.add_separator(token))
    }

    fn start_group(&mut self, opening: u32) {
        if self.depth == self.shape.levels.len() {
            self.shape.levels.push(Level::new());
        }
        let start = self.level().cut();
        self.shape.groups.push(Group { opening, level: self.depth, cuts: start..start });
    }

    fn end_group(&mut self, group: usize) {
        self.shape.groups[group].cuts.end = self.level().cut();
        // An empty group is the last, as none has opened inside it.
        self.shape.groups.pop_if(|last| last.cuts.is_empty());
    }

    fn level(&mut self) -> &mut Level {
        &mut self.shape.levels[self.depth]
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
        let shape = cut("void run() { // go\n  is(day)\n.of( \"Monday\", 42 ); if (x) y = null; else f(); }").unwrap();
        let pieces = shape.groups.iter().flat_map(|group| shape.pieces(group, true)).map(|piece| piece.text);
        let expected = ["void a(){}", "a().a();", "if(a)a = null;else a();", "a", "\"a\",1"];
        assert_eq!(pieces.collect::<Vec<_>>(), expected);
    }
}
