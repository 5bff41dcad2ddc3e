//! Tells the program which commit it was built from, for the record of a study.

use std::path::Path;
use std::process::Command;

const ROOT: &str = "../..";

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // Sources from an archive have no commit, though they may lie inside another repository.
    if Path::new(ROOT).join(".git").exists()
        && let Some(commit) = git("rev-parse HEAD")
    {
        let sources = git("ls-files crates/*/src/lib.rs").unwrap_or_default();
        let folders = sources.lines().map(|file| file.trim_end_matches("lib.rs"));
        let head_log = git("rev-parse --git-path logs/HEAD").unwrap_or_default();
        for path in folders.chain([&*head_log]).map(|path| Path::new(ROOT).join(path)).filter(|path| path.exists()) {
            println!("cargo::rerun-if-changed={}", path.display());
        }
        let is_edited = git("status --porcelain --untracked-files=no crates").is_some_and(|files| !files.is_empty());
        println!("cargo::rustc-env=TESTSNIFF_BUILD={commit}{}", if is_edited { "-modified" } else { "" });
    }
}

fn git(arguments: &str) -> Option<String> {
    let mut git = Command::new("git");
    let output = git.arg("--no-optional-locks").args(arguments.split(' ')).current_dir(ROOT).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
}
