//! The steps from a text to its [`ParsedFile`].

use std::sync::Arc;
use std::time::Instant;

use super::lower::lower;
use super::parser::valid_tree;
use super::remembered::Remembered;
use super::{assemble, cutter, validity};
use crate::error::{Fault, MAX_FILE_BYTES, MAX_NESTING, MAX_PARSE_TIME, ParseError, Problem};
use crate::{Depth, Language, LineIndex, ParsedFile, abridge, scopes};

/// Parses a file of any Java version up to 25. The tree of an outline has a shortened text of its own, and
/// so have its errors.
pub fn parse(text: &Arc<str>, depth: Depth) -> Result<ParsedFile, ParseError> {
    match depth {
        Depth::Full => parse_all(text),
        Depth::Outline => parse_all(&abridge(text, Language::Java)),
    }
}

fn parse_all(text: &Arc<str>) -> Result<ParsedFile, ParseError> {
    let deadline = Instant::now() + MAX_PARSE_TIME;
    // A piece that fails says little: only the whole file shows whether there is an error, and where.
    finish(in_pieces(text, deadline).map_or_else(|| as_a_whole(text, deadline), Ok), text)
}

/// The same as [`parse`] in full, but slower, as tree-sitter reads all of the text. Tests compare the two.
pub fn parse_whole(text: &Arc<str>) -> Result<ParsedFile, ParseError> {
    finish(as_a_whole(text, Instant::now() + MAX_PARSE_TIME), text)
}

/// Runs tree-sitter alone on a text, which is the floor that benchmarks compare with. Returns whether the text is valid.
pub fn parse_and_discard(text: &str) -> bool {
    valid_tree(text, Instant::now() + MAX_PARSE_TIME).is_ok()
}

fn in_pieces(text: &Arc<str>, deadline: Instant) -> Option<ParsedFile> {
    assemble::from_pieces(text, &cutter::cut(code_of(text).ok()?)?, &Remembered::until(deadline))
}

fn as_a_whole(text: &Arc<str>, deadline: Instant) -> Result<ParsedFile, Fault> {
    let code = code_of(text)?;
    let whole = lower(&valid_tree(code, deadline)?, code, MAX_NESTING)?;
    assemble::from_whole(text, &whole, &Remembered::until(deadline))
}

fn code_of(text: &str) -> Result<&str, Problem> {
    // Java ignores a Ctrl-Z at the end of a file.
    (text.len() <= MAX_FILE_BYTES).then(|| text.trim_end_matches(['\u{1a}', '\n', '\r'])).ok_or(Problem::TooLarge)
}

fn finish(file: Result<ParsedFile, Fault>, text: &str) -> Result<ParsedFile, ParseError> {
    let finished = file.and_then(|mut file| {
        scopes::link_variables(&mut file);
        validity::reject_invalid_forms(&file)?;
        file.index_nodes();
        Ok(file)
    });
    finished.map_err(|Fault { offset, problem }| {
        let line = offset.map(|offset| LineIndex::new(text).line_of(offset));
        ParseError { line, problem }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tokens;

    const SAMPLE: &str = include_str!("../../tests/every_construct.java");

    #[test]
    fn every_construct_can_be_parsed_in_pieces() {
        let (text, deadline) = (SAMPLE.into(), Instant::now() + MAX_PARSE_TIME);
        assert_eq!(in_pieces(&text, deadline), Some(as_a_whole(&text, deadline).ok().unwrap()));
    }

    #[test]
    fn no_edit_makes_pieces_differ_from_the_whole() {
        let strays = ["", " ", ";", ",", ".", "(", ")", "{", "}", "\"", "'", "/*", "\\", "a ", "1", "else ", "@"];
        for (token, stray) in tokens(SAMPLE).zip(strays.iter().cycle()) {
            let kept_from = token.offset + if stray.is_empty() { token.text.len() } else { 0 };
            let text = [&SAMPLE[..token.offset], stray, &SAMPLE[kept_from..]].concat().into();
            assert!(parse(&text, Depth::Full) == parse_whole(&text), "{stray:?} at {token:?}");
        }
    }
}
