//! One repository, from its commits to its tables.

use std::fmt;
use std::path::Path;

use anyhow::Context;
use testsniff_report::Counted;
use testsniff_workspace::{CONFIGURATION_FILE, Configuration, Progress, locate};

use crate::git::{Commit, Commits, Repository};
use crate::ledger::{Ledger, Lifetime, Moment, Totals};
use crate::output::{CONFIGURATION, Command, Mined, SETTINGS, Tables, TrendRecorder, replace_output, write_file};
use crate::replay::{Work, replay};
use crate::{Selection, Settings};

/// A repository whose commits have been chosen.
pub struct History {
    repository: Repository,
    name: String,
    commits: Commits,
    first: Commit,
    last: Commit,
}

/// What a run came to. It displays as a summary.
#[derive(Clone, Debug)]
pub struct Outcome {
    commits: usize,
    last: Totals,
    commits_with_skips: usize,
    is_cut_short: bool,
    work: Work,
}

impl History {
    pub fn open(path: &Path, selection: &Selection) -> anyhow::Result<Self> {
        let repository = Repository::open(path)?;
        let commits = repository.select(selection)?;
        let (first, last) =
            (repository.commit(commits.ids[0])?, repository.commit(commits.ids[commits.ids.len() - 1])?);
        let folder = locate(path)?;
        let mut names = folder.iter().rev().map(|name| name.to_string_lossy().trim_end_matches(".git").to_owned());
        let name = names.find(|name| !name.is_empty()).unwrap_or_default();
        Ok(Self { repository, name, commits, first, last })
    }

    /// The `testsniff.toml` at the top of the last commit, if it has one.
    pub fn own_configuration(&self) -> anyhow::Result<Option<Configuration>> {
        let name = format!("{}:{CONFIGURATION_FILE}", self.last.id);
        let text = self.repository.document(&self.last, CONFIGURATION_FILE).with_context(|| name.clone())?;
        text.map(|text| Configuration::parse(&text, Path::new(&name))).transpose()
    }

    /// Writes the tables, the settings and the trend page to `folder`, in place of those of an earlier run.
    pub fn write(self, settings: &Settings, folder: &Path, progress: &dyn Progress) -> anyhow::Result<Outcome> {
        replace_output(folder, |staging| {
            write_file(&staging.join(CONFIGURATION), settings.configuration_toml()?)?;
            self.write_into(staging, settings, None, progress)
        })
    }

    /// `listed_as` is the repository's name in a study of many.
    pub(crate) fn write_into(
        self,
        folder: &Path,
        settings: &Settings,
        listed_as: Option<&str>,
        progress: &dyn Progress,
    ) -> anyhow::Result<Outcome> {
        let Self { repository, name, commits: Commits { ids, tags }, first, last } = self;
        let (name, shallow) = (listed_as.unwrap_or(&name), repository.is_shallow());
        let mut tables = Tables::create(folder, settings, listed_as, ids.len())?;
        let mut trend = TrendRecorder::new(settings);
        let mut ledger = Ledger::default();
        let (mut position, mut commits_with_skips) = (0, 0);
        progress.expect(ids.len());
        let work = replay(repository, &ids, &settings.configuration, |&commit, updates| {
            let moment = Moment { commit, position };
            let rows = ledger.enter(moment, &updates);
            tables.add_commit(&moment, &ledger.totals)?;
            let tags = tags.get(&commit.id).map_or(&[][..], Vec::as_slice);
            trend.add_commit(&moment, tags, &ledger.totals, &rows.files);
            tags.iter().try_for_each(|tag| tables.add_tag(&moment, tag))?;
            rows.files.iter().try_for_each(|row| tables.add_file(&moment, row))?;
            add_lifetimes(rows.lifetimes, &mut tables, &mut trend)?;
            commits_with_skips += usize::from(ledger.totals.skipped_files > 0);
            position += 1;
            progress.advance();
            Ok(())
        })?;
        let totals = ledger.totals.clone();
        add_lifetimes(ledger.close(), &mut tables, &mut trend)?;
        tables.finish()?;

        let is_history = !matches!(settings.selection, Selection::Head);
        if is_history {
            trend.write(name, folder)?;
        }
        let (first_commit, last_commit) = (first.id.to_string(), last.id.to_string());
        let mined = Mined { name, first_commit, last_commit, commits: ids.len(), shallow };
        let command = if listed_as.is_some() { Command::Mine } else { Command::History };
        write_file(&folder.join(SETTINGS), settings.to_json(command, Some(mined))?)?;
        Ok(Outcome { commits: ids.len(), last: totals, commits_with_skips, is_cut_short: is_history && shallow, work })
    }
}

fn add_lifetimes(
    lifetimes: impl IntoIterator<Item = Lifetime>,
    tables: &mut Tables,
    trend: &mut TrendRecorder,
) -> anyhow::Result<()> {
    lifetimes.into_iter().try_for_each(|lifetime| {
        trend.add_lifetime(&lifetime);
        tables.add_lifetime(&lifetime)
    })
}

impl Outcome {
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let shallow = "a shallow clone, which lacks its older commits; `git fetch --unshallow` gets them".to_owned();
        let skips = format!(
            "in {} some files could not be analysed; the table `files` names them with the cause",
            Counted(self.commits_with_skips, "commit")
        );
        let encoding = format!(
            "bytes that did not decode were replaced in {}; --encoding names the project's encoding",
            Counted(self.work.blobs_misencoded, "file version")
        );
        let all = [
            (self.is_cut_short, shallow),
            (self.commits_with_skips > 0, skips),
            (self.work.blobs_misencoded > 0, encoding),
        ];
        all.into_iter().filter_map(|(applies, warning)| applies.then_some(warning))
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(
            formatter,
            "Analysed {} ({} read, {}). The last has {} in {}, with {}.",
            Counted(self.commits, "commit"),
            Counted(self.work.blobs_read, "file version"),
            Counted(self.work.judgements, "verdict"),
            Counted(self.last.tests, "test"),
            Counted(self.last.test_files, "file"),
            Counted(self.last.findings.iter().sum(), "finding"),
        )
    }
}
