//! Splits text into tokens, to compare code regardless of its layout.

use memchr::{memchr_iter, memchr2};

use crate::Span;
use crate::scan::{space_length, word_length};

/// A word, a literal or one character of punctuation.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub offset: usize,
    pub text: &'a str,
}

impl Token<'_> {
    #[inline]
    pub fn is_word(self) -> bool {
        is_word_byte(self.text.as_bytes()[0])
    }

    #[inline]
    pub(crate) fn is_comment(self) -> bool {
        matches!(self.text.as_bytes(), [b'/', _, ..])
    }

    #[inline]
    pub(crate) fn end(self) -> usize {
        self.offset + self.text.len()
    }

    #[inline]
    pub(crate) fn span(self) -> Span {
        Span::new(self.offset..self.end())
    }
}

/// The tokens of `text`, without white space and comments.
pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    tokens_and_comments(text).filter(|token| !token.is_comment())
}

pub(crate) fn tokens_and_comments(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let mut offset = 0;
    std::iter::from_fn(move || token_from(text, offset).inspect(|token| offset = token.end()))
}

/// The first token or comment at or after an offset.
#[inline(always)]
pub(crate) fn token_from(text: &str, offset: usize) -> Option<Token<'_>> {
    let rest = &text.as_bytes()[offset..];
    let start = if *rest.first()? > b' ' { rest } else { &rest[space_length(rest)..] };
    let length = match *start.first()? {
        first if is_word_byte(first) => word_length(start),
        b'"' | b'\'' | b'/' => delimited_length(start),
        _ => 1,
    };
    let offset = text.len() - start.len();
    Some(Token { offset, text: &text[offset..offset + length] })
}

/// The words of a camel-case or snake-case name: `parsesXMLFile_2` has `parses`, `XML`, `File` and `2`.
pub fn words(name: &str) -> impl Iterator<Item = &str> {
    let mut rest = name;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
        let mut chars = rest.char_indices().peekable();
        let (_, mut previous) = chars.next()?;
        let mut end = rest.len();
        while let Some((index, c)) = chars.next() {
            let lower_follows = chars.peek().is_some_and(|(_, next)| next.is_lowercase());
            let starts_word = c.is_uppercase() && (!previous.is_uppercase() || lower_follows);
            if starts_word || !c.is_alphanumeric() || c.is_numeric() != previous.is_numeric() {
                end = index;
                break;
            }
            previous = c;
        }
        let (word, tail) = rest.split_at(end);
        rest = tail;
        Some(word)
    })
}

/// The dotted parts of a type or annotation name, without type arguments, dimensions and annotations.
pub(crate) fn name_parts(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut depth = 0;
    let mut after_at_sign = false;
    tokens(text).filter(move |token| {
        match token.text {
            "<" | "(" => depth += 1,
            ">" | ")" => depth -= 1,
            _ => {}
        }
        let names_annotation = std::mem::replace(&mut after_at_sign, token.text == "@");
        depth == 0 && !names_annotation && token.is_word()
    })
}

#[inline]
pub(crate) fn is_word_byte(byte: u8) -> bool {
    // Looked up, as this runs on most bytes of every file.
    static IS_WORD_BYTE: [bool; 256] = {
        let mut table = [true; 256];
        let mut byte = 0u8;
        while byte.is_ascii() {
            table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$');
            byte += 1;
        }
        table
    };
    IS_WORD_BYTE[usize::from(byte)]
}

/// The length of a literal or comment. Kept apart, so that the loop over the commoner tokens stays small.
#[inline(never)]
pub(crate) fn delimited_length(rest: &[u8]) -> usize {
    match rest {
        [b'"', b'"', b'"', ..] => quoted_length(rest, &rest[..3]),
        [b'"' | b'\'', ..] => quoted_length(rest, &rest[..1]),
        [b'/', b'/', ..] => memchr2(b'\n', b'\r', rest).unwrap_or(rest.len()),
        [b'/', b'*', ..] => block_comment_length(rest),
        _ => 1,
    }
}

fn block_comment_length(rest: &[u8]) -> usize {
    let mut slashes = memchr_iter(b'/', rest).filter(|&slash| slash > 2);
    slashes.find(|&slash| rest[slash - 1] == b'*').map_or(rest.len(), |slash| slash + 1)
}

fn quoted_length(rest: &[u8], quote: &[u8]) -> usize {
    let mut position = quote.len();
    while let Some(found) = rest.get(position..).and_then(|tail| memchr2(quote[0], b'\\', tail)) {
        position += found;
        if rest[position..].starts_with(quote) {
            return position + quote.len();
        }
        position += if rest[position] == b'\\' { 2 } else { 1 };
    }
    rest.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_spaces_go_but_literals_stay_whole() {
        let found: Vec<_> = tokens("a /* b */ (\"c // \\\" d\", '\"') // e\r+ é").map(|token| token.text).collect();
        assert_eq!(found, ["a", "(", "\"c // \\\" d\"", ",", "'\"'", ")", "+", "é"]);
    }

    #[test]
    fn names_split_at_case_digits_and_underscores() {
        assert_eq!(words("parsesXMLFile_2nd").collect::<Vec<_>>(), ["parses", "XML", "File", "2", "nd"]);
    }

    #[test]
    fn a_type_name_loses_its_arguments_and_annotations() {
        let parts: Vec<_> = name_parts("java.util.@Lax Map<K, a.B>[]").map(|token| token.text).collect();
        assert_eq!(parts, ["java", "util", "Map"]);
    }
}
