//! Takes one repository's commits in turn, and hands their rows to the tables, the trend page and the summary.

use std::path::Path;

use testsniff_report::tables::test_rows;
use testsniff_workspace::slashed;

use super::tables::Tables;
use super::trend::TrendRecorder;
use super::{SUMMARY, Settings, Summary, write_file};
use crate::git::Commit;
use crate::ledger::{Lifetime, Moment, Rows, Totals};
use crate::replay::Update;

pub(crate) struct Recorder<'a> {
    folder: &'a Path,
    tables: Tables<'a>,
    /// Only for a history.
    trend: Option<TrendRecorder>,
    /// Only in a study.
    summary: Option<Summary>,
    commits: usize,
    last_time: i64,
}

impl<'a> Recorder<'a> {
    /// `listed_as` is the repository's name in a study of many.
    pub fn new(
        folder: &'a Path,
        settings: &Settings,
        listed_as: Option<&'a str>,
        commits: usize,
        last: &Commit,
    ) -> anyhow::Result<Self> {
        let has_summary = listed_as.is_some() && !settings.has_first_layout;
        Ok(Self {
            folder,
            tables: Tables::create(folder, settings, listed_as, commits)?,
            trend: settings.selection.is_history().then(|| TrendRecorder::new(settings)),
            summary: has_summary.then(|| Summary::new(settings.configuration.rules())),
            commits,
            last_time: last.time,
        })
    }

    pub fn add_commit(&mut self, moment: &Moment, tags: &[String], totals: &Totals, rows: Rows) -> anyhow::Result<()> {
        self.tables.add_commit(moment, totals)?;
        self.trend.iter_mut().for_each(|trend| trend.add_commit(moment, tags, totals, &rows.files));
        tags.iter().try_for_each(|tag| self.tables.add_tag(moment, tag))?;
        rows.files.iter().try_for_each(|row| self.tables.add_file(moment, row))?;
        rows.lifetimes.iter().try_for_each(|lifetime| self.add_lifetime(lifetime))
    }

    /// Takes the updates of the last commit.
    pub fn add_tests(&mut self, updates: &[Update]) -> anyhow::Result<()> {
        for update in updates {
            let path = slashed(&update.path);
            for test in update.analysis().into_iter().flat_map(test_rows) {
                self.tables.add_test(&path, update.production.as_deref(), &test)?;
                self.summary.iter_mut().for_each(|summary| summary.add_test(&test));
            }
        }
        Ok(())
    }

    pub fn add_lifetime(&mut self, lifetime: &Lifetime) -> anyhow::Result<()> {
        self.trend.iter_mut().for_each(|trend| trend.add_lifetime(lifetime));
        self.summary.iter_mut().for_each(|summary| summary.add_lifetime(lifetime, self.last_time));
        self.tables.add_lifetime(lifetime)
    }

    pub fn finish(self, repository: &str, totals: &Totals) -> anyhow::Result<()> {
        self.tables.finish()?;
        if let Some(mut summary) = self.summary {
            summary.set_totals(self.commits, totals);
            write_file(&self.folder.join(SUMMARY), serde_json::to_vec(&summary)?)?;
        }
        self.trend.map_or(Ok(()), |trend| trend.write(repository, self.folder))
    }
}
