//! Which rules are right for which language.

use testsniff_syntax::Language;

use crate::RuleId;

/// A rule is listed once its findings on real Kotlin projects have been read, and it has a Kotlin case.
#[rustfmt::skip]
const FOR_KOTLIN: &[&str] = &[
    "assertion-roulette", "conditional-test-logic", "constructor-initialization", "default-test", "empty-test",
    "exception-handling", "general-fixture", "mystery-guest", "redundant-print", "redundant-assertion",
    "sensitive-equality", "verbose-test", "sleepy-test", "eager-test", "lazy-test", "duplicate-assert", "unknown-test",
    "ignored-test", "resource-optimism", "magic-number-test", "dependent-test", "test-never-runs", "fixture-never-runs",
    "incomplete-assertion", "missing-fail", "swallowed-assertion", "off-thread-assertion", "duplicate-test",
    "swapped-arguments", "broad-exception-check", "swallowed-exception", "unreachable-assertion", "unread-outcome",
    "leaked-state", "timing-assertion", "fixed-port", "asserts-on-mock", "vacuous-assertion",
    "incomparable-types", "discarded-result", "unused-expectation", "unused-parameter", "stale-check",
];

impl RuleId {
    /// Where it does not, a file is "not applicable" for the rule, and never clean.
    pub fn applies_to(self, language: Language) -> bool {
        language == Language::Java || FOR_KOTLIN.contains(&self.id)
    }
}
