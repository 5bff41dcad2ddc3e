use super::hints;
use crate::Vocabulary;

/// What a file has to do with the tests, as far as its path and a glance at its text can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    TestSourceSet,
    ImportsTestLibrary,
    MayDeclareTests,
    Production,
}

impl FileKind {
    /// For a file outside the test source sets, from the text of its outline.
    pub(super) fn of(text: &str, vocabulary: &Vocabulary) -> Self {
        if hints::imports_test_library(text) {
            Self::ImportsTestLibrary
        } else if hints::may_declare_tests(text, vocabulary) {
            Self::MayDeclareTests
        } else {
            Self::Production
        }
    }
}
