//! The findings that a project has accepted for now.

mod format;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use testsniff_report::{FileReport, Fingerprint, fingerprints, printable};
use testsniff_rules::{Analysis, RuleSet};

use crate::{Configuration, Outcome, read_document};

/// Known findings by file. A file goes by its path in its project, which is the same in every checkout.
#[derive(Clone, Debug, Default)]
pub struct Baseline {
    files: BTreeMap<String, Vec<Entry>>,
}

/// Only the fingerprint is matched. The rest orders the file and makes it readable in a review.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    /// `Class.method rule`
    label: String,
    fingerprint: Fingerprint,
}

impl Baseline {
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        format::parse(&read_document(path)?, path)
    }

    /// Reads a baseline that is about to be replaced, which need not exist yet.
    pub fn read_for_update(path: &Path) -> anyhow::Result<Self> {
        if !path.metadata().is_ok_and(|found| found.is_file() && found.len() > 0) {
            return Ok(Self::default());
        }
        Self::read(path).context("the existing file is not replaced; delete it to start a new baseline")
    }

    /// Removes the known findings of the file at `path` in its project, and returns how many there were.
    pub fn remove_known(&self, path: &str, analysis: &mut Analysis) -> usize {
        let Some(entries) = self.files.get(&*printable(path)) else { return 0 };
        let known: FxHashSet<_> = entries.iter().map(|entry| entry.fingerprint).collect();
        let mut prints = fingerprints(analysis).into_iter();
        let before = analysis.findings.len();
        analysis.findings.retain(|_| !prints.next().is_some_and(|print| known.contains(&print)));
        before - analysis.findings.len()
    }

    /// Takes in a run's findings. Entries that the run could not confirm or refute stay: those of other folders, of
    /// skipped files, and of rules that were off.
    pub fn record(&mut self, outcome: &Outcome) {
        let as_set =
            |paths: &mut dyn Iterator<Item = &String>| paths.map(|path| printable(path).into_owned()).collect();
        let scopes: BTreeSet<String> = as_set(&mut outcome.scopes.iter());
        let skipped: BTreeSet<String> = as_set(&mut outcome.report.skipped.iter().map(|file| &file.path.in_project));
        let files = &outcome.report.files;
        let analysed: FxHashMap<_, _> = files.iter().map(|it| (printable(&it.path.in_project), &it.analysis)).collect();
        let applied_anywhere: RuleSet = files.iter().flat_map(|file| file.analysis.applied.iter()).collect();
        for (path, entries) in &mut self.files {
            let applied = analysed.get(path.as_str()).map(|analysis| analysis.applied);
            if applied.is_some() || lies_in(&scopes, path) && !lies_in(&skipped, path) {
                entries.retain(|entry| applied.unwrap_or(applied_anywhere).iter().all(|rule| rule.id != entry.rule()));
            }
        }
        for (file, entries) in files.par_iter().map(|file| (file, entries_of(file))).collect::<Vec<_>>() {
            self.files.entry(printable(&file.path.in_project).into()).or_default().extend(entries);
        }
        self.files.retain(|_, entries| !entries.is_empty());
        self.files.par_iter_mut().for_each(|(_, entries)| {
            entries.sort_unstable();
            entries.dedup();
        });
    }

    pub fn finding_count(&self) -> usize {
        self.files.values().map(Vec::len).sum()
    }
}

impl Entry {
    fn rule(&self) -> &str {
        self.label.rsplit(' ').next().unwrap_or_default()
    }
}

fn entries_of(file: &FileReport) -> Vec<Entry> {
    let printed = file.analysis.findings.iter().zip(fingerprints(&file.analysis));
    let entries = printed.map(|(finding, fingerprint)| {
        let owner = &finding.owner;
        let dot = if owner.method.is_empty() { "" } else { "." };
        Entry { label: [&owner.class, dot, &owner.method, " ", finding.rule.id].concat(), fingerprint }
    });
    entries.collect()
}

/// Whether `path`, or a folder above it, is one of `places`.
fn lies_in(places: &BTreeSet<String>, path: &str) -> bool {
    let folders = path.match_indices('/').map(|(at, _)| &path[..at]);
    folders.chain(["", path]).any(|place| places.contains(place))
}

/// Which baseline a run uses.
#[derive(Clone, Debug, Default)]
pub enum BaselineSource {
    /// The one that each project's configuration names, if any.
    #[default]
    Configured,
    File(PathBuf),
    Nothing,
}

/// Reads each baseline once.
pub struct Baselines {
    source: BaselineSource,
    read: FxHashMap<PathBuf, Arc<Baseline>>,
}

impl Baselines {
    pub fn new(source: BaselineSource) -> Self {
        Self { source, read: FxHashMap::default() }
    }

    pub fn find(&mut self, configuration: &Configuration) -> anyhow::Result<Option<Arc<Baseline>>> {
        let path = match &self.source {
            BaselineSource::Configured => configuration.baseline(),
            BaselineSource::File(path) => Some(path.clone()),
            BaselineSource::Nothing => None,
        };
        let Some(path) = path else { return Ok(None) };
        if !self.read.contains_key(&path) {
            anyhow::ensure!(path.exists(), "{}: no such baseline; make it with --write-baseline", path.display());
            self.read.insert(path.clone(), Arc::new(Baseline::read(&path)?));
        }
        Ok(self.read.get(&path).cloned())
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.read.keys().map(PathBuf::as_path)
    }
}
