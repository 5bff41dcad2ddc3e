//! Walks from commits to their parents. The git library's own walk would not see replaced commits.

use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Oid, Repository};

/// A set of commits that holds the ancestors of each.
#[derive(Default)]
pub(crate) struct Ancestors(FxHashSet<Oid>);

impl Ancestors {
    pub fn add(&mut self, repository: &Repository, tip: Oid) -> anyhow::Result<()> {
        let mut pending = vec![tip];
        while let Some(id) = pending.pop() {
            if self.0.insert(id) {
                pending.extend(repository.commit(id)?.parents);
            }
        }
        Ok(())
    }

    /// `tip` and its first parents that are not in the set, newest first, with their dates.
    pub(super) fn first_parents_beyond(mut self, repository: &Repository, tip: Oid) -> anyhow::Result<Vec<(Oid, i64)>> {
        let (mut line, mut next) = (Vec::new(), Some(tip));
        // Replacements can make a loop.
        while let Some(id) = next.filter(|&id| self.0.insert(id)) {
            let commit = repository.commit(id)?;
            line.push((id, commit.time));
            next = commit.parents.first().copied();
        }
        Ok(line)
    }

    /// The `tips` and their ancestors that are not in the set, with their dates: each before its parents, and
    /// otherwise the newest first. Of tips with one date, the last comes first.
    pub fn all_beyond(&self, repository: &Repository, tips: &[Oid]) -> anyhow::Result<Vec<(Oid, i64)>> {
        let (mut commits, mut children) = (FxHashMap::default(), FxHashMap::<Oid, usize>::default());
        let mut pending = tips.to_vec();
        while let Some(id) = pending.pop() {
            if !self.0.contains(&id) && !commits.contains_key(&id) {
                let commit = repository.commit(id)?;
                commit.parents.iter().for_each(|&parent| *children.entry(parent).or_default() += 1);
                pending.extend(&commit.parents);
                commits.insert(id, (commit.time, commit.parents));
            }
        }
        let ranks: FxHashMap<_, _> = tips.iter().zip(1..).map(|(&id, rank)| (id, rank)).collect();
        let entry = |id: Oid| Some((commits.get(&id)?.0, ranks.get(&id).copied().unwrap_or(0usize), id));
        let mut ready: BinaryHeap<_> =
            ranks.keys().filter(|id| !children.contains_key(id)).filter_map(|&id| entry(id)).collect();
        let mut order = Vec::new();
        while let Some((time, _, id)) = ready.pop() {
            order.push((id, time));
            for &parent in &commits[&id].1 {
                if *children.entry(parent).and_modify(|count| *count -= 1).or_default() == 0 {
                    ready.extend(entry(parent));
                }
            }
        }
        Ok(order)
    }
}
