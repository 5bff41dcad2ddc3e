//! A repository's whole history, against only parsing each of its Java blobs once.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::measure::{Bench, print_table};

#[derive(clap::Args)]
pub struct Arguments {
    /// A full git clone. Its Java blobs are unpacked into the temporary folder.
    repository: PathBuf,
}

pub fn run(bench: &Bench, Arguments { repository }: &Arguments) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let blobs = java_blobs(repository)?;
    let bytes = unpack(repository, &blobs, scratch.path())?;
    let mut floor = Command::new(std::env::current_exe()?);
    floor.args(["floor", "list"]).current_dir(scratch.path());

    let commits: usize = git(repository, "rev-list --first-parent --count HEAD")?.trim().parse()?;
    let history = |flags: &[&str]| {
        let mut command = bench.testsniff(repository, ["history", ".", "--no-config"].iter().chain(flags))?;
        command.arg("-o").arg(scratch.path().join("out"));
        anyhow::Ok(command)
    };
    let (names, mut commands): (Vec<_>, Vec<_>) = [
        (format!("only parsing {} blobs, {} MB, on one thread", blobs.len(), bytes / 1_000_000), floor),
        (format!("history, {commits} commits"), history(&[])?),
        ("history, the older half".into(), history(&["--range", &format!("HEAD~{}", commits / 2)])?),
    ]
    .into_iter()
    .unzip();
    print_table("history", &names, &bench.measure(&mut commands)?);
    Ok(())
}

fn java_blobs(repository: &Path) -> Result<BTreeSet<String>> {
    let changes = "log --first-parent --diff-merges=first-parent --root --raw --no-abbrev --no-renames --format=";
    let log = git(repository, &format!("{changes} --diff-filter=d HEAD -- *.java"))?;
    Ok(log.lines().filter_map(|line| line.split(' ').nth(3)).map(String::from).collect())
}

/// Writes each blob to a file that is named by its id, and their names to `list`. Returns their size.
fn unpack(repository: &Path, blobs: &BTreeSet<String>, folder: &Path) -> Result<u64> {
    let list = folder.join("list");
    fs::write(&list, blobs.iter().map(|id| format!("{id}\n")).collect::<String>())?;
    let mut git = Command::new("git");
    git.args(["cat-file", "--batch=%(objectsize)"]).current_dir(repository);
    let mut git = git.stdin(File::open(list)?).stdout(Stdio::piped()).spawn()?;
    let mut objects = BufReader::new(git.stdout.take().context("git has no output")?);
    let mut bytes = 0;
    for id in blobs {
        let mut header = String::new();
        objects.read_line(&mut header)?;
        let size = header.trim().parse().with_context(|| format!("the clone lacks the blob {id}"))?;
        bytes += io::copy(&mut objects.by_ref().take(size), &mut File::create(folder.join(id))?)?;
        objects.skip_until(b'\n')?;
    }
    git.wait()?;
    Ok(bytes)
}

fn git(repository: &Path, arguments: &str) -> Result<String> {
    let output = Command::new("git").args(arguments.split(' ')).current_dir(repository).output()?;
    ensure!(output.status.success(), "git {arguments}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8_lossy(&output.stdout).into())
}
