//! `html`: the data that `web/report` draws. `web/report/data.js` describes it from the other side.

mod code;
mod file;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::{self, Write};

use file::FileData;
use serde::Serialize;
use testsniff_rules::{RuleId, Severity};

use crate::rule_docs::{examples, explanations};
use crate::stream::Lazy;
use crate::{Options, Page, Report, RuleLabel, Summary, printable};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Data<'a, Files> {
    tests: usize,
    test_files: usize,
    /// The run's result in one line.
    summary: String,
    omissions: Vec<String>,
    absences: [(&'static str, String); 3],
    rules: Vec<RuleData>,
    files: Files,
    /// Path and reason.
    skipped: Vec<(Cow<'a, str>, String)>,
}

#[derive(Serialize)]
struct RuleData {
    #[serde(flatten)]
    label: RuleLabel,
    explanations: Vec<(&'static str, &'static str)>,
    examples: Vec<(&'static str, String)>,
}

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
        omissions: report.omissions.sentences(),
        absences: Severity::ALL.map(|severity| absence(report, options, severity)),
        rules: RuleId::all().map(rule_data).collect(),
        files: Lazy(with_findings.map(|file| FileData::new(file, options))),
        skipped: skipped.collect(),
    };
    let page = Page {
        title: &title(report),
        subtitle: &data.summary,
        body: include_str!("../../../web/report/body.html"),
        style: include_str!("../../../web/report/report.css"),
        scripts: &[
            include_str!("../../../web/address.js"),
            include_str!("../../../web/report/data.js"),
            include_str!("../../../web/report/filter.js"),
            include_str!("../../../web/report/code.js"),
            include_str!("../../../web/report/findings.js"),
            include_str!("../../../web/report/overview.js"),
            include_str!("../../../web/report/places.js"),
            include_str!("../../../web/report/main.js"),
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
        label: RuleLabel::new(rule, rule.severity),
        explanations: explanations(&rule).collect(),
        examples: examples(&rule).collect(),
    }
}

/// The figure and the note of a severity that has no finding. Only a run that left nothing out has found none.
fn absence(report: &Report, options: &Options, severity: Severity) -> (&'static str, String) {
    let omitted = &report.omissions;
    let mut rules = RuleId::all().filter(|rule| rule.severity >= severity);
    let is_off = |rule| omitted.rules_off.contains(rule);
    let (figure, note) = match omitted.baselined.get(&severity) {
        _ if severity < options.min_severity => ("–", "not included"),
        Some(count) => return ("0", format!("new; {count} in the baseline")),
        None if rules.clone().all(is_off) => ("–", "their rules were not run"),
        None if omitted.changed_since.is_some() => ("0", "in what changed"),
        None if rules.any(is_off) => ("0", "by the rules that ran"),
        None if !report.skipped.is_empty() || !omitted.unread.is_empty() => ("0", "in the files that were read"),
        None => ("0", "none found"),
    };
    (figure, note.into())
}
