//! Which commits are analysed, and in which order.

use std::num::NonZeroUsize;

use anyhow::{Context, anyhow, ensure};
use git2::ErrorCode;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Ancestors, Oid, Repository, Time, explain};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Selection {
    Head,
    History(Stretch),
}

/// First parents, or with `tags` the tagged commits of all branches.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stretch {
    /// `END` or `START..END`, as git writes revisions.
    pub range: Option<String>,
    /// A pattern for the tags' names, in which `*` matches anything.
    pub tags: Option<String>,
    pub every: NonZeroUsize,
    /// Bounds on the committer's date. Both are included.
    pub since: Option<Time>,
    pub until: Option<Time>,
}

impl Selection {
    /// Whether it passes over commits between those that it takes.
    pub(crate) fn has_gaps(&self) -> bool {
        matches!(self, Self::History(stretch) if stretch.tags.is_some() || stretch.every.get() > 1)
    }

    pub(crate) fn is_history(&self) -> bool {
        matches!(self, Self::History(_))
    }
}

/// The commits to analyse.
pub(crate) struct Commits {
    /// Oldest first, and at least one.
    pub ids: Vec<Oid>,
    /// Sorted names.
    pub tags: FxHashMap<Oid, Vec<String>>,
}

impl Repository {
    pub fn select(&self, selection: &Selection) -> anyhow::Result<Commits> {
        let Selection::History(stretch) = selection else {
            return Ok(Commits { ids: vec![self.revision("HEAD")?], tags: self.tags("*")? });
        };
        let tags = self.tags(stretch.tags.as_deref().unwrap_or("*"))?;
        let dated = self.newest_first(stretch, &tags)?;
        ensure!(!dated.is_empty(), "the range holds no commit; write it as OLDER..NEWER");
        let dates = stretch.since.map_or(i64::MIN, Time::seconds)..=stretch.until.map_or(i64::MAX, Time::seconds);
        let mut ids = dated.into_iter().filter(|(_, time)| dates.contains(time)).map(|(id, _)| id);
        let last = ids.next().context("no commit has a date within --since and --until")?;
        Ok(Commits { ids: ids.rev().step_by(stretch.every.get()).chain([last]).collect(), tags })
    }

    fn newest_first(&self, stretch: &Stretch, tags: &FxHashMap<Oid, Vec<String>>) -> anyhow::Result<Vec<(Oid, i64)>> {
        let range = stretch.range.as_deref().unwrap_or("HEAD");
        ensure!(!range.contains("..."), "write the range `{range}` with two dots: START..END");
        let (start, end) = range.split_once("..").unwrap_or(("", range));
        let mut hidden = Ancestors::default();
        if !start.is_empty() {
            hidden.add(self, self.revision(start)?)?;
        }
        let end = || self.revision(if end.is_empty() { "HEAD" } else { end });
        let Some(pattern) = &stretch.tags else { return hidden.first_parents_beyond(self, end()?) };

        let mut tips: Vec<_> = if stretch.range.is_some() { vec![end()?] } else { tags.keys().copied().collect() };
        tips.sort_by_key(|id| tags.get(id));
        let mut tagged = hidden.all_beyond(self, &tips)?;
        tagged.retain(|(id, _)| tags.contains_key(id));
        ensure!(
            !tagged.is_empty(),
            "no tag matches `{pattern}`{}",
            stretch.range.as_ref().map_or("", |_| " in the range")
        );
        Ok(tagged)
    }

    fn revision(&self, name: &str) -> anyhow::Result<Oid> {
        // The library would count `~2` and `^2` along the parents that were replaced.
        let stem = name.trim_end_matches(|last: char| last.is_ascii_digit());
        if let Some(child) = stem.strip_suffix(['~', '^']).filter(|_| !self.replacements.is_empty()) {
            let number = name[stem.len()..].parse().unwrap_or(1);
            let (steps, parent) = if stem.ends_with('~') || number == 0 { (number, 0) } else { (1, number - 1) };
            let step = |id, _| {
                self.commit(id)?.parents.get(parent).copied().with_context(|| format!("`{name}` names no commit"))
            };
            return (0..steps).try_fold(self.revision(child)?, step);
        }
        let commit = self.git.revparse_single(name).and_then(|object| object.peel_to_commit());
        let is_unborn =
            || name == "HEAD" && self.git.head().is_err_and(|error| error.code() == ErrorCode::UnbornBranch);
        commit.map(|commit| commit.id()).map_err(|error| match is_unborn() {
            true => anyhow!("HEAD has no commits: the repository is empty, or HEAD names a branch that it lacks"),
            false => anyhow!("`{name}` names no commit: {}", error.message()),
        })
    }

    fn tags(&self, pattern: &str) -> anyhow::Result<FxHashMap<Oid, Vec<String>>> {
        let mut tags = FxHashMap::<_, Vec<_>>::default();
        for tag in self.git.references_glob(&format!("refs/tags/{pattern}")).map_err(explain)? {
            let tag = tag.map_err(explain)?;
            // A tag may also stand for a blob or a tree.
            if let Ok(commit) = tag.peel_to_commit() {
                tags.entry(commit.id()).or_default().push(String::from_utf8_lossy(tag.shorthand_bytes()).into_owned());
            }
        }
        tags.values_mut().for_each(|names| names.sort());
        Ok(tags)
    }
}
