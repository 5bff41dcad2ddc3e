//! Cuts a text into small pieces that many files have in common.
//!
//! Comments go, every name becomes `a` and every plain literal a fixed one. What stands in braces, or in the parentheses
//! after a name, is taken out as a group of its own, and groups are cut between statements and at commas. So
//! `assertThat(day).isIn("Monday", 7);` is the pieces `a().a();`, `a`, `"a"` and `1`.
//!
//! Nothing here decides what code means or whether it is valid. A wrong cut gives a piece that the parser rejects.

use super::grammar::{GRAMMAR, Grammar};
use super::literals::{is_plain_quoted, may_end_elsewhere, plain_number_length};
use super::shape::{Group, Level, MAX_LEVELS, Shape};
use crate::Span;
use crate::scan::word_length;
use crate::tokens::{Token, token_from};

/// `None` for a text that cannot be cut with certainty.
pub(crate) fn cut(text: &str) -> Option<Shape> {
    let (shape, brackets, depth, previous_end, open_angles) = Default::default();
    let previous = Previous::Separator;
    let mut cutter = Cutter {
        grammar: &GRAMMAR,
        text,
        is_ascii: text.is_ascii(),
        shape,
        depth,
        brackets,
        previous,
        previous_end,
        open_angles,
    };
    cutter.start_group(0);
    let mut offset = 0;
    while let Some(token) = token_from(text, offset) {
        offset = cutter.add(token)?;
    }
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
    /// A comma between two arguments, parameters or values of the current group.
    ListComma,
    /// Any other bracket, comma or semicolon: nothing joins with it into one token.
    Separator,
    Other,
}

struct Bracket {
    closing: u8,
    /// The group that it opens, if any.
    group: Option<usize>,
    /// The cutter's `open_angles` outside it.
    open_angles: usize,
}

struct Cutter<'a> {
    grammar: &'static Grammar,
    text: &'a str,
    is_ascii: bool,
    shape: Shape,
    depth: usize,
    brackets: Vec<Bracket>,
    previous: Previous,
    previous_end: usize,
    /// How many `<` may have opened type arguments, whose commas part no list.
    open_angles: usize,
}

