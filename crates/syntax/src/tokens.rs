//! Splits text that has already been parsed into tokens, to compare code regardless of its layout.

use memchr::{memchr2, memmem};

/// A word, a literal or one character of punctuation.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub offset: usize,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn is_word(self) -> bool {
        is_word_byte(self.text.as_bytes()[0])
    }
}

/// The tokens of `text`, without white space and comments.
pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let bytes = text.as_bytes();
    let mut position = 0;
    std::iter::from_fn(move || {
        loop {
            position += bytes[position..].iter().position(|byte| !byte.is_ascii_whitespace())?;
            let offset = position;
            let rest = &bytes[offset..];
            match comment_length(rest) {
                Some(length) => position += length,
                None => {
                    position += token_length(rest);
                    return Some(Token { offset, text: &text[offset..position] });
                }
            }
        }
    })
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

pub(crate) fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$') || !byte.is_ascii()
}

fn comment_length(rest: &[u8]) -> Option<usize> {
    match rest {
        [b'/', b'/', ..] => Some(memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())),
        [b'/', b'*', inside @ ..] => Some(memmem::find(inside, b"*/").map_or(rest.len(), |end| end + 4)),
        _ => None,
    }
}

fn token_length(rest: &[u8]) -> usize {
    match rest {
        [b'"', b'"', b'"', ..] => quoted_length(rest, &rest[..3]),
        [b'"' | b'\'', ..] => quoted_length(rest, &rest[..1]),
        _ => rest.iter().position(|&byte| !is_word_byte(byte)).unwrap_or(rest.len()).max(1),
    }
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
