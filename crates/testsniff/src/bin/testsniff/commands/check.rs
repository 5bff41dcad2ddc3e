use std::io::Write;
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::ensure;
use clap::Args;
use testsniff_report::{Format, Granularity, Options, Summary};
use testsniff_rules::{RuleSet, Severity};
use testsniff_workspace::{Baseline, BaselineSource, Check, Filters, Level, Outcome, Overrides};

use crate::destination::Destination;
use crate::fix_flags::FixFlags;
use crate::flags::{ProjectFlags, RuleFlags, one_of};
use crate::progress::Bar;
use crate::{Status, console};

#[derive(Args)]
pub struct Arguments {
    /// Folders or Java files
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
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
}

#[derive(Args)]
struct OutputFlags {
    /// The format [default: by the output file's extension, else text]
    #[arg(long, value_parser = one_of::<Format>(Format::ALL.map(Format::name)))]
    format: Option<Format>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// What a smell's cell holds in the csv format
    #[arg(short, long, value_name = "KIND", default_value = "boolean")]
    #[arg(value_parser = one_of::<Granularity>(Granularity::ALL.map(Granularity::name)))]
    granularity: Granularity,
    /// Add each test's source text to tests-csv and tests-parquet
    #[arg(long)]
    with_source: bool,
    /// Show findings of this severity and above [default: info in data formats, else warning]
    #[arg(long, value_name = "SEVERITY", value_parser = one_of::<Severity>(Severity::ALL.map(Severity::name)))]
    min_severity: Option<Severity>,
    /// Exit with 1 on a finding of this severity or above
    #[arg(long, value_name = "SEVERITY", default_value = "error")]
    #[arg(value_parser = one_of::<FailOn>(Severity::ALL.map(Severity::name).into_iter().chain(["never"])))]
    fail_on: FailOn,
}

#[derive(Args)]
struct FilterFlags {
    /// Report only findings that this baseline does not hold
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Do not use the baseline that the configuration names
    #[arg(long, conflicts_with = "baseline")]
    no_baseline: bool,
    /// Record today's findings in this file instead of reporting them
    #[arg(long, value_name = "FILE", conflicts_with_all = ["baseline", "changed_since", "format", "output"])]
    write_baseline: Option<PathBuf>,
    /// Report only on tests that changed since the branch left this git revision
    #[arg(long, value_name = "REV")]
    changed_since: Option<String>,
}

#[derive(Clone, Copy)]
struct FailOn(Option<Severity>);

impl FromStr for FailOn {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let severity = (name != "never").then(|| name.parse()).transpose();
        severity.map(Self).map_err(|_| "use `info`, `warning`, `error` or `never`".into())
    }
}

pub fn run(arguments: Arguments) -> anyhow::Result<Status> {
    let Arguments { paths, rules, output, fixes, filters, project } = arguments;
    project.start_threads()?;
    let (format, fixing) = (output.format(), fixes.fixing(output.min_severity));
    let offers_fixes = fixing.is_some() || format.shows_fixes() && filters.write_baseline.is_none();
    let details_tests = format.details_tests();
    ensure!(details_tests || !output.with_source, "--with-source needs --format tests-csv or tests-parquet");
    let configurations = project.configurations(Overrides { offers_fixes, details_tests, ..rules.overrides() });
    let check = Check::plan(&paths, configurations, filters.filters())?.fixing(fixing);
    if check.is_empty() {
        // An earlier report is worth more than an empty one.
        return Ok(console::tell_all(&check.run(&()).notices));
    }
    if let Some(path) = &filters.write_baseline {
        return write_baseline(check, path);
    }
    let destination = Destination::prepare(output.output.as_deref(), &check.inputs())?;
    let (outcome, status) = analyse(check);
    let options = output.options(&rules, destination.has_colour());
    let write = |mut out: &mut dyn Write| testsniff_report::write(format, &outcome.report, &options, &mut out);
    match format {
        _ if fixes.diff => destination.write_data(|out| outcome.rewrites.iter().try_for_each(|it| it.write_diff(out))),
        Format::Text => destination.write(write),
        _ => destination.write_data(write),
    }?;
    if let Some(warning) = testsniff_report::overflow_warning(format, &outcome.report, &options) {
        console::tell(Level::Warning, warning);
    }

    let summary = Summary::new(&outcome.report);
    if format != Format::Text || fixes.diff || matches!(destination, Destination::File(_)) {
        console::say(&summary);
    }
    if outcome.baselined > 0 {
        console::say(format_args!("Left out as known to the baseline: {}.", outcome.baselined));
    }
    fixes.summarise(&outcome.rewrites);
    let fails = output.fail_on.0.is_some_and(|severity| summary.has_finding_at_or_above(severity));
    Ok(if fails { status.max(Status::Findings) } else { status })
}

/// The outcome is never dropped: the process is about to end, which frees it faster.
fn analyse(check: Check) -> (ManuallyDrop<Outcome>, Status) {
    let outcome = check.run(&Bar::new("files"));
    let status = console::tell_all(&outcome.notices);
    let files = &outcome.report.files;
    if !files.is_empty() && files.iter().all(|file| file.analysis.applied == RuleSet::default()) {
        console::tell(Level::Warning, "nothing was checked: every rule is off, or does not apply to these files");
    }
    (ManuallyDrop::new(outcome), status)
}

fn write_baseline(check: Check, path: &Path) -> anyhow::Result<Status> {
    let file = Destination::prepare(Some(path), &check.inputs())?;
    let mut baseline = ManuallyDrop::new(Baseline::read_for_update(path)?);
    let (outcome, status) = analyse(check);
    baseline.record(&outcome);
    file.write(|out| baseline.write(out))?;
    console::say(Summary::new(&outcome.report));
    console::say(format_args!("Findings in the baseline {}: {}.", path.display(), baseline.finding_count()));
    Ok(status)
}

impl OutputFlags {
    fn format(&self) -> Format {
        let by_extension = || Format::from_extension(self.output.as_ref()?.extension()?.to_str()?);
        self.format.or_else(by_extension).unwrap_or_default()
    }

    fn options(&self, rules: &RuleFlags, colour: bool) -> Options {
        let format = self.format();
        let Self { granularity, with_source, .. } = *self;
        let mut options = Options { granularity, colour, with_source, ..Options::for_format(format) };
        match self.min_severity {
            Some(severity) => options.min_severity = severity,
            None => {
                options.always_shown = rules.selected();
                // What fails the build must be there to see.
                options.min_severity = options.min_severity.min(self.fail_on.0.unwrap_or(Severity::Error));
            }
        }
        options
    }
}

impl FilterFlags {
    fn filters(&self) -> Filters {
        let baseline = match &self.baseline {
            Some(path) => BaselineSource::File(path.clone()),
            None if self.no_baseline || self.write_baseline.is_some() => BaselineSource::Nothing,
            None => BaselineSource::Configured,
        };
        Filters { baseline, changed_since: self.changed_since.clone() }
    }
}
