//! `text`: diagnostics as a compiler prints them, then the counts.

use std::cmp::Reverse;
use std::io::{self, Write};

use testsniff_model::Source;
use testsniff_rules::{Finding, Safety};
use unicode_width::UnicodeWidthStr;

use crate::excerpt::Excerpt;
use crate::fixable::Fixable;
use crate::palette::Palette;
use crate::printable::OwnerName;
use crate::stream::Stream;
use crate::summary::Counted;
use crate::{Options, Report, Summary, printable};

pub(super) fn write(report: &Report, options: &Options, out: &mut Stream) -> io::Result<()> {
    let palette = Palette { colour: options.colour };
    let mut shown = 0;
    for file in &report.files {
        let path = printable(&file.path.reached);
        for finding in options.shown(file) {
            write_headline(&path, finding, palette, out)?;
            write_source_line(&file.analysis.source, finding, palette, out)?;
            write_fix(finding, palette, out)?;
            writeln!(out)?;
            shown += 1;
        }
    }
    let summary = Summary::new(report);
    write_counts(&summary, palette, out)?;
    writeln!(out, "{summary}")?;
    let hidden = summary.findings.values().sum::<usize>() - shown;
    if hidden > 0 {
        let hidden = Counted(hidden, "finding");
        writeln!(out, "{hidden} not shown: see all with `--min-severity info`, or one rule's with `--select RULE`.")?;
    }
    Fixable::of(report).map_or(Ok(()), |fixable| writeln!(out, "{fixable}"))
}

/// `path:line:column:` comes first, because that is what editors and terminals turn into a link.
fn write_headline(path: &str, finding: &Finding, palette: Palette, out: &mut Stream) -> io::Result<()> {
    let Finding { rule, severity, start, .. } = finding;
    let (strong, tint) = (palette.strong(), palette.severity(*severity));
    write!(out, "{strong}{path}:{}:{}:{strong:#} ", start.line, start.column)?;
    writeln!(out, "{tint}{severity}[{rule}]{tint:#}: {}", printable(&finding.message))
}

fn write_source_line(source: &Source, finding: &Finding, palette: Palette, out: &mut Stream) -> io::Result<()> {
    let (faint, tint) = (palette.faint(), palette.severity(finding.severity));
    let Excerpt { before, marked, after } = Excerpt::new(source, finding);
    writeln!(out, "{faint}{:6} |{faint:#} {before}{marked}{after}", finding.start.line)?;
    let (indent, carets) = (" ".repeat(before.width()), "^".repeat(marked.width().max(1)));
    writeln!(
        out,
        "{faint}       |{faint:#} {indent}{tint}{carets}{tint:#} {faint}in {}{faint:#}",
        OwnerName(&finding.owner)
    )
}

fn write_fix(finding: &Finding, palette: Palette, out: &mut Stream) -> io::Result<()> {
    let Some(fix) = &finding.fix else { return Ok(()) };
    let (faint, label) = (palette.faint(), if fix.safety == Safety::Safe { "fix" } else { "unsafe fix" });
    writeln!(out, "{faint}       ={faint:#} {label}: {}", printable(&fix.title))
}

fn write_counts(summary: &Summary, palette: Palette, out: &mut Stream) -> io::Result<()> {
    let mut rows: Vec<_> = summary.findings.iter().map(|(&(rule, severity), &count)| (rule, severity, count)).collect();
    if rows.is_empty() {
        return Ok(());
    }
    rows.sort_by_key(|&(_, severity, count)| Reverse((severity, count)));
    let strong = palette.strong();
    writeln!(out, "{strong}findings  severity  rule{strong:#}")?;
    for (rule, severity, count) in rows {
        let tint = palette.severity(severity);
        writeln!(out, "{count:8}  {tint}{severity:8}{tint:#}  {rule}")?;
    }
    writeln!(out)
}
