//! Source files that are data for other tests.

use std::path::Path;

use testsniff_syntax::{Language, package_of};

/// Whether the file is data in a resource folder, which no build compiles. A package may be called `resources` too.
pub fn is_resource(path: &Path, text: &str) -> bool {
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
            assert_eq!(is_resource(Path::new(path), text), expected, "{path}");
        }
    }
}
