//! Gathers what the trend page shows.

use std::path::Path;

use testsniff_report::{SmellChange, Trend, TrendCommit};
use testsniff_rules::RuleId;

use super::{Settings, write_file};
use crate::ledger::{Beginning, Ending, FileRow, Lifetime, Moment, Totals};

pub(crate) const TREND: &str = "trend.html";

pub(crate) struct TrendRecorder(Trend);

impl TrendRecorder {
    pub fn new(Settings { configuration, selection, .. }: &Settings) -> Self {
        let settings = configuration.settings_for(Path::new(""));
        let rules = configuration.rules().iter().map(|rule| (rule, settings.severity(rule)));
        Self(Trend::new(rules, selection.has_gaps()))
    }

    pub fn add_commit(&mut self, moment: &Moment, tags: &[String], totals: &Totals, files: &[FileRow]) {
        let findings = RuleId::all().map(|rule| totals.rules.get(rule).unwrap_or_default().findings as usize);
        self.0.add_commit(&TrendCommit {
            id: moment.commit.id.to_string(),
            time: moment.commit.time,
            subject: &moment.commit.subject,
            tags,
            test_files: totals.test_files,
            tests: totals.tests,
            skipped_files: totals.skipped_files,
            findings: &findings.collect::<Vec<_>>(),
            files: files.iter().map(|file| &*file.path).collect(),
        });
    }

    pub fn add_lifetime(&mut self, Lifetime { rule, owner, path, first_path, start, end }: &Lifetime) {
        let beginning = if start.how == Beginning::Unknown { SmellChange::AlreadyThere } else { SmellChange::Arose };
        self.0.add_change(start.moment.position, beginning, *rule, first_path, owner);
        let Some(end) = end else { return };
        let ending = match end.how {
            Ending::Fixed => SmellChange::Fixed,
            Ending::Deleted => SmellChange::Deleted,
            Ending::Unknown => return,
        };
        self.0.add_change(end.moment.position, ending, *rule, path, owner);
    }

    pub fn write(&self, repository: &str, folder: &Path) -> anyhow::Result<()> {
        let mut page = Vec::new();
        self.0.write(repository, &mut page)?;
        write_file(&folder.join(TREND), page)
    }
}
