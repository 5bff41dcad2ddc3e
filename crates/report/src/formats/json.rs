//! `json`. Keys may be added; any other change needs a new `version`.

use std::collections::BTreeMap;
use std::io;

use serde::Serialize;
use testsniff_rules::{Finding, RuleSet, Safety};
use testsniff_syntax::Position;

use crate::fingerprint::shown_in_file;
use crate::fixable::replacements;
use crate::stream::{Lazy, Stream, write_json};
use crate::{FileReport, Fingerprint, Options, Report};

/// A generated line can be long, and have a finding in each of its terms.
const MOST_LINE_BYTES: usize = 1000;

#[derive(Serialize)]
struct Document<'a, Files, Skips> {
    version: u32,
    files: Files,
    skipped: Skips,
    omitted: Omitted<'a>,
}

#[derive(Serialize)]
struct File<'a> {
    path: &'a str,
    production: Option<&'a str>,
    tests: usize,
    not_applied: Vec<&'a str>,
    left_out: Vec<Part<'a>>,
    findings: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Part<'a> {
    line: Option<u32>,
    reason: &'a str,
}

#[derive(Serialize)]
struct Entry<'a> {
    rule: &'a str,
    severity: &'a str,
    class: &'a str,
    method: &'a str,
    parameters: &'a str,
    #[serde(flatten)]
    place: Place,
    message: &'a str,
    fingerprint: Fingerprint,
    source_line: &'a str,
    related: Vec<Related<'a>>,
    fix: Option<Fix<'a>>,
}

#[derive(Serialize)]
struct Place {
    line: u32,
    column: u32,
    end_line: u32,
    end_column: u32,
}

#[derive(Serialize)]
struct Related<'a> {
    path: &'a str,
    #[serde(flatten)]
    place: Place,
    message: &'a str,
}

#[derive(Serialize)]
struct Fix<'a> {
    title: &'a str,
    safe: bool,
    edits: Vec<Replacement>,
}

#[derive(Serialize)]
struct Replacement {
    #[serde(flatten)]
    place: Place,
    replacement: String,
}

#[derive(Serialize)]
struct Skipped<'a> {
    path: &'a str,
    line: Option<u32>,
    reason: String,
    severity: &'a str,
}

#[derive(Serialize)]
struct Omitted<'a> {
    below_min_severity: usize,
    baselined: usize,
    stale_baseline_entries: usize,
    changed_since: Option<&'a str>,
    rules_off: Vec<&'a str>,
    unread_test_files: &'a BTreeMap<String, usize>,
}

pub(super) fn write(report: &Report, options: &Options, out: &mut Stream) -> io::Result<()> {
    let files = report.files.iter().map(|file| File {
        path: &file.path.reached,
        production: file.production.as_ref().map(|path| &*path.reached),
        tests: file.analysis.tests.len(),
        not_applied: ids(RuleSet::all().without(file.analysis.applied)),
        left_out: file.analysis.left_out.iter().map(|part| Part { line: part.line, reason: &part.cause }).collect(),
        findings: shown_in_file(file, options).into_iter().map(|(it, print)| entry(file, it, print)).collect(),
    });
    let skipped = report.skipped.iter().map(|file| Skipped {
        path: &file.path.reached,
        line: file.skip.line,
        reason: file.skip.to_string(),
        severity: file.severity.name(),
    });
    let omissions = &report.omissions;
    let omitted = Omitted {
        below_min_severity: options.hidden(report),
        baselined: omissions.baselined.values().sum(),
        stale_baseline_entries: omissions.stale_entries,
        changed_since: omissions.changed_since.as_deref(),
        rules_off: ids(omissions.rules_off),
        unread_test_files: &omissions.unread,
    };
    write_json(&Document { version: 1, files: Lazy(files), skipped: Lazy(skipped), omitted }, out)
}

fn ids(rules: RuleSet) -> Vec<&'static str> {
    rules.iter().map(|rule| rule.id).collect()
}

fn entry<'a>(file: &'a FileReport, finding: &'a Finding, fingerprint: Fingerprint) -> Entry<'a> {
    let source = &file.analysis.source;
    let line = &source.text()[source.lines().line_span(source.text(), finding.start.line).range()];
    let related = finding.related.iter().map(|related| Related {
        path: &file.path_of(related).reached,
        place: Place::new(related.start, related.end),
        message: &related.message,
    });
    let fix = finding.fix.as_ref().map(|fix| Fix {
        title: &fix.title,
        safe: fix.safety == Safety::Safe,
        edits: replacements(source, &fix.edits)
            .map(|(start, end, replacement)| Replacement { place: Place::new(start, end), replacement })
            .collect(),
    });
    Entry {
        rule: finding.rule.id,
        severity: finding.severity.name(),
        class: &finding.owner.class,
        method: &finding.owner.method,
        parameters: &finding.owner.parameters,
        place: Place::new(finding.start, finding.end),
        message: &finding.message,
        fingerprint,
        source_line: &line[..line.floor_char_boundary(MOST_LINE_BYTES)],
        related: related.collect(),
        fix,
    }
}

impl Place {
    fn new(start: Position, end: Position) -> Self {
        Self { line: start.line, column: start.column, end_line: end.line, end_column: end.column }
    }
}
