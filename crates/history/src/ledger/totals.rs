use testsniff_report::tables::{FileCounts, FileStatus, RuleCounts};
use testsniff_rules::RuleSet;

/// The counts of a commit.
#[derive(Clone, Debug)]
pub(crate) struct Totals {
    pub test_files: usize,
    pub tests: usize,
    pub skipped_files: usize,
    /// Of the test files.
    pub lines_of_code: usize,
    pub rules: RuleCounts,
}

impl Default for Totals {
    fn default() -> Self {
        Self { test_files: 0, tests: 0, skipped_files: 0, lines_of_code: 0, rules: RuleCounts::zero(RuleSet::all()) }
    }
}

impl Totals {
    pub fn replace(&mut self, old: &FileCounts, new: &FileCounts) {
        let totals = [&mut self.test_files, &mut self.tests, &mut self.skipped_files, &mut self.lines_of_code];
        for ((total, old), new) in totals.into_iter().zip(shares(old)).zip(shares(new)) {
            *total = *total + new - old;
        }
        self.rules.add(&new.rules);
        self.rules.subtract(&old.rules);
    }
}

fn shares(file: &FileCounts) -> [usize; 4] {
    let (is_test_file, is_skipped) = (file.status == FileStatus::Test, file.status == FileStatus::Skipped);
    let lines_of_code = file.lines_of_code.filter(|_| is_test_file).unwrap_or(0);
    [is_test_file.into(), file.tests.unwrap_or(0), is_skipped.into(), lines_of_code]
}
