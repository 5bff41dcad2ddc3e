//! Narrows a run to the tests whose code changed since a git revision, and the findings that the revision lacks.

mod comparison;
mod git;

use std::path::{Path, PathBuf};

pub(crate) use comparison::Comparison;
use rustc_hash::{FxHashMap, FxHashSet};
use testsniff_model::{Content, Project};

use crate::Configuration;

/// How the work tree differs from the base commit. Paths are from the project's root.
pub(crate) struct Changes {
    tracked: FxHashSet<PathBuf>,
    /// The files that git finds changed, with their former bytes unless they are new.
    former: FxHashMap<PathBuf, Option<Vec<u8>>>,
}

impl Changes {
    /// Each file that differs, with what it held at the base, if it was there.
    fn base_contents(&self, project: &Project, configuration: &Configuration) -> FxHashMap<PathBuf, Option<Content>> {
        let untracked = project.files().map(|file| project.path(file)).filter(|path| !self.tracked.contains(*path));
        let former = self.former.iter().filter(|(path, _)| configuration.reads(path)).map(|(path, bytes)| {
            (path.clone(), bytes.as_ref().map(|bytes| configuration.encoding().decode(bytes, path).content))
        });
        untracked.map(|path| (Path::to_owned(path), None)).chain(former).collect()
    }
}
