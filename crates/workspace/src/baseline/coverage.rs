//! Which of a baseline's entries a run could confirm or refute.

use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};
use testsniff_model::Language;
use testsniff_rules::RuleSet;

use super::{Entry, stored};

/// What one part of a run looked at. Paths are from the root, as a baseline holds them.
pub(crate) struct Coverage {
    pub root: PathBuf,
    /// The named folders and files.
    scopes: FxHashSet<String>,
    rules: RuleSet,
    language: Option<Language>,
    /// The files and folders to which other rules than `rules` were applied: none, if they could not be read in full.
    applied: FxHashMap<String, RuleSet>,
}

impl Coverage {
    pub fn new<'a>(
        root: &Path,
        scopes: impl Iterator<Item = &'a Path>,
        rules: RuleSet,
        language: Option<Language>,
    ) -> Self {
        Self { root: root.into(), scopes: scopes.map(stored).collect(), rules, language, applied: FxHashMap::default() }
    }

    pub fn note(&mut self, path: &Path, applied: RuleSet) {
        self.applied.insert(stored(path), applied);
    }

    pub(super) fn includes(&self, file: &str) -> bool {
        self_and_folders(file).any(|place| self.scopes.contains(place))
            && self.language.is_none_or(|only| Language::of(Path::new(file)) == Some(only))
    }

    /// Whether the run would have found the entry's finding if it were still in `file`.
    pub(super) fn settles(&self, file: &str, entry: &Entry) -> bool {
        let applied = || self_and_folders(file).find_map(|place| self.applied.get(place)).unwrap_or(&self.rules);
        self.includes(file) && applied().iter().any(|rule| rule.id == entry.rule)
    }
}

fn self_and_folders(path: &str) -> impl Iterator<Item = &str> {
    [path, ""].into_iter().chain(path.match_indices('/').map(|(at, _)| &path[..at]))
}
