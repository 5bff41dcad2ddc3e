//! Which paths the `.gitignore` files leave out.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ignore::Match;
use ignore::gitignore::{Gitignore, GitignoreBuilder};

const OUTPUT_FOLDERS: &[&str] = &["build", "target", "out"];
const SOURCE_FOLDERS: &[&str] = &["src", "source", "java", "javatests", "test", "tests"];

/// The ignore rules in force in one folder. Paths are relative to the project's root.
#[derive(Clone, Debug, Default)]
pub struct IgnoreRules {
    /// From the outermost inwards.
    files: Vec<Arc<Gitignore>>,
    /// The nearest folder with a build file.
    module: PathBuf,
}

impl IgnoreRules {
    /// Adds the text of the `.gitignore` in `folder`, which must not lie above those added before.
    pub fn add(&mut self, folder: &Path, gitignore: &str) {
        let mut builder = GitignoreBuilder::new(folder);
        for line in gitignore.trim_start_matches('\u{feff}').lines() {
            // As in git, a malformed pattern matches nothing.
            builder.add_line(None, line).ok();
        }
        self.files.extend(builder.build().map(Arc::new));
    }

    /// Notes that `folder` has a build file, so that a `target` in it is output even below `src`.
    pub fn enter_module(&mut self, folder: &Path) {
        self.module = folder.into();
    }

    /// Whether the rules name `path` itself. The folders above it are not looked at.
    pub fn ignores(&self, path: &Path, is_folder: bool) -> bool {
        match self.files.iter().rev().map(|file| file.matched(path, is_folder)).find(|found| !found.is_none()) {
            Some(Match::Ignore(pattern)) => !self.hits_a_package(pattern.original(), path),
            _ => false,
        }
    }

    /// A pattern like `build/` is meant for output. Projects add a package of that name to git by force.
    fn hits_a_package(&self, pattern: &str, path: &Path) -> bool {
        let name = pattern.trim_matches(['*', '/']);
        let parts = path.strip_prefix(&self.module).unwrap_or(path).iter();
        let mut packages = parts.skip_while(|part| !SOURCE_FOLDERS.iter().any(|source| part == source));
        OUTPUT_FOLDERS.contains(&name) && packages.any(|part| part == name)
    }
}
