//! A whole run with all rules, beside the floor and other tools.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::measure::{Bench, print_table, run_once};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true)]
    folders: Vec<PathBuf>,
    /// Another tool, as NAME=SHELL COMMAND; the command finds the folder in "$1"
    #[arg(long = "tool")]
    tools: Vec<String>,
}

pub fn run(bench: &Bench, arguments: &Arguments) -> Result<()> {
    arguments.folders.iter().try_for_each(|folder| compare(bench, folder, &arguments.tools))
}

fn compare(bench: &Bench, folder: &Path, tools: &[String]) -> Result<()> {
    let needed = tempfile::NamedTempFile::new()?;
    let floor = |flags: &[&str]| {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg("floor").arg(needed.path()).args(flags);
        anyhow::Ok(command)
    };
    // In a process of its own, as a child's peak memory starts at its parent's.
    run_once(floor(&["--needed-by"])?.arg(folder))?;
    let file_count = std::fs::read_to_string(needed.path())?.lines().count();

    let check = ["check", "--format", "csv", "--fail-on", "never"];
    let rows = [
        ("testsniff".into(), bench.testsniff(folder, check)?),
        ("testsniff, one thread".into(), bench.testsniff(folder, check.iter().chain(&["--threads", "1"]))?),
        (format!("tree-sitter alone on its {file_count} files"), floor(&[])?),
        ("only parsing them in pieces".into(), floor(&["--in-pieces"])?),
    ];
    let (mut names, mut commands): (Vec<String>, Vec<_>) = rows.into_iter().unzip();
    for tool in tools {
        let (name, line) = tool.split_once('=').with_context(|| format!("`{tool}` is not NAME=COMMAND"))?;
        let mut command = Command::new("sh");
        command.args(["-c", line, name]).arg(folder);
        names.push(name.into());
        commands.push(command);
    }
    print_table(&folder.file_name().unwrap_or_default().to_string_lossy(), &names, &bench.measure(&mut commands)?);
    Ok(())
}
