//! Where Kotlin's tokens differ from Java's: names in backticks, templates, raw strings and nested comments.

use crate::Token;

/// Templates that nest deeper are read as plain text.
const MAX_TEMPLATE_DEPTH: usize = 16;

pub(crate) fn tokens_and_comments(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let mut offset = 0;
    std::iter::from_fn(move || token_from(text, offset).inspect(|token| offset = token.end()))
}

/// The first token or comment at or after an offset.
pub(crate) fn token_from(text: &str, offset: usize) -> Option<Token<'_>> {
    let start = text[offset..].trim_ascii_start();
    let length = match start.as_bytes() {
        // After `$$`, a single dollar starts no template.
        [b'$', b'$', rest @ ..] if rest.starts_with(b"\"") => 2 + string_length(rest, MAX_TEMPLATE_DEPTH),
        rest @ ([b'"' | b'`', ..] | [b'/', b'*', ..]) => length_within(rest, 0),
        _ => return crate::tokens::token_from(text, offset),
    };
    Some(Token { offset: text.len() - start.len(), text: &start[..length] })
}

/// The length of the literal, comment or quoted name at the start.
fn length_within(rest: &[u8], depth: usize) -> usize {
    match rest {
        [b'"', ..] => string_length(rest, depth),
        [b'`', name @ ..] => memchr::memchr2(b'`', b'\n', name).map_or(1, |length| length + 2),
        [b'/', b'*', ..] => comment_length(rest),
        _ => crate::tokens::delimited_length(rest),
    }
}

fn string_length(rest: &[u8], depth: usize) -> usize {
    let is_raw = rest.starts_with(b"\"\"\"");
    let mut position = if is_raw { 3 } else { 1 };
    while let Some(found) = rest.get(position..).and_then(|tail| memchr::memchr3(b'"', b'\\', b'$', tail)) {
        position += found;
        position += match &rest[position..] {
            [b'"', ..] if !is_raw => return position + 1,
            tail @ [b'"', b'"', b'"', ..] => return position + tail.iter().take_while(|&&byte| byte == b'"').count(),
            [b'\\', ..] if !is_raw => 2,
            tail @ [b'$', b'{', ..] if depth < MAX_TEMPLATE_DEPTH => template_length(tail, depth + 1),
            _ => 1,
        };
    }
    rest.len()
}

fn template_length(rest: &[u8], depth: usize) -> usize {
    let (mut position, mut open) = (1, 0);
    while let Some(&byte) = rest.get(position) {
        open += i32::from(byte == b'{') - i32::from(byte == b'}');
        position += if matches!(byte, b'"' | b'\'' | b'`') { length_within(&rest[position..], depth) } else { 1 };
        if open == 0 {
            break;
        }
    }
    position
}

fn comment_length(rest: &[u8]) -> usize {
    let (mut position, mut open) = (2, 1);
    while open > 0 && position < rest.len() {
        let change = i32::from(rest[position..].starts_with(b"/*")) - i32::from(rest[position..].starts_with(b"*/"));
        open += change;
        position += if change == 0 { 1 } else { 2 };
    }
    position
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_names_templates_raw_strings_and_nested_comments_stay_whole() {
        let wanted = ["`isn't`", r#""a ${f("//}")} b""#, r#""""\"""""#, "/* a /* b */ c */", "'\"'", r#"$$"${""#, "d"];
        let text = wanted.join(" ");
        assert_eq!(tokens_and_comments(&text).map(|token| token.text).collect::<Vec<_>>(), wanted);
    }
}
