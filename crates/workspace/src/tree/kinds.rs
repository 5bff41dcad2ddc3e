//! What a file is to testsniff, by its path.

use std::path::Path;

use testsniff_model::{Language, Project, Source, Vocabulary, is_resource};
use testsniff_syntax::{Depth, words};

/// The extensions and names of the JVM's languages that have tests and cannot be analysed.
const FOREIGN_LANGUAGES: [(&str, &str); 2] = [("groovy", "Groovy"), ("scala", "Scala")];
const TEST_NAME_ENDINGS: [&str; 7] = ["Test", "Tests", "Case", "IT", "Spec", "Specification", "Suite"];

/// Whether it is Java or Kotlin.
pub fn is_source_file(path: &Path) -> bool {
    Language::of(path).is_some()
}

/// Whether verdicts can depend on a file: it is source code, or says how the tests are run.
pub fn is_project_file(path: &Path) -> bool {
    is_source_file(path) || Project::is_settings_file(path)
}

/// The name of the file's language, if that is one that cannot be analysed.
pub fn foreign_language(path: &Path) -> Option<&'static str> {
    let extension = path.extension()?;
    FOREIGN_LANGUAGES.iter().find(|(known, _)| extension == *known).map(|&(_, name)| name)
}

/// A guess for a file whose text is not read. `path` is from the project's root.
pub(crate) fn looks_like_test_file(path: &Path) -> bool {
    is_named_like_a_test(path) && is_in_test_source_set(path) && !is_resource(path, "")
}

pub(crate) fn is_named_like_a_test(path: &Path) -> bool {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    words(&name).last().is_some_and(|word| TEST_NAME_ENDINGS.contains(&word))
}

pub(crate) fn is_in_test_source_set(path: &Path) -> bool {
    Project::depth_for(path, &Source::new("", Language::Java), &Vocabulary::default()) == Depth::Full
}
