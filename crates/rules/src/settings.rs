use crate::{RuleId, RuleSet, Severity};

/// What the rules are told. The default has every rule on, with tsDetect's thresholds.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub enabled: RuleSet,
    /// Severities that replace the rules' own. The last entry for a rule wins.
    pub severities: Vec<(RuleId, Severity)>,
    pub thresholds: Thresholds,
    /// Numbers that `magic-number-test` lets pass.
    pub plain_numbers: Vec<f64>,
    /// Whether findings come with their fixes, which take a little time to work out.
    pub offers_fixes: bool,
    /// Whether an analysis has the details of each test.
    pub details_tests: bool,
    /// Whether `info` findings are only counted, so that neither their code nor an unsafe fix is needed.
    pub only_counts_info: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            enabled: RuleSet::all(),
            severities: Vec::new(),
            thresholds: Thresholds::DEFAULT,
            plain_numbers: Vec::new(),
            offers_fixes: false,
            details_tests: false,
            only_counts_info: false,
        }
    }
}

impl Settings {
    /// The highest severity that the rule's findings can have.
    pub fn severity(&self, rule: RuleId) -> Severity {
        self.configured_severity(rule).unwrap_or(rule.severity)
    }

    /// The severity that the user gave to all of the rule's findings.
    pub fn configured_severity(&self, rule: RuleId) -> Option<Severity> {
        self.severities.iter().rfind(|(changed, _)| *changed == rule).map(|&(_, severity)| severity)
    }
}

/// The most that a test may have of each thing before it is flagged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thresholds {
    /// For `assertion-roulette`.
    pub max_unexplained_assertions: usize,
    /// For `verbose-test`.
    pub max_lines: usize,
    /// For `eager-test`.
    pub max_production_methods: usize,
}

impl Thresholds {
    pub const DEFAULT: Self = Self { max_unexplained_assertions: 1, max_lines: 30, max_production_methods: 1 };
    /// After Spadini et al., "Investigating severity thresholds for test smells" (MSR 2020).
    pub const SPADINI: Self = Self { max_unexplained_assertions: 2, max_lines: 13, max_production_methods: 4 };
}
