//! The package and import declarations at the top of a file.

use std::borrow::Cow;

use crate::{Span, tokens};

/// An import declaration.
#[derive(Debug, PartialEq, Eq)]
pub struct Import {
    /// The dotted name, without a final `.*`.
    pub path: Box<str>,
    pub is_static: bool,
    pub is_wildcard: bool,
    pub span: Span,
    /// The `b` of Kotlin's `import a as b`.
    alias: Option<Box<str>>,
    last_part_start: usize,
}

impl Import {
    pub(crate) fn read(text: &str, span: Span) -> Self {
        let written = &text[span.range()]["import".len()..span.range().len() - ";".len()];
        let (is_static, path) = match written.strip_prefix(" static ") {
            Some(path) if is_plain(path) => (true, Cow::from(path)),
            None if written.strip_prefix(' ').is_some_and(is_plain) => (false, Cow::from(&written[1..])),
            _ => {
                let mut words = tokens(written).map(|token| token.text).peekable();
                (words.next_if_eq(&"static").is_some(), words.collect())
            }
        };
        Self::new(&path, is_static, span)
    }

    pub(crate) fn new(path: &str, is_static: bool, span: Span) -> Self {
        let name = path.strip_suffix(".*");
        let last_part_start = path.bytes().rposition(|byte| byte == b'.').map_or(0, |dot| dot + 1);
        Self {
            is_wildcard: name.is_some(),
            path: name.unwrap_or(path).into(),
            is_static,
            span,
            alias: None,
            last_part_start,
        }
    }

    /// Kotlin has no `static`. It counts as one where it takes a class's functions or constants.
    pub(crate) fn in_kotlin(path: &str, is_wildcard: bool, alias: Option<&str>, span: Span) -> Self {
        // A companion's members are those of its class.
        let path = path.replace(".Companion.", ".");
        let mut import = Self::new(&[&*path, if is_wildcard { ".*" } else { "" }].concat(), false, span);
        let member = import.declared_name();
        let is_class = member.starts_with(char::is_uppercase) && member.contains(char::is_lowercase);
        import.is_static = !is_class && import.container().split('.').any(|part| part.starts_with(char::is_uppercase));
        Self { alias: alias.map(Box::from), ..import }
    }

    /// What holds the imported names: the package or class of a wildcard, else the path before its last part.
    #[inline]
    pub fn container(&self) -> &str {
        &self.path[..self.last_part_start.saturating_sub(1)]
    }

    /// The one name that this import brings in, unless it is a wildcard.
    #[inline]
    pub fn name(&self) -> Option<&str> {
        (!self.is_wildcard).then(|| self.alias.as_deref().unwrap_or(self.declared_name()))
    }

    /// Whether that name is `name`. Nearly all imports are ruled out by its length.
    #[inline]
    pub fn brings_in(&self, name: &str) -> bool {
        (self.alias.is_some() || self.path.len() == self.last_part_start + name.len()) && self.name() == Some(name)
    }

    /// The name where it is declared, whatever alias it gets. Empty for a wildcard.
    pub fn declared_name(&self) -> &str {
        self.path.get(self.last_part_start..).unwrap_or_default()
    }
}

/// Whether a dotted name has no white space or comment in it. It looks at all bytes, which the processor does at once.
fn is_plain(path: &str) -> bool {
    path.bytes().fold(true, |is_plain, byte| is_plain & (byte > b' ') & (byte != b'/'))
}

/// The package that a file declares, read from its first tokens alone. Empty for the unnamed package.
pub fn package_of(text: &str) -> String {
    let header = tokens(text).map(|token| token.text).take_while(|&word| !matches!(word, ";" | "import" | "class"));
    header.skip_while(|&word| word != "package").skip(1).collect()
}
