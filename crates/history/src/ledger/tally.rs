//! The counts of a file, and those of a commit.

use testsniff_rules::{RuleId, Verdict};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    TestFile,
    /// Test code that has findings and no tests.
    Helper,
    /// With the reason.
    Skipped(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub standing: Standing,
    pub production: Option<String>,
    /// `None` if the file was skipped.
    pub tests: Option<usize>,
    /// By the rule's index; `None` where it was not applied.
    pub findings: Vec<Option<usize>>,
}

impl Tally {
    pub fn of(verdict: &Verdict, production: Option<String>) -> Option<Self> {
        let (standing, analysis) = match verdict {
            Verdict::NothingToReport => return None,
            Verdict::Skipped(skip) => (Standing::Skipped(skip.to_string()), None),
            Verdict::Analysed(analysis) if analysis.is_test_file => (Standing::TestFile, Some(analysis)),
            Verdict::Analysed(analysis) => (Standing::Helper, Some(analysis)),
        };
        let applied = |rule| analysis.is_some_and(|analysis| analysis.applied.contains(rule));
        let mut findings: Vec<_> = RuleId::all().map(|rule| applied(rule).then_some(0)).collect();
        for finding in analysis.iter().flat_map(|analysis| &analysis.findings) {
            *findings[finding.rule.index()].get_or_insert(0) += 1;
        }
        Some(Self { standing, production, tests: analysis.map(|analysis| analysis.tests.len()), findings })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Totals {
    pub test_files: usize,
    pub tests: usize,
    pub skipped_files: usize,
    /// By the rule's index.
    pub findings: Vec<usize>,
}

impl Default for Totals {
    fn default() -> Self {
        Self { test_files: 0, tests: 0, skipped_files: 0, findings: vec![0; RuleId::all().len()] }
    }
}

impl Totals {
    pub fn replace(&mut self, old: Option<&Tally>, new: Option<&Tally>) {
        new.inspect(|tally| self.adjust(tally, |total, count| *total += count));
        old.inspect(|tally| self.adjust(tally, |total, count| *total -= count));
    }

    fn adjust(&mut self, tally: &Tally, adjust: fn(&mut usize, usize)) {
        adjust(&mut self.test_files, usize::from(tally.standing == Standing::TestFile));
        adjust(&mut self.skipped_files, usize::from(matches!(tally.standing, Standing::Skipped(_))));
        adjust(&mut self.tests, tally.tests.unwrap_or(0));
        for (total, count) in self.findings.iter_mut().zip(&tally.findings) {
            adjust(total, count.unwrap_or(0));
        }
    }
}
