//! Whether time and memory grow faster than the input.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use testsniff_workspace::{Root, Walk, locate};

use crate::generated::GROWTHS;
use crate::measure::{Bench, print_table, run_once};

const CHECK: [&str; 5] = ["check", "--format", "findings-csv", "--fail-on", "never"];

#[derive(clap::Args)]
pub struct Arguments {
    /// The project to copy, and to make lists of [default: only generated projects]
    folder: Option<PathBuf>,
}

pub fn run(bench: &Bench, arguments: &Arguments) -> Result<()> {
    let compare = |unit: &str, small: usize, prepare: &dyn Fn(&Path, usize) -> Result<Command>| {
        let folders = [tempfile::tempdir()?, tempfile::tempdir()?];
        let sizes = [small, 10 * small];
        let mut commands = [prepare(folders[0].path(), sizes[0])?, prepare(folders[1].path(), sizes[1])?];
        print_table(unit, &sizes.map(|size| size.to_string()), &bench.measure(&mut commands)?);
        anyhow::Ok(())
    };
    for growth in GROWTHS {
        compare(growth.unit, growth.size, &|folder, size| {
            (growth.files)(size).iter().try_for_each(|(path, text)| write(&folder.join(path), text.as_bytes()))?;
            bench.testsniff(folder, CHECK)
        })?;
    }
    let Some(project) = &arguments.folder else { return Ok(()) };
    compare("rows in a list", 10_000, &|folder, rows| {
        let list = folder.join("list.csv");
        run_once(bench.testsniff(project, ["map", "-o"])?.arg(&list))?;
        let mapped = fs::read_to_string(&list)?;
        fs::write(&list, mapped.split_inclusive('\n').cycle().take(rows).collect::<String>())?;
        bench.testsniff(project, [Path::new("-f"), &list, Path::new("-o"), &folder.join("table.csv")])
    })?;
    compare("copies of the project in one tree", 1, &|folder, copies| {
        (0..copies).try_for_each(|copy| copy_sources(project, &folder.join(format!("copy{copy}"))))?;
        bench.testsniff(folder, CHECK)
    })
}

fn copy_sources(from: &Path, to: &Path) -> Result<()> {
    let files = Walk::of(&Root::at(&locate(from)?)).files;
    files.iter().try_for_each(|file| write(&to.join(file), &fs::read(from.join(file))?))
}

fn write(path: &Path, content: &[u8]) -> Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    Ok(fs::write(path, content)?)
}
