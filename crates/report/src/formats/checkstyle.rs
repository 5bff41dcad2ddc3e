//! `checkstyle`: the XML that Jenkins and many other CI servers read.

use std::io::{self, Write};

use quick_xml::escape::escape;
use testsniff_rules::Severity;
use testsniff_syntax::Position;

use crate::stream::Stream;
use crate::{Options, Report, SkippedFile, printable};

struct Problem<'a> {
    start: Position,
    severity: Severity,
    message: &'a str,
    check: &'a str,
}

pub(super) fn write(report: &Report, options: &Options, out: &mut Stream) -> io::Result<()> {
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<checkstyle version="4.3">"#)?;
    for file in &report.files {
        let problems = options.shown(file).map(|finding| Problem {
            start: finding.start,
            severity: finding.severity,
            message: &finding.message,
            check: finding.rule.id,
        });
        write_file(&file.path.reached, problems, out)?;
    }
    for file in &report.skipped {
        let start = Position { line: file.line(), column: 1 };
        let problem =
            Problem { start, severity: file.severity, message: &file.message(), check: SkippedFile::CHECK_NAME };
        write_file(&file.path.reached, [problem], out)?;
    }
    writeln!(out, "</checkstyle>")
}

/// `printable` also removes what XML cannot hold, even as a character reference.
fn write_file<'a>(path: &str, problems: impl IntoIterator<Item = Problem<'a>>, out: &mut Stream) -> io::Result<()> {
    writeln!(out, r#"  <file name="{}">"#, escape(printable(path)))?;
    for Problem { start: Position { line, column }, severity, message, check } in problems {
        write!(out, r#"    <error line="{line}" column="{column}" severity="{severity}""#)?;
        writeln!(out, r#" message="{}" source="testsniff.{check}"/>"#, escape(printable(message)))?;
    }
    writeln!(out, "  </file>")
}
