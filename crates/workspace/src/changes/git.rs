//! Asks the `git` program what differs between a revision and the work tree.

use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rustc_hash::FxHashMap;

use crate::is_java_file;

#[derive(Debug, thiserror::Error)]
#[error("--changed-since: {0}")]
pub(crate) struct GitError(String);

impl From<std::io::Error> for GitError {
    fn from(error: std::io::Error) -> Self {
        Self(format!("git cannot be run: {error}"))
    }
}

/// The Java files under `folder` that changed since the branch left `revision`, each with its former bytes if it is
/// not new. Uncommitted and untracked files count.
pub(super) fn changed_files(revision: &str, folder: &Path) -> Result<FxHashMap<PathBuf, Option<Vec<u8>>>, GitError> {
    let base = merge_base(revision, folder)?;
    let ask = |arguments: &[&str]| git(folder, arguments, Stdio::null());
    let untracked = ask(&["ls-files", "-z", "--others", "--exclude-standard"])?;
    let mut files: FxHashMap<_, _> = fields(&untracked).map(|path| (path_of(path), None)).collect();

    let diff = ask(&["diff", "--raw", "-z", "--no-abbrev", "--relative", "--find-renames", &base, "--"])?;
    let mut diff = fields(&diff);
    let (mut edited, mut blobs) = (Vec::new(), Vec::new());
    while let Some(header) = diff.next() {
        // `:OLD_MODE NEW_MODE OLD_BLOB NEW_BLOB STATUS`, then the path, after the old one for a rename.
        let [_, _, blob, _, status] = header.split(|&byte| byte == b' ').collect::<Vec<_>>()[..] else { break };
        let Some(path) = diff.nth(usize::from(status.starts_with(b"R"))).map(path_of) else { break };
        if is_java_file(&path) {
            edited.push(path);
            blobs.push(blob);
        }
    }
    files.extend(edited.into_iter().zip(read_blobs(&blobs, folder)?));
    Ok(files)
}

fn merge_base(revision: &str, folder: &Path) -> Result<String, GitError> {
    let found = git(folder, &["merge-base", "--end-of-options", revision, "HEAD"], Stdio::null());
    found.map(|id| String::from_utf8_lossy(&id).trim().into()).map_err(|GitError(cause)| {
        let cause = if cause.is_empty() { "no common ancestor" } else { &cause };
        let place = folder.display();
        GitError(format!("cannot compare {place} with `{revision}` (a shallow clone may lack it): {cause}"))
    })
}

/// `None` for an id that names nothing, as a new file's does.
fn read_blobs(ids: &[&[u8]], folder: &Path) -> Result<Vec<Option<Vec<u8>>>, GitError> {
    // From a file, as a pipe would fill up while git waits for its own output to be read.
    let mut request = tempfile::tempfile()?;
    request.write_all(&ids.join(&b'\n'))?;
    request.rewind()?;
    let output = git(folder, &["cat-file", "--batch=%(objectsize)"], request.into())?;
    let mut rest = &output[..];
    let mut next_blob = || {
        let (header, tail) = rest.split_at(rest.iter().position(|&byte| byte == b'\n')? + 1);
        rest = tail;
        let size: usize = str::from_utf8(header).ok()?.trim().parse().ok()?;
        rest = tail.get(size + 1..)?;
        Some(tail[..size].to_vec())
    };
    Ok(ids.iter().map(|_| next_blob()).collect())
}

fn git(folder: &Path, arguments: &[&str], input: Stdio) -> Result<Vec<u8>, GitError> {
    let output = Command::new("git").current_dir(folder).args(arguments).stdin(input).output()?;
    match output.status.success() {
        true => Ok(output.stdout),
        false => Err(GitError(String::from_utf8_lossy(&output.stderr).lines().next().unwrap_or_default().into())),
    }
}

fn fields(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split(|&byte| byte == 0).filter(|field| !field.is_empty())
}

fn path_of(bytes: &[u8]) -> PathBuf {
    bstr::ByteSlice::to_path_lossy(bytes).into()
}
