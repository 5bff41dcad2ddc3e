//! `json`. Keys may be added; any other change needs a new `version`.

use std::io;

use serde::Serialize;
use testsniff_rules::{Finding, RuleSet};

use crate::stream::{Lazy, Stream, write_json};
use crate::{Options, Report};

#[derive(Serialize)]
struct Document<Files, Skips> {
    version: u32,
    files: Files,
    skipped: Skips,
}

#[derive(Serialize)]
struct File<'a, Findings> {
    path: &'a str,
    production: Option<&'a str>,
    tests: usize,
    not_applied: Vec<&'a str>,
    findings: Findings,
}

#[derive(Serialize)]
struct Entry<'a> {
    rule: &'a str,
    severity: &'a str,
    class: &'a str,
    method: &'a str,
    line: u32,
    column: u32,
    end_line: u32,
    end_column: u32,
    message: &'a str,
}

#[derive(Serialize)]
struct Skipped<'a> {
    path: &'a str,
    line: Option<u32>,
    reason: String,
}

pub(super) fn write(report: &Report, options: &Options, out: &mut Stream) -> io::Result<()> {
    let files = report.files.iter().map(|file| File {
        path: &file.path.reached,
        production: file.production.as_ref().map(|path| &*path.reached),
        tests: file.analysis.tests.len(),
        not_applied: RuleSet::all().without(file.analysis.applied).iter().map(|rule| rule.id).collect(),
        findings: Lazy(options.shown(file).map(entry)),
    });
    let skipped = report.skipped.iter().map(|file| Skipped {
        path: &file.path.reached,
        line: file.skip.line,
        reason: file.skip.to_string(),
    });
    write_json(&Document { version: 1, files: Lazy(files), skipped: Lazy(skipped) }, out)
}

fn entry(finding: &Finding) -> Entry<'_> {
    Entry {
        rule: finding.rule.id,
        severity: finding.severity.name(),
        class: &finding.owner.class,
        method: &finding.owner.method,
        line: finding.start.line,
        column: finding.start.column,
        end_line: finding.end.line,
        end_column: finding.end.column,
        message: &finding.message,
    }
}
