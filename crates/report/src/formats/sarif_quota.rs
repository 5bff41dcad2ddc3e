//! Keeps a SARIF report within the size that GitHub takes.

use std::cmp::Reverse;

use testsniff_rules::Severity;

use crate::{Options, Report};

/// GitHub refuses a whole upload that has more.
const MAX_RESULTS: usize = 25_000;

/// How many more findings of each severity fit. The most severe are served first.
#[derive(Clone, Copy)]
pub(super) struct Quota {
    room: [usize; Severity::ALL.len()],
    left_out: usize,
}

impl Quota {
    pub fn new(report: &Report, options: &Options) -> Self {
        let shown = report.files.iter().flat_map(|file| options.shown(file));
        let mut severities: Vec<_> = shown.map(|finding| finding.severity).collect();
        severities.sort_unstable_by_key(|&severity| Reverse(severity));
        let mut quota = Self { room: Default::default(), left_out: severities.len().saturating_sub(MAX_RESULTS) };
        for &severity in severities.iter().take(MAX_RESULTS) {
            quota.room[severity as usize] += 1;
        }
        quota
    }

    pub fn warning(&self) -> Option<String> {
        (self.left_out > 0).then(|| {
            format!(
                "the SARIF report holds the {MAX_RESULTS} most severe findings, which is GitHub's limit, and leaves out \
                 {}; use a baseline or a higher `--min-severity`, or `json` for all of them",
                self.left_out
            )
        })
    }

    pub fn admits(&mut self, severity: Severity) -> bool {
        let room = &mut self.room[severity as usize];
        let has_room = *room > 0;
        *room = room.saturating_sub(1);
        has_room
    }
}
