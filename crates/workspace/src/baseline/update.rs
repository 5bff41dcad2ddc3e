//! Changes a baseline. Several runs may do so at once, as in a parallel build.

use std::collections::BTreeSet;
use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::Context;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use testsniff_report::{FileReport, fingerprints, printable};
use testsniff_rules::Severity;

use super::{Baseline, Entry, Files, StaleEntry, folder_of, name_of, short_digest};
use crate::output::link_target;
use crate::{Declaration, Outcome, Version};

/// While it lives, no other run changes the baseline. Take it before reading, and drop it after writing.
pub struct BaselineLock {
    _file: File,
}

impl BaselineLock {
    /// The baseline itself cannot carry the lock, as it is replaced by another file.
    pub fn wait_for(baseline: &Path) -> anyhow::Result<Self> {
        let lock = || -> io::Result<File> {
            let file = match cfg!(unix) {
                true => File::open(folder_of(&link_target(baseline))?)?,
                false => File::create(std::env::temp_dir().join("testsniff-baseline.lock"))?,
            };
            file.lock().map(|()| file)
        };
        Ok(Self { _file: lock().with_context(|| format!("{}: cannot be locked", baseline.display()))? })
    }
}

impl Baseline {
    /// Reads a baseline that is about to be replaced, which need not exist yet.
    pub fn read_for_update(path: &Path) -> anyhow::Result<Self> {
        if !path.metadata().is_ok_and(|found| found.is_file() && found.len() > 0) {
            return Ok(Self::empty_at(path));
        }
        Self::read(path).context("the existing file is not replaced; delete it to start a new baseline")
    }

    /// Takes in a run's findings of `min_severity` and above. Entries that the run could not confirm or refute stay:
    /// those of other projects and folders, of skipped files, and of rules that were off.
    ///
    /// Returns the names of the projects that were added beside others.
    pub fn record(&mut self, outcome: &Outcome, min_severity: Severity) -> Vec<String> {
        let roots: BTreeSet<&Path> = outcome.coverage.iter().map(|coverage| &*coverage.root).collect();
        let holds_all = |folder: &&Path| roots.iter().all(|root| root.starts_with(folder));
        let top = roots.first().and_then(|root| root.ancestors().find(holds_all)).unwrap_or(Path::new(""));
        let named: Vec<_> = roots.iter().map(|root| (root, self.name_to_write(root, top))).collect();
        let is_added =
            |name: &&String| !name.is_empty() && !self.projects.is_empty() && !self.projects.contains_key(*name);
        let added: Vec<_> = named.iter().map(|(_, name)| name).filter(is_added).cloned().collect();
        for (root, name) in named {
            update(self.projects.entry(name).or_default(), root, outcome, min_severity);
        }
        added.into_iter().filter(|name| !self.projects[name].is_empty()).collect()
    }

    /// Drops the entries that the run found stale, and returns how many.
    pub fn prune(&mut self, outcome: &Outcome) -> usize {
        let before = self.finding_count();
        for StaleEntry { project, file, fingerprint, .. } in outcome.stale.iter().filter(|it| it.baseline == self.path)
        {
            if let Some(entries) = self.projects.get_mut(project).and_then(|files| files.get_mut(file)) {
                entries.retain(|entry| entry.fingerprint != *fingerprint);
            }
        }
        before - self.finding_count()
    }
}

/// Takes in the part of a run that lies in the project at `root`.
fn update(files: &mut Files, root: &Path, outcome: &Outcome, min_severity: Severity) {
    let is_here = |other: &Path| other.as_os_str() == root.as_os_str();
    for coverage in outcome.coverage.iter().filter(|coverage| is_here(&coverage.root)) {
        files.iter_mut().for_each(|(path, entries)| entries.retain(|entry| !coverage.settles(path, entry)));
    }
    let reports = outcome.report.files.par_iter().filter(|file| is_here(&file.root));
    for (file, entries) in reports.map(|file| (file, entries_of(file, min_severity))).collect::<Vec<_>>() {
        files.entry(printable(&file.path.in_project).into()).or_default().extend(entries);
    }
    files.retain(|_, entries| !entries.is_empty());
    files.par_iter_mut().for_each(|(_, entries)| {
        entries.sort_unstable();
        entries.dedup_by_key(|entry| entry.fingerprint);
    });
}

fn entries_of(file: &FileReport, min_severity: Severity) -> Vec<Entry> {
    let declarations = Declaration::by_owner(Version { path: &file.root, source: &file.analysis.source });
    let mut digests = FxHashMap::default();
    let printed = file.analysis.findings.iter().zip(fingerprints(&file.analysis));
    let entries = printed.filter(|(finding, _)| finding.severity >= min_severity).map(|(finding, fingerprint)| {
        let owner = &*finding.owner;
        let body = *digests.entry(owner).or_insert_with(|| declarations.get(owner).copied().map(short_digest));
        Entry { name: name_of(owner), rule: finding.rule.id.into(), fingerprint, body }
    });
    entries.collect()
}
