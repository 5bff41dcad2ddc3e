//! The floor: reading and parsing the files that a run needs, and nothing else.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use testsniff_rules::{Settings, judge};
use testsniff_syntax::{Depth, parse, parse_and_discard};
use testsniff_workspace::{Configuration, DiskProject, Root, Walk, locate};

#[derive(clap::Args)]
pub struct Arguments {
    /// A file with one path a line
    list: PathBuf,
    /// Instead, fill the list with the files that a run on this folder parses
    #[arg(long)]
    needed_by: Option<PathBuf>,
    /// Build testsniff's trees, instead of giving each whole file to tree-sitter
    #[arg(long)]
    in_pieces: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    if let Some(folder) = &arguments.needed_by {
        return Ok(fs::write(&arguments.list, needed_files(folder)?)?);
    }
    for path in fs::read_to_string(&arguments.list)?.lines() {
        let bytes = fs::read(path)?;
        let text = String::from_utf8_lossy(&bytes);
        _ = if arguments.in_pieces { parse(&text.into(), Depth::Full).is_ok() } else { parse_and_discard(&text) };
    }
    Ok(())
}

fn needed_files(folder: &Path) -> Result<String> {
    let root = Root::at(&locate(folder)?);
    let project = DiskProject::open(&root, Walk::of(&root).files, &Configuration::default()).project;
    for file in project.files() {
        judge(&project, file.into(), &Settings::default());
    }
    let parsed = project.files().filter(|&file| project.was_parsed(file));
    Ok(parsed.map(|file| format!("{}\n", root.folder.join(project.path(file)).display())).collect())
}
