//! Which files have a name in them, found without reading more of the project than can matter.

use std::hash::BuildHasher;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::FileId;
use super::entry::Entry;

/// Enough that one package's files are read without waking other threads.
const FILES_PER_TASK: usize = 128;

/// Files that their paths put together. They are read and indexed when one of them is first searched.
#[derive(Clone, Copy, Hash)]
pub(super) enum Group<'a> {
    All,
    /// Those in any folder of this name.
    Folder(&'a str),
    /// The Java files whose folders end like this below their source roots.
    JavaPackage(&'a str),
    /// The Kotlin files whose packages most likely end with this word.
    KotlinPackage(&'a str),
    /// The Kotlin files of a module whose folders do not tell their packages.
    KotlinModule(&'a str),
}

#[derive(Default)]
struct Members {
    files: Vec<FileId>,
    /// How many of them some thread has begun to read. Threads that all need the index share the work by this.
    taken: AtomicUsize,
    by_name: OnceLock<FxHashMap<NameHash, Vec<FileId>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct NameHash(u64);

impl NameHash {
    pub fn of(name: &str) -> Self {
        Self(FxBuildHasher.hash_one(name))
    }
}

/// A set of names.
#[derive(Clone, Default)]
pub(super) struct NameSet(Box<[NameHash]>);

impl<'a> FromIterator<&'a str> for NameSet {
    fn from_iter<I: IntoIterator<Item = &'a str>>(names: I) -> Self {
        let mut hashes: Vec<_> = names.into_iter().map(NameHash::of).collect();
        hashes.sort_unstable();
        hashes.dedup();
        Self(hashes.as_slice().into())
    }
}

impl NameSet {
    fn without(&self, other: &Self) -> impl Iterator<Item = NameHash> {
        self.0.iter().copied().filter(|name| other.0.binary_search(name).is_err())
    }

    /// The names that only one of the two has.
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = NameHash> {
        self.without(other).chain(other.without(self))
    }
}

#[derive(Default)]
pub(super) struct NameIndex {
    groups: FxHashMap<u64, Members>,
}

impl NameIndex {
    pub fn add_file(&mut self, file: FileId, group: Group) {
        self.groups.entry(FxBuildHasher.hash_one(group)).or_default().files.push(file);
    }

    /// The group's files that have the name, sorted by their keys.
    pub fn files<'a>(
        &self,
        group: Group,
        name: NameHash,
        entries: &[Entry],
        names_in: impl Fn(FileId) -> &'a NameSet + Sync,
    ) -> &[FileId] {
        let Some(Members { files, taken, by_name }) = self.groups.get(&FxBuildHasher.hash_one(group)) else {
            return &[];
        };
        // Not inside `get_or_init`: a thread that waits for the others may take up a verdict that needs the index too.
        if by_name.get().is_none() {
            files.par_chunks(FILES_PER_TASK).for_each(|_| {
                while let Some(&file) = files.get(taken.fetch_add(1, Ordering::Relaxed)) {
                    names_in(file);
                }
            });
        }
        let by_name = by_name.get_or_init(|| {
            let mut by_name: FxHashMap<_, Vec<_>> = FxHashMap::default();
            let mut files = files.clone();
            files.sort_by_key(|file| &entries[file.index()].key);
            for file in files {
                names_in(file).0.iter().for_each(|&name| by_name.entry(name).or_default().push(file));
            }
            by_name
        });
        by_name.get(&name).map_or(&[], Vec::as_slice)
    }

    pub fn was_searched(&self, group: Group) -> bool {
        self.groups.get(&FxBuildHasher.hash_one(group)).is_some_and(|members| members.by_name.get().is_some())
    }

    pub fn update(&mut self, file: FileId, group: Group, entries: &[Entry], old: &NameSet, new: &NameSet) {
        let members = self.groups.get_mut(&FxBuildHasher.hash_one(group));
        if let Some(by_name) = members.and_then(|members| members.by_name.get_mut()) {
            old.without(new).for_each(|name| by_name.entry(name).or_default().retain(|&other| other != file));
            let key = |file: FileId| &entries[file.index()].key;
            for name in new.without(old) {
                let files = by_name.entry(name).or_default();
                files.insert(files.partition_point(|&other| key(other) < key(file)), file);
            }
        }
    }
}
