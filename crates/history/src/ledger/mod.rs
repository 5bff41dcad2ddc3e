//! Turns each commit's verdicts into rows: what the totals are, which files changed, and which smells ended.

mod handover;
mod lifetime;
mod passage;
mod totals;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use lifetime::{Beginning, Ending, Lifetime, Moment, Turn};
use passage::{Passage, Record};
use testsniff_report::tables::{FileCounts, FileStatus};
use testsniff_workspace::slashed;
pub(crate) use totals::Totals;

use crate::replay::{FindOrigins, Update};

/// A file whose verdicts changed.
pub(crate) struct FileRow {
    pub path: Arc<str>,
    pub renamed_from: Option<Arc<str>>,
    pub counts: FileCounts,
}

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

impl Ledger {
    pub fn enter(&mut self, now: &Moment, updates: &[Update], origins: &mut FindOrigins) -> anyhow::Result<Rows> {
        let passages = updates.iter().filter_map(|update| Passage::new(update, self.files.remove(&update.path)));
        let mut passages: Vec<_> = passages.collect();
        let mut rows = Rows { lifetimes: handover::hand_over(now, &mut passages, origins)?, files: Vec::new() };
        for Passage { update, path, renamed_from, old, new, has_other_smells, .. } in passages {
            if has_other_smells || new.counts != old.counts {
                self.totals.replace(&old.counts, &new.counts);
                rows.files.push(FileRow { path, renamed_from, counts: new.counts.clone() });
            }
            if new.counts.status != FileStatus::Gone {
                self.files.insert(update.path.clone(), new);
            }
        }
        Ok(rows)
    }

    /// The lifetimes that have not ended, or whose end was not seen.
    pub fn close(self) -> impl Iterator<Item = Lifetime> {
        self.files.into_iter().flat_map(|(path, record)| {
            let path = slashed(&path).into();
            record.lives.into_iter().map(move |(smell, life)| {
                let end = life.hidden_since.as_ref().map(|moment| Turn::at(moment, Ending::Unknown));
                life.into_lifetime(smell, &path, end)
            })
        })
    }
}
