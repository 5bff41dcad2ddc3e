//! Finds a run's findings in a baseline, also where their test has been moved or renamed.

use std::cell::{LazyCell, RefCell};
use std::collections::BTreeMap;
use std::path::Path;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use testsniff_model::Project;
use testsniff_report::{Fingerprint, fingerprints, former_fingerprints};
use testsniff_rules::{Analysis, Owner};
use testsniff_syntax::Depth;

use super::{Baseline, Coverage, Entry, Files, StaleEntry, name_of, short_digest, stored};
use crate::succession::{Fit, Pairing, Traits};
use crate::{Declaration, Root, Version};

/// How a baseline and some files' findings correspond.
#[derive(Default)]
pub struct Matches {
    /// For each file, and each of its findings, whether the baseline holds it.
    pub known: Vec<Vec<bool>>,
    /// The fingerprints that were found, by the file that the baseline has them under.
    found: FxHashMap<String, FxHashSet<Fingerprint>>,
}

/// A method or class of the baseline, with those of its entries that were not found in place.
struct Missing<'a> {
    file: &'a str,
    entries: Vec<&'a Entry>,
}

/// A method or class that the baseline does not name, with the indexes of its file and its findings.
struct Unknown<'a> {
    file: usize,
    owner: &'a Owner,
    body: Option<u32>,
    findings: Vec<usize>,
}

type Analysed<'a> = (&'a Path, &'a Analysis);

impl Baseline {
    /// `files` go by their paths in `project`.
    pub fn match_findings(&self, root: &Root, project: &Project, files: &[Analysed]) -> Matches {
        let no_entries = Files::new();
        let entries = self.part_to_read(&root.folder).map_or(&no_entries, |(_, entries)| entries);
        let in_place = files.par_iter().map(|&(path, analysis)| {
            let path = stored(path);
            let Some(entries) = entries.get(&path) else { return (vec![false; analysis.findings.len()], None) };
            let (held, found): (FxHashSet<_>, _) =
                (entries.iter().map(|it| it.fingerprint).collect(), fingerprints(analysis));
            (found.iter().map(|it| held.contains(it)).collect(), Some((path, found.into_iter().collect())))
        });
        let (known, found): (Vec<_>, Vec<_>) = in_place.unzip();
        let mut matches = Matches { known, found: found.into_iter().flatten().collect() };
        matches.follow_renames(entries, project, files);
        matches
    }

    pub(crate) fn stale_entries(&self, matches: &Matches, coverage: &Coverage, project: &Project) -> Vec<StaleEntry> {
        let Some((name, files)) = self.own_part(&coverage.root) else { return Vec::new() };
        // A file may have moved to a module that the run did not look at.
        let names_elsewhere = LazyCell::new(|| {
            let paths = project.files().map(|file| project.path(file)).filter(|path| !coverage.includes(&stored(path)));
            paths.filter_map(Path::file_name).collect::<FxHashSet<_>>()
        });
        let may_be_elsewhere = |file: &Path| {
            project.file(file).is_none() && file.file_name().is_some_and(|it| names_elsewhere.contains(it))
        };
        let stale = matches
            .not_found(files)
            .filter(|(file, it)| coverage.settles(file, it) && !may_be_elsewhere(file.as_ref()));
        let describe = |(file, entry): (&str, &Entry)| StaleEntry {
            baseline: self.path.clone(),
            project: name.clone(),
            file: file.into(),
            fingerprint: entry.fingerprint,
        };
        stale.map(describe).collect()
    }
}

