//! The findings that a project has accepted for now.

mod format;

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use testsniff_report::{FileReport, Fingerprint, fingerprints, printable};
use testsniff_rules::{Analysis, RuleSet};

use crate::{Configuration, Outcome, Root, RootFinder, locate, read_document, slashed};

/// Known findings by project and file. Both go by paths that are the same in every checkout.
#[derive(Clone, Debug, Default)]
pub struct Baseline {
    /// The main project, or the only one, has the empty name. Any other is named by the end of its root's path.
    projects: BTreeMap<String, Files>,
    /// The root of the project that the baseline itself lies in.
    home: Option<Root>,
}

/// By their paths in the project.
type Files = BTreeMap<String, Vec<Entry>>;

/// Only the fingerprint is matched. The rest orders the file and makes it readable in a review.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    /// `Class.method rule`
    label: String,
    fingerprint: Fingerprint,
}

impl Baseline {
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        Ok(Self { projects: format::parse(&read_document(path)?, path)?, home: home_of(path) })
    }

    /// Reads a baseline that is about to be replaced, which need not exist yet.
    pub fn read_for_update(path: &Path) -> anyhow::Result<Self> {
        if !path.metadata().is_ok_and(|found| found.is_file() && found.len() > 0) {
            return Ok(Self { home: home_of(path), ..Self::default() });
        }
        Self::read(path).context("the existing file is not replaced; delete it to start a new baseline")
    }

    /// Removes the known findings of the file at `path` in its project, and returns how many there were.
    pub fn remove_known(&self, root: &Root, path: &Path, analysis: &mut Analysis) -> usize {
        let files = self.projects.get(&self.name_of(&root.folder).unwrap_or_default());
        let Some(entries) = files.and_then(|files| files.get(&stored(path))) else { return 0 };
        let known: FxHashSet<_> = entries.iter().map(|entry| entry.fingerprint).collect();
        let mut prints = fingerprints(analysis).into_iter();
        let before = analysis.findings.len();
        analysis.findings.retain(|_| !prints.next().is_some_and(|print| known.contains(&print)));
        before - analysis.findings.len()
    }

    /// Takes in a run's findings. Entries that the run could not confirm or refute stay: those of other projects and
    /// folders, of skipped files, and of rules that were off.
    pub fn record(&mut self, outcome: &Outcome) {
        let roots: BTreeSet<&Path> = outcome.scopes.iter().map(|(root, _)| &**root).collect();
        let holds_all = |folder: &&Path| roots.iter().all(|root| root.starts_with(folder));
        let top = roots.first().and_then(|root| root.ancestors().find(holds_all)).unwrap_or(Path::new(""));
        let name = |root: &Path| self.name_of(root).unwrap_or_else(|| stored(root.strip_prefix(top).unwrap_or(root)));
        for (root, name) in roots.iter().map(|root| (root, name(root))).collect::<Vec<_>>() {
            update(self.projects.entry(name).or_default(), root, outcome);
        }
    }

    pub fn finding_count(&self) -> usize {
        self.projects.values().flat_map(Files::values).map(Vec::len).sum()
    }

    /// `None` for a project that is neither inside the baseline's own nor named in it.
    fn name_of(&self, root: &Path) -> Option<String> {
        let inside_home = self.home.as_ref().and_then(|home| root.strip_prefix(&home.folder).ok());
        inside_home.map(stored).or_else(|| {
            let root = stored(root);
            let mut endings = root.match_indices('/').map(|(at, _)| &root[at + 1..]);
            endings.find(|ending| self.projects.contains_key(*ending)).map(String::from)
        })
    }
}

fn home_of(baseline: &Path) -> Option<Root> {
    RootFinder::default().enclosing(&locate(Path::new(".").join(baseline).parent()?).ok()?)
}

/// A path as the file holds it.
fn stored(path: &Path) -> String {
    printable(&slashed(path)).into()
}

/// Takes in the part of a run that lies in the project at `root`.
fn update(files: &mut Files, root: &Path, outcome: &Outcome) {
    let is_here = |other: &Path| other.as_os_str() == root.as_os_str();
    let scopes = outcome.scopes.iter().filter(|(root, _)| is_here(root));
    let scopes: BTreeSet<_> = scopes.map(|(_, path)| printable(path)).collect();
    let skipped = outcome.report.skipped.iter().filter(|file| is_here(&file.root));
    let skipped: BTreeSet<_> = skipped.map(|file| printable(&file.path.in_project)).collect();
    let reports: Vec<_> = outcome.report.files.iter().filter(|file| is_here(&file.root)).collect();
    let analysed: FxHashMap<_, _> = reports.iter().map(|it| (printable(&it.path.in_project), &it.analysis)).collect();
    let applied_anywhere: RuleSet = reports.iter().flat_map(|file| file.analysis.applied.iter()).collect();
    for (path, entries) in &mut *files {
        let applied = analysed.get(path.as_str()).map(|analysis| analysis.applied);
        if applied.is_some() || lies_in(&scopes, path) && !lies_in(&skipped, path) {
            entries.retain(|entry| applied.unwrap_or(applied_anywhere).iter().all(|rule| rule.id != entry.rule()));
        }
    }
    for (file, entries) in reports.par_iter().map(|file| (file, entries_of(file))).collect::<Vec<_>>() {
        files.entry(printable(&file.path.in_project).into()).or_default().extend(entries);
    }
    files.retain(|_, entries| !entries.is_empty());
    files.par_iter_mut().for_each(|(_, entries)| {
        entries.sort_unstable();
        entries.dedup();
    });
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
fn lies_in(places: &BTreeSet<Cow<str>>, path: &str) -> bool {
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
