//! The limits on a file, and what can be wrong with one.

use std::time::Duration;

pub const MAX_FILE_BYTES: usize = 16 << 20;
/// Counted in levels of the grammar: each term of a concatenation or call chain is one.
pub const MAX_NESTING: usize = 20_000;
/// How many tokens tree-sitter is given at once. It takes up to 600 bytes for each.
pub const MAX_TOKENS_AT_ONCE: usize = 1_000_000;
pub const MAX_PARSE_TIME: Duration = Duration::from_secs(20);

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
    #[error("binary data, not source code (UTF-16 needs a byte-order mark or --encoding)")]
    Binary,
    #[error("larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("nested deeper than the limit of {MAX_NESTING} levels")]
    TooDeep,
    #[error("more than the limit of {MAX_TOKENS_AT_ONCE} tokens would have to be parsed at once")]
    TooManyTokens,
    #[error("not parsed within the limit of {} seconds", MAX_PARSE_TIME.as_secs())]
    TooSlow,
}

/// A problem at a byte offset, or in the file as a whole.
pub(crate) struct Fault {
    pub offset: Option<u32>,
    pub problem: Problem,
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
