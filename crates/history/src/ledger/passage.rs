//! One file before and after a commit.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use testsniff_model::Source;
use testsniff_report::tables::{FileCounts, FileStatus};
use testsniff_rules::{Owner, Verdict};
use testsniff_workspace::slashed;

use super::lifetime::{Life, Smell};
use crate::replay::Update;

/// What the ledger keeps of a file.
pub(super) struct Record {
    pub counts: FileCounts,
    pub lives: BTreeMap<Smell, Life>,
    /// The text and the sorted tests when the file was last analysed.
    pub source: Option<Arc<Source>>,
    pub tests: Vec<Arc<Owner>>,
}

impl Record {
    fn bare(counts: FileCounts) -> Self {
        Self { counts, lives: BTreeMap::new(), source: None, tests: Vec::new() }
    }

    pub fn is_skipped(&self) -> bool {
        self.counts.status == FileStatus::Skipped
    }

    pub fn has_test(&self, owner: &Arc<Owner>) -> bool {
        self.tests.binary_search(owner).is_ok()
    }
}

pub(super) struct Passage<'a> {
    pub update: &'a Update,
    pub path: Arc<str>,
    pub renamed_from: Option<Arc<str>>,
    pub old: Record,
    /// Its `lives` are filled in by the handover.
    pub new: Record,
    pub found: BTreeSet<Smell>,
    /// Whether the commit changed which tests have which smells.
    pub has_other_smells: bool,
    /// Whether it has no other smells, and none that were hidden.
    pub keeps_smells: bool,
}

impl<'a> Passage<'a> {
    /// `None` if there was and is nothing to report on the file.
    pub fn new(update: &'a Update, old: Option<Record>) -> Option<Self> {
        let new = match &update.verdict {
            Some(Verdict::Analysed(analysis)) => {
                let mut tests = analysis.tests.clone();
                tests.sort_unstable();
                let counts = FileCounts::analysed(analysis, update.production.clone());
                Record { source: update.after.clone(), tests, ..Record::bare(counts) }
            }
            Some(Verdict::Skipped(skip)) => Record::bare(FileCounts::skipped(skip)),
            _ if old.is_some() => Record::bare(FileCounts::gone()),
            _ => return None,
        };
        let old = old.unwrap_or_else(|| Record::bare(FileCounts::gone()));
        let findings = update.analysis().into_iter().flat_map(|analysis| &analysis.findings);
        let found: BTreeSet<_> = findings.map(|finding| (finding.owner.clone(), finding.rule)).collect();
        let visible = old.lives.iter().filter(|(_, life)| life.hidden_since.is_none());
        let has_other_smells = !visible.map(|(smell, _)| smell).eq(&found);
        let keeps_smells = !has_other_smells && old.lives.len() == found.len();
        let path = slashed(&update.path).into();
        Some(Self { update, path, renamed_from: None, old, new, found, has_other_smells, keeps_smells })
    }

    /// The text in which the old smells were seen.
    pub fn source_before(&self) -> Option<&Arc<Source>> {
        self.old.source.as_ref().or(self.update.before.as_ref())
    }

    pub fn has_same_text(&self) -> bool {
        self.source_before().zip(self.update.after.as_ref()).is_some_and(|(old, new)| Arc::ptr_eq(old, new))
    }

    pub fn is_added_or_removed(&self) -> bool {
        self.source_before().is_some() != self.update.after.is_some()
    }
}
