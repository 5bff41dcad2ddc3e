//! Finds the commit on a merged branch in which a smell began or ended.
//!
//! As `git blame` does with a line, it hands each event from a commit to a parent at which it has already happened,
//! until there is none.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use testsniff_model::Footprint;
use testsniff_rules::{Owner, RuleId, RuleSet, Settings, Verdict, judge};
use testsniff_workspace::{Succession, Version};

use super::rewind::{Blobs, Rewind};
use super::verdicts::{Keys, Verdicts, keys_of};
use crate::git::{Ancestors, Commit, Oid, Repository};

/// A smell that a commit began or ended, by the names that it has after that commit.
#[derive(Clone)]
pub(crate) struct Event {
    pub path: PathBuf,
    pub owner: Arc<Owner>,
    pub rule: RuleId,
    pub is_beginning: bool,
}

/// Gives each of a commit's events the commit that really caused it, where that can be known.
pub(crate) type FindOrigins<'a> = dyn FnMut(&[Event]) -> anyhow::Result<Vec<Option<Arc<Commit>>>> + 'a;

pub(super) struct Tracer {
    repository: Repository,
    /// What was there before the merge that is being traced.
    mainline: Ancestors,
}

/// An event on its way back through a branch.
#[derive(Clone)]
struct Trail {
    index: usize,
    event: Event,
    /// What the verdict on its file depends on.
    footprint: Keys,
}

impl Tracer {
    pub fn new(repository: Repository) -> Self {
        Self { repository, mainline: Ancestors::default() }
    }

    /// `verdicts` stand at `commit`, and do so again afterwards.
    pub fn origins(
        &mut self,
        commit: &Arc<Commit>,
        events: &[Event],
        verdicts: &mut Verdicts,
    ) -> anyhow::Result<Vec<Arc<Commit>>> {
        let mut origins = vec![commit.clone(); events.len()];
        if commit.parents.len() < 2 || events.is_empty() {
            return Ok(origins);
        }
        let repository = &self.repository;
        self.mainline.add(repository, commit.parents[0])?;
        let branch = self.mainline.all_beyond(repository, &[commit.id])?;
        let on_branch: FxHashSet<_> = branch.iter().map(|&(id, _)| id).collect();
        let trail = |(index, event): (usize, &Event)| Trail {
            index,
            event: event.clone(),
            footprint: verdicts.footprint_of(&event.path),
        };
        let trails = events.iter().enumerate().map(trail).collect();
        let changes = repository.diff(&repository.commit(commit.parents[0])?, commit)?;
        let mut rewind = Rewind::new(repository, verdicts, changes);
        let mut waiting: FxHashMap<Oid, (Blobs, Vec<Trail>)> = FxHashMap::default();
        waiting.insert(commit.id, (rewind.after_merge(), trails));

        for (id, _) in branch {
            let Some((blobs, mut trails)) = waiting.remove(&id) else { continue };
            let child = Arc::new(repository.commit(id)?);
            for &parent in &child.parents[usize::from(id == commit.id)..] {
                if trails.is_empty() {
                    break;
                }
                let changes = repository.diff(&repository.commit(parent)?, &child)?;
                let followed = trails.iter().map(|trail| &*trail.event.path);
                let earlier = rewind.before(&blobs, changes, followed);
                let older = hand_back(&mut trails, &mut rewind, &blobs, &earlier)?;
                // What is older than the branch came back with the merge itself, which stays its origin.
                if on_branch.contains(&parent) && !older.is_empty() {
                    waiting.entry(parent).or_insert((earlier, Vec::new())).1.extend(older);
                }
            }
            trails.iter().for_each(|trail| origins[trail.index] = child.clone());
        }
        rewind.move_to(&rewind.after_merge())?;
        Ok(origins)
    }
}

