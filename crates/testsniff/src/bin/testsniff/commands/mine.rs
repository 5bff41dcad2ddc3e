use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, ensure};
use bytesize::ByteSize;
use clap::Args;
use testsniff_history::{Limits, ListedClone, Selection, Study, Workers, read_clone_list, work};
use testsniff_report::Counted;
use testsniff_workspace::{Configuration, Level, Progress, decode_document, read_document};

use super::history::{CommitFlags, OutputFlags};
use crate::destination::Destination;
use crate::flags::{ProjectFlags, RuleFlags};
use crate::progress::Bar;
use crate::{Status, console};

const FIRST_RELEASE: &str = "testsniff 0.1.0 began this study, so it keeps that release's rules, tables and columns. \
    Repositories that are added get this build's verdicts; name another folder to have them, and an overview, for all";

#[derive(Args)]
#[command(mut_arg("config", |flag| flag.help("Use this configuration for all repositories; their own are never used")))]
#[command(mut_arg("no_config", |flag| flag.hide(true)), mut_group("CommitFlags", |group| group.requires("history")))]
pub struct Arguments {
    /// A file with the path of one git clone on each line, or - for standard input
    list: PathBuf,
    #[command(flatten)]
    output: OutputFlags,
    /// Analyse each repository's history, and not only its head
    #[arg(long)]
    history: bool,
    /// Analyse nothing, and print the listed repositories that have no output yet
    #[arg(long)]
    pending: bool,
    /// Do not write the overview, as when many runs each add a few repositories
    #[arg(long)]
    no_overview: bool,
    /// Analyse nothing, and write the overview of the repositories that have output
    #[arg(long, conflicts_with_all = ["pending", "no_overview"])]
    only_overview: bool,
    /// Be the process that analyses one repository for a study
    #[arg(long, hide = true)]
    worker: bool,
    #[command(flatten, next_help_heading = "Limits on one repository")]
    limits: LimitFlags,
    #[command(flatten, next_help_heading = "Commits, with --history")]
    commits: CommitFlags,
    #[command(flatten, next_help_heading = "Rules")]
    rules: RuleFlags,
    #[command(flatten, next_help_heading = "Project")]
    project: ProjectFlags,
}

#[derive(Args)]
struct LimitFlags {
    /// Record a failure after this long, such as 90s or 10min
    #[arg(long, value_name = "TIME", default_value = "6h", value_parser = humantime::parse_duration)]
    timeout: Duration,
    /// Record a failure above this much memory, such as 2GiB [default: what the system gives]
    #[arg(long, value_name = "SIZE")]
    max_memory: Option<ByteSize>,
}

pub fn run(arguments: Arguments) -> anyhow::Result<Status> {
    let Arguments { output, limits, commits, rules, project, .. } = arguments;
    project.start_threads()?;
    if arguments.worker {
        return work(&output.folder).map(|()| Status::Success);
    }
    let clones = read_list(&arguments.list)?;
    let configuration = project.configuration_or(rules.overrides(), || Ok(Configuration::default()))?;
    let selection = if arguments.history { commits.selection() } else { Selection::Head };
    let study = Study::open(&output.folder, output.settings(selection, configuration))?;
    let pending: Vec<_> = clones.iter().filter(|clone| !study.has(clone)).collect();
    if arguments.pending {
        Destination::Stdout.write_data(|out| pending.iter().try_for_each(|clone| writeln!(out, "{}", clone.name)))?;
        return Ok(Status::Success);
    }
    if study.is_of_first_release() {
        let level = if pending.is_empty() { Level::Note } else { Level::Warning };
        console::tell(level, FIRST_RELEASE);
    }
    let mut failed = 0;
    if !arguments.only_overview {
        failed = mine(&study, &pending, limits)?;
        let (listed, before, now) =
            (Counted(clones.len(), "clone"), clones.len() - pending.len(), pending.len() - failed);
        console::say(format_args!("Of {listed}: {now} analysed, {before} done before, {failed} failed."));
    }
    if !arguments.no_overview && !study.is_of_first_release() {
        console::say(format_args!("The overview is in {}.", study.write_overview()?.display()));
    }
    Ok(if failed > 0 { Status::Failure } else { Status::Success })
}

fn read_list(path: &Path) -> anyhow::Result<Vec<ListedClone>> {
    let text = if path == Path::new("-") {
        let mut bytes = Vec::new();
        io::stdin().read_to_end(&mut bytes).context("standard input cannot be read")?;
        decode_document(&bytes).context("standard input")?
    } else {
        ensure!(!path.is_dir(), "{}: is a folder; name a file that lists the clones, one on each line", path.display());
        read_document(path)?
    };
    let clones = read_clone_list(&text);
    ensure!(!clones.is_empty(), "{}: lists no repository", path.display());
    Ok(clones)
}

/// Returns how many failed.
fn mine(study: &Study, clones: &[&ListedClone], limits: LimitFlags) -> anyhow::Result<usize> {
    let program = std::env::current_exe().context("the program cannot find its own file")?;
    let command = |folder: &Path, threads: usize| {
        let mut command = Command::new(&program);
        command
            .args(["mine", "-", "--worker", "--threads", &threads.to_string(), "--output"])
            .arg(Path::new(".").join(folder));
        command
    };
    let limits = Limits { time: limits.timeout, memory_bytes: limits.max_memory.map(|size| size.0) };
    let workers = Workers { command: &command, threads: rayon::current_num_threads(), limits };
    let bar = Bar::new("repositories");
    bar.expect(clones.len());
    Ok(study.add_all(clones, &workers, |clone, outcome| {
        let tell =
            |level, message: String| bar.suspend(|| console::tell(level, format_args!("{}: {message}", clone.name)));
        match outcome {
            Ok(warnings) => warnings.into_iter().for_each(|warning| tell(Level::Warning, warning)),
            Err(error) => tell(Level::Error, format!("{error:#}")),
        }
        bar.advance();
    }))
}
