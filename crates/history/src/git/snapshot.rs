//! The files that `check` would find in a checkout, kept up to date from commit to commit.

use std::mem::take;
use std::path::PathBuf;

use bstr::ByteSlice;
use rustc_hash::FxHashMap;
use testsniff_workspace::is_project_file;

use super::{Commit, Mode, Oid, Repository, native_path};

/// What a file's path stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Blob(Oid),
    /// A symbolic link that leads to no file of the commit.
    BrokenLink,
}

pub(crate) struct Change {
    pub path: PathBuf,
    pub old: Option<Entry>,
    pub new: Option<Entry>,
}

#[derive(Default)]
pub(crate) struct Snapshot(Folder);

#[derive(Default)]
struct Folder {
    tree: Option<Oid>,
    /// What a link leads to can change while the tree that holds it does not.
    has_links: bool,
    files: FxHashMap<Box<[u8]>, Entry>,
    folders: FxHashMap<Box<[u8]>, Folder>,
}

struct Walk<'a> {
    repository: &'a Repository,
    root: Oid,
    entries: usize,
    changes: Vec<Change>,
}

impl Snapshot {
    /// Moves to another commit, and returns the differences, sorted by path.
    pub fn advance(&mut self, repository: &Repository, commit: &Commit) -> anyhow::Result<Vec<Change>> {
        let mut walk = Walk { repository, root: commit.tree, entries: 0, changes: Vec::new() };
        if !self.0.is_current(commit.tree) {
            walk.visit(&mut self.0, b"", commit.tree)?;
        }
        walk.changes.sort_unstable_by(|one, other| one.path.as_os_str().cmp(other.path.as_os_str()));
        Ok(walk.changes)
    }
}

impl Folder {
    fn is_current(&self, tree: Oid) -> bool {
        self.tree == Some(tree) && !self.has_links
    }
}

impl Walk<'_> {
    /// `path` is empty or ends with `/`.
    fn visit(&mut self, folder: &mut Folder, path: &[u8], id: Oid) -> anyhow::Result<()> {
        let tree = self.repository.tree_within_limits(id, path, &mut self.entries)?;
        let mut before = take(folder);
        folder.tree = Some(id);
        folder.files.reserve(before.files.len());
        for entry in &tree {
            let (name, mode) = (entry.name_bytes(), Mode::of(&entry));
            if mode == Mode::Folder {
                let (key, mut inner) =
                    before.folders.remove_entry(name).unwrap_or_else(|| (name.into(), Folder::default()));
                if !inner.is_current(entry.id()) {
                    self.visit(&mut inner, &[path, name, b"/"].concat(), entry.id())?;
                }
                folder.has_links |= inner.has_links;
                folder.folders.insert(key, inner);
            } else if mode != Mode::Other && (before.files.contains_key(name) || is_project_file(&name.to_path_lossy()))
            {
                let blob = if mode == Mode::File {
                    Some(entry.id())
                } else {
                    self.repository.follow(self.root, path, name)?
                };
                let new = blob.map_or(Entry::BrokenLink, Entry::Blob);
                let (key, old) = before.files.remove_entry(name).unzip();
                if old != Some(new) {
                    self.changes.push(Change { path: native_path(path, name), old, new: Some(new) });
                }
                folder.has_links |= mode == Mode::Link;
                folder.files.insert(key.unwrap_or_else(|| name.into()), new);
            }
        }
        self.remove(before, path);
        Ok(())
    }

    fn remove(&mut self, folder: Folder, path: &[u8]) {
        for (name, entry) in folder.files {
            self.changes.push(Change { path: native_path(path, &name), old: Some(entry), new: None });
        }
        for (name, inner) in folder.folders {
            self.remove(inner, &[path, &name, b"/"].concat());
        }
    }
}
