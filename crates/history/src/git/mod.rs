//! Reads a repository's objects. This is the only module that knows the git library.

mod links;
mod selection;
mod snapshot;

use std::path::Path;

use anyhow::{Context, anyhow};
use bstr::ByteSlice;
use git2::ErrorCode;
pub(crate) use git2::Oid;
pub(crate) use selection::Commits;
pub use selection::Selection;
pub(crate) use snapshot::{Change, Entry, Snapshot};
use testsniff_syntax::MAX_FILE_BYTES;
use testsniff_workspace::decode_document;

pub(crate) struct Repository(git2::Repository);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Commit {
    pub id: Oid,
    /// The committer's date, in seconds since 1970.
    pub time: i64,
    /// Also true at the edge of a shallow clone, which lacks the parents.
    pub has_parents: bool,
    tree: Oid,
}

impl Repository {
    /// The folders above `path` are not searched: a clone that failed must not stand for the repository around it.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        path.metadata().context("no clone can be read at this path")?;
        git2::Repository::open(path).map(Self).map_err(|error| match error.code() {
            ErrorCode::NotFound => anyhow!("not a git repository; name the top folder of a clone"),
            ErrorCode::Owner => anyhow!("belongs to another user; if you trust it, add it to git's `safe.directory`"),
            _ => explain(error),
        })
    }

    /// Lets go of the commits and trees that the library keeps, up to 256 MiB, as it reads them.
    pub fn empty_cache(&mut self) -> anyhow::Result<()> {
        *self = Self::open(self.0.path())?;
        Ok(())
    }

    pub fn commit(&self, id: Oid) -> anyhow::Result<Commit> {
        let commit = self.0.find_commit(id).map_err(explain)?;
        let has_parents = commit.raw_header_bytes().contains_str("\nparent ");
        Ok(Commit { id, time: commit.time().seconds(), has_parents, tree: commit.tree_id() })
    }

    pub fn is_shallow(&self) -> bool {
        self.0.is_shallow()
    }

    /// `None` for a blob over the size limit, which is not read.
    pub fn blob(&self, id: Oid) -> anyhow::Result<Option<Vec<u8>>> {
        let objects = self.0.odb().map_err(explain)?;
        let (size, _) = objects.read_header(id).map_err(explain)?;
        (size <= MAX_FILE_BYTES).then(|| Ok(objects.read(id).map_err(explain)?.data().into())).transpose()
    }

    /// The text of the file at `path` in a commit, if there is one.
    pub fn document(&self, commit: &Commit, path: &str) -> anyhow::Result<Option<String>> {
        let Some(id) = self.follow(commit.tree, b"", path.as_bytes())? else { return Ok(None) };
        decode_document(&self.blob(id)?.context("too large")?).map(Some)
    }

    fn tree(&self, id: Oid) -> anyhow::Result<git2::Tree<'_>> {
        self.0.find_tree(id).map_err(explain)
    }
}

fn explain(error: git2::Error) -> anyhow::Error {
    match error.code() {
        ErrorCode::NotFound => anyhow!(
            "a git object is missing, so the clone is partial or damaged; clone it again without --filter ({})",
            error.message()
        ),
        _ => anyhow!("git: {}", error.message()),
    }
}

/// What an entry of a tree is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Folder,
    File,
    Link,
    Submodule,
}

impl Mode {
    fn of(entry: &git2::TreeEntry) -> Self {
        match entry.kind() {
            Some(git2::ObjectType::Tree) => Self::Folder,
            Some(git2::ObjectType::Blob) if entry.filemode() == i32::from(git2::FileMode::Link) => Self::Link,
            Some(git2::ObjectType::Blob) => Self::File,
            _ => Self::Submodule,
        }
    }
}