impl Matches {
    fn not_found<'a>(&self, files: &'a Files) -> impl Iterator<Item = (&'a str, &'a Entry)> {
        files.iter().flat_map(|(file, entries)| {
            let found = self.found.get(file);
            let missing = entries.iter().filter(move |entry| !found.is_some_and(|it| it.contains(&entry.fingerprint)));
            missing.map(|entry| (&**file, entry))
        })
    }

    /// A pair holds only if the old name is gone from its file, and gives one of the findings its old fingerprint.
    fn follow_renames(&mut self, entries: &Files, project: &Project, files: &[Analysed]) {
        let missing = self.missing(entries);
        let rules: FxHashSet<_> = missing.iter().flat_map(|it| &it.entries).map(|entry| &*entry.rule).collect();
        let unknown = files.par_iter().enumerate().flat_map_iter(|(at, &file)| unknown_in(at, file, entries, &rules));
        let unknown: Vec<_> = unknown.collect();
        let shared = |old: usize, new: usize| missing[old].shared_with(&unknown[new], files[unknown[new].file].1);
        let declared = RefCell::new(FxHashMap::default());
        let is_gone = |Missing { file, entries }: &Missing| {
            let mut declared = declared.borrow_mut();
            let names = declared.entry(file.to_string()).or_insert_with(|| declared_names(project, Path::new(file)));
            names.as_ref().is_some_and(|names| !names.contains(&entries[0].name))
        };
        let confirm = |old: usize, new: usize| match shared(old, new).len() {
            count if count == 0 || !is_gone(&missing[old]) => Fit::None,
            count if count == missing[old].entries.len() && count == unknown[new].findings.len() => Fit::Whole,
            _ => Fit::Partial,
        };
        let new_traits = unknown.iter().map(|it| it.traits(files[it.file].0));
        let mut pairing = Pairing::new(missing.iter().map(Missing::traits), new_traits, confirm);

        // The code may have been edited since the baseline was written, so the fingerprints allow for weaker clues.
        pairing.by(|it| Some((it.method, it.file.parent().filter(|_| it.method.is_empty()))), confirm);
        let confirm_by_code = |old: usize, new: usize| {
            let Unknown { file, owner, .. } = unknown[new];
            let analysis = files[file].1;
            let is_code = |&(at, _): &(usize, _)| {
                !analysis.source.text()[analysis.findings[at].span.range()].contains(&owner.method)
            };
            let is_telling = missing[old].entries[0].body.is_none() || shared(old, new).iter().any(is_code);
            if is_telling { confirm(old, new) } else { Fit::None }
        };
        pairing.by(|it| Some(it.file), confirm_by_code);
        pairing.by(|it| Some(it.class), confirm_by_code);

        for (old, new) in pairing.into_pairs() {
            for (finding, fingerprint) in shared(old, new) {
                self.known[unknown[new].file][finding] = true;
                self.found.entry(missing[old].file.into()).or_default().insert(fingerprint);
            }
        }
    }

    fn missing<'a>(&self, files: &'a Files) -> Vec<Missing<'a>> {
        let mut by_name = BTreeMap::<_, Vec<_>>::new();
        self.not_found(files).for_each(|(file, it)| by_name.entry((file, &it.name, it.body)).or_default().push(it));
        by_name.into_iter().map(|((file, ..), entries)| Missing { file, entries }).collect()
    }
}

impl Missing<'_> {
    /// A baseline does not say where the class's name ends, so this goes by convention.
    fn traits(&self) -> Traits<'_> {
        let Entry { name, body, .. } = self.entries[0];
        let in_parts = name
            .rsplit_once('.')
            .filter(|(_, last)| !last.starts_with(char::is_uppercase) || last.contains([' ', '_']));
        let (class, method) = in_parts.unwrap_or((name, ""));
        Traits { file: Path::new(self.file), class, method, parameters: "", body: body.map(u64::from) }
    }

    /// The findings of `new` that are among these entries once they are given the old name.
    fn shared_with(&self, new: &Unknown, analysis: &Analysis) -> Vec<(usize, Fingerprint)> {
        let (Traits { class, method, .. }, name) = (self.traits(), &self.entries[0].name);
        let (class, method) = match name.strip_suffix(&new.owner.method).and_then(|it| it.strip_suffix('.')) {
            Some(class) => (class, &*new.owner.method),
            None if new.owner.method.is_empty() => (&**name, ""),
            None if method.is_empty() => name.rsplit_once('.').unwrap_or_default(),
            None => (class, method),
        };
        let former = Owner { class: class.into(), method: method.into(), parameters: new.owner.parameters.clone() };
        let held: FxHashSet<_> = self.entries.iter().map(|entry| entry.fingerprint).collect();
        let findings = new.findings.iter().map(|&at| &analysis.findings[at]);
        let candidates = new.findings.iter().zip(former_fingerprints(analysis, findings, &former, &[]));
        candidates.filter_map(|(&at, either)| Some((at, either.into_iter().find(|it| held.contains(it))?))).collect()
    }
}

impl Unknown<'_> {
    fn traits<'a>(&'a self, file: &'a Path) -> Traits<'a> {
        let Owner { class, method, .. } = self.owner;
        Traits { file, class, method, parameters: "", body: self.body.map(u64::from) }
    }
}

/// Only findings of `rules` can be among the missing entries.
fn unknown_in<'a>(
    file: usize,
    (path, analysis): Analysed<'a>,
    files: &Files,
    rules: &FxHashSet<&str>,
) -> Vec<Unknown<'a>> {
    let mut by_owner = BTreeMap::<&Owner, Vec<usize>>::new();
    for (at, finding) in analysis.findings.iter().enumerate().filter(|(_, it)| rules.contains(it.rule.id)) {
        by_owner.entry(&finding.owner).or_default().push(at);
    }
    let named =
        LazyCell::new(|| files.get(&stored(path)).into_iter().flatten().map(|it| &it.name).collect::<FxHashSet<_>>());
    by_owner.retain(|owner, _| !named.contains(&name_of(owner)));
    let declarations = LazyCell::new(|| Declaration::by_owner(Version { path, source: &analysis.source }));
    let describe =
        |(owner, findings)| Unknown { file, owner, body: declarations.get(owner).copied().map(short_digest), findings };
    by_owner.into_iter().map(describe).collect()
}

/// `None` if the file is there and cannot be parsed.
fn declared_names(project: &Project, path: &Path) -> Option<FxHashSet<String>> {
    let Some(file) = project.file(path) else { return Some(FxHashSet::default()) };
    let source = project.content(file).as_ref().ok().filter(|source| source.syntax(Depth::Full).is_ok())?;
    Some(Declaration::all_in(Version { path, source }).map(|it| name_of(&it.owner)).collect())
}
