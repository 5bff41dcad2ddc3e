//! The files in git's index, which no `.gitignore` hides.

use std::fs;
use std::path::{Path, PathBuf};

use bstr::ByteSlice;

use super::{foreign_language, is_project_file};
use crate::git::{ask, fields, path_of};

/// The mode of an entry that stands for a submodule.
const SUBMODULE: u32 = 0o160000;

/// The submodules, and the files that a walk would list, sorted.
#[derive(Default)]
pub(super) struct Tracked(Vec<PathBuf>);

impl Tracked {
    /// The `git` program may be missing, so it is only asked for an index that libgit2 cannot read, as a split one.
    pub fn read(root: &Path) -> Result<Self, git2::Error> {
        let mark = root.join(".git");
        // In a submodule or a linked work tree, it is a file that names the folder.
        let link = fs::read(&mark).unwrap_or_default();
        let folder = link.strip_prefix(b"gitdir:").map_or(mark, |path| root.join(path.trim().to_path_lossy()));
        if !folder.join("index").is_file() {
            return Ok(Self::default());
        }
        let entries = match git2::Index::open(&folder.join("index")) {
            Ok(index) => index.iter().map(|entry| (path_of(&entry.path), entry.mode == SUBMODULE)).collect(),
            Err(fault) => entries_from_git(root).ok_or(fault)?,
        };
        let is_wanted = |(path, is_submodule): &(PathBuf, bool)| {
            *is_submodule || is_project_file(path) || foreign_language(path).is_some()
        };
        let mut paths: Vec<_> = entries.into_iter().filter(is_wanted).map(|(path, _)| path).collect();
        paths.sort();
        Ok(Self(paths))
    }

    /// Whether `path` is tracked, or is a folder with something tracked in it.
    pub fn reaches(&self, path: &Path) -> bool {
        self.0.get(self.0.partition_point(|it| **it < *path)).is_some_and(|next| next.starts_with(path))
    }
}

/// Each path, and whether it is a submodule's.
fn entries_from_git(root: &Path) -> Option<Vec<(PathBuf, bool)>> {
    // Without `--sparse`, git may fetch the folders that are not checked out.
    let listing = ask(root, &["ls-files", "--stage", "--sparse", "-z"]).ok()?;
    let submodule = format!("{SUBMODULE:o}");
    // `MODE ID STAGE`, a tab, the path.
    let entries = fields(&listing).filter_map(|line| line.split_once_str("\t"));
    Some(entries.map(|(header, path)| (path_of(path), header.starts_with_str(&submodule))).collect())
}
