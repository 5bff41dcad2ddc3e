use std::collections::BTreeMap;
use std::fmt;

use testsniff_rules::{RuleId, Severity};

use crate::Report;

/// The totals of a run, over findings of every severity. It displays as one line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub test_files: usize,
    pub tests: usize,
    pub skipped: usize,
    only_changed: bool,
    /// The number of findings. Only what occurs has an entry.
    pub findings: BTreeMap<(RuleId, Severity), usize>,
}

impl Summary {
    pub fn new(report: &Report) -> Self {
        let only_changed = report.omissions.changed_since.is_some();
        let mut summary = Self { skipped: report.skipped.len(), only_changed, ..Self::default() };
        for analysis in report.files.iter().map(|file| &file.analysis) {
            summary.test_files += usize::from(analysis.is_test_file);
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

    pub fn has_finding_at_or_above(&self, severity: Severity) -> bool {
        self.findings.keys().any(|&(_, found)| found >= severity)
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (tests, files) = (Counted(self.tests, "test"), Counted(self.test_files, "file"));
        if !self.findings.is_empty() {
            let [infos, warnings, errors] = Severity::ALL.map(|it| Counted::findings(self.count(it), it));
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
        Ok(())
    }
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
