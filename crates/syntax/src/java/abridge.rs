//! Shortens a file to its declarations, which takes a fraction of the time of cutting and parsing all of it.

use memchr::memchr_iter;

use super::literals::may_end_elsewhere;
use crate::scan::find_any;
use crate::tokens::{delimited_length, tokens};

/// The text without comments, and with nothing in any braces but those of classes. `None` if its braces do not match.
pub(crate) fn declarations_in(text: &str) -> Option<String> {
    let mut kept = String::with_capacity(text.len() / 4);
    let (mut rest, mut member_start, mut classes, mut parentheses) = (text, 0, 0usize, 0usize);
    while let Some(found) = find_any(rest.as_bytes(), b"{}\"'/();") {
        kept.push_str(&rest[..found]);
        rest = &rest[found..];
        let mut length = if rest.starts_with(['"', '\'', '/']) { token_length(rest)? } else { 1 };
        let token = &rest[..length];
        match token.as_bytes() {
            [b'/', _, ..] => {
                kept.truncate(kept.trim_ascii_end().len());
                kept.push(' ');
                length = rest.len() - rest[length..].trim_ascii_start().len();
            }
            b"{" if parentheses > 0 || !declares_class(&kept[member_start..]) => {
                length = block_length(rest)?;
                kept.push_str("{}");
            }
            other => {
                match other {
                    b"{" => classes += 1,
                    b"}" => classes = classes.checked_sub(1)?,
                    b"(" => parentheses += 1,
                    b")" => parentheses = parentheses.checked_sub(1)?,
                    _ => {}
                }
                kept.push_str(token);
            }
        }
        if parentheses == 0 && matches!(token, "{" | "}" | ";") {
            member_start = kept.len();
        }
        rest = &rest[length..];
    }
    kept.push_str(rest);
    (classes == 0 && parentheses == 0).then_some(kept)
}

/// `header` is what stands between a member's start and a brace.
fn declares_class(header: &str) -> bool {
    // Most are methods, and need no closer look.
    let may_be_record = || memchr_iter(b'r', header.as_bytes()).any(|at| header[at..].starts_with("record"));
    if header.trim_ascii_end().ends_with(')') && !may_be_record() {
        return false;
    }
    let mut follows_keyword = false;
    let mut previous = "";
    tokens(header).any(|token| {
        let is_keyword = matches!(token.text, "class" | "interface" | "enum" | "record") && previous != ".";
        previous = token.text;
        std::mem::replace(&mut follows_keyword, is_keyword) && (token.is_word() || token.text == "\\")
    })
}

/// From the opening brace that starts the text to the one that closes it.
fn block_length(text: &str) -> Option<usize> {
    let (mut length, mut depth) = (1, 1usize);
    while depth > 0 {
        length += find_any(&text.as_bytes()[length..], b"{}\"'/")?;
        (depth, length) = match text.as_bytes()[length] {
            b'{' => (depth + 1, length + 1),
            b'}' => (depth - 1, length + 1),
            _ => (depth, length + token_length(&text[length..])?),
        };
    }
    Some(length)
}

/// The length of the slash, comment or literal that starts the text, if it is certain.
fn token_length(text: &str) -> Option<usize> {
    let token = &text[..delimited_length(text.as_bytes())];
    (token.starts_with('/') || !may_end_elsewhere(token)).then_some(token.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_classes_keep_what_is_in_their_braces() {
        for (text, kept) in [
            ("/** { */ class A { // }\n int/**/f() { g('}', \"{\"); /* } */ } }", " class A { int f() {} }"),
            ("class A { Object o = new B(A.class) { int n; }; }", "class A { Object o = new B(A.class) {}; }"),
            ("record R(@A({1}) int n) { R { a(); } int m; }", "record R(@A({}) int n) { R {} int m; }"),
            ("enum E { A { int n; }; void record() { a(); } }", "enum E { A {}; void record() {} }"),
            ("@interface I { int[] n() default {1}; }", "@interface I { int[] n() default {}; }"),
        ] {
            assert_eq!(declarations_in(text).as_deref(), Some(kept));
        }
    }

    #[test]
    fn a_text_whose_braces_are_in_doubt_is_not_shortened() {
        for text in ["class A { void f() { }", "class A {} }", r#"class A { void f() { g("\u005c"}{"); } }"#] {
            assert_eq!(declarations_in(text), None, "{text}");
        }
    }
}
