//! The files that differ between any two commits. Symbolic links are left out.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use bstr::ByteSlice;
use testsniff_workspace::is_project_file;

use super::{Commit, Mode, Oid, Repository, native_path};

pub(crate) struct FileChange {
    pub path: PathBuf,
    pub old: Option<Oid>,
    pub new: Option<Oid>,
}

/// An object on the old side, and on the new.
type Sides = [Option<Oid>; 2];

impl Repository {
    /// Of the files that verdicts can depend on.
    pub fn diff(&self, old: &Commit, new: &Commit) -> anyhow::Result<Vec<FileChange>> {
        self.changes([Some(old.tree), Some(new.tree)], is_project_file)
    }

    pub fn paths(&self, commit: &Commit, is_wanted_name: fn(&Path) -> bool) -> anyhow::Result<Vec<PathBuf>> {
        Ok(self.changes([None, Some(commit.tree)], is_wanted_name)?.into_iter().map(|change| change.path).collect())
    }

    fn changes(&self, roots: Sides, is_wanted_name: fn(&Path) -> bool) -> anyhow::Result<Vec<FileChange>> {
        let (mut changes, mut entries) = (Vec::new(), [0, 0]);
        let mut pending: Vec<(Vec<u8>, Sides)> = vec![(Vec::new(), roots)];
        while let Some((path, ids)) = pending.pop() {
            let mut read =
                |side: usize| ids[side].map(|id| self.tree_within_limits(id, &path, &mut entries[side])).transpose();
            let trees = [read(0)?, read(1)?];
            let mut differing = BTreeMap::<(Vec<u8>, bool), Sides>::new();
            for (side, other) in [(0, &trees[1]), (1, &trees[0])] {
                for entry in trees[side].iter().flatten() {
                    let (name, mode) = (entry.name_bytes(), Mode::of(&entry));
                    let twin = other.as_ref().and_then(|other| other.get_name_bytes(name));
                    if twin.is_none_or(|twin| twin.id() != entry.id())
                        && (mode == Mode::Folder || mode == Mode::File && is_wanted_name(&name.to_path_lossy()))
                    {
                        differing.entry((name.into(), mode == Mode::Folder)).or_default()[side] = Some(entry.id());
                    }
                }
            }
            for ((name, is_folder), [old, new]) in differing {
                match is_folder {
                    true => pending.push(([&path, &name, &b"/"[..]].concat(), [old, new])),
                    false => changes.push(FileChange { path: native_path(&path, &name), old, new }),
                }
            }
        }
        Ok(changes)
    }
}
