//! The flags of `check` that fix findings.

use clap::Args;
use testsniff_report::{Counted, Options};
use testsniff_rules::{Safety, Severity};
use testsniff_workspace::{Fixing, Level, Rewrite};

use crate::console;

#[derive(Args)]
pub struct FixFlags {
    /// Make the safe fixes, and report what is left
    #[arg(long, conflicts_with = "write_baseline")]
    fix: bool,
    /// With --fix or --diff: for the findings shown, also fixes that can change whether a test runs or passes
    #[arg(long)]
    unsafe_fixes: bool,
    /// Print the fixes as a patch instead of the findings, and change nothing
    #[arg(long, conflicts_with_all = ["write_baseline", "format"])]
    pub diff: bool,
}

impl FixFlags {
    /// Findings too slight to be shown get their safe fixes too, unless the user names a severity.
    pub fn fixing(&self, min_severity: Option<Severity>, shown: Options) -> Option<Fixing> {
        let is_asked = self.fix || self.diff;
        if self.unsafe_fixes && !is_asked {
            console::tell(Level::Note, "--unsafe-fixes does nothing without --fix or --diff");
        }
        is_asked.then_some(Fixing {
            up_to: if self.unsafe_fixes { Safety::Unsafe } else { Safety::Safe },
            min_severity: min_severity.unwrap_or(Severity::Info),
            shown,
            writes: !self.diff,
        })
    }

    pub fn summarise(&self, rewrites: &[Rewrite]) {
        let (fixes, files) = (rewrites.iter().map(|rewrite| rewrite.fixes).sum::<usize>(), rewrites.len());
        let verb = if self.diff { "Would fix" } else { "Fixed" };
        if self.fix || self.diff {
            let (findings, files) = (Counted(fixes, "finding"), Counted(files, "file"));
            console::say(format_args!("{verb} {findings} in {files}."));
        }
    }
}
