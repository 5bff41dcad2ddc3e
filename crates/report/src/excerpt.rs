use std::borrow::Cow;

use testsniff_model::Source;
use testsniff_rules::Finding;

use crate::printable;

const MAX_BYTES: usize = 160;
/// What is kept in front of the finding when a line is clipped.
const LEAD_BYTES: usize = 40;

/// The first line of a finding without its indentation, printable, and clipped to a window around the finding.
pub(crate) struct Excerpt<'a> {
    pub before: Cow<'a, str>,
    pub marked: Cow<'a, str>,
    pub after: Cow<'a, str>,
}

impl<'a> Excerpt<'a> {
    pub fn new(source: &'a Source, finding: &Finding) -> Self {
        let text = source.text();
        let line = source.lines().line_span(text, finding.start.line).range();
        let start = finding.span.range().start.min(line.end);
        let before = text[line.start..start].trim_start();
        let rest = text[start..line.end].trim_end();

        let lead = MAX_BYTES.saturating_sub(rest.len()).max(LEAD_BYTES);
        let kept_before = &before[before.ceil_char_boundary(before.len().saturating_sub(lead))..];
        let kept_rest = &rest[..rest.floor_char_boundary(MAX_BYTES - kept_before.len())];
        let (marked, after) = kept_rest.split_at(finding.span.range().len().min(kept_rest.len()));

        let mut excerpt =
            Self { before: printable_code(kept_before), marked: printable_code(marked), after: printable_code(after) };
        if kept_before.len() < before.len() {
            excerpt.before.to_mut().insert_str(0, "...");
        }
        if kept_rest.len() < rest.len() {
            excerpt.after.to_mut().push_str("...");
        }
        excerpt
    }
}

fn printable_code(code: &str) -> Cow<'_, str> {
    if code.contains('\t') { printable(&code.replace('\t', "    ")).into_owned().into() } else { printable(code) }
}
