use std::mem::ManuallyDrop;
use std::path::PathBuf;

use clap::Args;
use testsniff_report::{Omissions, Summary, write_map};
use testsniff_rules::RuleSet;
use testsniff_workspace::{BaselineSource, Check, Filters, Overrides};

use crate::destination::{Destination, ensure_takes_csv};
use crate::flags::ProjectFlags;
use crate::progress::Bar;
use crate::{Status, console};

#[derive(Args)]
pub struct Arguments {
    /// Folders, or Java or Kotlin files
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    project: ProjectFlags,
}

pub fn run(arguments: Arguments) -> anyhow::Result<Status> {
    ensure_takes_csv(arguments.output.as_deref())?;
    arguments.project.start_threads()?;
    let no_rules = Overrides { select: Some(RuleSet::default()), ..Overrides::default() };
    let filters = Filters { baseline: BaselineSource::Nothing, changed_since: None };
    let check = Check::plan(&arguments.paths, arguments.project.configurations(no_rules), filters)?;
    let destination = Destination::prepare(arguments.output.as_deref(), &check.inputs())?;
    let has_input = !check.is_empty();
    let outcome = ManuallyDrop::new(check.run(&Bar::new("files")));
    let status = console::tell_all(&outcome.notices);
    if has_input {
        destination.write_data(|mut out| write_map(&outcome.report, &mut out))?;
        let summary = Summary::new(&outcome.report);
        if summary.test_files == 0 {
            console::say(summary);
        }
        let unread = outcome.report.omissions.unread.clone();
        Omissions { unread, ..Omissions::default() }.sentences().iter().for_each(console::say);
    }
    Ok(status)
}
