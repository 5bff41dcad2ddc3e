//! `findings-csv`: one row per finding.

use crate::spreadsheet::Table;
use crate::{Options, Report, path_cell, printable, text_cell};

pub(super) fn write(report: &Report, options: &Options, table: &mut Table) -> csv::Result<()> {
    table.write_record([
        "file",
        "class",
        "method",
        "rule",
        "severity",
        "line",
        "column",
        "end_line",
        "message",
        "parameters",
    ])?;
    for file in &report.files {
        let path = path_cell(&file.path.reached);
        for finding in options.shown(file) {
            table.serialize((
                &path,
                text_cell(&finding.owner.class),
                text_cell(&finding.owner.method),
                finding.rule.id,
                finding.severity.name(),
                finding.start.line,
                finding.start.column,
                finding.end.line,
                text_cell(&printable(&finding.message)),
                text_cell(&finding.owner.parameters),
            ))?;
        }
    }
    Ok(())
}
