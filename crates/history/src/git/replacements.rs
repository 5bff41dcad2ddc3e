//! The objects that `git replace` puts in the place of others. The git library does not know of them.

use std::env;

use rustc_hash::FxHashMap;

use super::Oid;

/// As in git.
const LONGEST_CHAIN: usize = 5;

#[derive(Clone, Default)]
pub(super) struct Replacements(FxHashMap<Oid, Oid>);

impl Replacements {
    pub fn of(git: &git2::Repository) -> Result<Self, git2::Error> {
        let mut replacements = Self::default();
        if env::var_os("GIT_NO_REPLACE_OBJECTS").is_some() || git.config()?.get_bool("core.useReplaceRefs") == Ok(false)
        {
            return Ok(replacements);
        }
        let base = env::var("GIT_REPLACE_REF_BASE").unwrap_or_else(|_| "refs/replace/".into());
        for reference in git.references_glob(&format!("{base}*"))? {
            let reference = reference?;
            let name = String::from_utf8_lossy(reference.name_bytes());
            let original = Oid::from_str_ext(name.rsplit('/').next().unwrap_or_default(), git.object_format());
            replacements.0.extend(original.ok().zip(reference.resolve()?.target()));
        }
        Ok(replacements)
    }

    /// The object whose content stands for that of `id`.
    pub fn of_object(&self, id: Oid) -> Oid {
        std::iter::successors(Some(id), |id| self.0.get(id).copied()).take(1 + LONGEST_CHAIN).last().unwrap_or(id)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
