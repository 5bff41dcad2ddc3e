//! Reads a repository's objects. This is the only module that knows the git library.

mod ancestry;
mod diff;
mod links;
mod open;
mod replacements;
mod selection;
mod snapshot;
mod time;

use std::path::{Path, PathBuf};

pub(crate) use ancestry::Ancestors;
use anyhow::{Context, anyhow};
use bstr::ByteSlice;
pub(crate) use diff::FileChange;
use git2::ErrorCode;
pub(crate) use git2::Oid;
use replacements::Replacements;
pub(crate) use selection::Commits;
pub use selection::{Selection, Stretch};
pub(crate) use snapshot::{Change, Entry, Snapshot};
use testsniff_syntax::MAX_FILE_BYTES;
use testsniff_workspace::{REPOSITORY_MARKS, decode_document};
pub use time::Time;

/// A few small trees that hold each other many times over can stand for billions of files.
const MOST_ENTRIES: usize = 2_000_000;
const MOST_LEVELS: usize = 256;

pub(crate) struct Repository {
    git: git2::Repository,
    replacements: Replacements,
}

#[derive(Debug)]
pub(crate) struct Commit {
    pub id: Oid,
    /// The committer's date, in seconds since 1970.
    pub time: i64,
    pub author_time: i64,
    pub subject: String,
    /// None at the edge of a shallow clone.
    pub parents: Vec<Oid>,
    /// Whether nothing came before it, as something did at such an edge.
    pub is_root: bool,
    tree: Oid,
}

impl Repository {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let git = open::open(path)?;
        Ok(Self { replacements: Replacements::of(&git).map_err(explain)?, git })
    }

    /// Another handle, for another thread.
    pub fn reopen(&self) -> anyhow::Result<Self> {
        Ok(Self { git: open::open_trusted(self.git.path()).map_err(explain)?, replacements: self.replacements.clone() })
    }

    pub fn commit(&self, id: Oid) -> anyhow::Result<Commit> {
        let commit = self.git.find_commit(self.replacements.of_object(id)).map_err(explain)?;
        let subject = commit.summary_bytes().unwrap_or_default();
        let encoding = commit.message_encoding().ok().flatten().map(str::as_bytes);
        let encoding = encoding.and_then(encoding_rs::Encoding::for_label).unwrap_or(encoding_rs::UTF_8);
        Ok(Commit {
            id,
            time: commit.time().seconds(),
            author_time: commit.author().when().seconds(),
            subject: encoding.decode(subject).0.into(),
            parents: commit.parent_ids().collect(),
            is_root: !commit.raw_header_bytes().contains_str("\nparent "),
            tree: commit.tree_id(),
        })
    }

    pub fn is_shallow(&self) -> bool {
        self.git.is_shallow()
    }

    /// Hands a blob's bytes to `take` without copying them. `None` for a blob over the size limit, which is not read.
    pub fn blob<T>(&self, id: Oid, take: impl FnOnce(&[u8]) -> T) -> anyhow::Result<Option<T>> {
        let (objects, id) = (self.git.odb().map_err(explain)?, self.replacements.of_object(id));
        let (size, _) = objects.read_header(id).map_err(explain)?;
        (size <= MAX_FILE_BYTES).then(|| Ok(take(objects.read(id).map_err(explain)?.data()))).transpose()
    }

    /// The text of the file at `path` in a commit, if there is one.
    pub fn document(&self, commit: &Commit, path: &str) -> anyhow::Result<Option<String>> {
        let Some(id) = self.follow(commit.tree, b"", path.as_bytes())? else { return Ok(None) };
        self.blob(id, decode_document)?.context("too large")?.map(Some)
    }

    fn tree(&self, id: Oid) -> anyhow::Result<git2::Tree<'_>> {
        self.git.find_tree(self.replacements.of_object(id)).map_err(explain)
    }

    /// A tree at `path`, in a walk that has met `entries` so far.
    fn tree_within_limits(&self, id: Oid, path: &[u8], entries: &mut usize) -> anyhow::Result<git2::Tree<'_>> {
        let tree = self.tree(id)?;
        *entries += tree.len();
        anyhow::ensure!(*entries <= MOST_ENTRIES, "more files and folders than the limit of {MOST_ENTRIES}");
        anyhow::ensure!(path.find_iter("/").count() <= MOST_LEVELS, "folders nested deeper than {MOST_LEVELS} levels");
        Ok(tree)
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
    /// A submodule, or a folder of version control's own.
    Other,
}

impl Mode {
    fn of(entry: &git2::TreeEntry) -> Self {
        let is_mark = || REPOSITORY_MARKS.iter().any(|mark| mark.as_bytes() == entry.name_bytes());
        match entry.kind() {
            Some(git2::ObjectType::Tree) if !is_mark() => Self::Folder,
            Some(git2::ObjectType::Blob) if entry.filemode() == i32::from(git2::FileMode::Link) => Self::Link,
            Some(git2::ObjectType::Blob) => Self::File,
            _ => Self::Other,
        }
    }
}

/// `folder` is empty or ends with `/`.
fn native_path(folder: &[u8], name: &[u8]) -> PathBuf {
    Path::to_owned(&[folder, name].concat().to_path_lossy())
}
