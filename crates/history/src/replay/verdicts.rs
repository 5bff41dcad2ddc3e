//! A project that takes edits, and knows whose verdicts each one puts in doubt.

use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use testsniff_model::{Content, FileId, Footprint, Project, Source};
use testsniff_rules::{Verdict, judge};
use testsniff_workspace::{Configuration, slashed};

/// A file that a commit removed, or after which it was judged anew.
pub(crate) struct Update {
    pub path: PathBuf,
    /// `None` if the file is gone.
    pub verdict: Option<Verdict>,
    /// The path of the verdict's production file.
    pub production: Option<String>,
    /// Whether the path was not there before the commit.
    pub is_new: bool,
    /// The text before the commit and after it, where it could be read.
    pub before: Option<Arc<Source>>,
    pub after: Option<Arc<Source>>,
}

pub(super) struct Verdicts<'a> {
    configuration: &'a Configuration,
    project: Project,
    footprints: FxHashMap<FileId, FxHashSet<u64>>,
    /// For each key of a footprint, the files whose verdicts rest on it.
    dependents: FxHashMap<u64, FxHashSet<FileId>>,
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

    /// Takes one commit's edits. The updates are sorted by path.
    pub fn apply(&mut self, edits: Vec<(PathBuf, Option<Content>)>) -> Vec<Update> {
        let mut touched = Footprint::default();
        let mut updates = FxHashMap::default();
        for (path, content) in edits {
            let existing = self.project.file(&path);
            let update = self.update_of(path, existing);
            touched.merge(match content {
                Some(content) => self.project.put(&update.path, content),
                None => self.project.remove(&update.path),
            });
            if self.configuration.covers(&update.path) {
                updates.extend(existing.or_else(|| self.project.file(&update.path)).map(|file| (file, update)));
            }
        }
        for &file in touched.keys().filter_map(|key| self.dependents.get(&key)).flatten() {
            updates.entry(file).or_insert_with(|| self.update_of(self.project.path(file).into(), Some(file)));
        }
        let mut updates: Vec<_> = updates.into_iter().collect();
        updates.sort_unstable_by(|(_, one), (_, other)| one.path.as_os_str().cmp(other.path.as_os_str()));

        let judged = updates.par_iter_mut().with_max_len(1).map(|(file, update)| (*file, self.judge(update)));
        for (file, footprint) in judged.collect::<Vec<_>>() {
            self.judgements += usize::from(footprint.is_some());
            self.index(file, footprint.unwrap_or_default().keys().collect());
        }
        updates.into_iter().map(|(_, update)| update).collect()
    }

    fn update_of(&self, path: PathBuf, existing: Option<FileId>) -> Update {
        let before = existing.and_then(|file| self.project.loaded(file)).cloned();
        Update { path, verdict: None, production: None, is_new: existing.is_none(), before, after: None }
    }

    /// `None` if the file is gone.
    fn judge(&self, update: &mut Update) -> Option<Footprint> {
        let file = self.project.file(&update.path)?;
        let judgement = judge(&self.project, file.into(), &self.configuration.settings_for(&update.path));
        if let Verdict::Analysed(analysis) = &judgement.verdict {
            update.production = analysis.production.map(|production| slashed(self.project.path(production)));
        }
        update.verdict = Some(judgement.verdict);
        update.after = self.project.loaded(file).cloned();
        Some(judgement.footprint)
    }

    fn index(&mut self, file: FileId, keys: FxHashSet<u64>) {
        let old = self.footprints.remove(&file).unwrap_or_default();
        for key in old.difference(&keys) {
            let files = self.dependents.entry(*key).or_default();
            files.remove(&file);
            if files.is_empty() {
                self.dependents.remove(key);
            }
        }
        for &key in keys.difference(&old) {
            self.dependents.entry(key).or_default().insert(file);
        }
        self.footprints.insert(file, keys);
    }
}
