//! Every command and format on one project, against a plain run.

use std::path::PathBuf;

use anyhow::Result;

use crate::measure::{Bench, print_table, run_once};

const FORMATS: [&str; 8] = ["csv", "findings-csv", "json", "sarif", "github", "gitlab", "checkstyle", "html"];

#[derive(clap::Args)]
pub struct Arguments {
    folder: PathBuf,
    /// A test file, by its path in the folder, to time on its own
    #[arg(long)]
    file: Option<String>,
}

pub fn run(bench: &Bench, arguments: &Arguments) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let [list, baseline, table] =
        ["list.csv", "baseline", "table.csv"].map(|name| scratch.path().join(name).display().to_string());
    let testsniff = |words: &[&str]| bench.testsniff(&arguments.folder, words);
    let check = |words: &[&str]| testsniff(&[&["check", "--fail-on", "never"], words].concat());
    run_once(&mut testsniff(&["map", "-o", &list])?)?;

    let mut rows = vec![
        ("check".to_string(), check(&[])?),
        ("check --min-severity info".into(), check(&["--min-severity", "info"])?),
    ];
    for format in FORMATS {
        rows.push((format!("check --format {format}"), check(&["--format", format])?));
    }
    rows.push(("check --write-baseline".into(), testsniff(&["check", "--write-baseline", &baseline])?));
    rows.push(("check --baseline".into(), check(&["--baseline", &baseline])?));
    rows.push(("map".into(), testsniff(&["map"])?));
    rows.push(("-f LIST".into(), testsniff(&["-f", &list, "-o", &table])?));
    if let Some(file) = &arguments.file {
        rows.push(("check FILE".into(), check(&[file])?));
    }
    let (names, mut commands): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
    print_table("command", &names, &bench.measure(&mut commands)?);
    Ok(())
}
