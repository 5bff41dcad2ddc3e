//! Gathers what the trend page shows.

use std::path::Path;

use testsniff_report::{Trend, TrendPoint, TrendRule};
use testsniff_rules::RuleId;
use testsniff_workspace::Configuration;

use super::write_file;
use crate::ledger::{Ending, Lifetime, Moment, Totals};

pub(crate) const TREND: &str = "trend.html";

/// More than a chart has pixels for.
const MOST_POINTS: usize = 1000;

pub(crate) struct TrendRecorder {
    rules: Vec<RuleId>,
    trend: Trend,
}

impl TrendRecorder {
    pub fn new(configuration: &Configuration, commits: usize) -> Self {
        let rules: Vec<_> = configuration.rules().iter().collect();
        let settings = configuration.settings_for(Path::new(""));
        let described = rules.iter().map(|&rule| TrendRule::new(rule, settings.severity(rule))).collect();
        Self { rules, trend: Trend { commits, rules: described, points: Vec::new() } }
    }

    pub fn add_commit(&mut self, moment: &Moment, totals: &Totals) {
        let commits = self.trend.commits;
        if moment.position.is_multiple_of(commits.div_ceil(MOST_POINTS)) || moment.position + 1 == commits {
            self.trend.points.push(TrendPoint {
                commit: moment.commit.id.to_string(),
                time: moment.commit.time,
                test_files: totals.test_files,
                tests: totals.tests,
                skipped_files: totals.skipped_files,
                findings: self.rules.iter().map(|rule| totals.findings[rule.index()]).collect(),
            });
        }
    }

    pub fn add_lifetime(&mut self, lifetime: &Lifetime) {
        let Ok(index) = self.rules.binary_search(&lifetime.rule) else { return };
        let rule = &mut self.trend.rules[index];
        rule.introduced += 1;
        match lifetime.end {
            Some((_, Ending::Mended)) => rule.mended += 1,
            Some((_, Ending::Deleted)) => rule.deleted += 1,
            Some((_, Ending::Unknown)) | None => {}
        }
    }

    pub fn write(&self, repository: &str, folder: &Path) -> anyhow::Result<()> {
        let mut page = Vec::new();
        self.trend.write(repository, &mut page)?;
        write_file(&folder.join(TREND), page)
    }
}
