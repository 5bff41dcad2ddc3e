//! Runs the rules on one file of a project.

use std::sync::Arc;

use testsniff_model::{FileId, Footprint, Project, Skip, Source, Subject};

use crate::{Finding, Owner, RuleId, RuleSet, Settings};

/// A file's verdict, and what it rests on.
#[derive(Clone, Debug)]
pub struct Judgement {
    pub verdict: Verdict,
    pub footprint: Footprint,
}

#[derive(Clone, Debug)]
pub enum Verdict {
    /// Production code, or test code with no test and no finding. A listed file is never this.
    NothingToReport,
    Skipped(Skip),
    Analysed(Analysis),
}

/// What was found in a test file, or in a file of helpers that has findings.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub source: Arc<Source>,
    /// Whether it declares a test, or a method meant as one.
    pub is_test_file: bool,
    pub tests: Vec<Arc<Owner>>,
    /// The methods declared directly in the file's first type.
    pub methods_in_first_type: usize,
    pub production: Option<FileId>,
    /// The rules that were on and could be applied. The others say nothing about this file.
    pub applied: RuleSet,
    /// Sorted by place, then rule.
    pub findings: Vec<Finding>,
}

impl Analysis {
    /// How many tests (or classes) have the smell; `None` if the rule was not applied.
    pub fn count(&self, rule: RuleId) -> Option<usize> {
        let owners = self.findings.iter().filter(|finding| finding.rule == rule).map(|finding| &*finding.owner);
        self.applied.contains(rule).then(|| owners.collect::<rustc_hash::FxHashSet<_>>().len())
    }
}

/// Judges one file. It never panics, and may run on many threads at once.
pub fn judge(_project: &Project, _subject: Subject, _settings: &Settings) -> Judgement {
    todo!()
}
