//! Judges a project as it is and as it was, to tell the new findings from the old.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use testsniff_model::{Content, Footprint, Project};
use testsniff_report::{Fingerprint, RenamedToken, fingerprints, former_fingerprints};
use testsniff_rules::{Analysis, Judgement, Owner, Settings, Severity, Verdict};
use testsniff_syntax::Depth;

use super::Changes;
use crate::succession::Renames;
use crate::{Configuration, Declaration, DiskProject, Progress, Succession, Version, is_source_file};

#[derive(Default)]
pub(crate) struct Comparison {
    /// The files that changed, or whose verdicts depend on one that did.
    affected: FxHashSet<PathBuf>,
    /// What the base had in those of them that it could analyse, by their paths at the base.
    former_findings: FxHashMap<PathBuf, FxHashMap<Fingerprint, Severity>>,
    /// For each changed file, the declarations that the base had under any name.
    origins: FxHashMap<PathBuf, FxHashMap<Owner, Origin>>,
}

struct Origin {
    path: PathBuf,
    owner: Owner,
    /// `None` if its code was edited in any other way.
    renamed: Option<Vec<RenamedToken>>,
}

type Contents = FxHashMap<PathBuf, Option<Content>>;

impl Comparison {
    /// Compares `files`, and leaves the project as it was.
    pub fn new(
        changes: &Changes,
        disk: &mut DiskProject,
        files: &[&Path],
        configuration: &Configuration,
        progress: &dyn Progress,
    ) -> Self {
        let base = changes.base_contents(&disk.project, configuration);
        if base.is_empty() {
            return Self::default();
        }
        let judge = |disk: &DiskProject, path: &Path| {
            disk.judge(path, &Settings { offers_fixes: false, ..configuration.settings_for(path) })
        };
        progress.expect(files.len());
        let judged = files.par_iter().with_max_len(1).inspect(|_| progress.advance());
        let judged: Vec<(&Path, Judgement)> = judged.filter_map(|&path| Some((path, judge(disk, path)?))).collect();

        let (current, touched) = replace(&mut disk.project, &base);
        let is_affected =
            |(path, it): &&(&Path, Judgement)| base.contains_key(*path) || it.footprint.overlaps(&touched);
        let affected: FxHashSet<PathBuf> = judged.iter().filter(is_affected).map(|(path, _)| path.into()).collect();
        let analyse = |path: &PathBuf| match judge(disk, path)?.verdict {
            Verdict::Analysed(analysis) => Some((path.clone(), analysis)),
            _ => None,
        };
        let wanted: FxHashSet<_> = affected.iter().chain(base.keys()).collect();
        let former: BTreeMap<_, _> = wanted.into_par_iter().filter_map(analyse).collect();
        replace(&mut disk.project, &current);

        let origins = origins(&versions(&base), &versions(&current));
        let severities =
            |it: &Analysis| fingerprints(it).into_iter().zip(it.findings.iter().map(|it| it.severity)).collect();
        let former_findings = former.iter().map(|(path, analysis)| (path.clone(), severities(analysis))).collect();
        Self { affected, former_findings, origins }
    }

    pub fn affects(&self, file: &Path) -> bool {
        self.affected.contains(file)
    }

    /// Whether the code of a test, or of another method or class, is new or changed.
    pub fn has_edited(&self, file: &Path, owner: &Owner) -> bool {
        self.origins.get(file).is_some_and(|origins| origins.get(owner).is_none_or(|origin| origin.renamed.is_none()))
    }

    /// For each finding, whether it lies in unchanged code and the base had it too, at least as severe.
    pub fn old_findings(&self, path: &Path, analysis: &Analysis) -> Vec<bool> {
        let mut by_owner = FxHashMap::<&Owner, Vec<usize>>::default();
        analysis.findings.iter().enumerate().for_each(|(at, it)| by_owner.entry(&it.owner).or_default().push(at));
        // A finding on a class may lie in a constructor, and one on a test in its fixture.
        let methods =
            Declaration::all_in(Version { path, source: &analysis.source }).filter(|it| it.node.kind().is_callable());
        let mut edited: Vec<_> =
            methods.filter(|it| self.has_edited(path, &it.owner)).map(|it| it.node.span()).collect();
        edited.dedup_by(|inner, outer| outer.contains(*inner));

        let mut is_old = vec![false; analysis.findings.len()];
        for (owner, indexes) in by_owner.into_iter().filter(|(owner, _)| !self.has_edited(path, owner)) {
            let origin = self.origins.get(path).and_then(|origins| origins.get(owner));
            let (former_path, former_owner) = origin.map_or((path, owner), |origin| (&origin.path, &origin.owner));
            let renamed = origin.and_then(|origin| origin.renamed.as_deref()).unwrap_or_default();
            let Some(former) = self.former_findings.get(former_path) else { continue };
            let findings = indexes.iter().map(|&at| &analysis.findings[at]);
            for (&at, either) in indexes.iter().zip(former_fingerprints(analysis, findings, former_owner, renamed)) {
                let finding = &analysis.findings[at];
                let before = &edited[..edited.partition_point(|code| code.start <= finding.span.start)];
                is_old[at] =
                    either.iter().any(|it| former.get(it).is_some_and(|&severity| severity >= finding.severity))
                        && !before.last().is_some_and(|code| code.contains(finding.span));
            }
        }
        is_old
    }
}

/// Returns what the project held, and what the replacing touched.
fn replace(project: &mut Project, contents: &Contents) -> (Contents, Footprint) {
    let (mut held, mut touched) = (Contents::default(), Footprint::default());
    for (path, content) in contents {
        held.insert(path.clone(), project.file(path).map(|file| project.content(file).clone()));
        touched.merge(match content {
            Some(content) => project.put(path, content.clone()),
            None => project.remove(path),
        });
    }
    (held, touched)
}

/// The source files, production code too, since tests follow its renames. They are sorted, so that ties between equal
/// copies are always decided alike.
fn versions(contents: &Contents) -> Vec<Version<'_>> {
    let sources = contents.iter().filter(|(path, _)| is_source_file(path));
    let mut versions: Vec<_> =
        sources.filter_map(|(path, it)| Some(Version { path, source: it.as_ref()?.as_ref().ok()? })).collect();
    versions.sort_unstable_by_key(|version| version.path);
    // Here on all cores, and not one by one as they are needed.
    versions.par_iter().for_each(|version| _ = version.source.syntax(Depth::Full));
    versions
}

fn origins(before: &[Version], after: &[Version]) -> FxHashMap<PathBuf, FxHashMap<Owner, Origin>> {
    let succession = Succession::between(before, after);
    let renames = Renames::of(&succession);
    let in_file = |&file: &Version| {
        let with_origin = |(owner, node)| {
            let old = succession.predecessor(file.path, &owner)?;
            let renamed = renames.between(old.node, node);
            Some((owner, Origin { path: old.path.into(), owner: old.owner.clone(), renamed }))
        };
        (file.path.into(), Declaration::by_owner(file).into_iter().filter_map(with_origin).collect())
    };
    after.par_iter().map(in_file).collect()
}
