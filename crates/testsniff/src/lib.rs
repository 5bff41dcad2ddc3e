//! Finds test smells in Java: text in, findings out.
//!
//! ```
//! let analysis = testsniff::check_source(
//!     "KettleTest.java",
//!     r#"
//!     class KettleTest {
//!         @org.junit.jupiter.api.Test
//!         void boils() throws Exception {
//!             new Kettle().switchOn();
//!             Thread.sleep(500);
//!         }
//!     }"#,
//! )?;
//!
//! let found: Vec<_> = analysis.findings.iter().map(|finding| (finding.start.line, finding.rule.id)).collect();
//! assert_eq!(found, [(4, "unknown-test"), (6, "sleepy-test")]);
//! # Ok::<(), testsniff::Skip>(())
//! ```
//!
//! A test's helpers, base classes and production class are in other files: [`check_sources`] takes them all. For
//! projects on disk see [`workspace::Check`], and for the output formats [`report`].

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use testsniff_model::{Language, Origin, Project, Subject};
pub use testsniff_model::{Skip, Source, Vocabulary};
pub use testsniff_report as report;
use testsniff_rules::judge;
pub use testsniff_rules::{
    Analysis, Edit, FaultySuppression, Finding, Fix, Fixed, Owner, Rule, RuleId, RuleSet, Safety, Settings, Severity,
    Thresholds, Verdict, apply_fixes,
};
pub use testsniff_syntax::{Position, Span};
pub use testsniff_workspace as workspace;

/// Analyses one test file on its own, with the default settings. Fails if the text is not valid Java.
pub fn check_source(path: impl AsRef<Path>, text: &str) -> Result<Analysis, Skip> {
    let project = project_of([(&path, text)], Vocabulary::default());
    let subject = project.files().map(|file| Subject { file, origin: Origin::Listed { production: None } }).next();
    match subject.map(|subject| judge(&project, subject, &Settings::default()).verdict) {
        Some(Verdict::Analysed(analysis)) => Ok(analysis),
        Some(Verdict::Skipped(skip)) => Err(skip),
        Some(Verdict::NothingToReport) | None => Err(Skip::new("not a test file")),
    }
}

/// What became of one of the files given to [`check_sources`].
#[derive(Clone, Debug)]
pub struct CheckedFile {
    pub path: PathBuf,
    /// The production file that its tests are about.
    pub production: Option<PathBuf>,
    pub verdict: Verdict,
}

/// Analyses a project's files together, on all cores. Each is a path from the project's root and a text.
///
/// ```
/// use testsniff::{Settings, Vocabulary, check_sources};
///
/// let files = [
///     ("src/test/java/KettleTest.java", "class KettleTest { @Test void boils() { new Kettle().boil(); } }"),
///     ("src/main/java/Kettle.java", "class Kettle { void boil() {} }"),
/// ];
/// let checked = check_sources(files, &Settings::default(), Vocabulary::default());
/// assert_eq!(checked[0].production, Some("src/main/java/Kettle.java".into()));
/// ```
pub fn check_sources(
    files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<str>)>,
    settings: &Settings,
    vocabulary: Vocabulary,
) -> Vec<CheckedFile> {
    let project = project_of(files, vocabulary);
    let files: Vec<_> = project.files().collect();
    let checked = files.into_par_iter().map(|file| {
        let verdict = judge(&project, file.into(), settings).verdict;
        let production = if let Verdict::Analysed(analysis) = &verdict { analysis.production } else { None };
        let path = |file| project.path(file).to_owned();
        CheckedFile { path: path(file), production: production.map(path), verdict }
    });
    checked.collect()
}

fn project_of(files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<str>)>, vocabulary: Vocabulary) -> Project {
    let mut project = Project::empty(vocabulary);
    for (path, text) in files {
        project.put(path.as_ref(), Ok(Source::new(text.as_ref(), Language::of(path.as_ref()).unwrap_or_default())));
    }
    project
}
