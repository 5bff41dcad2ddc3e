use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use testsniff_history::{History, Selection, Settings, Stretch, TableFormat, Time};
use testsniff_workspace::{CONFIGURATION_FILE, Configuration, Level};

use crate::flags::{ProjectFlags, RuleFlags, one_of};
use crate::progress::Bar;
use crate::{Status, console};

#[derive(Args)]
#[command(mut_arg("config", |flag| flag.help("Use this configuration instead of the last commit's testsniff.toml")))]
pub struct Arguments {
    /// A bare or ordinary git clone
    #[arg(value_name = "REPO")]
    repository: PathBuf,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten, next_help_heading = "Commits")]
    commits: CommitFlags,
    #[command(flatten, next_help_heading = "Rules")]
    rules: RuleFlags,
    #[command(flatten, next_help_heading = "Project")]
    project: ProjectFlags,
}

#[derive(Args)]
pub struct OutputFlags {
    /// The folder to write to
    #[arg(short = 'o', long = "output", value_name = "DIR")]
    pub folder: PathBuf,
    /// The format of the tables
    #[arg(long, default_value = "csv", value_parser = one_of::<TableFormat>(TableFormat::ALL.map(TableFormat::name)))]
    format: TableFormat,
    /// Add each test's source text to the table of tests
    #[arg(long)]
    with_source: bool,
}

impl OutputFlags {
    pub fn settings(&self, selection: Selection, configuration: Configuration) -> Settings {
        let build = option_env!("TESTSNIFF_BUILD").map(String::from);
        let Self { format: tables, with_source, .. } = *self;
        Settings { build, selection, tables, configuration, with_source, has_first_layout: false }
    }
}

#[derive(Args)]
pub struct CommitFlags {
    /// The commits up to END, without those that START has [default: HEAD]
    #[arg(long, value_name = "[START..]END")]
    range: Option<String>,
    /// Only tagged commits, on any branch; with a pattern, only tags that match it
    #[arg(long, value_name = "PATTERN", num_args = 0..=1, require_equals = true, default_missing_value = "*")]
    tags: Option<String>,
    /// Only commits from this day or time on, by the committer's date in UTC
    #[arg(long, value_name = "DATE", value_parser = Time::start_of)]
    since: Option<Time>,
    /// Only commits up to and including this day or time
    #[arg(long, value_name = "DATE", value_parser = Time::end_of)]
    until: Option<Time>,
    /// Only the first commit, every Nth after it, and the last
    #[arg(long, value_name = "N")]
    every: Option<NonZeroUsize>,
}

impl CommitFlags {
    pub fn selection(self) -> Selection {
        let Self { range, tags, since, until, every } = self;
        Selection::History(Stretch { range, tags, every: every.unwrap_or(NonZeroUsize::MIN), since, until })
    }
}

pub fn run(arguments: Arguments) -> anyhow::Result<Status> {
    let Arguments { repository, output, commits, rules, project } = arguments;
    project.start_threads()?;
    let selection = commits.selection();
    let history = History::open(&repository, &selection).with_context(|| repository.display().to_string())?;
    let configuration = project.configuration_or(rules.overrides(), || {
        let Some(own) = history.own_configuration()? else { return Ok(Configuration::default()) };
        console::tell(Level::Note, format_args!("the last commit's {CONFIGURATION_FILE} applies to all commits"));
        Ok(own)
    })?;
    let settings = output.settings(selection, configuration);
    let outcome = history.write(&settings, &output.folder, &Bar::new("commits"))?;
    for warning in outcome.warnings() {
        console::tell(Level::Warning, format_args!("{}: {warning}", repository.display()));
    }
    console::say(&outcome);
    Ok(Status::Success)
}
