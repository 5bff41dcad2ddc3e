//! The files in git's index, which no `.gitignore` hides.

use std::fs;
use std::path::{Path, PathBuf};

use bstr::ByteSlice;

use super::{foreign_language, is_project_file};

/// The mode of an entry that stands for a submodule.
const SUBMODULE: u32 = 0o160000;

/// The submodules, and the files that a walk would list, sorted.
#[derive(Default)]
pub(super) struct Tracked(Vec<PathBuf>);

impl Tracked {
    /// Reads the index itself: the `git` program may be missing, and runs commands that the repository configures.
    pub fn read(root: &Path) -> Result<Self, git2::Error> {
        let mark = root.join(".git");
        // In a submodule or a linked work tree, it is a file that names the folder.
        let link = fs::read(&mark).unwrap_or_default();
        let folder = link.strip_prefix(b"gitdir:").map_or(mark, |path| root.join(path.trim().to_path_lossy()));
        if !folder.join("index").is_file() {
            return Ok(Self::default());
        }
        let wanted = |entry: git2::IndexEntry| {
            let path = entry.path.to_path_lossy();
            (entry.mode == SUBMODULE || is_project_file(&path) || foreign_language(&path).is_some())
                .then(|| path.into())
        };
        let mut paths: Vec<PathBuf> = git2::Index::open(&folder.join("index"))?.iter().filter_map(wanted).collect();
        paths.sort();
        Ok(Self(paths))
    }

    /// Whether `path` is tracked, or is a folder with something tracked in it.
    pub fn reaches(&self, path: &Path) -> bool {
        self.0.get(self.0.partition_point(|it| **it < *path)).is_some_and(|next| next.starts_with(path))
    }
}
