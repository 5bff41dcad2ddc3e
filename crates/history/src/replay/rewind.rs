//! Sets the files that a merge changed back to what they were in commits of its branch. The others stay as they are,
//! as reading again all that the main line did meanwhile would cost more than the history itself.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use testsniff_model::{Content, Footprint, Source};

use super::reader::{may_hold_tests, read_source};
use super::verdicts::Verdicts;
use crate::git::{FileChange, Oid, Repository};

/// The blob of each watched file that exists in some commit, by the file's index.
pub(super) type Blobs = FxHashMap<usize, Oid>;

pub(super) struct Rewind<'a, 'v> {
    repository: &'a Repository,
    pub verdicts: &'a mut Verdicts<'v>,
    /// With the content after the merge.
    watched: Vec<(PathBuf, Option<Content>)>,
    indexes: FxHashMap<PathBuf, usize>,
    before_merge: Blobs,
    after_merge: Blobs,
    current: Blobs,
}

impl<'a, 'v> Rewind<'a, 'v> {
    pub fn new(repository: &'a Repository, verdicts: &'a mut Verdicts<'v>, merged: Vec<FileChange>) -> Self {
        let (watched, indexes, before_merge, after_merge, current) = Default::default();
        let mut rewind = Self { repository, verdicts, watched, indexes, before_merge, after_merge, current };
        let configuration = rewind.verdicts.configuration;
        for FileChange { path, old, new } in merged.into_iter().filter(|change| configuration.reads(&change.path)) {
            let index = rewind.watch(path);
            rewind.before_merge.extend(old.map(|id| (index, id)));
            rewind.after_merge.extend(new.map(|id| (index, id)));
        }
        rewind.current = rewind.after_merge();
        rewind
    }

    pub fn after_merge(&self) -> Blobs {
        self.after_merge.clone()
    }

    pub fn is_before_merge(&self, blobs: &Blobs) -> bool {
        *blobs == self.before_merge
    }

    /// `blobs` without a commit's `changes`. If these add a `followed` file, it may have had a name that only the
    /// branch knew, so the files that they remove are watched too.
    pub fn before<'p>(
        &mut self,
        blobs: &Blobs,
        changes: Vec<FileChange>,
        mut followed: impl Iterator<Item = &'p Path>,
    ) -> Blobs {
        let added: FxHashSet<_> =
            changes.iter().filter(|change| change.old.is_none()).map(|change| &*change.path).collect();
        let may_rename = !added.is_empty() && followed.any(|path| added.contains(path));
        let mut blobs = blobs.clone();
        for FileChange { path, old, new } in changes {
            let index = match self.indexes.get(&path) {
                Some(&index) => index,
                None if may_rename && new.is_none() && self.is_unknown(&path) => self.watch(path),
                None => continue,
            };
            match old {
                Some(id) => blobs.insert(index, id),
                None => blobs.remove(&index),
            };
        }
        blobs
    }

    pub fn differing(&self, one: &Blobs, other: &Blobs) -> BTreeSet<PathBuf> {
        differing_indexes(one, other).map(|index| self.watched[index].0.clone()).collect()
    }

    /// Returns what that touched.
    pub fn move_to(&mut self, blobs: &Blobs) -> anyhow::Result<Footprint> {
        let mut touched = Footprint::default();
        for index in differing_indexes(&self.current, blobs) {
            let ((path, merged), blob) = (&self.watched[index], blobs.get(&index));
            let content = match blob {
                _ if blob == self.after_merge.get(&index) => merged.clone(),
                Some(&id) => Some(read_source(self.repository, id, path, self.verdicts.configuration.encoding())?.0),
                None => None,
            };
            touched.merge(self.verdicts.edit(path, content));
        }
        self.current.clone_from(blobs);
        Ok(touched)
    }

    /// Those of `paths` that may hold tests, as they are now.
    pub fn test_code<'p>(&self, paths: &'p BTreeSet<PathBuf>) -> Vec<(&'p Path, Arc<Source>)> {
        let (project, vocabulary) = (&self.verdicts.project, self.verdicts.configuration.vocabulary());
        let sources = paths.iter().filter_map(|path| Some((&**path, project.loaded(project.file(path)?)?)));
        sources.filter(|(path, source)| may_hold_tests(source, path, &vocabulary)).collect()
    }

    fn is_unknown(&self, path: &Path) -> bool {
        self.verdicts.configuration.reads(path) && self.verdicts.project.file(path).is_none()
    }

    fn watch(&mut self, path: PathBuf) -> usize {
        let project = &self.verdicts.project;
        self.indexes.insert(path.clone(), self.watched.len());
        let merged = project.file(&path).map(|file| project.content(file).clone());
        self.watched.push((path, merged));
        self.watched.len() - 1
    }
}

fn differing_indexes(one: &Blobs, other: &Blobs) -> impl Iterator<Item = usize> {
    let changed = one.iter().filter(|&(index, id)| other.get(index) != Some(id)).map(|(&index, _)| index);
    changed.chain(other.keys().copied().filter(|index| !one.contains_key(index)))
}
