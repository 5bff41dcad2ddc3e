//! The flags of `check` that narrow it to new findings, and the changes that it makes to a baseline.

use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use clap::Args;
use testsniff_report::{Format, Options, summary_lines};
use testsniff_rules::Severity;
use testsniff_workspace::{Baseline, BaselineLock, BaselineSource, Check, Filters, Level, Outcome};

use crate::destination::Destination;
use crate::{Status, console};

#[derive(Args)]
pub struct FilterFlags {
    /// Report only findings that this baseline does not hold
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Do not use the baseline that the configuration names
    #[arg(long, conflicts_with = "baseline")]
    no_baseline: bool,
    /// Record today's findings in this file instead of reporting them; with --min-severity, only those
    #[arg(long, value_name = "FILE", conflicts_with_all = ["baseline", "changed_since", "format", "output", "report"])]
    pub write_baseline: Option<PathBuf>,
    /// Drop the baseline's entries whose findings are gone, and add none
    #[arg(long, conflicts_with_all = ["no_baseline", "write_baseline", "changed_since", "diff"])]
    pub prune_baseline: bool,
    /// Report only changed tests and new findings, since the branch left this git revision
    #[arg(long, value_name = "REV")]
    changed_since: Option<String>,
}

impl FilterFlags {
    pub fn filters(&self) -> Filters {
        let baseline = match &self.baseline {
            Some(path) => BaselineSource::File(path.clone()),
            None if self.no_baseline || self.write_baseline.is_some() => BaselineSource::Nothing,
            None => BaselineSource::Configured,
        };
        Filters { baseline, changed_since: self.changed_since.clone() }
    }
}

pub fn write(check: Check, path: &Path, min_severity: Option<Severity>) -> anyhow::Result<Status> {
    let file = Destination::prepare(Some(path), &check.inputs())?;
    // A file that is no baseline is refused before the work. It is read again after it, as others may write meanwhile.
    Baseline::read_for_update(path)?;
    let (outcome, status) = super::analyse(check);
    let lock = file.is_replaced().then(|| BaselineLock::wait_for(path)).transpose()?;
    let mut baseline = ManuallyDrop::new(Baseline::read_for_update(path)?);
    let added = baseline.record(&outcome, min_severity.unwrap_or(Severity::Info));
    file.write(|out| baseline.write(out))?;
    drop(lock);
    for project in added {
        let path = path.display();
        console::tell(Level::Note, format_args!("{path} serves another project too; added this one as `{project}`"));
    }
    summary_lines(&outcome.report, &Options::for_format(Format::Json)).iter().for_each(console::say);
    console::say(format_args!("Findings in the baseline {}: {}.", path.display(), baseline.finding_count()));
    Ok(status)
}

pub fn prune(outcome: &mut Outcome) -> anyhow::Result<()> {
    let mut dropped = 0;
    for path in outcome.stale_baselines() {
        let file = Destination::prepare(Some(path), &[])?;
        let _lock = BaselineLock::wait_for(path)?;
        let mut baseline = Baseline::read(path)?;
        dropped += baseline.prune(outcome);
        file.write(|out| baseline.write(out))?;
    }
    outcome.report.omissions.stale_entries = 0;
    console::say(format_args!("Stale entries dropped from the baseline: {dropped}."));
    Ok(())
}