impl Cutter<'_> {
    /// Returns where the next token is to be looked for.
    fn add(&mut self, token: Token) -> Option<usize> {
        if token.is_comment() {
            self.shape.comments.push(token.span());
            let is_closed = token.text.strip_prefix("/*").is_none_or(|inside| inside.ends_with("*/"));
            return is_closed.then_some(token.end());
        }
        let first = token.text.as_bytes()[0];
        if self.previous == Previous::ListComma && !matches!(first, b')' | b'}' | b',') {
            self.level().cut();
        }
        let mut end = token.end();
        self.previous = match first {
            b'(' => self.open(token, b')', self.previous == Previous::Name)?,
            b'{' => self.open(token, b'}', true)?,
            b')' | b'}' => self.close(token)?,
            b';' | b',' | b'[' | b']' => self.add_separator(token),
            _ => self.add_joinable(token, &mut end)?,
        };
        self.previous_end = end;
        Some(end)
    }

    fn add_separator(&mut self, token: Token) -> Previous {
        let is_in_group = self.brackets.last().is_none_or(|bracket| bracket.group.is_some());
        let previous = match token.text.as_bytes()[0] {
            b';' | b'}' if is_in_group => Previous::Terminator,
            b',' if is_in_group && self.open_angles == 0 && self.level().has_open_piece() => Previous::ListComma,
            _ => Previous::Separator,
        };
        self.level().copy(token);
        previous
    }

    /// Adds a token that could be read as one with its neighbours if the space between them went. It moves `end` if it
    /// takes the following tokens along.
    fn add_joinable(&mut self, token: Token, end: &mut usize) -> Option<Previous> {
        let space = Span::new(self.previous_end..token.offset);
        let is_apart = space.start < space.end;
        match self.previous {
            Previous::Terminator if starts_statement(token) => _ = self.level().cut(),
            Previous::Terminator | Previous::ListComma | Previous::Separator => {}
            _ if is_apart => self.level().stand_in(b' ', space),
            _ => {}
        }
        let continues_number = self.previous == Previous::PartOfNumber && !is_apart;
        match token.text.as_bytes()[0] {
            b'0'..=b'9' => {
                *end = self.add_number(token);
                return Some(Previous::PartOfNumber);
            }
            b'"' | b'\'' => self.add_quoted(token)?,
            _ if continues_number && (token.is_word() || token.text == ".") => {
                self.level().copy(token);
                return Some(Previous::PartOfNumber);
            }
            _ if token.is_word()
                && (self.is_ascii || token.text.is_ascii())
                && !self.grammar.is_keyword(token.text) =>
            {
                if self.depth == 0 && self.level().is_in_import() {
                    *end = self.end_of_dotted_name(*end);
                }
                self.level().stand_in(b'a', Span::new(token.offset..*end));
                return Some(Previous::Name);
            }
            _ if is_number_type(token.text) => {
                b"int".iter().for_each(|&byte| self.level().stand_in(byte, token.span()))
            }
            first => {
                self.open_angles =
                    (self.open_angles + usize::from(first == b'<')).saturating_sub((first == b'>').into());
                self.level().copy(token);
            }
        }
        Some(Previous::Other)
    }

    /// An import's name has no nodes, so one `a` can stand for all of it.
    fn end_of_dotted_name(&self, mut end: usize) -> usize {
        while let [b'.', part @ ..] = &self.text.as_bytes()[end..]
            && let word @ [b'a'..=b'z' | b'A'..=b'Z', ..] = &part[..word_length(part)]
            && (self.is_ascii || word.is_ascii())
        {
            end += 1 + word.len();
        }
        end
    }

    /// Returns its end.
    fn add_number(&mut self, token: Token) -> usize {
        self.open_angles = 0;
        let (before, rest) = self.text.as_bytes().split_at(token.offset);
        let may_have_begun = matches!(before, [.., b'.'] | [.., b'e' | b'E' | b'p' | b'P', b'+' | b'-']);
        let Some(length) = plain_number_length(rest).filter(|_| !may_have_begun) else {
            self.level().copy(token);
            return token.end();
        };
        self.level().stand_in(b'1', Span::new(token.offset..token.offset + length));
        token.offset + length
    }

    fn add_quoted(&mut self, token: Token) -> Option<()> {
        match token.text.as_bytes() {
            literal @ &[quote, ..] if is_plain_quoted(literal) => {
                [quote, b'a', quote].into_iter().for_each(|byte| self.level().stand_in(byte, token.span()));
            }
            _ if may_end_elsewhere(token.text) => return None,
            _ => self.level().copy(token),
        }
        Some(())
    }

    fn open(&mut self, token: Token, closing: u8, is_group: bool) -> Option<Previous> {
        self.level().copy(token);
        let (group, open_angles) = (is_group.then_some(self.shape.groups.len()), std::mem::take(&mut self.open_angles));
        self.brackets.push(Bracket { closing, group, open_angles });
        if is_group {
            (self.depth + 1 < MAX_LEVELS).then_some(())?;
            self.depth += 1;
            self.start_group(token.offset as u32);
        }
        Some(Previous::Separator)
    }

    fn close(&mut self, token: Token) -> Option<Previous> {
        let bracket = self.brackets.pop().filter(|bracket| token.text.as_bytes() == [bracket.closing])?;
        self.open_angles = bracket.open_angles;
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

fn is_number_type(word: &str) -> bool {
    matches!(word, "byte" | "short" | "long" | "char" | "float" | "double")
}

/// Whether a token after `;` or `}` is sure to start a statement or member.
fn starts_statement(token: Token) -> bool {
    token.text == "@" || token.is_word() && !matches!(token.text, "else" | "catch" | "finally" | "while" | "instanceof")
}

#[cfg(test)]
mod tests {
    use super::super::setting::Setting;
    use super::*;

    #[test]
    fn names_values_comments_and_layout_do_not_show_in_pieces() {
        let shape = cut("import b.C; void run() { // go\n  is(day)\n.of(); if (x) y = null; else f(); }").unwrap();
        let pieces = shape
            .groups
            .iter()
            .flat_map(|group| shape.pieces(group, Setting::Block))
            .map(|piece| str::from_utf8(piece.text).unwrap());
        assert_eq!(pieces.collect::<Vec<_>>(), ["import a;", "void a(){}", "a().a();", "if(a)a = null;else a();", "a"]);
    }

    #[test]
    fn lists_are_cut_at_their_own_commas() {
        let shape = cut(r#"f("a\n", 4.2f, 0xFFL, 1 << 2, new B<C, D>(), (a, b) -> "")"#).unwrap();
        let pieces =
            shape.pieces(&shape.groups[1], Setting::Arguments).map(|piece| str::from_utf8(piece.text).unwrap());
        assert_eq!(pieces.collect::<Vec<_>>(), ["\"a\"", "1", "1", "1 << 1", "new a<a,a>()", "(a,a)-> \"a\""]);
    }
}
