//! The three ways to count a smell, and the names of their columns.

use std::ops::{AddAssign, SubAssign};

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use testsniff_rules::{Analysis, RuleId, RuleSet, Severity};

use super::{Cell, Column, Type};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Findings,
    /// The tests, fixtures, helpers and classes that have at least one finding.
    Tests,
    /// The findings that are warnings or errors.
    Shown,
}

impl Measure {
    pub fn columns(self, rules: RuleSet) -> impl Iterator<Item = Column> {
        let prefix = match self {
            Self::Findings => "",
            Self::Tests => "tests_with_",
            Self::Shown => "shown_",
        };
        rules.iter().map(move |rule| Column { name: format!("{prefix}{rule}").into(), kind: Type::Count })
    }
}

/// One rule's count by each [`Measure`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuleCount {
    pub findings: u32,
    pub tests: u32,
    pub shown: u32,
}

impl AddAssign for RuleCount {
    fn add_assign(&mut self, other: Self) {
        self.findings += other.findings;
        self.tests += other.tests;
        self.shown += other.shown;
    }
}

impl SubAssign for RuleCount {
    fn sub_assign(&mut self, other: Self) {
        self.findings -= other.findings;
        self.tests -= other.tests;
        self.shown -= other.shown;
    }
}

/// The counts of every rule that was applied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleCounts {
    applied: RuleSet,
    by_index: Box<[RuleCount]>,
}

impl RuleCounts {
    pub fn zero(applied: RuleSet) -> Self {
        Self { applied, by_index: RuleId::all().map(|_| RuleCount::default()).collect() }
    }

    pub fn of(analysis: &Analysis) -> Self {
        let (mut counts, mut seen) = (Self::zero(analysis.applied), FxHashSet::default());
        for finding in &analysis.findings {
            let tests = seen.insert((finding.rule, &*finding.owner)).into();
            let shown = (finding.severity > Severity::Info).into();
            counts.by_index[finding.rule.index()] += RuleCount { findings: 1, tests, shown };
        }
        counts
    }

    pub fn get(&self, rule: RuleId) -> Option<RuleCount> {
        self.applied.contains(rule).then(|| self.by_index[rule.index()])
    }

    pub fn add(&mut self, other: &Self) {
        self.by_index.iter_mut().zip(&other.by_index).for_each(|(total, &count)| *total += count);
    }

    pub fn subtract(&mut self, other: &Self) {
        self.by_index.iter_mut().zip(&other.by_index).for_each(|(total, &count)| *total -= count);
    }

    /// One for each of `measure.columns(rules)`.
    pub fn cells<'a>(&self, measure: Measure, rules: RuleSet) -> impl Iterator<Item = Cell<'a>> {
        let measured = move |count: RuleCount| match measure {
            Measure::Findings => count.findings as usize,
            Measure::Tests => count.tests as usize,
            Measure::Shown => count.shown as usize,
        };
        rules.iter().map(move |rule| Cell::count(self.get(rule).map(measured)))
    }
}
