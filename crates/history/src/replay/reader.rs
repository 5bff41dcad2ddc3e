//! Turns commits into edits, a batch at a time, and parses the new files on all cores.

use std::path::PathBuf;

use anyhow::Context;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use testsniff_model::{Content, Project, Skip, Source, Vocabulary};
use testsniff_syntax::{Depth, Problem};
use testsniff_workspace::{Configuration, Encoding, is_source_file};

use super::Work;
use super::sources::Sources;
use crate::git::{Change, Commit, Entry, Oid, Repository, Snapshot};

/// A batch ends with the commit that brings it to this many commits and changes.
const BATCH_SIZE: usize = 400;
const COMMITS_PER_CACHE: usize = 1000;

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
    encoding: Encoding,
    vocabulary: Vocabulary,
    work: Work,
}

impl<'a> Reader<'a> {
    pub fn new(repository: Repository, commits: &'a [Oid], configuration: &Configuration) -> Self {
        Self {
            repository,
            commits: commits.iter(),
            snapshot: Snapshot::default(),
            sources: Sources::default(),
            encoding: configuration.encoding(),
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
                self.sources.retire(id);
            }
        }
        let content = |entry| match entry {
            Entry::Blob(id) => contents[&id].clone(),
            Entry::BrokenLink => Err(Skip::new("cannot be read: a link that leads to no file in the repository")),
        };
        let step = |(commit, changes): (Commit, Vec<Change>)| Step {
            commit,
            edits: changes.into_iter().map(|change| (change.path, change.new.map(content))).collect(),
        };
        Ok(batch.into_iter().map(step).collect())
    }

    fn next_changes(&mut self) -> anyhow::Result<Vec<(Commit, Vec<Change>)>> {
        let (mut batch, mut size) = (Vec::new(), 0);
        while size < BATCH_SIZE
            && let Some(&id) = self.commits.next()
        {
            if self.commits.len() % COMMITS_PER_CACHE == COMMITS_PER_CACHE - 1 {
                self.repository.empty_cache()?;
            }
            let commit = self.repository.commit(id)?;
            let changes = self.snapshot.advance(&self.repository, &commit).with_context(|| format!("commit {id}"))?;
            size += 1 + changes.len();
            batch.push((commit, changes));
        }
        Ok(batch)
    }

    /// The content of each blob that the batch brings in.
    fn load(&mut self, batch: &[(Commit, Vec<Change>)]) -> anyhow::Result<FxHashMap<Oid, Content>> {
        self.sources.forget_unused();
        let (mut contents, mut unread, mut seen) = (FxHashMap::default(), Vec::new(), FxHashSet::default());
        for (commit, change) in batch.iter().flat_map(|(commit, all)| all.iter().map(move |change| (commit, change))) {
            let Some(Entry::Blob(id)) = change.new else { continue };
            match self.sources.get(id) {
                Some(source) => _ = contents.insert(id, Ok(source)),
                None if seen.insert(id) => unread.push((id, commit, change)),
                None => {}
            }
        }
        let (repository, encoding, vocabulary) = (&mut self.repository, self.encoding, &self.vocabulary);
        let read = unread.into_iter().map(move |(id, commit, change)| {
            let place = || format!("{} in commit {}", change.path.display(), commit.id);
            anyhow::Ok((id, change, repository.blob(id).with_context(place)?))
        });
        let parse = |(id, change, bytes): (Oid, &Change, Option<Vec<u8>>)| {
            let Some(bytes) = bytes else { return (id, Err(Skip::new(Problem::TooLarge)), false) };
            let decoded = encoding.decode(&bytes, &change.path);
            (id, decoded.content.inspect(|source| parse_ahead(source, change, vocabulary)), decoded.is_lossy)
        };
        let loaded: Vec<_> = read.par_bridge().map(|read| read.map(parse)).collect::<anyhow::Result<_>>()?;
        for (id, content, is_lossy) in loaded {
            self.work.blobs_read += 1;
            self.work.blobs_misencoded += usize::from(is_lossy);
            content.iter().for_each(|source| self.sources.add(id, source));
            contents.insert(id, content);
        }
        Ok(contents)
    }
}

/// Production code is only shortened to its outline, as most of its versions declare what the one before did.
fn parse_ahead(source: &Source, change: &Change, vocabulary: &Vocabulary) {
    if is_source_file(&change.path) && Project::depth_for(&change.path, source, vocabulary) == Depth::Full {
        _ = source.syntax(Depth::Full);
    }
}
