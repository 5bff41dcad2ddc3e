//! What a file is to testsniff, by its path.

use std::path::Path;

use testsniff_model::{Language, Project, Source, Vocabulary};
use testsniff_syntax::{Depth, package_of, words};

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
    is_named_like_a_test(path) && is_in_test_source_set(path) && !is_sample(path, "")
}

pub(crate) fn is_named_like_a_test(path: &Path) -> bool {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    words(&name).last().is_some_and(|word| TEST_NAME_ENDINGS.contains(&word))
}

pub(crate) fn is_in_test_source_set(path: &Path) -> bool {
    Project::depth_for(path, &Source::new("", Language::Java), &Vocabulary::default()) == Depth::Full
}

/// Whether the file is data in a resource folder, which no build compiles. A package may be called `resources` too.
pub(crate) fn is_sample(path: &Path, text: &str) -> bool {
    let folders: Vec<_> = path.parent().into_iter().flatten().map(|folder| folder.to_string_lossy()).collect();
    let is_in_package = |at: usize| {
        let is_below_sources = folders[..at].iter().any(|above| Language::ALL.iter().any(|it| it.id() == above));
        is_below_sources || package_of(text).split('.').any(|part| part == folders[at])
    };
    let is_source_set_part = |at: usize| at >= 2 && folders[at - 2] == "src";
    (0..folders.len()).any(|at| names_resources(&folders[at]) && (is_source_set_part(at) || !is_in_package(at)))
}

fn names_resources(folder: &str) -> bool {
    let letters = folder.replace(['-', '_'], "").to_lowercase();
    matches!(&*letters, "resources" | "testresources" | "testdata" | "archetyperesources")
        || folder.starts_with("resources-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resource_folder_differs_from_a_package_or_module_of_that_name() {
        for (path, text, expected) in [
            ("src/test/resources/ATest.java", "package resources;", true),
            ("java/core/src/test/resources-noncompilable/a/ATest.java", "", true),
            ("plugin/testData/src/test/java/ATest.java", "", true),
            ("test/resources/ATest.java", "package a;", true),
            ("src/test/java/a/resources/ATest.java", "", false),
            ("test/a/resources/ATest.java", "package a.resources;", false),
            ("cloud-resources/src/test/java/ATest.java", "", false),
        ] {
            assert_eq!(is_sample(Path::new(path), text), expected, "{path}");
        }
    }
}
