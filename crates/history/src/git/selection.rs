//! Which commits are analysed, and in which order.

use std::num::NonZeroUsize;

use anyhow::{Context, anyhow, ensure};
use git2::{ErrorCode, Sort};
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::{Oid, Repository, explain};

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Selection {
    Head,
    /// First parents, or with `tags` the tagged commits of all branches.
    History {
        /// `END` or `START..END`, as git writes revisions.
        range: Option<String>,
        /// A pattern for the tags' names, in which `*` matches anything.
        tags: Option<String>,
        every: NonZeroUsize,
    },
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
        let Selection::History { range, tags: pattern, every } = selection else {
            return Ok(Commits { ids: vec![self.revision("HEAD")?], tags: self.tags("*")? });
        };
        let tags = self.tags(pattern.as_deref().unwrap_or("*"))?;
        let mut walk = self.0.revwalk().map_err(explain)?;
        walk.set_sorting(Sort::TOPOLOGICAL | Sort::TIME | Sort::REVERSE).map_err(explain)?;
        if pattern.is_none() {
            walk.simplify_first_parent().map_err(explain)?;
        }
        if pattern.is_some() && range.is_none() {
            let mut tagged: Vec<_> = tags.iter().collect();
            tagged.sort_by_key(|&(_, names)| names);
            tagged.into_iter().try_for_each(|(&id, _)| walk.push(id)).map_err(explain)?;
        } else {
            self.push_range(range.as_deref().unwrap_or("HEAD"), &mut walk)?;
        }
        let mut ids: Vec<_> = walk.collect::<Result<_, _>>().map_err(explain)?;
        if let Some(pattern) = pattern {
            ids.retain(|id| tags.contains_key(id));
            ensure!(!ids.is_empty(), "no tag matches `{pattern}`{}", range.as_ref().map_or("", |_| " in the range"));
        }
        let last = ids.pop().context("the range holds no commit; write it as OLDER..NEWER")?;
        Ok(Commits { ids: ids.into_iter().step_by(every.get()).chain([last]).collect(), tags })
    }

    fn push_range(&self, range: &str, walk: &mut git2::Revwalk) -> anyhow::Result<()> {
        ensure!(!range.contains("..."), "write the range `{range}` with two dots: START..END");
        let (start, end) = range.split_once("..").unwrap_or(("", range));
        if !start.is_empty() {
            walk.hide(self.revision(start)?).map_err(explain)?;
        }
        walk.push(self.revision(if end.is_empty() { "HEAD" } else { end })?).map_err(explain)
    }

    fn revision(&self, name: &str) -> anyhow::Result<Oid> {
        let commit = self.0.revparse_single(name).and_then(|object| object.peel_to_commit());
        let is_unborn = || name == "HEAD" && self.0.head().is_err_and(|error| error.code() == ErrorCode::UnbornBranch);
        commit.map(|commit| commit.id()).map_err(|error| match is_unborn() {
            true => anyhow!("HEAD has no commits: the repository is empty, or HEAD names a branch that it lacks"),
            false => anyhow!("`{name}` names no commit: {}", error.message()),
        })
    }

    fn tags(&self, pattern: &str) -> anyhow::Result<FxHashMap<Oid, Vec<String>>> {
        let mut tags = FxHashMap::<_, Vec<_>>::default();
        for tag in self.0.references_glob(&format!("refs/tags/{pattern}")).map_err(explain)? {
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
