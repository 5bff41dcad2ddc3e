//! Turns commits into edits, a batch at a time, and parses the new files on all cores.

use std::path::{Path, PathBuf};

use anyhow::Context;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use testsniff_model::{Content, Project, Skip, Source, Vocabulary};
use testsniff_syntax::{Depth, Language, Problem};
use testsniff_workspace::{Configuration, Encoding};

use super::Work;
use super::sources::{SourceKey, Sources};
use crate::git::{Change, Commit, Entry, Oid, Repository, Snapshot};

/// A batch ends with the commit that brings it to this many commits and changes.
const BATCH_SIZE: usize = 64;

pub(super) struct Step {
    pub commit: Commit,
    /// Each file's new content, or `None` if it is gone.
    pub edits: Vec<(PathBuf, Option<Content>)>,
}

pub(super) struct Reader<'a> {
    repository: Repository,
    commits: std::slice::Iter<'a, Oid>,
    snapshot: Snapshot,
    sources: Sources,
    configuration: &'a Configuration,
    vocabulary: Vocabulary,
    work: Work,
}

impl<'a> Reader<'a> {
    pub fn new(repository: Repository, commits: &'a [Oid], configuration: &'a Configuration) -> Self {
        Self {
            repository,
            commits: commits.iter(),
            snapshot: Snapshot::default(),
            sources: Sources::default(),
            configuration,
            vocabulary: configuration.vocabulary(),
            work: Work::default(),
        }
    }

    pub fn work(&self) -> Work {
        self.work
    }

    /// Empty after the last commit.
    pub fn next_batch(&mut self) -> anyhow::Result<Vec<Step>> {
        let batch = self.next_changes()?;
        let contents = self.load(&batch)?;
        for change in batch.iter().flat_map(|(_, changes)| changes) {
            if let Some(Entry::Blob(id)) = change.old {
                self.sources.retire(SourceKey::new(id, &change.path));
            }
        }
        let content = |entry, path: &Path| match entry {
            Entry::Blob(id) => contents[&SourceKey::new(id, path)].clone(),
            Entry::BrokenLink => Err(Skip::new("cannot be read: a link that leads to no file in the repository")),
        };
        let edit = |change: Change| {
            let new = change.new.map(|entry| content(entry, &change.path));
            (change.path, new)
        };
        let step =
            |(commit, changes): (Commit, Vec<Change>)| Step { commit, edits: changes.into_iter().map(edit).collect() };
        Ok(batch.into_iter().map(step).collect())
    }

    fn next_changes(&mut self) -> anyhow::Result<Vec<(Commit, Vec<Change>)>> {
        let (mut batch, mut size) = (Vec::new(), 0);
        while size < BATCH_SIZE
            && let Some(&id) = self.commits.next()
        {
            let commit = self.repository.commit(id)?;
            let mut changes =
                self.snapshot.advance(&self.repository, &commit).with_context(|| format!("commit {id}"))?;
            changes.retain(|change| self.configuration.reads(&change.path));
            size += 1 + changes.len();
            batch.push((commit, changes));
        }
        Ok(batch)
    }

    /// The content of each blob that the batch brings in.
    fn load(&mut self, batch: &[(Commit, Vec<Change>)]) -> anyhow::Result<FxHashMap<SourceKey, Content>> {
        let (mut contents, mut unread, mut seen) = (FxHashMap::default(), Vec::new(), FxHashSet::default());
        for (commit, change) in batch.iter().flat_map(|(commit, all)| all.iter().map(move |change| (commit, change))) {
            let Some(Entry::Blob(id)) = change.new else { continue };
            let key = SourceKey::new(id, &change.path);
            match self.sources.get(key) {
                Some(source) => _ = contents.insert(key, Ok(source)),
                None if seen.insert(key) => unread.push((key, commit, &*change.path)),
                None => {}
            }
        }
        let (repository, encoding, vocabulary) =
            (&mut self.repository, self.configuration.encoding(), &self.vocabulary);
        let read = unread.into_iter().map(move |(key, commit, path)| {
            let place = || format!("{} in commit {}", path.display(), commit.id);
            anyhow::Ok((key, path, read_source(repository, key.0, path, encoding).with_context(place)?))
        });
        let parse = |(_, path, (content, _)): &(SourceKey, &Path, (Content, bool))| {
            content.iter().for_each(|source| parse_ahead(source, path, vocabulary));
        };
        let loaded: Vec<_> = read.par_bridge().map(|read| read.inspect(parse)).collect::<anyhow::Result<_>>()?;
        for (key, _, (content, is_lossy)) in loaded {
            self.work.blobs_read += 1;
            self.work.blobs_misencoded += usize::from(is_lossy);
            content.iter().for_each(|source| self.sources.add(key, source));
            contents.insert(key, content);
        }
        Ok(contents)
    }
}

/// A blob as the file at `path`, and whether bytes that did not decode were replaced.
pub(super) fn read_source(
    repository: &Repository,
    blob: Oid,
    path: &Path,
    encoding: Encoding,
) -> anyhow::Result<(Content, bool)> {
    let decoded = repository.blob(blob, |bytes| encoding.decode(bytes, path))?;
    Ok(decoded.map_or_else(|| (Err(Skip::new(Problem::TooLarge)), false), |it| (it.content, it.is_lossy)))
}

pub(super) fn may_hold_tests(source: &Source, path: &Path, vocabulary: &Vocabulary) -> bool {
    Language::of(path).is_some() && Project::depth_for(path, source, vocabulary) == Depth::Full
}

/// Production code is only shortened to its outline, as most of its versions declare what the one before did.
fn parse_ahead(source: &Source, path: &Path, vocabulary: &Vocabulary) {
    if may_hold_tests(source, path, vocabulary) {
        _ = source.syntax(Depth::Full);
    }
}
