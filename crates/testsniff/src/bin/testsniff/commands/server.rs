use clap::Args;
use testsniff_report::{Format, Options};
use testsniff_rules::Severity;
use testsniff_server::{Setup, serve};
use testsniff_workspace::Overrides;

use crate::Status;
use crate::flags::{ProjectFlags, RuleFlags, one_of};

#[derive(Args)]
pub struct Arguments {
    /// Show findings of this severity and above [default: warning]
    #[arg(long, value_name = "SEVERITY", value_parser = one_of::<Severity>(Severity::ALL.map(Severity::name)))]
    min_severity: Option<Severity>,
    /// Accepted because editors pass it; standard input and output are always used
    #[arg(long)]
    stdio: bool,
    /// Accepted because editors pass it; the server ends when its input does
    #[arg(long = "clientProcessId", value_name = "PID")]
    client_process_id: Option<u32>,
    #[command(flatten, next_help_heading = "Rules")]
    rules: RuleFlags,
    #[command(flatten, next_help_heading = "Project")]
    project: ProjectFlags,
}

pub fn run(arguments: Arguments) -> anyhow::Result<Status> {
    let Arguments { min_severity, rules, project, .. } = arguments;
    project.start_threads()?;
    let mut shown = Options::for_format(Format::Text);
    match min_severity {
        Some(severity) => shown.min_severity = severity,
        None => shown.always_shown = rules.named(),
    }
    let configurations = project.configurations(Overrides { offers_fixes: true, ..rules.overrides() });
    // On a thread of the pool, for its large stack.
    let was_shut_down = rayon::scope(|_| serve(Setup { configurations, shown }))?;
    // The protocol asks for status 1 when the editor leaves without `shutdown`.
    Ok(if was_shut_down { Status::Success } else { Status::Findings })
}
