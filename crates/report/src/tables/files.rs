//! One row per file: `files-csv`, and the larger part of a history's `files`.

use std::io::{self, Write};

use testsniff_model::Skip;
use testsniff_rules::{Analysis, RuleSet};

use super::Type::{Count, Path, Text};
use super::table::write_whole;
use super::{Cell, Column, Measure, RuleCounts, TableFormat};
use crate::Report;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileStatus {
    Test,
    /// Test code that has findings and no tests.
    Helper,
    Skipped,
    /// The path no longer has anything to report.
    Gone,
}

impl FileStatus {
    pub fn name(self) -> &'static str {
        match self {
            Self::Test => "test",
            Self::Helper => "helper",
            Self::Skipped => "skipped",
            Self::Gone => "gone",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileCounts {
    pub status: FileStatus,
    pub production: Option<String>,
    /// Why the file, or parts of it, could not be analysed.
    pub skip_reason: String,
    pub tests: Option<usize>,
    pub lines_of_code: Option<usize>,
    pub rules: RuleCounts,
}

impl FileCounts {
    pub fn analysed(analysis: &Analysis, production: Option<String>) -> Self {
        Self {
            status: if analysis.is_test_file { FileStatus::Test } else { FileStatus::Helper },
            production,
            skip_reason: analysis.left_out.iter().map(Skip::to_string).collect::<Vec<_>>().join("; "),
            tests: Some(analysis.tests.len()),
            lines_of_code: Some(analysis.lines_of_code()),
            rules: RuleCounts::of(analysis),
        }
    }

    pub fn skipped(skip: &Skip) -> Self {
        Self { status: FileStatus::Skipped, skip_reason: skip.to_string(), ..Self::gone() }
    }

    pub fn gone() -> Self {
        let rules = RuleCounts::zero(RuleSet::default());
        Self {
            status: FileStatus::Gone,
            production: None,
            skip_reason: String::new(),
            tests: None,
            lines_of_code: None,
            rules,
        }
    }

    /// Those that follow the file's path and status.
    pub fn columns(rules: RuleSet) -> impl Iterator<Item = Column> {
        Column::all(&[("production_file", Path), ("skip_reason", Text), ("tests", Count)])
            .chain(Measure::Findings.columns(rules))
            .chain(Column::all(&[("lines_of_code", Count)]))
            .chain(Measure::Tests.columns(rules))
            .chain(Measure::Shown.columns(rules))
    }

    pub fn cells(&self, rules: RuleSet) -> impl Iterator<Item = Cell<'_>> {
        [
            Cell::text(self.production.as_deref().unwrap_or_default()),
            Cell::text(&*self.skip_reason),
            Cell::count(self.tests),
        ]
        .into_iter()
        .chain(self.rules.cells(Measure::Findings, rules))
        .chain([Cell::count(self.lines_of_code)])
        .chain(self.rules.cells(Measure::Tests, rules))
        .chain(self.rules.cells(Measure::Shown, rules))
    }
}

pub(crate) fn write_files(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let analysed = report.files.iter().map(|file| {
        let production = file.production.as_ref().map(|path| path.reached.clone());
        (&file.path.reached, FileCounts::analysed(&file.analysis, production))
    });
    let skipped = report.skipped.iter().map(|file| (&file.path.reached, FileCounts::skipped(&file.skip)));
    let mut files: Vec<_> = analysed.chain(skipped).collect();
    files.sort_by_key(|&(path, _)| path);
    let columns = Column::all(&[("file", Path), ("status", Text)]).chain(FileCounts::columns(RuleSet::all()));
    write_whole(out, TableFormat::Csv, columns.collect(), |table| {
        files.iter().try_for_each(|(path, counts)| {
            let place = [Cell::text(*path), Cell::text(counts.status.name())];
            table.write(place.into_iter().chain(counts.cells(RuleSet::all())))
        })
    })
}
