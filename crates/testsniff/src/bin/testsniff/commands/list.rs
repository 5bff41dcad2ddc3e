//! tsDetect's two invocations.

use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::bail;
use clap::{Args, CommandFactory};
use testsniff_report::{Granularity, write_tsdetect_rows};
use testsniff_rules::nearest_name;
use testsniff_workspace::{List, is_source_file};

use crate::destination::{Destination, ensure_takes_csv};
use crate::flags::{ProjectFlags, RuleFlags, one_of};
use crate::progress::Bar;
use crate::{Status, console};

#[derive(Args)]
#[group(id = "tsdetect")]
#[command(next_help_heading = "In place of tsDetect")]
pub struct Arguments {
    /// The same rows; writes counts to Output_TestSmellDetection_<time>.csv
    #[arg(conflicts_with = "file")]
    list: Option<PathBuf>,
    /// Rows of `app,test file[,production file]`; writes true or false to test-smells.csv
    #[arg(short, long, value_name = "LIST")]
    file: Option<PathBuf>,
    /// What a smell's cell holds
    #[arg(short, long, value_name = "KIND", value_parser = one_of::<Granularity>(Granularity::ALL.map(Granularity::name)))]
    granularity: Option<Granularity>,
    /// Write to this file; `-` is standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    project: ProjectFlags,
}

pub fn run(arguments: Arguments) -> anyhow::Result<Status> {
    let (path, default_output, default_granularity) = match (arguments.file, arguments.list) {
        (Some(path), _) => (path, "test-smells.csv".into(), Granularity::Boolean),
        (None, Some(path)) => {
            let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
            (path, format!("Output_TestSmellDetection_{now}.csv"), Granularity::Numerical)
        }
        (None, None) => bail!("name a command, as in `testsniff check`, or a list with -f; see --help"),
    };
    reject_mistaken_list(&path)?;
    ensure_takes_csv(arguments.output.as_deref())?;
    arguments.project.start_threads()?;
    let list = List::plan(&path, arguments.project.configurations(arguments.rules.overrides()))?;
    let output = arguments.output.unwrap_or(default_output.into());
    let destination = Destination::prepare(Some(&output), &list.inputs())?;
    let outcome = ManuallyDrop::new(list.run(&Bar::new("rows")));
    let status = console::tell_all(&outcome.notices);
    let granularity = arguments.granularity.unwrap_or(default_granularity);
    destination.write_data(|mut out| write_tsdetect_rows(outcome.rows(), granularity, &mut out))?;

    let (rows, analysed) = (outcome.rows().count(), outcome.rows().filter(|row| row.counts.is_some()).count());
    let place = if let Destination::File(_) = destination { format!(": {}", output.display()) } else { ".".into() };
    console::say(format_args!("Analysed {analysed} of {rows} listed files{place}"));
    Ok(status)
}

/// Whatever is not a command lands here, so a slip deserves a better answer than "bad list".
fn reject_mistaken_list(path: &Path) -> anyhow::Result<()> {
    let shown = path.display();
    if path.is_dir() || is_source_file(path) {
        bail!("{shown}: not a list of test files; to analyse it, run `testsniff check {shown}`");
    }
    let word = path.to_str().filter(|word| word.chars().all(char::is_alphabetic) && !path.exists());
    let program = crate::Arguments::command();
    match word.and_then(|word| nearest_name(word, program.get_subcommands().map(|command| command.get_name()))) {
        Some(command) if word == Some(command) => bail!("put the command first: `testsniff {command} [OPTIONS]`"),
        Some(command) => bail!("`{shown}` is neither a command nor a file; did you mean `testsniff {command}`?"),
        None => Ok(()),
    }
}
