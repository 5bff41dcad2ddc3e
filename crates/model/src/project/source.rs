use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

use testsniff_syntax::{Depth, Language, LineIndex, ParsedFile, Position, parse};

use crate::Skip;

/// The text of one file, parsed when first needed. Share it to parse the same text only once.
#[derive(Debug)]
pub struct Source {
    text: Arc<str>,
    language: Language,
    outline: OnceLock<Result<ParsedFile, Skip>>,
    full: OnceLock<Result<ParsedFile, Skip>>,
    lines: OnceLock<LineIndex>,
}

impl Source {
    /// A byte-order mark at the start is dropped.
    pub fn new(text: &str, language: Language) -> Arc<Self> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text).into();
        Arc::new(Self { text, language, outline: OnceLock::new(), full: OnceLock::new(), lines: OnceLock::new() })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn lines(&self) -> &LineIndex {
        self.lines.get_or_init(|| LineIndex::new(&self.text))
    }

    pub fn position(&self, offset: u32) -> Position {
        self.lines().position(offset)
    }

    pub fn syntax(&self, depth: Depth) -> Result<&ParsedFile, &Skip> {
        let cell = if depth == Depth::Full { &self.full } else { &self.outline };
        // Caught here, so that a panic costs this file and not the tests that merely refer to it.
        let parsed = cell.get_or_init(|| match catch_unwind(AssertUnwindSafe(|| parse(&self.text, depth))) {
            Ok(parsed) => parsed.map_err(|error| Skip { line: error.line, cause: error.to_string() }),
            Err(panic) => Err(Skip::panicked(&*panic)),
        });
        parsed.as_ref()
    }

    /// Whether anything has needed this text's syntax.
    pub fn was_parsed(&self) -> bool {
        self.full.get().is_some() || self.outline.get().is_some()
    }
}
