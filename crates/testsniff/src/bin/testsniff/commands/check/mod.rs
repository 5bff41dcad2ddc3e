mod baseline;
mod fix_flags;
mod output_flags;

use std::io::{self, Read, Write};
use std::mem::ManuallyDrop;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use baseline::FilterFlags;
use clap::Args;
use fix_flags::FixFlags;
use output_flags::OutputFlags;
use testsniff_report::{Format, Summary, summary_lines};
use testsniff_rules::RuleSet;
use testsniff_syntax::MAX_FILE_BYTES;
use testsniff_workspace::{BuildInfo, Check, Level, Outcome, Overrides};

use crate::destination::Destination;
use crate::flags::{ProjectFlags, RuleFlags};
use crate::progress::Bar;
use crate::{Status, console};

#[derive(Args)]
pub struct Arguments {
    /// Folders, or Java or Kotlin files
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// Judge standard input as this file of its project
    #[arg(long, value_name = "PATH")]
    #[arg(conflicts_with_all = ["fix", "diff", "write_baseline", "prune_baseline", "changed_since"])]
    stdin_filename: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Rules")]
    rules: RuleFlags,
    #[command(flatten, next_help_heading = "Output")]
    output: OutputFlags,
    #[command(flatten, next_help_heading = "Fixes")]
    fixes: FixFlags,
    #[command(flatten, next_help_heading = "New findings only")]
    filters: FilterFlags,
    #[command(flatten, next_help_heading = "Project")]
    project: ProjectFlags,
    /// Take test includes, folders and library versions from this file, as the build plug-ins write it
    #[arg(long, value_name = "FILE")]
    build_info: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> anyhow::Result<Status> {
    let Arguments { output, fixes, filters, project, .. } = &arguments;
    console::set_quiet(output.quiet);
    project.start_threads()?;
    let outputs = output.outputs()?;
    let build_info = arguments.build_info.as_deref().map(BuildInfo::read).transpose()?.unwrap_or_default();
    let check = arguments.plan(outputs.iter().map(|&(format, _)| format))?.with_build_info(build_info);
    if check.is_empty() {
        // An earlier report is worth more than an empty one.
        return Ok(console::tell_all(&check.run(&()).notices));
    }
    ensure!(check.rules_off() != RuleSet::all(), "every rule is off, so nothing would be checked");
    ensure!(check.has_baseline() || !filters.prune_baseline, "name the baseline to prune with --baseline FILE");
    if let Some(path) = &filters.write_baseline {
        return baseline::write(check, path, output.min_severity);
    }
    let prepare = |&(format, path): &_| anyhow::Ok((format, Destination::prepare(path, &check.inputs())?));
    let outputs = outputs.iter().map(prepare).collect::<Result<Vec<_>, _>>()?;
    let (mut outcome, status) = analyse(check);
    if filters.prune_baseline {
        baseline::prune(&mut outcome)?;
    }
    for (at, (format, destination)) in outputs.iter().enumerate() {
        arguments.write(&outcome, *format, destination, at == 0)?;
    }
    fixes.summarise(&outcome.rewrites);
    Ok(if output.fails_on(&Summary::new(&outcome.report)) { status.max(Status::Findings) } else { status })
}

impl Arguments {
    fn plan(&self, mut formats: impl Iterator<Item = Format> + Clone) -> anyhow::Result<Check> {
        // The same fixes are made whatever the format.
        let fixing = self.fixes.fixing(self.output.min_severity, self.output.shown(Format::Text, &self.rules));
        let offers_fixes =
            fixing.is_some() || formats.clone().any(Format::shows_fixes) && self.filters.write_baseline.is_none();
        let only_reports = fixing.is_none() && self.filters.write_baseline.is_none() && !self.filters.prune_baseline;
        let only_counts_info =
            only_reports && formats.clone().all(|it| it.only_counts_info(&self.output.shown(it, &self.rules)));
        let overrides = Overrides {
            offers_fixes,
            only_counts_info,
            details_tests: formats.any(Format::details_tests),
            ..self.rules.overrides()
        };
        let (configurations, filters) = (self.project.configurations(overrides), self.filters.filters());
        let Some(path) = &self.stdin_filename else {
            return Ok(Check::plan(&self.paths, configurations, filters)?.fixing(fixing));
        };
        let names_no_other = matches!(&self.paths[..], [only] if only == "." || only == "-");
        ensure!(names_no_other, "--stdin-filename judges standard input alone; name no other path");
        let mut bytes = Vec::new();
        io::stdin().take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).context("standard input cannot be read")?;
        Check::of_unsaved_file(path, bytes, configurations, filters.baseline)
    }

    fn write(&self, outcome: &Outcome, format: Format, destination: &Destination, is_main: bool) -> anyhow::Result<()> {
        let (options, is_diff) = (self.output.options(format, &self.rules, destination), is_main && self.fixes.diff);
        let write = |mut out: &mut dyn Write| testsniff_report::write(format, &outcome.report, &options, &mut out);
        match format {
            _ if is_diff => destination.write_data(|out| outcome.rewrites.iter().try_for_each(|it| it.write_diff(out))),
            Format::Text | Format::Concise => destination.write(write),
            _ => destination.write_data(write),
        }?;
        if let Some(warning) = testsniff_report::overflow_warning(format, &outcome.report, &options) {
            console::tell(Level::Warning, warning);
        }
        if is_main && (format != Format::Text || is_diff || matches!(destination, Destination::File(_))) {
            summary_lines(&outcome.report, &options).iter().for_each(console::say);
        }
        Ok(())
    }
}

/// The outcome is never dropped: the process is about to end, which frees it faster.
fn analyse(check: Check) -> (ManuallyDrop<Outcome>, Status) {
    let outcome = check.run(&Bar::new("files"));
    let status = console::tell_all(&outcome.notices);
    let files = &outcome.report.files;
    if !files.is_empty() && files.iter().all(|file| file.analysis.applied == RuleSet::default()) {
        console::tell(Level::Warning, "nothing was checked: no rule that is on applies to these files");
    }
    (ManuallyDrop::new(outcome), status)
}