/// Takes out of `trails` those whose events have already happened at `earlier`, and returns them as they are there.
fn hand_back(
    trails: &mut Vec<Trail>,
    rewind: &mut Rewind,
    later: &Blobs,
    earlier: &Blobs,
) -> anyhow::Result<Vec<Trail>> {
    if earlier == later {
        return Ok(std::mem::take(trails));
    }
    if rewind.is_before_merge(earlier) {
        return Ok(Vec::new());
    }
    let changed = rewind.differing(later, earlier);
    rewind.move_to(later)?;
    let after = rewind.test_code(&changed);
    let touched = rewind.move_to(earlier)?;
    let before = rewind.test_code(&changed);

    let mut candidates = trails.clone();
    if candidates.iter().any(|trail| changed.contains(&trail.event.path)) {
        let [before, after] = [&before, &after]
            .map(|files| files.iter().map(|(path, source)| Version { path, source }).collect::<Vec<_>>());
        let succession = Succession::between(&before, &after);
        candidates.iter_mut().for_each(|trail| take_former_name(&mut trail.event, &succession));
    }
    let is_in_doubt = |trail: &Trail| {
        changed.contains(&trail.event.path) || touched.keys().any(|key| trail.footprint.binary_search(&key).is_ok())
    };
    let mut doubted = BTreeMap::<PathBuf, RuleSet>::new();
    for trail in candidates.iter().filter(|trail| is_in_doubt(trail)) {
        doubted.entry(trail.event.path.clone()).or_default().insert(trail.event.rule);
    }
    let verdicts = &*rewind.verdicts;
    let seen: FxHashMap<_, _> =
        doubted.par_iter().map(|(path, &rules)| (path, Sight::of(verdicts, path, rules))).collect();

    let (mut older, mut newer) = (Vec::new(), Vec::new());
    for (trail, mut candidate) in trails.drain(..).zip(candidates) {
        let Event { path, owner, rule, is_beginning } = &candidate.event;
        match seen.get(path).filter(|sight| sight.asked.contains(*rule)) {
            // While the smell cannot be seen, the trail goes on.
            Some(sight) if sight.has(owner, *rule) == Some(!is_beginning) => newer.push(trail),
            Some(sight) => {
                candidate.footprint = sight.footprint.clone();
                older.push(candidate);
            }
            None => older.push(candidate),
        }
    }
    *trails = newer;
    Ok(older)
}

fn take_former_name(event: &mut Event, succession: &Succession) {
    match succession.predecessor(&event.path, &event.owner) {
        Some(former) => (event.path, event.owner) = (former.path.into(), former.owner.clone().into()),
        None => event.path = succession.former_path(&event.path).unwrap_or(&event.path).into(),
    }
}

/// What some rules find in one version of a file.
struct Sight {
    asked: RuleSet,
    applied: RuleSet,
    smells: FxHashSet<(Arc<Owner>, RuleId)>,
    footprint: Keys,
}

impl Sight {
    fn of(verdicts: &Verdicts, path: &Path, asked: RuleSet) -> Self {
        let settings = Settings { enabled: asked, ..verdicts.configuration.settings_for(path) };
        let judgement = verdicts.project.file(path).map(|file| judge(&verdicts.project, file.into(), &settings));
        let (verdict, footprint) =
            judgement.map_or((Verdict::NothingToReport, Footprint::default()), |it| (it.verdict, it.footprint));
        let (applied, findings) = match verdict {
            Verdict::Analysed(analysis) => (analysis.applied, analysis.findings),
            Verdict::NothingToReport => (asked, Vec::new()),
            Verdict::Skipped(_) => Default::default(),
        };
        let smells = findings.into_iter().map(|finding| (finding.owner, finding.rule)).collect();
        Self { asked, applied, smells, footprint: keys_of(&footprint) }
    }

    fn has(&self, owner: &Arc<Owner>, rule: RuleId) -> Option<bool> {
        self.applied.contains(rule).then(|| self.smells.contains(&(owner.clone(), rule)))
    }
}
