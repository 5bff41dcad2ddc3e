//! The findings of one file, with the lines that they show.

use std::borrow::Cow;

use serde::Serialize;
use testsniff_rules::{Finding, Safety};

use super::code::{Hunk, Window, clipped, hunks, line_of, shown_lines, window};
use crate::fingerprint::shown_with_fingerprints;
use crate::page::Pool;
use crate::printable::OwnerName;
use crate::{FileReport, Fingerprint, Options, printable};

#[derive(Serialize)]
pub(super) struct FileData<'a> {
    path: Cow<'a, str>,
    owners: Pool<String>,
    messages: Pool<Cow<'a, str>>,
    findings: Vec<Row<'a>>,
    /// Number and text.
    lines: Vec<(u32, Cow<'a, str>)>,
}

/// After the fingerprint: the indexes of rule, severity, owner and message; then the start, the end, and the first and
/// last line to show.
#[derive(Serialize)]
struct Row<'a>(Fingerprint, usize, usize, u32, u32, [u32; 6], Extras<'a>);

#[derive(Serialize)]
struct Extras<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    fix: Option<FixData<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    related: Vec<Place<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    window: Option<Window>,
}

/// Path, line, message and code.
type Place<'a> = (Cow<'a, str>, u32, Cow<'a, str>, Cow<'a, str>);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct FixData<'a> {
    title: Cow<'a, str>,
    is_safe: bool,
    hunks: Vec<Hunk>,
}

impl<'a> FileData<'a> {
    pub fn new(file: &'a FileReport, options: &'a Options) -> Self {
        let source = &file.analysis.source;
        let (mut owners, mut messages) = (Pool::default(), Pool::default());
        let (mut findings, mut lines) = (Vec::new(), Vec::new());
        for (finding, fingerprint) in shown_with_fingerprints(file, options) {
            let Finding { rule, severity, owner, start, end, message, .. } = finding;
            let (first, last) = shown_lines(source, finding);
            // Findings are sorted by place, so each line is added once.
            let first_new = lines.last().map_or(first, |&(added, _)| first.max(added + 1));
            lines.extend((first_new..=last).map(|line| (line, clipped(line_of(source, line)))));
            let (owner, message) =
                (owners.index_of(OwnerName(owner).to_string()), messages.index_of(printable(message)));
            let place = [start.line, start.column, end.line, end.column, first, last];
            let extras = Extras::new(file, finding);
            findings.push(Row(fingerprint, rule.index(), *severity as usize, owner, message, place, extras));
        }
        Self { path: printable(&file.path.reached), owners, messages, findings, lines }
    }
}

impl<'a> Extras<'a> {
    fn new(file: &'a FileReport, finding: &'a Finding) -> Self {
        let source = &file.analysis.source;
        let fix = finding.fix.as_ref().map(|fix| FixData {
            title: printable(&fix.title),
            is_safe: fix.safety == Safety::Safe,
            hunks: hunks(source, &fix.edits),
        });
        let related = finding.related.iter().map(|place| {
            let code = if place.file.is_none() { line_of(source, place.start.line).trim() } else { "" };
            (printable(&file.path_of(place).reached), place.start.line, printable(&place.message), clipped(code))
        });
        Self { fix, related: related.collect(), window: window(source, finding) }
    }
}
