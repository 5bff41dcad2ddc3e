//! The flags of `check` that say what is shown, how and where.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, ensure};
use clap::Args;
use testsniff_report::{Format, Granularity, Options, Summary};
use testsniff_rules::Severity;

use crate::destination::{Destination, format_of};
use crate::flags::{RuleFlags, one_of};

/// On a terminal, more warnings than this would only push each other off the screen.
const MOST_WARNINGS: usize = 10;

#[derive(Args)]
pub struct OutputFlags {
    /// The format [default: by the output file's extension, else text]
    #[arg(long, value_parser = one_of::<Format>(Format::ALL.map(Format::name)))]
    format: Option<Format>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Also write a report to this file, in the format of its extension; may be repeated
    #[arg(long, value_name = "FILE")]
    report: Vec<PathBuf>,
    /// What a smell's cell holds in the csv format
    #[arg(short, long, value_name = "KIND", default_value = "boolean")]
    #[arg(value_parser = one_of::<Granularity>(Granularity::ALL.map(Granularity::name)))]
    granularity: Granularity,
    /// Add each test's source text to tests-csv and tests-parquet
    #[arg(long)]
    with_source: bool,
    /// Show findings of this severity and above [default: info in data formats, else warning]
    #[arg(long, value_name = "SEVERITY", value_parser = one_of::<Severity>(Severity::ALL.map(Severity::name)))]
    pub min_severity: Option<Severity>,
    /// Exit with 1 on a finding of this severity or above
    #[arg(long, value_name = "SEVERITY", default_value = "error")]
    #[arg(value_parser = one_of::<FailOn>(Severity::ALL.map(Severity::name).into_iter().chain(["never"])))]
    fail_on: FailOn,
    /// Print the findings alone: no counts, summary, notes or progress
    #[arg(short, long)]
    pub quiet: bool,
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

impl OutputFlags {
    /// The main output, then those of `--report`. No path is standard output.
    pub fn outputs(&self) -> anyhow::Result<Vec<(Format, Option<&Path>)>> {
        let main = self.format.map_or_else(|| format_of(self.output.as_deref()), |named| Ok(Some(named)))?;
        let mut outputs = vec![(main.unwrap_or_default(), self.output.as_deref())];
        for path in &self.report {
            let shown = path.display();
            let format = format_of(Some(path))?.with_context(|| format!("{shown}: its extension names no format"))?;
            ensure!(outputs.iter().all(|&(_, other)| other != Some(path)), "{shown}: is named for two reports");
            outputs.push((format, Some(path)));
        }
        let has_tests = outputs.iter().any(|(format, _)| format.details_tests());
        ensure!(has_tests || !self.with_source, "--with-source needs --format tests-csv or tests-parquet");
        Ok(outputs)
    }

    /// Which findings `format` shows.
    pub fn shown(&self, format: Format, rules: &RuleFlags) -> Options {
        let mut options = Options::for_format(format);
        match self.min_severity {
            Some(severity) => options.min_severity = severity,
            None => {
                options.always_shown = rules.named();
                // What fails the build must be there to see.
                options.min_severity = options.min_severity.min(self.fail_on.0.unwrap_or(Severity::Error));
            }
        }
        options
    }

    pub fn options(&self, format: Format, rules: &RuleFlags, destination: &Destination) -> Options {
        let Self { granularity, with_source, quiet, .. } = *self;
        let asks_for_warnings = self.min_severity.is_some()
            || rules.named() != Default::default()
            || self.fail_on.0.is_some_and(|severity| severity < Severity::Error);
        let most_listed = (destination.is_terminal() && !quiet && !asks_for_warnings).then_some(MOST_WARNINGS);
        let colour = destination.has_colour();
        Options { granularity, colour, with_source, quiet, most_listed, ..self.shown(format, rules) }
    }

    pub fn fails_on(&self, summary: &Summary) -> bool {
        self.fail_on.0.is_some_and(|severity| summary.has_finding_at_or_above(severity))
    }
}
