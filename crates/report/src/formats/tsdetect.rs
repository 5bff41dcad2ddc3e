//! tsDetect's table: the `csv` format, and the output for a list of files.

use std::io::{self, Write};

use rayon::prelude::*;
use testsniff_rules::{Analysis, RuleId, RuleSet};

use crate::spreadsheet::{Table, write_table};
use crate::{Granularity, Options, Report, ShownPath, path_cell, text_cell};

const FILE_COLUMNS: [&str; 7] = [
    "App",
    "TestClass",
    "TestFilePath",
    "ProductionFilePath",
    "RelativeTestFilePath",
    "RelativeProductionFilePath",
    "NumberOfMethods",
];

/// One test file. Of its paths, `reached` fills the `FilePath` column and `in_project` the `Relative` one.
#[derive(Clone, Copy, Debug)]
pub struct TsDetectRow<'a> {
    pub app: &'a str,
    pub path: &'a ShownPath,
    pub production: Option<&'a ShownPath>,
    /// `None` if the file could not be analysed.
    pub counts: Option<&'a Counts>,
}

/// All that the table needs of an analysis, so that a long list need not keep its sources.
#[derive(Clone, Debug)]
pub struct Counts {
    methods: usize,
    by_rule: Box<[Option<u32>]>,
}

impl From<&Analysis> for Counts {
    fn from(analysis: &Analysis) -> Self {
        let by_rule = RuleId::all().map(|rule| analysis.count(rule).map(|count| count as u32)).collect();
        Self { methods: analysis.methods_in_first_type, by_rule }
    }
}

/// Writes tsDetect's exact header, then the rows in the order given.
pub fn write_tsdetect_rows<'a>(
    rows: impl IntoIterator<Item = TsDetectRow<'a>>,
    granularity: Granularity,
    out: &mut impl Write,
) -> io::Result<()> {
    let rules = RuleId::all().filter(|rule| rule.tsdetect_column.is_some()).collect();
    write_table(out, |table| Columns { rules, left_empty: RuleSet::default(), granularity }.write(rows, table))
}

pub(super) fn write(report: &Report, options: &Options, table: &mut Table) -> csv::Result<()> {
    let test_files = report.files.par_iter().filter(|file| file.analysis.is_test_file);
    let counted: Vec<_> = test_files.map(|file| (file, Counts::from(&file.analysis))).collect();
    let analysed = counted.iter().map(|(file, counts)| TsDetectRow {
        app: &file.app,
        path: &file.path,
        production: file.production.as_ref(),
        counts: Some(counts),
    });
    let skipped = report.skipped.iter().map(|file| TsDetectRow {
        app: &file.app,
        path: &file.path,
        production: None,
        counts: None,
    });
    let mut rows: Vec<_> = analysed.chain(skipped).collect();
    rows.sort_by_key(|row| &row.path.reached);

    // A smell that is only hidden must not read as absent. A finding that was lowered changes no cell.
    let findings = report.files.iter().flat_map(|file| &file.analysis.findings);
    let shown = findings.clone().filter(|finding| options.shows(finding)).map(|finding| finding.rule).collect();
    let slight = findings.map(|finding| finding.rule).filter(|rule| rule.severity < options.min_severity);
    let left_empty = slight.collect::<RuleSet>().without(shown);
    Columns { rules: RuleSet::all(), left_empty, granularity: options.granularity }.write(rows, table)
}

struct Columns {
    rules: RuleSet,
    left_empty: RuleSet,
    granularity: Granularity,
}

impl Columns {
    fn write<'a>(&self, rows: impl IntoIterator<Item = TsDetectRow<'a>>, table: &mut Table) -> csv::Result<()> {
        let headers = self.rules.iter().map(|rule| rule.tsdetect_column.unwrap_or(rule.id));
        table.write_record(FILE_COLUMNS.into_iter().chain(headers))?;
        rows.into_iter().try_for_each(|row| self.write_row(row, table))
    }

    fn write_row(&self, row: TsDetectRow, table: &mut Table) -> csv::Result<()> {
        let TsDetectRow { app, path, production, counts } = row;
        // A list made on Windows keeps its backslashes.
        let file_name = path.reached.rsplit(['/', '\\']).next().unwrap_or_default();
        let (reached, in_project) = production.map_or(("", ""), |path| (&path.reached, &path.in_project));
        for text in [app, file_name] {
            table.write_field(&*text_cell(text))?;
        }
        for path in [&path.reached, reached, &path.in_project, in_project] {
            table.write_field(&*path_cell(path))?;
        }
        table.write_field(counts.map(|counts| counts.methods.to_string()).unwrap_or_default())?;
        for rule in self.rules.iter() {
            let count = counts.filter(|_| !self.left_empty.contains(rule)).and_then(|it| it.by_rule[rule.index()]);
            match (count, self.granularity) {
                (None, _) => table.write_field("")?,
                (Some(count), Granularity::Boolean) => table.write_field(if count > 0 { "true" } else { "false" })?,
                (Some(count), Granularity::Numerical) => table.write_field(count.to_string())?,
            }
        }
        table.write_record(None::<&str>)
    }
}
