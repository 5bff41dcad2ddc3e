//! The files that `check` would find in a checkout, kept up to date from commit to commit.

use std::mem::take;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use bstr::ByteSlice;
use rustc_hash::FxHashMap;
use testsniff_workspace::{BUILD_FILES, IgnoreRules, REPOSITORY_MARKS, decode_document, is_project_file};

use super::{Commit, Mode, Oid, Repository};

/// A few small trees that hold each other many times over can stand for billions of files.
const MOST_ENTRIES: usize = 2_000_000;
const MOST_LEVELS: usize = 256;
const GITIGNORE: &str = ".gitignore";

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
    /// What `rules` has over those of the folder above: its `.gitignore`, and whether it has a build file.
    own_rules: (Option<Oid>, bool),
    rules: IgnoreRules,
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
        walk.visit(&mut self.0, b"", commit.tree, &IgnoreRules::default(), false)?;
        walk.changes.sort_unstable_by(|one, other| one.path.as_os_str().cmp(other.path.as_os_str()));
        Ok(walk.changes)
    }
}

impl Walk<'_> {
    /// `path` is empty or ends with `/`.
    fn visit(
        &mut self,
        folder: &mut Folder,
        path: &[u8],
        id: Oid,
        outer_rules: &IgnoreRules,
        has_new_outer_rules: bool,
    ) -> anyhow::Result<()> {
        if folder.tree == Some(id) && !folder.has_links && !has_new_outer_rules {
            return Ok(());
        }
        let tree = self.repository.tree(id)?;
        self.entries += tree.len();
        ensure!(self.entries <= MOST_ENTRIES, "more files and folders than the limit of {MOST_ENTRIES}");
        ensure!(path.find_iter("/").count() <= MOST_LEVELS, "folders nested deeper than {MOST_LEVELS} levels");

        let gitignore = tree.get_name(GITIGNORE);
        folder.has_links = gitignore.as_ref().is_some_and(|entry| Mode::of(entry) == Mode::Link);
        let gitignore = gitignore.map_or(Ok(None), |entry| self.blob_of(&entry, path))?;
        let own_rules = (gitignore, BUILD_FILES.iter().any(|name| tree.get_name(name).is_some()));
        let has_new_rules = folder.tree.replace(id).is_none() || has_new_outer_rules || own_rules != folder.own_rules;
        if has_new_rules {
            folder.rules = self.rules_in(path, outer_rules, own_rules)?;
            folder.own_rules = own_rules;
        }

        let mut before =
            Folder { files: take(&mut folder.files), folders: take(&mut folder.folders), ..Folder::default() };
        for entry in &tree {
            let (name, mode) = (entry.name_bytes(), Mode::of(&entry));
            let is_kept = |was_kept: bool| {
                was_kept && !has_new_rules || !folder.rules.ignores(&native(path, name), mode == Mode::Folder)
            };
            match mode {
                Mode::Folder if is_source_folder(name) && is_kept(before.folders.contains_key(name)) => {
                    let mut inner = before.folders.remove(name).unwrap_or_default();
                    self.visit(&mut inner, &[path, name, b"/"].concat(), entry.id(), &folder.rules, has_new_rules)?;
                    folder.has_links |= inner.has_links;
                    folder.folders.insert(name.into(), inner);
                }
                Mode::File | Mode::Link
                    if is_project_file(&name.to_path_lossy()) && is_kept(before.files.contains_key(name)) =>
                {
                    let new = self.blob_of(&entry, path)?.map_or(Entry::BrokenLink, Entry::Blob);
                    let old = before.files.remove(name);
                    if old != Some(new) {
                        self.changes.push(Change { path: native(path, name), old, new: Some(new) });
                    }
                    folder.has_links |= mode == Mode::Link;
                    folder.files.insert(name.into(), new);
                }
                _ => {}
            }
        }
        self.remove(before, path);
        Ok(())
    }

    fn blob_of(&self, entry: &git2::TreeEntry, folder: &[u8]) -> anyhow::Result<Option<Oid>> {
        match Mode::of(entry) {
            Mode::File => Ok(Some(entry.id())),
            _ => self.repository.follow(self.root, folder, entry.name_bytes()),
        }
    }

    fn rules_in(&self, path: &[u8], outer: &IgnoreRules, own: (Option<Oid>, bool)) -> anyhow::Result<IgnoreRules> {
        let (gitignore, has_build_file) = own;
        let folder = native(path.strip_suffix(b"/").unwrap_or_default(), b"");
        let mut rules = outer.clone();
        let bytes = gitignore.map_or(Ok(None), |id| self.repository.blob(id))?;
        if let Some(text) = bytes.and_then(|bytes| decode_document(&bytes).ok()) {
            rules.add(&folder, &text);
        }
        if has_build_file {
            rules.enter_module(&folder);
        }
        Ok(rules)
    }

    fn remove(&mut self, folder: Folder, path: &[u8]) {
        for (name, entry) in folder.files {
            self.changes.push(Change { path: native(path, &name), old: Some(entry), new: None });
        }
        for (name, inner) in folder.folders {
            self.remove(inner, &[path, &name, b"/"].concat());
        }
    }
}

fn is_source_folder(name: &[u8]) -> bool {
    !REPOSITORY_MARKS.iter().any(|mark| mark.as_bytes() == name)
}

fn native(folder: &[u8], name: &[u8]) -> PathBuf {
    Path::to_owned(&[folder, name].concat().to_path_lossy())
}
