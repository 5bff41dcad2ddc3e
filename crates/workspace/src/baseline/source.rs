//! Finds and reads the baseline of a run.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::{Baseline, Configuration};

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
