use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::Args;
use testsniff_history::{ListedClone, Selection, Settings, Study, read_clone_list};
use testsniff_report::Counted;
use testsniff_workspace::{Configuration, Level, Progress, decode_document, read_document};

use super::history::{CommitFlags, OutputFlags};
use crate::destination::Destination;
use crate::flags::{ProjectFlags, RuleFlags};
use crate::progress::Bar;
use crate::{Status, console};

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
    #[command(flatten, next_help_heading = "Commits, with --history")]
    commits: CommitFlags,
    #[command(flatten, next_help_heading = "Rules")]
    rules: RuleFlags,
    #[command(flatten, next_help_heading = "Project")]
    project: ProjectFlags,
}

pub fn run(arguments: Arguments) -> anyhow::Result<Status> {
    let Arguments { list, output, history, pending: only_lists, commits, rules, project } = arguments;
    project.start_threads()?;
    let clones = read_list(&list)?;
    let configuration = project.configuration_or(rules.overrides(), || Ok(Configuration::default()))?;
    let selection = if history { commits.selection() } else { Selection::Head };
    let study = Study::open(&output.folder, Settings { selection, tables: output.format, configuration })?;
    let pending: Vec<_> = clones.iter().filter(|clone| !study.has(clone)).collect();
    if only_lists {
        Destination::Stdout.write_data(|out| pending.iter().try_for_each(|clone| writeln!(out, "{}", clone.name)))?;
        return Ok(Status::Success);
    }
    let failed = mine(&study, &pending);
    let (listed, before) = (Counted(clones.len(), "clone"), clones.len() - pending.len());
    console::say(format_args!(
        "Of {listed}: {} analysed, {before} done before, {failed} failed.",
        pending.len() - failed
    ));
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
fn mine(study: &Study, clones: &[&ListedClone]) -> usize {
    let bar = Bar::new("repositories");
    bar.expect(clones.len());
    study.add_all(clones, |clone, outcome| {
        let tell =
            |level, message: String| bar.suspend(|| console::tell(level, format_args!("{}: {message}", clone.name)));
        match outcome {
            Ok(warnings) => warnings.into_iter().for_each(|warning| tell(Level::Warning, warning)),
            Err(error) => tell(Level::Error, format!("{error:#}")),
        }
        bar.advance();
    })
}
