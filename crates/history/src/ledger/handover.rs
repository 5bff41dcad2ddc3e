//! Hands each smell from the files before a commit to those after it, through renames and moves.

use std::mem::take;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use testsniff_model::Source;
use testsniff_workspace::{Succession, Version};

use super::lifetime::{Beginning, Ending, Life, Lifetime, Moment, Smell, Turn};
use super::passage::Passage;
use crate::replay::{Event, FindOrigins};

struct Handover<'a, 'u> {
    now: &'a Moment,
    files: &'a mut [Passage<'u>],
    succession: Succession<'a>,
    indexes: FxHashMap<&'u Path, usize>,
    /// With the index of the file in which each was last, or begins.
    ended: Vec<(usize, Lifetime)>,
    begun: Vec<(usize, Smell, Beginning)>,
}

/// Fills in the new lives of `files`, and returns the lifetimes that ended.
pub(super) fn hand_over(
    now: &Moment,
    files: &mut [Passage],
    origins: &mut FindOrigins,
) -> anyhow::Result<Vec<Lifetime>> {
    let [before, after] = sources_to_match(files);
    let [before, after] =
        [&before, &after].map(|side| side.iter().map(|(path, source)| Version { path, source }).collect::<Vec<_>>());
    let indexes = files.iter().enumerate().map(|(index, file)| (&*file.update.path, index)).collect();
    let succession = Succession::between(&before, &after);
    let mut handover = Handover { now, files, succession, indexes, ended: Vec::new(), begun: Vec::new() };
    let (homes, formers) = handover.follow_files();
    homes.iter().enumerate().for_each(|(from, &home)| handover.carry(from, home));
    formers.iter().enumerate().for_each(|(index, &former)| handover.begin(index, former));
    handover.finish(origins)
}

/// The files between which tests may have been renamed or moved. Most commits need no matching at all.
fn sources_to_match<'u>(files: &[Passage<'u>]) -> [Vec<(&'u Path, Arc<Source>)>; 2] {
    let is_edited = |file: &&Passage| !(file.has_same_text() || file.new.is_skipped() && file.update.after.is_none());
    let matters = |file: &&Passage| !file.keeps_smells || file.is_added_or_removed();
    let edited = files.iter().filter(is_edited);
    if !edited.clone().any(|file| matters(&file)) || edited.clone().all(|file| file.source_before().is_none()) {
        return Default::default();
    }
    let matched = edited.filter(|file| matters(file) || file.old.tests != file.new.tests);
    let before = matched.clone().filter_map(|file| Some((&*file.update.path, file.source_before()?.clone())));
    [before.collect(), matched.filter_map(|file| Some((&*file.update.path, file.update.after.clone()?))).collect()]
}

impl Handover<'_, '_> {
    /// For each file, the index of the one that it has become, and of the one that it was.
    fn follow_files(&mut self) -> (Vec<usize>, Vec<usize>) {
        let mut homes: Vec<_> = (0..self.files.len()).collect();
        let mut formers = homes.clone();
        for (index, former) in formers.iter_mut().enumerate() {
            if let Some(path) = self.succession.former_path(&self.files[index].update.path) {
                *former = self.indexes[path];
                homes[*former] = index;
                self.files[index].renamed_from = Some(self.files[*former].path.clone());
            }
        }
        (homes, formers)
    }

    fn carry(&mut self, from: usize, home: usize) {
        let lives = take(&mut self.files[from].old.lives);
        if self.files[home].new.is_skipped() {
            let old = &self.files[from].old;
            let (source, tests) = (old.source.clone(), old.tests.clone());
            let new = &mut self.files[home].new;
            new.lives.extend(lives.into_iter().map(|(smell, life)| (smell, life.hidden(self.now))));
            (new.source, new.tests) = (source, tests);
        } else if from == home && self.files[home].keeps_smells {
            let moved_in = std::mem::replace(&mut self.files[home].new.lives, lives);
            self.files[home].new.lives.extend(moved_in);
        } else {
            lives.into_iter().for_each(|(smell, life)| self.carry_one(from, home, smell, life));
        }
    }

    fn carry_one(&mut self, from: usize, home: usize, smell: Smell, life: Life) {
        let (old, owner) = (&self.files[from], &smell.0);
        let is_in_place =
            old.has_same_text() || self.files[home].new.has_test(owner) || self.files[home].found.contains(&smell);
        let successor = match is_in_place {
            true => Some((home, owner.clone())),
            false => self
                .succession
                .successor(&old.update.path, owner)
                .map(|it| (self.indexes[it.path], it.owner.clone().into())),
        };
        // A method that is no longer a test has not been fixed.
        let remains =
            successor.as_ref().is_some_and(|(to, new)| self.files[*to].new.has_test(new) || !old.old.has_test(owner));
        let (to, smell) = successor.map_or((home, smell.clone()), |(to, owner)| (to, (owner, smell.1)));
        let file = &mut self.files[to];
        let is_applied = file.update.analysis().is_none_or(|analysis| analysis.applied.contains(smell.1));
        if file.found.contains(&smell) {
            file.new.lives.insert(smell, Life { hidden_since: None, ..life });
        } else if remains && !is_applied {
            file.new.lives.insert(smell, life.hidden(self.now));
        } else {
            let end = Turn::at(self.now, if remains { Ending::Fixed } else { Ending::Deleted });
            self.ended.push((to, life.into_lifetime(smell, &file.path, Some(end))));
        }
    }

    fn begin(&mut self, index: usize, former: usize) {
        let (file, old) = (&self.files[index], &self.files[former].old);
        if former == index && !file.has_other_smells {
            return;
        }
        let is_cut_off = self.now.position == 0 && !self.now.commit.is_root;
        let has_unseen_past = is_cut_off || old.is_skipped() && old.source.is_none();
        for smell in file.found.iter().filter(|smell| !file.new.lives.contains_key(smell)) {
            let was_there = || {
                file.has_same_text()
                    || old.has_test(&smell.0)
                    || self.succession.predecessor(&file.update.path, &smell.0).is_some()
            };
            let how = match has_unseen_past {
                true => Beginning::Unknown,
                false if was_there() => Beginning::Changed,
                false => Beginning::Created,
            };
            self.begun.push((index, smell.clone(), how));
        }
    }

    fn finish(self, origins: &mut FindOrigins) -> anyhow::Result<Vec<Lifetime>> {
        let Self { now, files, mut ended, begun, .. } = self;
        let event = |index: usize, (owner, rule): Smell, is_beginning| Event {
            path: files[index].update.path.clone(),
            owner,
            rule,
            is_beginning,
        };
        let endings = ended.iter().map(|(index, it)| event(*index, (it.owner.clone(), it.rule), false));
        let seen = begun.iter().filter(|(.., how)| *how != Beginning::Unknown);
        let events: Vec<_> = endings.chain(seen.map(|(index, smell, _)| event(*index, smell.clone(), true))).collect();
        let mut origins = origins(&events)?.into_iter();
        ended
            .iter_mut()
            .flat_map(|(_, lifetime)| &mut lifetime.end)
            .for_each(|end| end.origin = origins.next().flatten());
        for (index, smell, how) in begun {
            let origin = if how == Beginning::Unknown { None } else { origins.next().flatten() };
            let (start, file) = (Turn { origin, ..Turn::at(now, how) }, &mut files[index]);
            file.new.lives.insert(smell, Life { first_path: file.path.clone(), start, hidden_since: None });
        }
        Ok(ended.into_iter().map(|(_, lifetime)| lifetime).collect())
    }
}
