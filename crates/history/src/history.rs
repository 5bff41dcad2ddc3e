//! One repository, from its commits to its tables.

use std::fmt;
use std::path::Path;

use anyhow::Context;
use testsniff_report::tables::RuleCount;
use testsniff_report::{Counted, Omissions};
use testsniff_rules::RuleId;
use testsniff_workspace::{CONFIGURATION_FILE, Configuration, Progress, foreign_language, is_source_file, locate};

use crate::git::{Commit, Commits, Repository};
use crate::ledger::{Ledger, Moment, Totals};
use crate::output::{CONFIGURATION, Command, Mined, Recorder, SETTINGS, replace_output, write_file};
use crate::replay::{Update, Work, replay};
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
    /// Of the last commit.
    partly_read_files: usize,
    omissions: Omissions,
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
        let mut omissions = Omissions::default();
        for path in repository.paths(&last, |name| is_source_file(name) || foreign_language(name).is_some())? {
            let language = settings.configuration.unread_test_language(&path);
            language.into_iter().for_each(|language| *omissions.unread.entry(language).or_default() += 1);
        }
        let mut recorder = Recorder::new(folder, settings, listed_as, ids.len(), &last)?;
        let mut ledger = Ledger::default();
        let (mut position, mut commits_with_skips, mut partly_read_files) = (0, 0, 0);
        progress.expect(ids.len());
        let work = replay(repository, &ids, settings, |commit, updates, origins| {
            let moment = Moment { commit: commit.clone(), position };
            let rows = ledger.enter(&moment, updates, origins)?;
            recorder.add_commit(&moment, tags.get(&commit.id).map_or(&[], Vec::as_slice), &ledger.totals, rows)?;
            if commit.id == last.id {
                recorder.add_tests(updates)?;
                partly_read_files =
                    updates.iter().filter_map(Update::analysis).filter(|it| !it.left_out.is_empty()).count();
            }
            commits_with_skips += usize::from(ledger.totals.skipped_files > 0);
            position += 1;
            progress.advance();
            Ok(())
        })?;
        let totals = ledger.totals.clone();
        ledger.close().try_for_each(|lifetime| recorder.add_lifetime(&lifetime))?;
        recorder.finish(name, &totals)?;

        let (first_commit, last_commit) = (first.id.to_string(), last.id.to_string());
        let mined = Mined { name, first_commit, last_commit, commits: ids.len(), shallow };
        let command = if listed_as.is_some() { Command::Mine } else { Command::History };
        write_file(&folder.join(SETTINGS), settings.to_json(command, Some(mined))?)?;
        let is_cut_short = shallow && settings.selection.is_history();
        Ok(Outcome {
            commits: ids.len(),
            last: totals,
            commits_with_skips,
            is_cut_short,
            partly_read_files,
            omissions,
            work,
        })
    }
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
        let parts = format!(
            "parts of {} in the last commit could not be read; `skip_reason` in the table `files` names them",
            Counted(self.partly_read_files, "file")
        );
        let all = [
            (self.is_cut_short, shallow),
            (self.commits_with_skips > 0, skips),
            (self.partly_read_files > 0, parts),
            (self.work.blobs_misencoded > 0, encoding),
        ];
        all.into_iter().filter_map(|(applies, warning)| applies.then_some(warning)).chain(self.omissions.sentences())
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut all = RuleCount::default();
        RuleId::all().filter_map(|rule| self.last.rules.get(rule)).for_each(|count| all += count);
        write!(
            formatter,
            "Analysed {} ({} read, {}). The last has {} in {}, with {} shown and {}.",
            Counted(self.commits, "commit"),
            Counted(self.work.blobs_read, "file version"),
            Counted(self.work.judgements, "verdict"),
            Counted(self.last.tests, "test"),
            Counted(self.last.test_files, "file"),
            Counted(all.shown as usize, "finding"),
            Counted((all.findings - all.shown) as usize, "info finding"),
        )
    }
}
