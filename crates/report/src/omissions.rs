//! What a run did not look at or does not report, so that no summary reads as "all clear" when it is not.

use std::collections::BTreeMap;

use testsniff_rules::{RuleId, RuleSet, Severity};

use crate::{Counted, printable};

/// A list of rules that is longer than this is only counted.
const MOST_NAMED_RULES: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Omissions {
    /// How many findings a baseline held back. Only what occurs has an entry.
    pub baselined: BTreeMap<Severity, usize>,
    /// The baseline's entries whose findings are gone.
    pub stale_entries: usize,
    /// The revision, if the run passed over what has not changed since.
    pub changed_since: Option<String>,
    /// The rules that were off in every project.
    pub rules_off: RuleSet,
    /// How many test files were not read, by the name of their language.
    pub unread: BTreeMap<String, usize>,
}

impl Omissions {
    /// One for each kind of omission that occurred.
    pub fn sentences(&self) -> Vec<String> {
        let changed_since = self.changed_since.as_deref().map(printable);
        let changes = changed_since.map(|revision| format!("Left out: what has not changed since {revision}."));
        [self.of_languages(), self.of_rules(), changes, self.of_baseline(), self.of_stale_entries()]
            .into_iter()
            .flatten()
            .collect()
    }

    fn of_languages(&self) -> Option<String> {
        let counts =
            self.unread.iter().map(|(language, &files)| format!("{} in {language}", Counted(files, "test file")));
        (!self.unread.is_empty()).then(|| format!("Not read: {}.", counts.collect::<Vec<_>>().join(", ")))
    }

    fn of_rules(&self) -> Option<String> {
        let names = |rules: RuleSet| rules.iter().map(|rule| rule.id).collect::<Vec<_>>();
        let (off, on) = (names(self.rules_off), names(RuleSet::all().without(self.rules_off)));
        Some(match (off.len(), on.len()) {
            (0, _) => return None,
            (1..=MOST_NAMED_RULES, _) => format!("Not run: {}.", off.join(", ")),
            (_, 1..=MOST_NAMED_RULES) => format!("Not run: every rule but {}.", on.join(", ")),
            (off, _) => format!("Not run: {off} of {} rules.", RuleId::all().len()),
        })
    }

    fn of_baseline(&self) -> Option<String> {
        let counts = self.baselined.iter().rev().map(|(&severity, &count)| Counted::findings(count, severity));
        let counts: Vec<_> = counts.map(|count| count.to_string()).collect();
        (!counts.is_empty()).then(|| format!("Left out as known to the baseline: {}.", counts.join(", ")))
    }

    fn of_stale_entries(&self) -> Option<String> {
        match self.stale_entries {
            0 => None,
            1 => Some("1 entry of the baseline is stale; `--prune-baseline` drops it.".into()),
            count => Some(format!("{count} entries of the baseline are stale; `--prune-baseline` drops them.")),
        }
    }
}
