//! Runs tree-sitter on Java.

use std::cell::RefCell;
use std::time::Instant;

use tree_sitter::{Parser, Tree};

use super::grammar::GRAMMAR;
use super::validity;
use crate::error::{Fault, MAX_TOKENS_AT_ONCE, Problem};
use crate::parser::{first_error, parser_for, run};

/// The parser's tree of a text that has no syntax error.
pub(crate) fn valid_tree(text: &str, deadline: Instant) -> Result<Tree, Fault> {
    if text.len() > MAX_TOKENS_AT_ONCE && crate::tokens(text).nth(MAX_TOKENS_AT_ONCE).is_some() {
        return Err(Problem::TooManyTokens.into());
    }
    let mut tree = run_parser(text.as_bytes(), deadline)?;
    if tree.root_node().has_error()
        && let Some(plain) = validity::with_plain_names(text)
    {
        tree = run_parser(&plain, deadline)?;
    }
    match tree.root_node().has_error() {
        true if text.contains('\0') => Err(Problem::Binary.into()),
        true => Err(first_error(&tree, text)),
        false => Ok(tree),
    }
}

fn run_parser(text: &[u8], deadline: Instant) -> Result<Tree, Problem> {
    thread_local! {
        static PARSER: RefCell<Parser> = RefCell::new(parser_for(&GRAMMAR.language));
    }
    PARSER.with_borrow_mut(|parser| run(parser, text, deadline))
}
