//! One row per test, clean or not: `tests-csv`, `tests-parquet` and a history's `tests`.

use std::io::{self, Write};

use rustc_hash::FxHashMap;
use testsniff_rules::{Analysis, Finding, Owner, RuleId, RuleSet, Severity, TestDetails};

use super::Type::{Count, Flag, Path, Text};
use super::table::write_whole;
use super::{Cell, Column, Measure, TableFormat, Type};
use crate::{Options, Report};

/// Followed by the rules.
const COLUMNS: &[(&str, Type)] = &[
    ("file", Path),
    ("class", Text),
    ("method", Text),
    ("parameters", Text),
    ("language", Text),
    ("framework", Text),
    ("line", Count),
    ("end_line", Count),
    ("production_file", Path),
    ("disabled", Flag),
    ("lines_of_code", Count),
    ("assertions", Count),
    ("mocks", Count),
    ("shown_findings", Count),
];

/// A test with its own findings.
pub struct TestRow<'a> {
    analysis: &'a Analysis,
    details: &'a TestDetails,
    findings: Vec<&'a Finding>,
}

/// In source order. The analysis must have been asked for the details of its tests.
pub fn test_rows(analysis: &Analysis) -> impl Iterator<Item = TestRow<'_>> {
    let mut by_test: FxHashMap<&Owner, Vec<_>> = analysis.tests.iter().map(|test| (&**test, Vec::new())).collect();
    for finding in &analysis.findings {
        by_test.entry(&finding.owner).and_modify(|findings| findings.push(finding));
    }
    // Taking each test out keeps the key unique where code that does not compile declares one twice.
    let details = analysis.details.iter();
    details.filter_map(move |details| Some(TestRow { analysis, details, findings: by_test.remove(&*details.owner)? }))
}

impl TestRow<'_> {
    /// The number of findings. `None` if the rule was not applied, or is about classes or fixtures and not tests.
    pub fn findings(&self, rule: RuleId) -> Option<usize> {
        let count = self.findings.iter().filter(|finding| finding.rule == rule).count();
        (count > 0 || self.analysis.applied.contains(rule) && rule.is_about_tests()).then_some(count)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct TestColumns {
    pub rules: RuleSet,
    pub with_source: bool,
}

impl TestColumns {
    pub fn all(self) -> impl Iterator<Item = Column> {
        let source = Column::all(&[("source", Text)]).filter(move |_| self.with_source);
        Column::all(COLUMNS).chain(Measure::Findings.columns(self.rules)).chain(source)
    }

    pub fn cells<'a>(
        self,
        file: &'a str,
        production: Option<&'a str>,
        row: &'a TestRow<'a>,
    ) -> impl Iterator<Item = Cell<'a>> {
        let (test, source) = (row.details, &row.analysis.source);
        let Owner { class, method, parameters } = &*test.owner;
        let names = [file, class, method, parameters, source.language().id(), test.framework.unwrap_or_default()];
        let lines = [test.span.start, test.span.end].map(|offset| source.lines().line_of(offset) as usize);
        let shown = row.findings.iter().filter(|finding| finding.severity > Severity::Info).count();
        (names.map(Cell::text).into_iter())
            .chain(lines.map(Cell::Count))
            .chain([Cell::text(production.unwrap_or_default()), Cell::Flag(test.is_disabled)])
            .chain([test.lines_of_code, test.assertions, test.mocks, shown].map(Cell::Count))
            .chain(self.rules.iter().map(|rule| Cell::count(row.findings(rule))))
            .chain(self.with_source.then(|| Cell::text(&source.text()[test.span.range()])))
    }
}

pub(crate) fn write_tests(
    report: &Report,
    options: &Options,
    format: TableFormat,
    out: &mut dyn Write,
) -> io::Result<()> {
    let columns = TestColumns { rules: RuleSet::all(), with_source: options.with_source };
    write_whole(out, format, columns.all().collect(), |table| {
        report.files.iter().try_for_each(|file| {
            let production = file.production.as_ref().map(|path| &*path.reached);
            test_rows(&file.analysis)
                .try_for_each(|row| table.write(columns.cells(&file.path.reached, production, &row)))
        })
    })
}
