use std::fmt;

use testsniff_model::Source;
use testsniff_rules::{Edit, Safety};
use testsniff_syntax::Position;

use crate::summary::Counted;
use crate::{Options, Report};

/// A fix's edits by their start and end. Those that touch are joined, so that the order of making them is no matter.
pub(crate) fn replacements(source: &Source, edits: &[Edit]) -> impl Iterator<Item = (Position, Position, String)> {
    edits.chunk_by(|one, next| one.span.end == next.span.start).map(|edits| {
        let [start, end] = [edits[0].span.start, edits[edits.len() - 1].span.end].map(|at| source.position(at));
        (start, end, edits.iter().map(|edit| &*edit.replacement).collect())
    })
}

/// How many of a run's findings `--fix` would fix: all with a safe fix, and the shown ones with an unsafe fix.
/// It displays as one line.
pub(crate) struct Fixable {
    safe: usize,
    not_safe: usize,
}

impl Fixable {
    /// `None` if there are none.
    pub fn of(report: &Report, options: &Options) -> Option<Self> {
        let findings = report.files.iter().flat_map(|file| &file.analysis.findings);
        let fixes = findings.filter_map(|finding| options.fix_of(finding));
        let (all, safe) = (fixes.clone().count(), fixes.filter(|fix| fix.safety == Safety::Safe).count());
        (all > 0).then_some(Self { safe, not_safe: all - safe })
    }
}

impl fmt::Display for Fixable {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let findings = |count| Counted(count, "finding");
        match (self.safe, self.not_safe) {
            (0, not_safe) => write!(formatter, "{} can be fixed with `--fix --unsafe-fixes`", findings(not_safe)),
            (safe, 0) => write!(formatter, "{} can be fixed with `--fix`", findings(safe)),
            (safe, more) => {
                write!(formatter, "{} can be fixed with `--fix`, and {more} more with `--unsafe-fixes`", findings(safe))
            }
        }?;
        write!(formatter, "; `--diff` in place of `--fix` shows how.")
    }
}
