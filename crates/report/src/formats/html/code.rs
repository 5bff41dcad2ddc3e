//! The source text that the page shows: the lines around a finding, and those that its fix changes.

use std::borrow::Cow;
use std::ops::Range;

use serde::Serialize;
use testsniff_model::Source;
use testsniff_rules::{Edit, Finding};

use crate::printable::printable_in_columns;

/// The most lines shown after a finding's first.
const MAX_LINES_AFTER: u32 = 8;
/// The most lines shown of each side of a change.
const MAX_CHANGED_LINES: usize = 24;
const MAX_LINE_BYTES: usize = 400;
/// What is kept of a long line in front of a finding or an edit.
const LEAD_BYTES: usize = 120;

/// The part of a long line that holds a finding: how far left that moves the columns, and the text.
#[derive(Serialize)]
pub(super) struct Window(u32, String);

/// The number of the first line, the lines that go, and those that come.
#[derive(Serialize)]
pub(super) struct Hunk(u32, Vec<String>, Vec<String>);

/// The finding with a line on each side. Many mark only a method's name or a keyword, and get the block that follows.
pub(super) fn shown_lines(source: &Source, Finding { start, end, .. }: &Finding) -> (u32, u32) {
    let limit = (start.line + MAX_LINES_AFTER).min(source.lines().line_count());
    let indent = |line| line_of(source, line).find(|character: char| !character.is_whitespace());
    let is_in_block = |&line: &u32| match indent(line) {
        None => indent(line - 1) > indent(start.line),
        depth => depth >= indent(start.line),
    };
    let opens_block = line_of(source, end.line).trim_end().ends_with('{');
    let block_end = (end.line + 1..=limit).take_while(|line| opens_block && is_in_block(line)).last();
    ((start.line - 1).max(1), block_end.unwrap_or(limit.min(end.line + 1)))
}

/// `None` if the start of the line, as [`clipped`] keeps it, shows the finding as well.
pub(super) fn window(source: &Source, finding: &Finding) -> Option<Window> {
    let (text, marked) = (source.text(), finding.span.range());
    let line = line_around(source, marked.start);
    let from = lead_start(text, &line, marked.start);
    let is_cut = marked.end.min(line.end) > line.start + MAX_LINE_BYTES;
    (is_cut && from > line.start).then(|| {
        // The ellipsis takes one column.
        let shift = source.lines().position(from as u32).column - 2;
        Window(shift, format!("…{}", clipped(&text[from..line.end])))
    })
}

/// Edits on the same or neighbouring lines make one hunk.
pub(super) fn hunks(source: &Source, edits: &[Edit]) -> Vec<Hunk> {
    let line = |offset| source.lines().line_of(offset);
    edits.chunk_by(|one, next| line(next.span.start) <= line(one.span.end) + 1).map(|run| hunk(source, run)).collect()
}

fn hunk(source: &Source, edits: &[Edit]) -> Hunk {
    let text = source.text();
    let (start, end) = (edits[0].span.range().start, edits[edits.len() - 1].span.range().end);
    let first_line = line_around(source, start);
    let from = if first_line.len() > MAX_LINE_BYTES { lead_start(text, &first_line, start) } else { first_line.start };
    let to = line_around(source, end).end.min(text.ceil_char_boundary(end + MAX_LINE_BYTES)).max(end);
    let lead = if from > first_line.start { "…" } else { "" };

    let (old, mut new, mut copied) = ([lead, &text[from..to]].concat(), lead.to_owned(), from);
    for Edit { span, replacement } in edits {
        new.extend([&text[copied..span.range().start], replacement]);
        copied = span.range().end;
    }
    new.push_str(&text[copied..to]);

    let (old, new): (Vec<_>, Vec<_>) = (old.lines().collect(), new.lines().collect());
    let same_before = old.iter().zip(&new).take_while(|(one, other)| one == other).count();
    let (old, new) = (&old[same_before..], &new[same_before..]);
    let same_after = old.iter().rev().zip(new.iter().rev()).take_while(|(one, other)| one == other).count();
    let changed = |lines: &[&str]| {
        let lines = &lines[..lines.len() - same_after];
        let rest = (lines.len() > MAX_CHANGED_LINES).then(|| "…".to_owned());
        lines.iter().take(MAX_CHANGED_LINES).map(|line| clipped(line).into()).chain(rest).collect()
    };
    Hunk(source.lines().line_of(start as u32) + same_before as u32, changed(old), changed(new))
}

fn lead_start(text: &str, line: &Range<usize>, offset: usize) -> usize {
    text.floor_char_boundary(offset.saturating_sub(LEAD_BYTES)).max(line.start)
}

fn line_around(source: &Source, offset: usize) -> Range<usize> {
    source.lines().line_span(source.text(), source.lines().line_of(offset as u32)).range()
}

pub(super) fn line_of(source: &Source, line: u32) -> &str {
    &source.text()[source.lines().line_span(source.text(), line).range()]
}

pub(super) fn clipped(line: &str) -> Cow<'_, str> {
    let kept = printable_in_columns(&line[..line.floor_char_boundary(MAX_LINE_BYTES)]);
    if line.len() > MAX_LINE_BYTES { kept + "…" } else { kept }
}
