//! What the jobs of a run have found, until it is put together.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use testsniff_report::{FileReport, Report, SkippedFile};
use testsniff_rules::Severity;

use super::Outcome;
use crate::baseline::{Coverage, StaleEntry};
use crate::{Notice, Rewrite};

/// Files go by their absolute paths, so that one that is named twice counts once.
#[derive(Default)]
pub(super) struct Results {
    pub analysed: Vec<(PathBuf, FileReport)>,
    pub skipped: Vec<(PathBuf, SkippedFile)>,
    /// The severities of the findings that a baseline held back.
    pub baselined: BTreeMap<PathBuf, Vec<Severity>>,
    pub stale: BTreeSet<StaleEntry>,
    /// The test files that were not read, with their languages.
    pub unread: BTreeMap<PathBuf, String>,
    pub coverage: Vec<Coverage>,
    pub notices: Vec<Notice>,
    pub rewrites: Vec<Rewrite>,
}

impl Results {
    pub fn append(&mut self, other: Self) {
        self.analysed.extend(other.analysed);
        self.skipped.extend(other.skipped);
        self.baselined.extend(other.baselined);
        self.stale.extend(other.stale);
        self.unread.extend(other.unread);
        self.coverage.extend(other.coverage);
        self.notices.extend(other.notices);
        self.rewrites.extend(other.rewrites);
    }

    pub fn finish(mut self, outcome: Outcome) -> Outcome {
        let (mut files, mut skipped) = (distinct(self.analysed), distinct(self.skipped));
        files.sort_by(|one, other| one.path.reached.cmp(&other.path.reached));
        skipped.sort_by(|one, other| one.path.reached.cmp(&other.path.reached));
        let mut omissions = outcome.report.omissions;
        self.baselined.into_values().flatten().for_each(|it| *omissions.baselined.entry(it).or_default() += 1);
        self.unread.into_values().for_each(|language| *omissions.unread.entry(language).or_default() += 1);
        omissions.stale_entries = self.stale.len();
        self.notices.sort();
        self.notices.dedup();
        self.rewrites.sort_by(|one, other| one.path.cmp(&other.path));
        self.rewrites.dedup_by(|one, other| one.path == other.path);
        let Self { notices, rewrites, coverage, stale, .. } = self;
        Outcome { report: Report { files, skipped, omissions }, notices, rewrites, coverage, stale, ..outcome }
    }
}

fn distinct<T>(mut by_path: Vec<(PathBuf, T)>) -> Vec<T> {
    by_path.sort_by(|one, other| one.0.as_os_str().cmp(other.0.as_os_str()));
    by_path.dedup_by(|one, other| one.0 == other.0);
    by_path.into_iter().map(|(_, item)| item).collect()
}
