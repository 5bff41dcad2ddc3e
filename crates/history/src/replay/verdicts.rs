//! A project that takes edits, and knows whose verdicts each one puts in doubt.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use testsniff_model::{Content, FileId, Footprint, Project, Source};
use testsniff_rules::{Analysis, Settings, Verdict, judge};
use testsniff_workspace::{Configuration, slashed};

/// A file that a commit removed, or after which it was judged anew.
pub(crate) struct Update {
    pub path: PathBuf,
    /// `None` if the file is gone.
    pub verdict: Option<Verdict>,
    /// The path of the verdict's production file.
    pub production: Option<String>,
    /// The text before the commit and after it, where it could be read.
    pub before: Option<Arc<Source>>,
    pub after: Option<Arc<Source>>,
}

impl Update {
    pub fn analysis(&self) -> Option<&Analysis> {
        if let Some(Verdict::Analysed(analysis)) = &self.verdict { Some(analysis) } else { None }
    }
}

/// A footprint's keys, sorted.
pub(super) type Keys = Arc<[u64]>;

pub(super) fn keys_of(footprint: &Footprint) -> Keys {
    let mut keys: Vec<_> = footprint.keys().collect();
    keys.sort_unstable();
    keys.into()
}

pub(super) struct Verdicts<'a> {
    pub configuration: &'a Configuration,
    pub project: Project,
    footprints: FxHashMap<FileId, Keys>,
    /// For each key of a footprint, the files whose verdicts depend on it.
    dependents: FxHashMap<u64, FxHashSet<FileId>>,
    /// How many verdicts edits have called for.
    pub judgements: usize,
}

impl<'a> Verdicts<'a> {
    pub fn new(configuration: &'a Configuration) -> Self {
        Self {
            configuration,
            project: Project::empty(configuration.vocabulary()),
            footprints: FxHashMap::default(),
            dependents: FxHashMap::default(),
            judgements: 0,
        }
    }

    /// Takes one commit's edits. The updates are sorted by path. With `details_tests`, every file has one.
    pub fn apply(&mut self, edits: Vec<(PathBuf, Option<Content>)>, details_tests: bool) -> Vec<Update> {
        let mut touched = Footprint::default();
        let mut updates = FxHashMap::default();
        for (path, content) in edits {
            let existing = self.project.file(&path);
            let update = self.update_of(path, existing);
            touched.merge(self.edit(&update.path, content));
            if self.configuration.covers(&update.path) {
                updates.extend(existing.or_else(|| self.project.file(&update.path)).map(|file| (file, update)));
            }
        }
        let unedited = |file| self.update_of(self.project.path(file).into(), Some(file));
        for &file in touched.keys().filter_map(|key| self.dependents.get(&key)).flatten() {
            updates.entry(file).or_insert_with(|| unedited(file));
        }
        let in_doubt = updates.values().filter(|update| self.project.file(&update.path).is_some()).count();
        if details_tests {
            self.footprints.keys().for_each(|&file| _ = updates.entry(file).or_insert_with(|| unedited(file)));
        }
        self.judgements += in_doubt;
        let mut updates: Vec<_> = updates.into_iter().collect();
        updates.sort_unstable_by(|(_, one), (_, other)| one.path.as_os_str().cmp(other.path.as_os_str()));

        let judged = updates.par_iter_mut().with_max_len(1);
        let judged = judged.map(|(file, update)| (*file, self.judge(update, details_tests)));
        judged.collect::<Vec<_>>().into_iter().for_each(|(file, keys)| self.index(file, keys));
        updates.into_iter().map(|(_, update)| update).collect()
    }

    /// Changes or removes a file, and returns what that touched. No verdict is made.
    pub fn edit(&mut self, path: &Path, content: Option<Content>) -> Footprint {
        match content {
            Some(content) => self.project.put(path, content),
            None => self.project.remove(path),
        }
    }

    pub fn footprint_of(&self, path: &Path) -> Keys {
        self.project.file(path).and_then(|file| self.footprints.get(&file)).cloned().unwrap_or_default()
    }

    fn update_of(&self, path: PathBuf, existing: Option<FileId>) -> Update {
        let before = existing.and_then(|file| self.project.loaded(file));
        Update { path, verdict: None, production: None, before, after: None }
    }

    /// `None` if the file is gone.
    fn judge(&self, update: &mut Update, details_tests: bool) -> Option<Keys> {
        let file = self.project.file(&update.path)?;
        let settings = Settings { details_tests, ..self.configuration.settings_for(&update.path) };
        let judgement = judge(&self.project, file.into(), &settings);
        update.verdict = Some(judgement.verdict);
        update.production = update.analysis().and_then(|it| it.production).map(|it| slashed(self.project.path(it)));
        update.after = self.project.loaded(file);
        Some(keys_of(&judgement.footprint))
    }

    fn index(&mut self, file: FileId, keys: Option<Keys>) {
        let old = match &keys {
            Some(keys) => self.footprints.insert(file, keys.clone()),
            None => self.footprints.remove(&file),
        };
        let (old, new) = (old.unwrap_or_default(), keys.unwrap_or_default());
        if old == new {
            return;
        }
        for &key in old.iter().filter(|key| new.binary_search(key).is_err()) {
            let files = self.dependents.entry(key).or_default();
            files.remove(&file);
            if files.is_empty() {
                self.dependents.remove(&key);
            }
        }
        for &key in new.iter().filter(|key| old.binary_search(key).is_err()) {
            self.dependents.entry(key).or_default().insert(file);
        }
    }
}
