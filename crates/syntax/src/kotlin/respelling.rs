//! Valid Kotlin that the grammar rejects, put in a way that it accepts. Every byte keeps its offset.

use super::glance::nesting;
use super::tokens::tokens_and_comments;
use crate::Token;

/// `tokens` are those of `text` without its comments, and `code` is the copy of it that the parser gets.
pub(super) fn respell(text: &str, tokens: &[Token], code: &mut [u8]) {
    // The grammar takes a NUL in a literal for the end of the file.
    code.iter_mut().filter(|byte| **byte == 0).for_each(|byte| *byte = b' ');
    // It stumbles over a comment after an infix function.
    for comment in tokens_and_comments(text).filter(|token| token.is_comment()) {
        code[comment.span().range()].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
    // It sees escapes in a raw string.
    for raw in tokens.iter().filter(|token| token.text.starts_with("\"\"\"")) {
        for (at, _) in raw.text.match_indices("\\$") {
            code[raw.offset + at] = b' ';
        }
    }
    // It rejects an annotation's empty array, for which an empty lambda serves as well.
    for it in tokens.windows(3).filter(|it| matches!(it[0].text, "=" | "(") && it[1].text == "[" && it[2].text == "]") {
        (code[it[1].offset], code[it[2].offset]) = (b'{', b'}');
    }
    let is_arrow = |token: &Token| text[token.offset..].starts_with("->");
    // It wants an arrow on the line of what stands before it.
    for it in tokens.windows(2).filter(|it| is_arrow(&it[1])) {
        code[it[0].end()..it[1].offset].fill(b' ');
    }
    // It takes no `?` before `::`.
    for mark in tokens.iter().filter(|token| text[token.offset..].starts_with("?::")) {
        code[mark.offset] = b' ';
    }
    // It takes a function named `catch` for the keyword.
    for it in tokens.windows(2).filter(|it| it[0].text == "catch" && matches!(it[1].text, "<" | "{")) {
        code[it[0].offset] = b'k';
    }
    for (index, arrow) in tokens.iter().enumerate().filter(|(_, token)| is_arrow(token)) {
        enclose_infix_call(arrow.offset + "->".len(), &tokens[index..], code);
    }
}

/// It rejects `-> a to "b"` in a `when`, and accepts that in parentheses, which take the place of white space.
fn enclose_infix_call(start: usize, tokens: &[Token], code: &mut [u8]) {
    let line_end = memchr::memchr(b'\n', &code[start..]).map_or(code.len(), |length| start + length);
    let (line, later) = tokens.split_at(tokens.partition_point(|token| token.offset < line_end));
    let [.., function, argument] = line else { return };
    let end = argument.end();
    if function.is_word()
        && argument.text.starts_with('"')
        && line.iter().map(nesting).sum::<i32>() == 0
        && later.first().is_some_and(|next| !next.text.starts_with(['.', '?']))
        && code[start] == b' '
        && code.get(end..end + 2).is_some_and(|room| room.trim_ascii().is_empty())
    {
        code[start] = b'(';
        code[end..end + 2].copy_from_slice(b")\n");
    }
}
