//! Which test code may extend, instantiate or name which classes.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{Aspect, FileId, Footprint, Project, hints};

/// Enough that one package's files are read without waking other threads.
const FILES_PER_TASK: usize = 128;

/// Files that are searched together. They are read and indexed when they are first searched.
#[derive(Default)]
struct FileGroup {
    files: Vec<FileId>,
    /// How many of them some thread has begun to read. Threads that all need the index share the work by this.
    taken: AtomicUsize,
    by_name_hash: OnceLock<FxHashMap<u64, Vec<FileId>>>,
}

#[derive(Default)]
pub(super) struct Mentions {
    everywhere: FileGroup,
    by_folder_name: FxHashMap<Box<str>, FileGroup>,
}

impl Mentions {
    pub fn add_file(&mut self, file: FileId, folder_name: &str) {
        self.everywhere.files.push(file);
        self.by_folder_name.entry(folder_name.into()).or_default().files.push(file);
    }

    fn group(&self, folder_name: Option<&str>) -> &FileGroup {
        folder_name.map_or(&self.everywhere, |name| &self.by_folder_name[name])
    }
}

impl Project {
    /// Reads and indexes all test code now, which otherwise happens within the first verdict that searches it.
    pub fn index_test_code(&self) {
        self.files_mentioning(0, None);
    }

    /// The test code that mentions the class with this name hash: all of it, or that in folders named as `beside`'s is.
    pub(crate) fn files_mentioning(&self, name_hash: u64, beside: Option<FileId>) -> &[FileId] {
        let group = self.mentions.group(beside.map(|file| self.folder_name(file)));
        // Not inside `get_or_init`: a thread that waits for the others may take up a verdict that needs the index too.
        if group.by_name_hash.get().is_none() {
            group.files.par_chunks(FILES_PER_TASK).for_each(|_| {
                while let Some(&file) = group.files.get(group.taken.fetch_add(1, Ordering::Relaxed)) {
                    self.mentions_in(file);
                }
            });
        }
        let index = group.by_name_hash.get_or_init(|| {
            let mut index: FxHashMap<u64, Vec<FileId>> = FxHashMap::default();
            for &file in &group.files {
                for &name in self.mentions_in(file) {
                    index.entry(name).or_default().push(file);
                }
            }
            index
        });
        index.get(&name_hash).map_or(&[], Vec::as_slice)
    }

    pub(super) fn reindex_mentions(&mut self, file: FileId, old: &[u64], touched: &mut Footprint) {
        let groups = [None, Some(self.folder_name(file))].map(|name| self.mentions.group(name));
        if groups.iter().all(|group| group.by_name_hash.get().is_none()) {
            return;
        }
        let new = self.mentions_in(file).to_vec();
        let beside = self.mentions.by_folder_name.get_mut(self.entries[file.index()].folder_name());
        let groups = beside.into_iter().chain([&mut self.mentions.everywhere]);
        for index in groups.filter_map(|group| group.by_name_hash.get_mut()) {
            for &name in old.iter().filter(|name| new.binary_search(name).is_err()) {
                index.entry(name).or_default().retain(|&other| other != file);
                touched.add(Aspect::Mentions(name));
            }
            for &name in new.iter().filter(|name| old.binary_search(name).is_err()) {
                index.entry(name).or_default().push(file);
                touched.add(Aspect::Mentions(name));
            }
        }
    }

    fn mentions_in(&self, file: FileId) -> &[u64] {
        let entry = self.entry(file);
        entry.mentions.get_or_init(|| {
            // Decided by the path, so that a run on one file does not read all production code.
            let is_searched = entry.is_present && (entry.place.in_test_source_set || entry.stem().contains("Test"));
            let source = is_searched.then(|| self.content(file).as_ref().ok()).flatten();
            source.map_or(Vec::new(), |source| hints::mentioned_classes(source.text()))
        })
    }
}
