//! The package and import declarations at the top of a file.
//!
//! They hold about a sixth of a test file's tokens and no structure, so the parser starts after those that are plainly
//! written. Whatever else there is, right or wrong, is left for it to judge.

use crate::Span;
use crate::tokens::{is_word_byte, tokens};

/// An import declaration.
#[derive(Debug)]
pub struct Import {
    /// The dotted name, without a final `.*`.
    pub path: Box<str>,
    pub is_static: bool,
    pub is_wildcard: bool,
    pub span: Span,
    last_part_start: usize,
}

impl Import {
    pub(crate) fn read(text: &str, span: Span) -> Self {
        let mut words = tokens(&text[span.range()]).map(|token| token.text).skip(1).peekable();
        let is_static = words.next_if_eq(&"static").is_some();
        let mut path = String::with_capacity(span.range().len());
        path.extend(words.take_while(|&word| word != ";"));
        let name = path.strip_suffix(".*");
        let last_part_start = path.bytes().rposition(|byte| byte == b'.').map_or(0, |dot| dot + 1);
        Self { is_wildcard: name.is_some(), path: name.unwrap_or(&path).into(), is_static, span, last_part_start }
    }

    /// What holds the imported names: the package or class of a wildcard, else the path before its last part.
    pub fn container(&self) -> &str {
        &self.path[..self.last_part_start.saturating_sub(1)]
    }

    /// The one name that this import brings in, unless it is a wildcard.
    pub fn name(&self) -> Option<&str> {
        (!self.is_wildcard).then(|| &self.path[self.last_part_start..])
    }
}

/// The package that a file declares, read from its first tokens alone. Empty for the unnamed package.
pub fn package_of(text: &str) -> String {
    let header = tokens(text).map(|token| token.text).take_while(|&word| !matches!(word, ";" | "import" | "class"));
    header.skip_while(|&word| word != "package").skip(1).collect()
}

/// The leading declarations of the forms `package a.b;`, `import a.B;` and `import static a.B.*;`.
pub(crate) fn plain_declarations(text: &str) -> Vec<Span> {
    let mut spans = Vec::new();
    let mut position = 0;
    while let Some(keyword) = tokens(&text[position..]).next() {
        let start = position + keyword.offset;
        let Some(length) = memchr::memchr(b';', &text.as_bytes()[start..]) else { break };
        if !is_plain(&text[start..start + length]) {
            break;
        }
        position = start + length + 1;
        spans.push(Span::new(start..position));
    }
    spans
}

fn is_plain(declaration: &str) -> bool {
    let imported = declaration.strip_prefix("import ").map(|rest| rest.strip_prefix("static ").unwrap_or(rest));
    let name = imported.map(|name| name.strip_suffix(".*").unwrap_or(name)).or(declaration.strip_prefix("package "));
    let is_identifier = |part: &[u8]| {
        part.first().is_some_and(u8::is_ascii_alphabetic)
            && part.iter().all(|&byte| byte.is_ascii() && is_word_byte(byte))
    };
    name.is_some_and(|name| name.as_bytes().split(|&byte| byte == b'.').all(is_identifier))
}
