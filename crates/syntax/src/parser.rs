use std::cell::RefCell;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tree_sitter::{ParseOptions, ParseState, Parser, Point, Range, Tree};

use crate::grammar::GRAMMAR;
use crate::{JavaFile, LineIndex, header, lower, scopes, validity};

pub const MAX_FILE_BYTES: usize = 16 << 20;
/// Counted in levels of the grammar: each term of a concatenation or call chain is one.
pub const MAX_NESTING: usize = 20_000;
pub const MAX_PARSE_TIME: Duration = Duration::from_secs(20);

/// How much of a file to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Depth {
    /// Declarations only: bodies and values are empty.
    Outline,
    Full,
}

/// Why a text has no syntax tree.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem}")]
pub struct ParseError {
    pub line: Option<u32>,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("syntax error: {0}")]
    Syntax(String),
    #[error("binary data, not Java source (UTF-16 needs a byte-order mark or --encoding)")]
    Binary,
    #[error("larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("nested deeper than the limit of {MAX_NESTING} levels")]
    TooDeep,
    #[error("not parsed within the limit of {} seconds", MAX_PARSE_TIME.as_secs())]
    TooSlow,
}

/// A problem at a byte offset, or in the file as a whole.
pub(crate) struct Fault {
    offset: Option<u32>,
    problem: Problem,
}

impl Fault {
    pub fn new(offset: u32, problem: Problem) -> Self {
        Self { offset: Some(offset), problem }
    }
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self { offset: None, problem }
    }
}

/// Parses a file of any Java version up to 25.
pub fn parse(text: &Arc<str>, depth: Depth) -> Result<JavaFile, ParseError> {
    let build = || {
        let header = header::plain_declarations(text);
        let tree = valid_tree(text, header.last().map_or(0, |last| last.end as usize))?;
        let mut file = lower::lower(&header, &tree, text, depth)?;
        if depth == Depth::Full {
            scopes::link_variables(&mut file);
        }
        validity::reject_invalid_forms(&file)?;
        file.index_members();
        Ok(file)
    };
    build().map_err(|Fault { offset, problem }| {
        let line = offset.map(|offset| LineIndex::new(text).line_of(offset));
        ParseError { line, problem }
    })
}

/// Runs the parser alone on a whole text, which is the floor that benchmarks compare with. Returns whether the text is valid.
pub fn parse_and_discard(text: &str) -> bool {
    valid_tree(text, 0).is_ok()
}

/// The tree of the text from `start` on.
fn valid_tree(text: &str, start: usize) -> Result<Tree, Fault> {
    if text.len() > MAX_FILE_BYTES {
        return Err(Problem::TooLarge.into());
    }
    // Java ignores a Ctrl-Z at the end of a file.
    let text = text.trim_end_matches(['\u{1a}', '\n', '\r']);
    let head = &text.as_bytes()[..text.len().min(4)];
    if head.contains(&0) {
        return Err(Problem::Binary.into());
    }
    let mut tree = run_parser(text.as_bytes(), start)?;
    if tree.root_node().has_error()
        && let Some(plain) = validity::with_plain_names(text)
    {
        tree = run_parser(&plain, start)?;
    }
    match tree.root_node().has_error() {
        true if text.contains('\0') => Err(Problem::Binary.into()),
        true => Err(first_error(&tree, text)),
        false => Ok(tree),
    }
}

fn run_parser(text: &[u8], start: usize) -> Result<Tree, Problem> {
    thread_local! {
        static PARSER: RefCell<Parser> = {
            let mut parser = Parser::new();
            parser.set_language(&GRAMMAR.language).expect("the grammar is built for this version of tree-sitter");
            RefCell::new(parser)
        };
    }
    let deadline = Instant::now() + MAX_PARSE_TIME;
    let mut in_time = |_: &ParseState| match Instant::now() < deadline {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    };
    PARSER.with_borrow_mut(|parser| {
        parser.reset();
        // Only byte offsets are read from the tree, so its rows and columns may start anywhere.
        let (start_point, end_point) = (Point::new(0, 0), Point::new(u32::MAX as usize, 0));
        let rest = Range { start_byte: start, end_byte: u32::MAX as usize, start_point, end_point };
        parser.set_included_ranges(&[rest]).expect("one range is always in order");
        let options = ParseOptions::new().progress_callback(&mut in_time);
        let mut read = |offset: usize, _| text.get(offset..).unwrap_or_default();
        parser.parse_with_options(&mut read, None, Some(options)).ok_or(Problem::TooSlow)
    })
}

fn first_error(tree: &Tree, text: &str) -> Fault {
    let mut cursor = tree.walk();
    let mut node = cursor.node();
    while let Some(inner) = node.children(&mut cursor).find(|child| child.has_error()) {
        node = inner;
    }
    let syntax = |offset: usize, what: String| Fault::new(offset as u32, Problem::Syntax(what));
    if node.is_missing() {
        return syntax(node.start_byte(), format!("missing `{}`", node.kind()));
    }
    // An error that runs to the end holds the valid start of an unclosed construct, so its start says little.
    if node.end_byte() >= text.trim_end().len() && node.child_count() > 1 {
        return syntax(text.trim_end().len(), "the file ends inside an unclosed construct".into());
    }
    syntax(
        node.start_byte(),
        format!("unexpected {}", describe_start(text.get(node.start_byte()..).unwrap_or_default())),
    )
}

/// A character that may be invisible, or look like another, is given by its number.
fn describe_start(rest: &str) -> String {
    let token = crate::tokens(rest).next().map_or("", |token| token.text);
    match token.chars().next() {
        Some(first) if !first.is_ascii_graphic() && !first.is_alphanumeric() => {
            format!("character U+{:04X}", first as u32)
        }
        _ => format!("`{}`", token.chars().take_while(|c| !c.is_control()).take(30).collect::<String>()),
    }
}
