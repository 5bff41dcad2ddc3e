//! Gathers what the trend page shows.

use std::path::Path;

use testsniff_report::{SmellChange, Trend, TrendCommit};

use super::{Settings, write_file};
use crate::Selection;
use crate::ledger::{Beginning, Ending, FileRow, Lifetime, Moment, Totals};

pub(crate) const TREND: &str = "trend.html";

pub(crate) struct TrendRecorder(Trend);

impl TrendRecorder {
    pub fn new(Settings { configuration, selection, .. }: &Settings) -> Self {
        let settings = configuration.settings_for(Path::new(""));
        let rules = configuration.rules().iter().map(|rule| (rule, settings.severity(rule)));
        let has_gaps = matches!(selection, Selection::History { tags, every, .. } if tags.is_some() || every.get() > 1);
        Self(Trend::new(rules, has_gaps))
    }

    pub fn add_commit(&mut self, moment: &Moment, tags: &[String], totals: &Totals, files: &[FileRow]) {
        self.0.add_commit(&TrendCommit {
            id: moment.commit.id.to_string(),
            time: moment.commit.time,
            subject: "",
            tags,
            test_files: totals.test_files,
            tests: totals.tests,
            skipped_files: totals.skipped_files,
            findings: &totals.findings,
            files: files.iter().map(|file| &*file.path).collect(),
        });
    }

    pub fn add_lifetime(&mut self, Lifetime { rule, owner, path, start, end, .. }: &Lifetime) {
        let beginning = if start.how == Beginning::Unknown { SmellChange::AlreadyThere } else { SmellChange::Arose };
        self.0.add_change(start.moment.position, beginning, *rule, &start.path, owner);
        let (moment, ending) = match end {
            Some((moment, Ending::Mended)) => (moment, SmellChange::Fixed),
            Some((moment, Ending::Deleted)) => (moment, SmellChange::Deleted),
            Some((_, Ending::Unknown)) | None => return,
        };
        self.0.add_change(moment.position, ending, *rule, path, owner);
    }

    pub fn write(&self, repository: &str, folder: &Path) -> anyhow::Result<()> {
        let mut page = Vec::new();
        self.0.write(repository, &mut page)?;
        write_file(&folder.join(TREND), page)
    }
}
