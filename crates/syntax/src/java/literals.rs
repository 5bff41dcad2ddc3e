//! Which literals are surely valid, so that any other of their kind can stand in for them.

/// The length of the number that starts the text, if it has a common form and nothing after it could be part of it.
pub(crate) fn plain_number_length(text: &[u8]) -> Option<usize> {
    let run = |from: usize, is_digit: fn(&u8) -> bool| from + text[from..].iter().take_while(|b| is_digit(b)).count();
    let (digits, suffixes): (_, &[u8]) = match (text, run(0, u8::is_ascii_digit)) {
        ([b'0', b'x' | b'X', first, ..], _) if first.is_ascii_hexdigit() => (run(2, u8::is_ascii_hexdigit), b"lL"),
        ([b'0', ..], 2..) => return None,
        (_, whole) => match text[whole..] {
            [b'.', b'0'..=b'9', ..] => (run(whole + 1, u8::is_ascii_digit), b"fFdD"),
            _ => (whole, b"lLfFdD"),
        },
    };
    let length = digits + usize::from(text.get(digits).is_some_and(|byte| suffixes.contains(byte)));
    text.get(length).is_none_or(|&next| next != b'.' && !crate::tokens::is_word_byte(next)).then_some(length)
}

/// Whether a token that starts with a quote is a whole string, text block or character with only common escapes.
pub(crate) fn is_plain_quoted(token: &[u8]) -> bool {
    let (mut inside, line_ends) = match token {
        [b'"', b'"', b'"', b'\n' | b'\r', inside @ .., b'"', b'"', b'"'] => (inside, [b'\\'; 2]),
        [b'"', b'"', _, ..] | b"''" => return false,
        [opening, inside @ .., closing] if opening == closing => (inside, [b'\n', b'\r']),
        _ => return false,
    };
    while let Some(found) = memchr::memchr3(b'\\', line_ends[0], line_ends[1], inside) {
        inside = match &inside[found..] {
            [b'\\', b'b' | b's' | b't' | b'n' | b'f' | b'r' | b'"' | b'\'' | b'\\' | b'0'..=b'7', rest @ ..] => rest,
            [b'\\', b'\n' | b'\r', rest @ ..] if token.starts_with(b"\"\"\"") => rest,
            [b'\\', b'u', rest @ ..] if rest.get(..4).is_some_and(is_plain_code_unit) => rest,
            _ => return false,
        };
    }
    true
}

fn is_plain_code_unit(digits: &[u8]) -> bool {
    digits.iter().all(u8::is_ascii_hexdigit) && !digits.eq_ignore_ascii_case(b"005c")
}

/// Whether a literal holds the code of a string template, or a backslash written as a Unicode escape.
pub(crate) fn may_end_elsewhere(literal: &str) -> bool {
    memchr::memchr(b'\\', literal.as_bytes()).is_some() && {
        let escapes = literal.replace(r"\\", "");
        [r"\{", "u005c", "u005C"].iter().any(|escape| escapes.contains(escape))
    }
}
