//! Runs the rules on one file of a project.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use testsniff_model::{FileId, Footprint, Model, Project, Skip, Source, Subject, TestFile};
use testsniff_syntax::{Depth, Span, kotlin_top_level_names};

use crate::checker::Checker;
use crate::details::lines_of_code;
use crate::suppression::suppress;
use crate::{FaultySuppression, Finding, Owner, RuleId, RuleSet, Settings, TestDetails};

/// A file's verdict, and what it depends on.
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
    /// Empty unless [`Settings::details_tests`] is on.
    pub details: Vec<TestDetails>,
    /// The methods declared directly in the file's first type.
    pub methods_in_first_type: usize,
    pub production: Option<FileId>,
    /// The rules that were on and could be applied. The others say nothing about this file.
    pub applied: RuleSet,
    /// Sorted by place, then rule. Suppressed ones are left out.
    pub findings: Vec<Finding>,
    /// In source order.
    pub faulty_suppressions: Vec<FaultySuppression>,
    /// The parts of a Kotlin file that the grammar rejects. Their tests are not among `tests`.
    pub left_out: Vec<Skip>,
}

impl Analysis {
    /// How many tests (or classes) have the smell; `None` if the rule was not applied.
    pub fn count(&self, rule: RuleId) -> Option<usize> {
        let owners = self.findings.iter().filter(|finding| finding.rule == rule).map(|finding| &*finding.owner);
        self.applied.contains(rule).then(|| owners.collect::<rustc_hash::FxHashSet<_>>().len())
    }

    /// Frees the text and the messages, which leaves what is needed to count the findings and tests.
    pub fn keep_only_counts(&mut self) {
        self.source = Source::new("", self.source.language());
        self.findings.iter_mut().for_each(|finding| finding.message = "".into());
    }

    /// The lines of the file that hold more than white space and comments.
    pub fn lines_of_code(&self) -> usize {
        self.source.syntax(Depth::Full).map_or(0, |file| lines_of_code(file.root(0)))
    }
}

/// Judges one file. It never panics, and may run on many threads at once.
pub fn judge(project: &Project, subject: Subject, settings: &Settings) -> Judgement {
    Model::with(project, subject, |model| {
        let verdict = catch_unwind(AssertUnwindSafe(|| {
            // A file that cannot be read must never look clean.
            project.read_error(subject.file).map_or(Ok(()), Err)?;
            let Some(file) = TestFile::read(model)? else { return Ok(Verdict::NothingToReport) };
            Ok(analyse(&file, model.subject_source()?, settings))
        }));
        let verdict = match verdict {
            Ok(verdict) => verdict.unwrap_or_else(|skip: &Skip| Verdict::Skipped(skip.clone())),
            Err(panic) => Verdict::Skipped(Skip::panicked(&*panic)),
        };
        Judgement { verdict, footprint: model.take_footprint() }
    })
}

fn analyse(file: &TestFile, source: &Arc<Source>, settings: &Settings) -> Verdict {
    let mut checker = Checker::new(file, source, settings);
    settings.enabled.iter().for_each(|rule| checker.run(rule));
    let tests = file.tests().map(|test| checker.owner(test.node)).collect();
    let detailed = file.tests().filter(|_| settings.details_tests);
    let details = detailed.map(|test| TestDetails::of(test, checker.owner(test.node))).collect();
    let (applied, mut findings) = checker.finish();
    let faulty_suppressions = suppress(file.root(), source, applied, &mut findings);
    // A helper that is left out counts as a check, and costs no test.
    let matters = |part: &&Span| {
        file.is_test_file() || ["Test", "Spec"].iter().any(|it| source.text()[part.range()].contains(it))
    };
    let left_out: Vec<_> =
        file.root().file().left_out().iter().filter(matters).map(|&part| left_out(part, source)).collect();
    if !file.is_test_file() && findings.is_empty() && faulty_suppressions.is_empty() && left_out.is_empty() {
        return Verdict::NothingToReport;
    }
    Verdict::Analysed(Analysis {
        source: source.clone(),
        is_test_file: file.is_test_file(),
        tests,
        details,
        methods_in_first_type: file.methods_in_first_type(),
        production: file.production_file(),
        applied,
        findings,
        faulty_suppressions,
        left_out,
    })
}

fn left_out(part: Span, source: &Source) -> Skip {
    const LONGEST_START: usize = 80;
    let text = &source.text()[part.range()];
    let function = kotlin_top_level_names(text).next().filter(|_| part.start > 0);
    let start: String = function.or(text.lines().next()).unwrap_or_default().chars().take(LONGEST_START).collect();
    let (first, last) = (source.position(part.start).line, source.position(part.end).line);
    let cause = format!("the Kotlin grammar cannot read `{}` (to line {last})", start.trim());
    Skip { line: Some(first), cause }
}
