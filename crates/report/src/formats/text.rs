//! `text` and `concise`: diagnostics as a compiler prints them.

use std::cmp::Reverse;
use std::io::{self, Write};

use testsniff_model::Source;
use testsniff_rules::{Finding, Safety, Severity};
use testsniff_syntax::Position;
use unicode_width::UnicodeWidthStr;

use crate::excerpt::Excerpt;
use crate::fixable::Fixable;
use crate::palette::Palette;
use crate::printable::OwnerName;
use crate::stream::Stream;
use crate::{Counted, FileReport, Options, Report, SkippedFile, Summary, printable, summary_lines};

/// The errors come last, where a terminal or a log leaves the reader.
pub(super) fn write(report: &Report, options: &Options, out: &mut Stream) -> io::Result<()> {
    let palette = Palette { colour: options.colour };
    let shown = report.files.iter().flat_map(|file| options.shown(file).map(move |finding| (file, finding)));
    let (errors, lesser): (Vec<_>, Vec<_>) = shown.partition(|(_, finding)| finding.severity == Severity::Error);
    let (listed, unlisted) = lesser.split_at(options.most_listed.unwrap_or(usize::MAX).min(lesser.len()));
    listed.iter().try_for_each(|(file, finding)| write_finding(file, finding, palette, out))?;
    if !options.quiet {
        write_counts(&Summary::new(report), palette, out)?;
    }
    errors.iter().try_for_each(|(file, finding)| write_finding(file, finding, palette, out))?;
    for file in skipped_errors(report) {
        write_skipped(file, palette, out)?;
        writeln!(out)?;
    }
    if options.quiet {
        return Ok(());
    }
    summary_lines(report, options).iter().try_for_each(|line| writeln!(out, "{line}"))?;
    if !unlisted.is_empty() {
        let (listed, all) = (listed.len(), Counted(lesser.len(), "warning"));
        writeln!(out, "Listed {listed} of {all}: see all with `--format concise` or `--min-severity warning`.")?;
    }
    Fixable::of(report, options).map_or(Ok(()), |fixable| writeln!(out, "{fixable}"))
}

/// `concise`: the headlines alone, in the order of their places.
pub(super) fn write_concise(report: &Report, options: &Options, out: &mut Stream) -> io::Result<()> {
    let palette = Palette { colour: options.colour };
    for file in &report.files {
        options.shown(file).try_for_each(|finding| write_headline(file, finding, palette, out))?;
    }
    skipped_errors(report).try_for_each(|file| write_skipped(file, palette, out))
}

fn skipped_errors(report: &Report) -> impl Iterator<Item = &SkippedFile> {
    report.skipped.iter().filter(|file| file.severity == Severity::Error)
}

fn write_finding(file: &FileReport, finding: &Finding, palette: Palette, out: &mut Stream) -> io::Result<()> {
    write_headline(file, finding, palette, out)?;
    write_source_line(&file.analysis.source, finding, palette, out)?;
    for place in &finding.related {
        let (faint, path, Position { line, column }) = (palette.faint(), &file.path_of(place).reached, place.start);
        writeln!(out, "{faint}       ={faint:#} {}:{line}:{column}: {}", printable(path), printable(&place.message))?;
    }
    write_fix(finding, palette, out)?;
    writeln!(out)
}

fn write_headline(file: &FileReport, finding: &Finding, palette: Palette, out: &mut Stream) -> io::Result<()> {
    let Finding { rule, severity, start, message, .. } = finding;
    write_line(&file.path.reached, *start, (*severity, rule.id), message, palette, out)
}

fn write_skipped(file: &SkippedFile, palette: Palette, out: &mut Stream) -> io::Result<()> {
    let (start, label) = (Position { line: file.line(), column: 1 }, (file.severity, SkippedFile::CHECK_NAME));
    write_line(&file.path.reached, start, label, &file.message(), palette, out)
}

/// `path:line:column:` comes first, because that is what editors and terminals turn into a link.
fn write_line(
    path: &str,
    Position { line, column }: Position,
    (severity, rule): (Severity, &str),
    message: &str,
    palette: Palette,
    out: &mut Stream,
) -> io::Result<()> {
    let (strong, tint) = (palette.strong(), palette.severity(severity));
    write!(out, "{strong}{}:{line}:{column}:{strong:#} ", printable(path))?;
    writeln!(out, "{tint}{severity}[{rule}]{tint:#}: {}", printable(message))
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
