//! Asks the `git` program what differs between a revision and the work tree.

use std::io::{Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use bstr::ByteSlice;
use rustc_hash::FxHashMap;

use super::Changes;
use crate::git::{ask, ask_with_input, fields, path_of, text_of};
use crate::{is_project_file, slashed};

/// The modes of regular files start with this.
const FILE_MODE: &[u8] = b":100";
const SUBMODULE_MODE: &[u8] = b":160000";

impl Changes {
    /// What differs in the repository at `root` since the branch left `revision`. Uncommitted files count.
    pub fn since(revision: &str, root: &Path, working_folder: &Path) -> anyhow::Result<Self> {
        let read = || {
            let former = former_files(&base_of(revision, root, working_folder)?, root)?;
            anyhow::Ok(Self { tracked: fields(&ask(root, &["ls-files", "-z"])?).map(path_of).collect(), former })
        };
        read().context("--changed-since")
    }
}

fn former_files(base: &str, root: &Path) -> anyhow::Result<FxHashMap<PathBuf, Option<Vec<u8>>>> {
    let diff = ask(root, &["diff", "--raw", "-z", "--no-abbrev", "--relative", "--no-renames", base, "--"])?;
    let (mut files, mut edited, mut blobs) = (FxHashMap::default(), Vec::new(), Vec::new());
    // `:OLD_MODE NEW_MODE OLD_BLOB NEW_BLOB STATUS`, then the path.
    for &[header, path] in fields(&diff).collect::<Vec<_>>().as_chunks().0 {
        match (path_of(path), header.split_str(" ").nth(2).filter(|_| header.starts_with(FILE_MODE))) {
            (path, _) if !is_project_file(&path) => {}
            (path, None) => _ = files.insert(path, None),
            (path, Some(blob)) => {
                edited.push(path);
                blobs.push(blob);
            }
        }
    }
    files.extend(edited.into_iter().zip(read_blobs(&blobs, root)?));
    Ok(files)
}

/// The commit or tree to compare with. Seen from outside a submodule, `revision` is one of the superproject's.
fn base_of(revision: &str, root: &Path, working_folder: &Path) -> anyhow::Result<String> {
    let superproject = match working_folder.starts_with(root) {
        true => Vec::new(),
        false => ask(root, &["rev-parse", "--show-superproject-working-tree"])?,
    };
    let Some(outer) = superproject.lines().next().map(path_of) else { return merge_base(revision, root) };
    let outer = dunce::canonicalize(outer)?;
    let outer_base = base_of(revision, &outer, working_folder)?;
    let recorded = format!("{outer_base}:{}", slashed(root.strip_prefix(&outer)?));
    let tree_of = |commit: &str| ask(root, &["rev-parse", "--verify", &format!("{commit}^{{tree}}")]);
    match ask(&outer, &["rev-parse", "--verify", &recorded]).map(|id| text_of(&id)) {
        Ok(commit) => tree_of(&commit).with_context(|| {
            format!("the submodule lacks {commit}, which `{revision}` records for it; fetch that commit")
        }),
        Err(_) => match removed_submodules(&outer_base, &outer)?.iter().find_map(|commit| tree_of(commit).ok()) {
            Some(before_the_move) => Ok(before_the_move),
            // The submodule is new, so it is compared with the empty tree.
            None => ask(root, &["hash-object", "-t", "tree", "--stdin"]),
        },
    }
    .map(|id| text_of(&id))
}

/// The commits that `base` records at paths where no submodule is now.
fn removed_submodules(base: &str, root: &Path) -> anyhow::Result<Vec<String>> {
    let diff = ask(root, &["diff", "--raw", "-z", "--no-abbrev", "--no-renames", "--diff-filter=D", base, "--"])?;
    let headers = fields(&diff).step_by(2).filter(|header| header.starts_with(SUBMODULE_MODE));
    Ok(headers.filter_map(|header| header.split_str(" ").nth(2)).map(text_of).collect())
}

fn merge_base(revision: &str, folder: &Path) -> anyhow::Result<String> {
    ask(folder, &["merge-base", "--end-of-options", revision, "HEAD"]).map(|id| text_of(&id)).map_err(|cause| {
        let cause = Some(format!("{cause:#}")).filter(|it| !it.is_empty()).unwrap_or("no common ancestor".into());
        anyhow!("cannot compare {} with `{revision}` (a shallow clone may lack it): {cause}", folder.display())
    })
}

/// `None` for an id that names nothing.
fn read_blobs(ids: &[&[u8]], folder: &Path) -> anyhow::Result<Vec<Option<Vec<u8>>>> {
    // From a file, as a pipe would fill up while git waits for its own output to be read.
    let mut request = tempfile::tempfile()?;
    request.write_all(&ids.join(&b'\n'))?;
    request.rewind()?;
    let output = ask_with_input(folder, &["cat-file", "--batch=%(objectsize)"], request.into())?;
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
