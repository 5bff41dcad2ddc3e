//! `html`: the data that `web/report` draws. `web/report/data.js` describes it from the other side.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::{self, Write};

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use serde::Serialize;
use testsniff_model::Source;
use testsniff_rules::{Finding, RuleId};

use crate::printable::{OwnerName, printable_in_columns};
use crate::rule_docs::{examples, explanations};
use crate::stream::Lazy;
use crate::{FileReport, Options, Page, Report, Summary, printable};

/// The most lines shown after a finding's first.
const MAX_LINES_AFTER: u32 = 8;
const MAX_LINE_BYTES: usize = 400;

/// Values that are written once and referred to by index.
type Pool<T> = IndexSet<T, FxBuildHasher>;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Data<'a, Files> {
    tests: usize,
    test_files: usize,
    /// The run's result in one line.
    summary: String,
    min_severity: usize,
    rules: Vec<RuleData>,
    files: Files,
    /// Path and reason.
    skipped: Vec<(Cow<'a, str>, String)>,
}

#[derive(Serialize)]
struct RuleData {
    id: &'static str,
    summary: &'static str,
    explanations: Vec<(&'static str, &'static str)>,
    examples: Vec<(&'static str, String)>,
}

#[derive(Serialize)]
struct FileData<'a> {
    path: Cow<'a, str>,
    owners: Vec<String>,
    messages: Vec<Cow<'a, str>>,
    findings: Vec<Row>,
    /// Number and text.
    lines: Vec<(u32, Cow<'a, str>)>,
}

/// The indexes of rule, severity, owner and message; the start and the end; the first and last line to show.
#[derive(Serialize)]
struct Row(usize, usize, usize, usize, u32, u32, u32, u32, u32, u32);

pub(super) fn write(report: &Report, options: &Options, out: &mut impl Write) -> io::Result<()> {
    let summary = Summary::new(report);
    let with_findings = report.files.iter().filter(|file| options.shown(file).next().is_some());
    let skipped = report
        .skipped
        .iter()
        .map(|file| (printable(&file.path.reached), printable(&file.skip.to_string()).into_owned()));
    let data = Data {
        tests: summary.tests,
        test_files: summary.test_files,
        summary: summary.to_string(),
        min_severity: options.min_severity as usize,
        rules: RuleId::all().map(rule_data).collect(),
        files: Lazy(with_findings.map(|file| file_data(file, options))),
        skipped: skipped.collect(),
    };
    let page = Page {
        title: &title(report),
        subtitle: &data.summary,
        body: include_str!("../../web/report/body.html"),
        style: include_str!("../../web/report/report.css"),
        scripts: &[
            include_str!("../../web/report/data.js"),
            include_str!("../../web/report/filter.js"),
            include_str!("../../web/report/code.js"),
            include_str!("../../web/report/overview.js"),
            include_str!("../../web/report/findings.js"),
            include_str!("../../web/report/main.js"),
        ],
    };
    page.write(&data, out)
}

fn title(report: &Report) -> String {
    let apps = report.files.iter().map(|file| &file.app).chain(report.skipped.iter().map(|file| &file.app));
    let apps: BTreeSet<_> = apps.collect();
    match (apps.first(), apps.len()) {
        (None, _) => "Test smells".to_owned(),
        (Some(app), 1) => format!("Test smells in {app}"),
        (Some(_), count) => format!("Test smells in {count} projects"),
    }
}

fn rule_data(rule: RuleId) -> RuleData {
    RuleData {
        id: rule.id,
        summary: rule.summary,
        explanations: explanations(&rule).collect(),
        examples: examples(&rule).collect(),
    }
}

fn file_data<'a>(file: &'a FileReport, options: &'a Options) -> FileData<'a> {
    let source = &file.analysis.source;
    let (mut owners, mut messages) = (Pool::default(), Pool::default());
    let (mut findings, mut lines) = (Vec::new(), Vec::new());
    for finding in options.shown(file) {
        let Finding { rule, severity, owner, start, end, message, .. } = finding;
        let (first, last) = shown_lines(source, finding);
        // Findings are sorted by place, so each line is added once.
        let first_new = lines.last().map_or(first, |&(added, _)| first.max(added + 1));
        lines.extend((first_new..=last).map(|line| (line, clipped(line_of(source, line)))));
        let (owner, message) = (owners.insert_full(owner).0, messages.insert_full(message).0);
        findings.push(Row(
            rule.index(),
            *severity as usize,
            owner,
            message,
            start.line,
            start.column,
            end.line,
            end.column,
            first,
            last,
        ));
    }
    FileData {
        path: printable(&file.path.reached),
        owners: owners.into_iter().map(|owner| OwnerName(owner).to_string()).collect(),
        messages: messages.into_iter().map(|message| printable(message)).collect(),
        findings,
        lines,
    }
}

/// The finding with a line on each side. Many mark only a method's name or a keyword, and get the block that follows.
fn shown_lines(source: &Source, Finding { start, end, .. }: &Finding) -> (u32, u32) {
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

fn line_of(source: &Source, line: u32) -> &str {
    &source.text()[source.lines().line_span(source.text(), line).range()]
}

fn clipped(line: &str) -> Cow<'_, str> {
    let kept = printable_in_columns(&line[..line.floor_char_boundary(MAX_LINE_BYTES)]);
    if line.len() > MAX_LINE_BYTES { kept + "…" } else { kept }
}
