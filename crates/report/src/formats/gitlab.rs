//! `gitlab`: a Code Quality report.

use std::borrow::Cow;
use std::io;
use std::path::Path;

use serde::Serialize;
use testsniff_rules::Severity;

use crate::fingerprint::shown_with_fingerprints;
use crate::stream::{Lazy, Stream, write_json};
use crate::{Fingerprint, Options, Report, ShownPath, SkippedFile, printable};

#[derive(Serialize)]
struct Issue<'a> {
    description: Cow<'a, str>,
    check_name: &'a str,
    fingerprint: Fingerprint,
    severity: &'a str,
    location: Location<'a>,
}

#[derive(Serialize)]
struct Location<'a> {
    path: &'a str,
    lines: Lines,
}

#[derive(Serialize)]
struct Lines {
    begin: u32,
    end: u32,
}

pub(super) fn write(report: &Report, options: &Options, out: &mut Stream) -> io::Result<()> {
    let findings = report.files.iter().flat_map(|file| {
        shown_with_fingerprints(file, options).map(|(finding, fingerprint)| Issue {
            description: printable(&finding.message),
            check_name: finding.rule.id,
            fingerprint,
            severity: severity_name(finding.severity),
            location: location(&file.path, finding.start.line, finding.end.line),
        })
    });
    let skipped = report.skipped.iter().map(|file| Issue {
        description: file.message().into(),
        check_name: SkippedFile::CHECK_NAME,
        fingerprint: Fingerprint::of_skipped(&file.path),
        severity: severity_name(file.severity),
        location: location(&file.path, file.line(), file.line()),
    });
    write_json(&Lazy(findings.chain(skipped)), out)
}

fn severity_name(severity: Severity) -> &'static str {
    match severity {
        Severity::Info => "info",
        Severity::Warning => "minor",
        Severity::Error => "major",
    }
}

fn location(path: &ShownPath, begin: u32, end: u32) -> Location<'_> {
    // GitLab takes only relative paths, and jobs often name their folder as `$CI_PROJECT_DIR`.
    let path = if Path::new(&path.reached).has_root() { &path.in_project } else { &path.reached };
    Location { path, lines: Lines { begin, end } }
}
