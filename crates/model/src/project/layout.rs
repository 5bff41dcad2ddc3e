//! What a file's path says about it.

use std::cmp::Reverse;

use testsniff_syntax::words;

/// A file's place in the project's folders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub in_test_source_set: bool,
    /// The length of the start of the path that names the file's module.
    pub module_length: usize,
}

/// Folders that hold a source set's code, as in `src/main/java`.
const LANGUAGE_FOLDERS: &[&str] = &["java", "java-templates", "kotlin", "groovy", "scala", "resources"];

pub(crate) fn place_of(path: &str) -> Place {
    let folders: Vec<&str> = path.rsplit_once('/').map_or(Vec::new(), |(folder, _)| folder.split('/').collect());
    let place = |in_test_source_set, depth: usize| Place {
        in_test_source_set,
        module_length: folders[..depth].iter().map(|folder| folder.len() + 1).sum(),
    };
    // Below a source set, a folder called `test` is only a package.
    let source_set = (0..folders.len().saturating_sub(1)).rev().find(|&at| {
        let holds_code = folders.get(at + 2).is_some_and(|folder| LANGUAGE_FOLDERS.contains(folder));
        folders[at] == "src" && (holds_code || folders[at + 1] == "main" || is_test_source_set(folders[at + 1]))
    });
    if let Some(at) = source_set {
        return place(is_test_source_set(folders[at + 1]), at);
    }
    if let Some(at) = folders.iter().position(|folder| is_test_root(folder)) {
        let root = folders[..at].iter().position(|folder| is_source_root(folder));
        return place(true, root.unwrap_or(at));
    }
    place(false, folders.iter().position(|folder| is_source_root(folder)).unwrap_or(0))
}

/// The last two folders of a path that may be parts of a package's name: `b/c` for `src/main/java/a/b/c/D.java`.
pub(crate) fn package_folders(path: &str) -> &str {
    let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
    let is_root = |name: &str| LANGUAGE_FOLDERS.contains(&name) || is_source_root(name) || name == "test";
    let names = folder.rsplit('/').take(2).take_while(|name| !is_root(name));
    &folder[folder.len() - names.map(|name| name.len() + 1).sum::<usize>().saturating_sub(1)..]
}

fn is_test_source_set(name: &str) -> bool {
    let is_run_together = matches!(name, "it" | "itest" | "itests" | "inttest" | "integrationtest" | "unittest");
    is_run_together || words(name).any(|word| word.eq_ignore_ascii_case("test") || word.eq_ignore_ascii_case("tests"))
}

fn is_test_root(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let known = ["test", "tests", "javatests", "testsrc", "test-src", "src-test", "src_test", "test-super", "tst"];
    known.contains(&name.as_str()) || matches!(name.as_str(), "androidtest" | "testfixtures" | "unittests")
}

fn is_source_root(name: &str) -> bool {
    matches!(name, "src" | "source" | "sources" | "java")
}

/// Greater is nearer: more leading folders in common, then a closer platform, then fewer folders in all.
pub(crate) type Nearness = (usize, u8, Reverse<usize>);

pub(crate) fn nearness(from: &str, to: &str) -> Nearness {
    let shared = from.bytes().zip(to.bytes()).take_while(|(a, b)| a == b).filter(|&(byte, _)| byte == b'/').count();
    let platform = if to.ends_with(".kt") { platform_rank(from, to, shared) } else { 0 };
    (shared, platform, Reverse(to.matches('/').count()))
}

/// A Multiplatform source set such as `jvmTest` sees `jvmMain` first, then `commonMain`, and no other.
fn platform_rank(from: &str, to: &str, shared_folders: usize) -> u8 {
    let platform = |path| words(str::split(path, '/').nth(shared_folders)?).next();
    match platform(to) {
        other if other == platform(from) => 2,
        other => u8::from(other == Some("common")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn source_sets_and_modules_are_read_from_the_path() {
        for (path, is_test, module) in [
            ("core/src/test/java/a/B.java", true, "core/"),
            ("app/src/androidTestDebug/java/a/B.java", true, "app/"),
            ("app/src/itest/java/a/B.java", true, "app/"),
            ("kit/src/main/java/org/kit/test/B.java", false, "kit/"),
            ("tests/kit/src/main/java/B.java", false, "tests/kit/"),
            ("lib/tests/org/a/B.java", true, "lib/"),
            ("lib/src/org/a/test/B.java", true, "lib/"),
            ("lib/source/org/contest/B.java", false, "lib/"),
            ("B.java", false, ""),
        ] {
            let place = place_of(path);
            assert_eq!((place.in_test_source_set, &path[..place.module_length]), (is_test, module), "{path}");
        }
    }
}
