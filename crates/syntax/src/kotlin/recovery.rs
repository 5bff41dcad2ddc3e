//! Blanks out the statements and declarations that the grammar rejects, so that the rest of a file can be read.
//!
//! The parser's own recovery can lose a whole class to one bad token, so parts are tried one by one instead.

use std::cell::RefCell;
use std::ops::Range;
use std::time::Instant;

use tree_sitter::{Parser, Tree};

use super::concrete::GRAMMAR;
use super::glance::nesting;
use super::respelling::respell;
use super::tokens::tokens_and_comments;
use crate::error::{Fault, Problem};
use crate::parser::{first_error, parser_for, run};
use crate::{Span, Token};

/// How far into nested braces the search for the smallest rejected part goes.
const MAX_LEVELS: usize = 8;

thread_local! {
    static PARSER: RefCell<Parser> = RefCell::new(parser_for(&GRAMMAR));
}

/// A tree without errors, and the parts of the text that it was made without, in order.
pub(super) fn valid_tree(text: &str, deadline: Instant) -> Result<(Tree, Vec<Span>), Fault> {
    let mut recovery = Recovery { text, code: text.into(), deadline, rejected: Vec::new() };
    // The grammar does not take a lone CR for the end of a line.
    for at in memchr::memchr_iter(b'\r', text.as_bytes()).filter(|&at| !text[at..].starts_with("\r\n")) {
        recovery.code[at] = b'\n';
    }
    let whole = recovery.parse(&recovery.code)?;
    if !whole.root_node().has_error() {
        return Ok((whole, Vec::new()));
    }
    let tokens: Vec<_> = tokens_and_comments(text).filter(|token| !token.is_comment()).collect();
    if tokens.iter().any(|token| token.text == "\0") {
        return Err(Problem::Binary.into());
    }
    // These are surely the file's fault, not the grammar's.
    let is_conflict_marker = |token: &Token| text[token.offset..].starts_with("<<<<<<< ");
    if tokens.iter().map(nesting).sum::<i32>() != 0 || tokens.iter().any(is_conflict_marker) {
        return Err(first_error(&whole, text));
    }
    respell(text, &tokens, &mut recovery.code);
    recovery.blank_rejected(&tokens, 0)?;
    let rest = recovery.parse(&recovery.code)?;
    match rest.root_node().has_error() {
        true => Ok((recovery.parse(b"")?, vec![Span::new(0..text.len())])),
        false => Ok((rest, recovery.rejected)),
    }
}

struct Recovery<'a> {
    text: &'a str,
    code: Vec<u8>,
    deadline: Instant,
    rejected: Vec<Span>,
}

impl Recovery<'_> {
    fn parse(&self, code: &[u8]) -> Result<Tree, Problem> {
        PARSER.with_borrow_mut(|parser| run(parser, code, self.deadline))
    }

    fn blank_rejected(&mut self, tokens: &[Token], level: usize) -> Result<(), Problem> {
        for part in self.parts(tokens) {
            let span = part[0].span().to(part[part.len() - 1].span());
            if self.is_valid(span)? {
                continue;
            }
            let known = self.rejected.len();
            for inside in brace_groups(part).filter(|_| level < MAX_LEVELS) {
                self.blank_rejected(&part[inside], level + 1)?;
            }
            if !self.is_valid(span)? {
                self.code[span.range()].fill(b' ');
                self.rejected.truncate(known);
                self.rejected.push(span);
            }
        }
        Ok(())
    }

    /// Whether it parses at the top of a file, as a member, in an enum or in a lambda.
    fn is_valid(&self, part: Span) -> Result<bool, Problem> {
        for (before, after) in [("", "\n"), ("class A {\n", "\n}"), ("enum class A {\n", "\n}"), ("a {\n", "\n}")] {
            let code = [before.as_bytes(), &self.code[part.range()], after.as_bytes()].concat();
            if !self.parse(&code)?.root_node().has_error() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The statements or declarations in a run of tokens, as far as line breaks tell them apart.
    fn parts<'t, 'a>(&self, tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
        let (mut parts, mut start, mut open) = (Vec::new(), 0, 0);
        let mut is_only_annotated = true;
        for (index, token) in tokens.iter().enumerate() {
            let before = index.checked_sub(1).map(|before| tokens[before]);
            let starts_line =
                before.is_none_or(|before| self.text[before.span().end as usize..token.offset].contains(['\n', '\r']));
            if open == 0 && starts_line && !is_only_annotated && before.is_some_and(may_end) && may_start(*token) {
                parts.push(&tokens[start..index]);
                (start, is_only_annotated) = (index, true);
            }
            let is_in_annotation = before.is_some_and(|before| matches!(before.text, "@" | "." | ":"));
            is_only_annotated &=
                open > 0 || is_in_annotation || matches!(token.text, "@" | "." | ":" | "(" | "context");
            open += nesting(token);
        }
        parts.extend(tokens.get(start..).filter(|last| !last.is_empty()));
        parts
    }
}

fn may_end(token: Token) -> bool {
    token.is_word() || token.text.starts_with([')', ']', '}', '"', '\'', '`', '?', '!', '>', ';', '*'])
}

fn may_start(token: Token) -> bool {
    (token.is_word() || token.text.starts_with(['@', '"', '`']))
        && !matches!(token.text, "else" | "catch" | "finally" | "get" | "set" | "by" | "where" | "as")
}

/// What stands inside each outermost pair of braces.
fn brace_groups(tokens: &[Token]) -> impl Iterator<Item = Range<usize>> {
    let mut openings = Vec::new();
    tokens.iter().enumerate().filter_map(move |(index, token)| {
        openings.extend((token.text == "{").then_some(index + 1));
        let start = (token.text == "}").then(|| openings.pop()).flatten()?;
        openings.is_empty().then_some(start..index)
    })
}
