//! Runs tree-sitter.

use std::ops::ControlFlow;
use std::time::Instant;

use tree_sitter::{Language, ParseOptions, ParseState, Parser, Tree};

use crate::error::{Fault, Problem};

pub(crate) fn parser_for(grammar: &Language) -> Parser {
    let mut parser = Parser::new();
    parser.set_language(grammar).expect("the grammar is built for this version of tree-sitter");
    parser
}

pub(crate) fn run(parser: &mut Parser, text: &[u8], deadline: Instant) -> Result<Tree, Problem> {
    // UTF-16 has a NUL in its first character.
    if text.iter().take(4).any(|&byte| byte == 0) {
        return Err(Problem::Binary);
    }
    let mut in_time = |_: &ParseState| match Instant::now() < deadline {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    };
    parser.reset();
    let options = ParseOptions::new().progress_callback(&mut in_time);
    let mut read = |offset: usize, _| text.get(offset..).unwrap_or_default();
    parser.parse_with_options(&mut read, None, Some(options)).ok_or(Problem::TooSlow)
}

pub(crate) fn first_error(tree: &Tree, text: &str) -> Fault {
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
