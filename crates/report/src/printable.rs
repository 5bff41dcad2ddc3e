use std::borrow::Cow;
use std::fmt;

use testsniff_rules::Owner;

/// `text` with each character that could command a terminal, break a line or reorder text written as its Java escape.
///
/// ```
/// assert_eq!(testsniff_report::printable("A\u{1b}[2J\u{202e}é"), r"A\u001b[2J\u202eé");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !has_unprintable(text) {
        return Cow::Borrowed(text);
    }
    let mut escaped = String::with_capacity(text.len() + 8);
    for character in text.chars() {
        if is_unprintable(character) {
            escaped.push_str(&format!("\\u{:04x}", u32::from(character)));
        } else {
            escaped.push(character);
        }
    }
    Cow::Owned(escaped)
}

/// A line of code in which such characters, tabs aside, are replaced one for one, so that columns still hold.
pub(crate) fn printable_in_columns(line: &str) -> Cow<'_, str> {
    if line.split('\t').any(has_unprintable) {
        line.replace(|character| character != '\t' && is_unprintable(character), "\u{fffd}").into()
    } else {
        line.into()
    }
}

fn has_unprintable(text: &str) -> bool {
    // Without an early exit this first pass is vectorised.
    let is_plain_ascii = text.bytes().fold(true, |plain, byte| plain & matches!(byte, b' '..=b'~'));
    !is_plain_ascii && text.contains(is_unprintable)
}

fn is_unprintable(character: char) -> bool {
    let is_bidi =
        matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_separator = matches!(character, '\u{2028}' | '\u{2029}');
    // XML cannot hold these two at all.
    let is_noncharacter = matches!(character, '\u{fffe}' | '\u{ffff}');
    character.is_control() || is_bidi || is_separator || is_noncharacter
}

/// Displays as `Class.method`, or as `Class` alone, made printable.
pub(crate) struct OwnerName<'a>(pub &'a Owner);

impl fmt::Display for OwnerName<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Owner { class, method, .. } = self.0;
        let dot = if class.is_empty() || method.is_empty() { "" } else { "." };
        write!(formatter, "{}{dot}{}", printable(class), printable(method))
    }
}
