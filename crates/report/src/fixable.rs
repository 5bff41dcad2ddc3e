use std::fmt;

use testsniff_rules::Safety;

use crate::Report;
use crate::summary::Counted;

/// How many of a run's findings have a fix, shown or not. It displays as one line.
pub(crate) struct Fixable {
    safe: usize,
    not_safe: usize,
}

impl Fixable {
    /// `None` if there are none.
    pub fn of(report: &Report) -> Option<Self> {
        let fixes = report.files.iter().flat_map(|file| &file.analysis.findings).filter_map(|it| it.fix.as_ref());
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
        write!(formatter, "; `--diff` shows how.")
    }
}
