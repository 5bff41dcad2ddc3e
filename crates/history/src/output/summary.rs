//! What a study's overview needs of one repository, so that making it reads no table.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use testsniff_report::tables::TestRow;
use testsniff_rules::{RuleId, RuleSet};

use crate::ledger::{Beginning, Ending, Lifetime, Totals};

pub(crate) const SUMMARY: &str = "summary.json";

const SECONDS_PER_DAY: i64 = 24 * 60 * 60;

/// The counts are those of the last commit.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub commits: usize,
    pub test_files: usize,
    pub tests: usize,
    pub skipped_files: usize,
    /// One for each of the study's rules, in their order.
    pub rules: Vec<RuleSummary>,
    #[serde(skip)]
    ids: Vec<RuleId>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct RuleSummary {
    pub findings: usize,
    pub shown: usize,
    pub applicable_tests: usize,
    pub smelly_tests: usize,
    /// For each of the rules, the tests that have both.
    pub together: Vec<usize>,
    /// The smells whose beginning was seen, by their age in whole days.
    pub fates: BTreeMap<u32, Fates>,
}

/// How many smells were fixed, how many were deleted, and how many were still there when last seen.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Fates(pub usize, pub usize, pub usize);

impl Summary {
    pub fn new(rules: RuleSet) -> Self {
        let ids: Vec<_> = rules.iter().collect();
        let empty = RuleSummary { together: vec![0; ids.len()], ..RuleSummary::default() };
        Self { rules: vec![empty; ids.len()], ids, ..Self::default() }
    }

    pub fn add_test(&mut self, test: &TestRow) {
        let mut smells = Vec::new();
        for (index, &rule) in self.ids.iter().enumerate() {
            let findings = test.findings(rule);
            self.rules[index].applicable_tests += usize::from(findings.is_some());
            smells.extend((findings > Some(0)).then_some(index));
        }
        for &one in &smells {
            self.rules[one].smelly_tests += 1;
            smells.iter().for_each(|&other| self.rules[one].together[other] += 1);
        }
    }

    /// `last_time` is the date of the last commit.
    pub fn add_lifetime(&mut self, Lifetime { rule, start, end, .. }: &Lifetime, last_time: i64) {
        let (Ok(index), false) = (self.ids.binary_search(rule), start.how == Beginning::Unknown) else { return };
        let seconds =
            end.as_ref().map_or(last_time, |end| end.moment.commit.time).saturating_sub(start.moment.commit.time);
        // A commit can be dated before its parent.
        let days = (seconds / SECONDS_PER_DAY).clamp(0, u32::MAX.into()) as u32;
        let Fates(fixed, deleted, lasting) = self.rules[index].fates.entry(days).or_default();
        *match end.as_ref().map(|end| end.how) {
            Some(Ending::Fixed) => fixed,
            Some(Ending::Deleted) => deleted,
            Some(Ending::Unknown) | None => lasting,
        } += 1;
    }

    pub fn set_totals(&mut self, commits: usize, totals: &Totals) {
        (self.commits, self.test_files) = (commits, totals.test_files);
        (self.tests, self.skipped_files) = (totals.tests, totals.skipped_files);
        for (summary, &rule) in self.rules.iter_mut().zip(&self.ids) {
            let count = totals.rules.get(rule).unwrap_or_default();
            (summary.findings, summary.shown) = (count.findings as usize, count.shown as usize);
        }
    }

    /// Adds another repository of the same study.
    pub fn merge(&mut self, other: &Self) {
        self.commits += other.commits;
        self.test_files += other.test_files;
        self.tests += other.tests;
        self.skipped_files += other.skipped_files;
        for (total, rule) in self.rules.iter_mut().zip(&other.rules) {
            total.findings += rule.findings;
            total.shown += rule.shown;
            total.applicable_tests += rule.applicable_tests;
            total.smelly_tests += rule.smelly_tests;
            total.together.iter_mut().zip(&rule.together).for_each(|(total, count)| *total += count);
            rule.fates.iter().for_each(|(&days, &fates)| total.fates.entry(days).or_default().add(fates));
        }
    }
}

impl Fates {
    pub fn add(&mut self, other: Self) {
        *self = Self(self.0 + other.0, self.1 + other.1, self.2 + other.2);
    }

    pub fn all(self) -> usize {
        self.0 + self.1 + self.2
    }
}
