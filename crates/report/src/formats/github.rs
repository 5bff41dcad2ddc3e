//! `github`: workflow commands that GitHub Actions turns into annotations.

use std::io::{self, Write};

use testsniff_rules::{Finding, Severity};

use crate::stream::Stream;
use crate::{Options, Report, SkippedFile, printable};

/// A message repeats its place, because the job's log shows none of the properties.
pub(super) fn write(report: &Report, options: &Options, out: &mut Stream) -> io::Result<()> {
    // GitHub shows only the first few annotations of a step, and these must be among them.
    for file in &report.skipped {
        let (path, line, check) = (data(&file.path.reached), file.line(), SkippedFile::CHECK_NAME);
        let message = data(&file.message());
        writeln!(
            out,
            "::{} title=testsniff ({check}),file={},line={line}::{path}:{line}: {message}",
            file.severity,
            property(&path)
        )?;
    }
    for file in &report.files {
        let path = data(&file.path.reached);
        let path_property = property(&path);
        for Finding { rule, severity, start, end, message, .. } in options.shown(file) {
            let command = match severity {
                Severity::Info => "notice",
                Severity::Warning => "warning",
                Severity::Error => "error",
            };
            write!(
                out,
                "::{command} title=testsniff ({rule}),file={path_property},line={},endLine={}",
                start.line, end.line
            )?;
            // An annotation of several lines cannot have columns.
            if start.line == end.line {
                write!(out, ",col={},endColumn={}", start.column, end.column)?;
            }
            writeln!(out, "::{path}:{}:{}: {rule}: {}", start.line, start.column, data(message))?;
        }
    }
    Ok(())
}

fn data(text: &str) -> String {
    printable(text).replace('%', "%25")
}

fn property(data: &str) -> String {
    data.replace(':', "%3A").replace(',', "%2C")
}
