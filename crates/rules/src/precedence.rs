//! One fault gives one shown finding: that of the most specific rule. The others become `info`.

use rustc_hash::FxHashSet;
use testsniff_model::discovery::disabling;
use testsniff_model::{Class, Method, TestFile};

use crate::{Finding, Group, Owner, Settings, Severity};

/// The rules that can describe the same code, the most specific first.
const BY_SPECIFICITY: &[&str] = &[
    "incomplete-assertion",
    "unreachable-assertion",
    "swallowed-assertion",
    "off-thread-assertion",
    "missing-fail",
    "swallowed-exception",
    "incomparable-types",
    "asserts-on-mock",
    "redundant-assertion",
    "vacuous-assertion",
    "stale-check",
    "unread-outcome",
    "discarded-result",
    "timing-assertion",
    "duplicate-assert",
];

/// These say that a whole test lacks something, for which a finding inside the test gives the cause.
const SYMPTOMS: &[&str] = &["unknown-test", "unused-expectation"];

const EMPTY: &str = "empty-test";

/// All else about a test matters only once it runs.
const SWITCHED_OFF: &str = "ignored-test";

/// `findings` are sorted by place.
pub(crate) fn show_each_fault_once(file: &TestFile, settings: &Settings, findings: &mut [Finding]) {
    let mut shown: Vec<_> = findings.iter_mut().filter(|finding| finding.severity > Severity::Info).collect();
    if shown.is_empty() {
        return;
    }
    if file.is_resource() {
        return shown.into_iter().for_each(|finding| lower(finding, Severity::Info, settings));
    }
    let disabled: FxHashSet<_> = file.classes().flat_map(disabled_methods).map(|it| Owner::of(it.node)).collect();
    for in_method in shown.chunk_by_mut(|one, next| one.owner == next.owner) {
        let is_disabled = disabled.contains(&*in_method[0].owner);
        let has_cause = in_method.iter().any(|finding| gives_cause(finding));
        for at in 0..in_method.len() {
            let id = in_method[at].rule.id;
            if is_disabled && id != SWITCHED_OFF || has_cause && SYMPTOMS.contains(&id) || is_outranked(at, in_method) {
                lower(in_method[at], Severity::Info, settings);
            }
        }
    }
}

/// Its tests that are switched off, and its fixtures too if all of them are.
fn disabled_methods(class: Class) -> Vec<Method> {
    let mut disabled: Vec<_> = class.tests().filter(|&test| disabling(test).is_some()).collect();
    if !disabled.is_empty() && disabled.len() == class.tests().count() && class.subclasses().is_empty() {
        disabled.extend(class.methods().filter(|method| !method.is_test() && method.phase().is_some()));
    }
    disabled
}

/// A severity that the user configured holds for all of a rule's findings.
pub(crate) fn lower(finding: &mut Finding, severity: Severity, settings: &Settings) {
    if settings.configured_severity(finding.rule).is_none() {
        finding.severity = finding.severity.min(severity);
    }
}

fn gives_cause(finding: &Finding) -> bool {
    finding.rule.id == EMPTY || finding.rule.group == Group::Broken && rank(finding).is_some()
}

fn is_outranked(at: usize, findings: &[&mut Finding]) -> bool {
    let own = &*findings[at];
    let is_same_place = |other: &&&mut Finding| other.span.start < own.span.end && own.span.start < other.span.end;
    let mut rivals = findings[..at]
        .iter()
        .rev()
        .take_while(is_same_place)
        .chain(findings[at + 1..].iter().take_while(is_same_place));
    rank(own).is_some_and(|own_rank| {
        rivals.any(|other| other.severity >= own.severity && rank(other).is_some_and(|rank| rank < own_rank))
    })
}

fn rank(finding: &Finding) -> Option<usize> {
    BY_SPECIFICITY.iter().position(|&id| id == finding.rule.id)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::RuleId;

    #[test]
    fn every_id_is_that_of_a_rule() {
        for id in BY_SPECIFICITY.iter().chain(SYMPTOMS).chain(&[SWITCHED_OFF, EMPTY]) {
            assert!(id.parse::<RuleId>().is_ok(), "{id}");
        }
    }
}
