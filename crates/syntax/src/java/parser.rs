//! Runs tree-sitter.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::time::Instant;

use tree_sitter::{ParseOptions, ParseState, Parser, Tree};

use super::grammar::GRAMMAR;
use super::validity;
use crate::error::{Fault, MAX_TOKENS_AT_ONCE, Problem};

/// The parser's tree of a text that has no syntax error.
pub(crate) fn valid_tree(text: &str, deadline: Instant) -> Result<Tree, Fault> {
    let head = &text.as_bytes()[..text.len().min(4)];
    if head.contains(&0) {
        return Err(Problem::Binary.into());
    }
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
        static PARSER: RefCell<Parser> = {
            let mut parser = Parser::new();
            parser.set_language(&GRAMMAR.language).expect("the grammar is built for this version of tree-sitter");
            RefCell::new(parser)
        };
    }
    let mut in_time = |_: &ParseState| match Instant::now() < deadline {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    };
    PARSER.with_borrow_mut(|parser| {
        parser.reset();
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
