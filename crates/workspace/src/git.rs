//! Runs the `git` program.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};
use bstr::ByteSlice;

pub(crate) fn ask(folder: &Path, arguments: &[&str]) -> anyhow::Result<Vec<u8>> {
    ask_with_input(folder, arguments, Stdio::null())
}

pub(crate) fn ask_with_input(folder: &Path, arguments: &[&str], input: Stdio) -> anyhow::Result<Vec<u8>> {
    let mut git = Command::new("git");
    // In a hook these name the repository of the commit, which is not that of a submodule.
    for variable in ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"].into_iter().filter(|_| folder.join(".git").exists())
    {
        git.env_remove(variable);
    }
    // Reading the index would start the command that the repository names as its monitor.
    git.args(["-c", "core.fsmonitor="]);
    let output = git.current_dir(folder).args(arguments).stdin(input).output().context("git cannot be run")?;
    ensure!(output.status.success(), text_of(output.stderr.lines().next().unwrap_or_default()));
    Ok(output.stdout)
}

pub(crate) fn text_of(output: &[u8]) -> String {
    output.trim().to_str_lossy().into()
}

/// The parts of what git prints with `-z`.
pub(crate) fn fields(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split(|&byte| byte == 0).filter(|field| !field.is_empty())
}

pub(crate) fn path_of(bytes: &[u8]) -> PathBuf {
    bytes.to_path_lossy().into()
}
