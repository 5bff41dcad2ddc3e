//! Turns each commit's verdicts into rows: what the totals are, which files changed, and which smells ended.

mod renames;
mod smells;
mod successors;
mod tally;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use smells::Smells;
pub(crate) use smells::{Beginning, Ending, Lifetime};
pub(crate) use tally::{Standing, Tally, Totals};
use testsniff_rules::Verdict;
use testsniff_workspace::slashed;

use crate::git::Commit;
use crate::replay::Update;

/// An analysed commit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moment {
    pub commit: Commit,
    /// How many were analysed before it.
    pub position: usize,
}

/// A file whose verdicts changed.
pub(crate) struct FileRow {
    pub path: Arc<str>,
    pub renamed_from: Option<Arc<str>>,
    /// `None` if there is no longer anything to report at this path.
    pub tally: Option<Tally>,
}

#[derive(Default)]
pub(crate) struct Rows {
    pub files: Vec<FileRow>,
    pub lifetimes: Vec<Lifetime>,
}

#[derive(Default)]
pub(crate) struct Ledger {
    /// The files on which `check` would report.
    files: BTreeMap<PathBuf, Record>,
    pub totals: Totals,
}

struct Record {
    tally: Tally,
    smells: Smells,
}

impl Ledger {
    pub fn enter(&mut self, moment: Moment, updates: &[Update]) -> Rows {
        let renames = self.renames(updates);
        let mut moved: FxHashMap<usize, Smells> = FxHashMap::default();
        for (&to, &from) in &renames {
            moved
                .extend(self.files.get_mut(&updates[from].path).map(|record| (to, std::mem::take(&mut record.smells))));
        }
        let mut rows = Rows::default();
        for (index, update) in updates.iter().enumerate() {
            let tally = update.verdict.as_ref().and_then(|verdict| Tally::of(verdict, update.production.clone()));
            let (old_tally, smells) =
                self.files.remove(&update.path).map(|record| (record.tally, record.smells)).unzip();
            if tally.is_none() && old_tally.is_none() {
                continue;
            }
            let path: Arc<str> = slashed(&update.path).into();
            let mut smells = moved.remove(&index).or(smells).unwrap_or_default();
            let has_other_smells = smells.advance(moment, &path, update, &mut rows.lifetimes);
            if has_other_smells || tally != old_tally {
                self.totals.replace(old_tally.as_ref(), tally.as_ref());
                let renamed_from = renames.get(&index).map(|&from| slashed(&updates[from].path).into());
                rows.files.push(FileRow { path, renamed_from, tally: tally.clone() });
            }
            self.files.extend(tally.map(|tally| (update.path.clone(), Record { tally, smells })));
        }
        rows
    }

    /// The lifetimes that have not ended, or whose end was not seen.
    pub fn close(self) -> impl Iterator<Item = Lifetime> {
        self.files.into_iter().flat_map(|(path, record)| record.smells.close(slashed(&path).into()))
    }

    /// For each update that is a file's arrival under a new name, the update that removed it. Both are indexes.
    fn renames(&self, updates: &[Update]) -> FxHashMap<usize, usize> {
        let (mut removed, mut added) = (Vec::new(), Vec::new());
        for (index, update) in updates.iter().enumerate() {
            let candidate = |source| renames::Candidate { index, path: &update.path, source };
            match &update.verdict {
                None if self.files.contains_key(&update.path) => {
                    removed.extend(update.before.as_deref().map(candidate))
                }
                Some(Verdict::NothingToReport) | None => {}
                Some(_) if update.is_new => added.extend(update.after.as_deref().map(candidate)),
                Some(_) => {}
            }
        }
        renames::find(&removed, &added)
    }
}
