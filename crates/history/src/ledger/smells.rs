//! The lives of the smells in one file.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use testsniff_model::Source;
use testsniff_rules::{Analysis, Owner, RuleId, Verdict};

use super::Moment;
use super::successors::Successors;
use crate::replay::Update;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beginning {
    /// The test came with the smell.
    Created,
    /// The test was there before, without it.
    Changed,
    /// It was there when the file was first seen, but the file is older.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Mended,
    Deleted,
    /// From then on the file was skipped, or the rule could not be applied to it.
    Unknown,
}

/// One smell of one test, under its last name.
pub(crate) struct Lifetime {
    pub rule: RuleId,
    pub owner: Arc<Owner>,
    pub path: Arc<str>,
    pub start: Start,
    pub end: Option<(Moment, Ending)>,
}

pub(crate) struct Start {
    pub moment: Moment,
    pub path: Arc<str>,
    pub how: Beginning,
}

struct Life {
    start: Start,
    /// Since when nothing can be said about it.
    hidden_since: Option<Moment>,
}

type Key = (Arc<Owner>, RuleId);

#[derive(Default)]
pub(super) struct Smells {
    lives: BTreeMap<Key, Life>,
    /// The text and the tests when the file was last analysed.
    source: Option<Arc<Source>>,
    tests: Vec<Arc<Owner>>,
    was_skipped: bool,
}

impl Smells {
    /// Adds the lifetimes that the update ends to `ended`. Returns whether it changed which tests have which smells.
    pub fn advance(&mut self, now: Moment, path: &Arc<str>, update: &Update, ended: &mut Vec<Lifetime>) -> bool {
        let analysis = match &update.verdict {
            Some(Verdict::Skipped(_)) => {
                self.lives.values_mut().for_each(|life| _ = life.hidden_since.get_or_insert(now));
                self.was_skipped = true;
                return false;
            }
            Some(Verdict::Analysed(analysis)) => Some(analysis),
            Some(Verdict::NothingToReport) | None => None,
        };
        let findings = analysis.iter().flat_map(|analysis| &analysis.findings);
        let found: BTreeSet<Key> = findings.map(|finding| (finding.owner.clone(), finding.rule)).collect();
        let visible = self.lives.iter().filter(|(_, life)| life.hidden_since.is_none());
        let has_changed = !visible.map(|(key, _)| key).eq(&found);
        if has_changed || self.lives.len() > found.len() {
            let before = self.source.clone().or_else(|| update.before.clone());
            let successors = Successors::new(before.as_deref(), update.after.as_deref());
            let step = Step { now, path, analysis, successors };
            self.carry_over(&step, &found, ended);
            self.begin(&step, found);
        }
        self.source.clone_from(&update.after);
        self.tests = analysis.map(|analysis| analysis.tests.clone()).unwrap_or_default();
        has_changed
    }

    pub fn close(self, path: Arc<str>) -> impl Iterator<Item = Lifetime> {
        self.lives.into_iter().map(move |((owner, rule), life)| {
            let end = life.hidden_since.map(|moment| (moment, Ending::Unknown));
            Lifetime { rule, owner, path: path.clone(), start: life.start, end }
        })
    }

    fn carry_over(&mut self, step: &Step, found: &BTreeSet<Key>, ended: &mut Vec<Lifetime>) {
        let was_test: BTreeSet<_> = self.tests.iter().collect();
        let is_test: BTreeSet<_> = step.analysis.iter().flat_map(|analysis| &analysis.tests).collect();
        for ((owner, rule), life) in std::mem::take(&mut self.lives) {
            let key = (step.successors.renamed(&owner).unwrap_or(&owner).clone(), rule);
            // A method that is no longer a test has not been mended.
            let remains = step.successors.has(&key.0) && (is_test.contains(&key.0) || !was_test.contains(&owner));
            let is_applied = step.analysis.is_none_or(|analysis| analysis.applied.contains(rule));
            if found.contains(&key) {
                self.lives.insert(key, Life { hidden_since: None, ..life });
            } else if remains && !is_applied {
                self.lives.insert(key, Life { hidden_since: life.hidden_since.or(Some(step.now)), ..life });
            } else {
                let end = Some((step.now, if remains { Ending::Mended } else { Ending::Deleted }));
                ended.push(Lifetime { rule, owner: key.0, path: step.path.clone(), start: life.start, end });
            }
        }
    }

    fn begin(&mut self, step: &Step, found: BTreeSet<Key>) {
        let is_cut_off = step.now.position == 0 && step.now.commit.has_parents;
        let has_unseen_past = is_cut_off || self.was_skipped && self.source.is_none();
        for key in found {
            let how = match step.successors.had(&key.0) {
                _ if has_unseen_past => Beginning::Unknown,
                true => Beginning::Changed,
                false => Beginning::Created,
            };
            let start = Start { moment: step.now, path: step.path.clone(), how };
            self.lives.entry(key).or_insert(Life { start, hidden_since: None });
        }
    }
}

/// A file's passage from one analysed version to the next.
struct Step<'a> {
    now: Moment,
    path: &'a Arc<str>,
    analysis: Option<&'a Analysis>,
    successors: Successors,
}
