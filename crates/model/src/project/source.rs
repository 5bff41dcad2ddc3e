use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use testsniff_syntax::{Depth, Language, LineIndex, ParsedFile, Position, abridge, parse, parse_kotlin, tokens};

use crate::Skip;

/// A place for a syntax tree that is made when first needed.
pub(crate) type TreeCell = OnceLock<Result<ParsedFile, Skip>>;

/// The text of one file, parsed when first needed. Share it to parse the same text only once.
#[derive(Debug)]
pub struct Source {
    text: Arc<str>,
    language: Language,
    outline: OnceLock<Arc<Outline>>,
    full: TreeCell,
    lines: OnceLock<LineIndex>,
    was_parsed: AtomicBool,
}

/// A file's declarations. They are all that is kept of production code.
#[derive(Debug)]
pub(super) struct Outline {
    text: Arc<str>,
    language: Language,
    tree: TreeCell,
}

impl Source {
    /// A byte-order mark at the start is dropped.
    pub fn new(text: &str, language: Language) -> Arc<Self> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text).into();
        let (outline, full, lines, was_parsed) = Default::default();
        Arc::new(Self { text, language, outline, full, lines, was_parsed })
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

    /// The spans in an outline are those of the tree's own, shortened text.
    pub fn syntax(&self, depth: Depth) -> Result<&ParsedFile, &Skip> {
        match depth {
            Depth::Full => self.syntax_in(&self.full),
            // Only the whole text has an error on its right line.
            Depth::Outline => self.outline().syntax().or_else(|skip| self.syntax(Depth::Full).and(Err(skip))),
        }
    }

    /// The full tree: the one that is kept here if there is one, else one that lasts only as long as `cell`.
    pub(super) fn syntax_in<'a>(&'a self, cell: &'a TreeCell) -> Result<&'a ParsedFile, &'a Skip> {
        self.was_parsed.store(true, Ordering::Relaxed);
        let parse = || parse_safely(&self.text, self.language, Depth::Full);
        self.full.get().unwrap_or_else(|| cell.get_or_init(parse)).as_ref()
    }

    pub(super) fn outline(&self) -> &Arc<Outline> {
        let (language, tree) = (self.language, OnceLock::new());
        self.outline.get_or_init(|| Arc::new(Outline { text: abridge(&self.text, language), language, tree }))
    }

    /// Whether anything has needed this text's syntax.
    pub fn was_parsed(&self) -> bool {
        self.was_parsed.load(Ordering::Relaxed) || self.outline.get().is_some_and(|outline| outline.was_parsed())
    }
}

impl Outline {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn syntax(&self) -> Result<&ParsedFile, &Skip> {
        let parse = || parse_safely(&self.text, self.language, Depth::Outline);
        self.tree.get_or_init(|| parse().map_err(|skip| Skip { line: None, ..skip })).as_ref()
    }

    pub fn was_parsed(&self) -> bool {
        self.tree.get().is_some()
    }

    /// Whether the two differ only in layout, comments and bodies.
    pub fn declares_the_same_as(&self, other: &Self) -> bool {
        let words = |text| tokens(text).map(|token| token.text);
        match self.language {
            Language::Java => self.text == other.text || words(&self.text).eq(words(&other.text)),
            Language::Kotlin => {
                self.was_parsed()
                    && matches!((self.syntax(), other.syntax()), (Ok(old), Ok(new)) if old.declares_the_same_as(new))
            }
        }
    }
}

/// A panic is caught here, so that it costs this file and not the tests that merely refer to it.
fn parse_safely(text: &Arc<str>, language: Language, depth: Depth) -> Result<ParsedFile, Skip> {
    let parse = match language {
        Language::Java => parse,
        Language::Kotlin => parse_kotlin,
    };
    match catch_unwind(AssertUnwindSafe(|| parse(text, depth))) {
        Ok(parsed) => parsed.map_err(|error| Skip { line: error.line, cause: error.to_string() }),
        Err(panic) => Err(Skip::panicked(&*panic)),
    }
}
