use std::collections::BTreeMap;
use std::fmt;

use testsniff_rules::{RuleId, Severity};

use crate::{Options, Report};

/// The totals of a run, over findings of every severity. It displays as one line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub test_files: usize,
    pub tests: usize,
    pub skipped: usize,
    /// How many of the skipped files count as errors.
    pub skipped_errors: usize,
    /// The files of which some parts were left out.
    pub partly_analysed: usize,
    only_changed: bool,
    /// The number of findings. Only what occurs has an entry.
    pub findings: BTreeMap<(RuleId, Severity), usize>,
}

impl Summary {
    pub fn new(report: &Report) -> Self {
        let only_changed = report.omissions.changed_since.is_some();
        let skipped_errors = report.skipped.iter().filter(|file| file.severity == Severity::Error).count();
        let mut summary = Self { skipped: report.skipped.len(), skipped_errors, only_changed, ..Self::default() };
        for analysis in report.files.iter().map(|file| &file.analysis) {
            summary.test_files += usize::from(analysis.is_test_file);
            summary.partly_analysed += usize::from(!analysis.left_out.is_empty());
            summary.tests += analysis.tests.len();
            for finding in &analysis.findings {
                *summary.findings.entry((finding.rule, finding.severity)).or_default() += 1;
            }
        }
        summary
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.findings.iter().filter(|((_, found), _)| *found == severity).map(|(_, count)| count).sum()
    }

    /// A test file that could not be analysed counts as an error.
    pub fn has_finding_at_or_above(&self, severity: Severity) -> bool {
        self.skipped_errors > 0 || self.findings.keys().any(|&(_, found)| found >= severity)
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (tests, files) = (Counted(self.tests, "test"), Counted(self.test_files, "file"));
        if self.has_finding_at_or_above(Severity::Info) {
            let count =
                |severity| self.count(severity) + if severity == Severity::Error { self.skipped_errors } else { 0 };
            let [infos, warnings, errors] = Severity::ALL.map(|it| Counted::findings(count(it), it));
            write!(formatter, "Checked {tests} in {files}: {errors}, {warnings}, {infos}.")?;
        } else if self.test_files > 0 {
            write!(formatter, "Checked {tests} in {files}: no findings.")?;
        } else if self.only_changed {
            write!(formatter, "No changed tests found.")?;
        } else {
            write!(formatter, "No tests found.")?;
        }
        if self.skipped > 0 {
            write!(formatter, " Skipped {} that could not be analysed.", Counted(self.skipped, "file"))?;
        }
        if self.partly_analysed > 0 {
            write!(formatter, " Analysed {} only in part.", Counted(self.partly_analysed, "file"))?;
        }
        Ok(())
    }
}

/// The totals of a run, then a line for each thing that it leaves out.
pub fn summary_lines(report: &Report, options: &Options) -> Vec<String> {
    let advice = "see all with `--min-severity info`, or one rule's with `--select RULE`";
    let hidden = Some(options.hidden(report)).filter(|&count| count > 0);
    let hidden = hidden.map(|count| format!("{} not shown: {advice}.", Counted(count, "finding")));
    std::iter::once(Summary::new(report).to_string()).chain(report.omissions.sentences()).chain(hidden).collect()
}

/// A number with its noun: `1 file`, `2 files`.
pub struct Counted(pub usize, pub &'static str);

impl Counted {
    pub(crate) fn findings(count: usize, severity: Severity) -> Self {
        Self(count, if severity == Severity::Info { "info finding" } else { severity.name() })
    }
}

impl fmt::Display for Counted {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}
