//! Finds and reads the configuration of a folder.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::{Configuration, Overrides};
use crate::Root;
use crate::text::read_document;

pub const CONFIGURATION_FILE: &str = "testsniff.toml";

#[derive(Clone, Debug, Default)]
pub enum ConfigurationSource {
    /// The first `testsniff.toml` in the analysed folder or above it. Its patterns start from its own folder.
    #[default]
    Nearest,
    /// One file for all projects. Its patterns start from each project's root.
    File(PathBuf),
    Defaults,
}

/// Reads each configuration file once.
#[derive(Clone, Debug, Default)]
pub struct ConfigurationFinder {
    source: ConfigurationSource,
    overrides: Overrides,
    read: FxHashMap<PathBuf, Configuration>,
}

impl ConfigurationFinder {
    pub fn new(source: ConfigurationSource, overrides: Overrides) -> Self {
        Self { source, overrides, read: FxHashMap::default() }
    }

    /// The configuration for analysing `folder`, an absolute path in the project at `root`.
    pub fn find(&mut self, root: &Root, folder: &Path) -> anyhow::Result<Configuration> {
        let Some((path, base)) = self.place(root, folder) else {
            return Ok(Configuration::default().with(&self.overrides));
        };
        if !self.read.contains_key(&path) {
            let configuration = Configuration::parse(&read_document(&path)?, &path)?;
            self.read.insert(path.clone(), configuration.with(&self.overrides));
        }
        let way_down = |from: &Path, to: &Path| to.strip_prefix(from).map(PathBuf::from).unwrap_or_default();
        Ok(Configuration {
            keys: self.read[&path].keys.clone(),
            folder_below_root: way_down(&root.folder, base),
            root_below_folder: way_down(base, &root.folder),
            path: Some(path),
            offers_fixes: self.overrides.offers_fixes,
            details_tests: self.overrides.details_tests,
            only_counts_info: self.overrides.only_counts_info,
        })
    }

    /// The file that [`find`](Self::find) would read, valid or not.
    pub fn path(&self, root: &Root, folder: &Path) -> Option<PathBuf> {
        self.place(root, folder).map(|(path, _)| path)
    }

    /// Whether a configuration can depend on such a file.
    pub fn may_read(path: &Path) -> bool {
        path.ends_with(CONFIGURATION_FILE)
    }

    /// The file, and the folder that its patterns start from.
    fn place<'a>(&self, root: &'a Root, folder: &'a Path) -> Option<(PathBuf, &'a Path)> {
        let holds_file = |folder: &&Path| folder.join(CONFIGURATION_FILE).is_file();
        match &self.source {
            ConfigurationSource::Nearest => {
                folder.ancestors().find(holds_file).map(|base| (base.join(CONFIGURATION_FILE), base))
            }
            ConfigurationSource::File(path) => Some((path.clone(), &*root.folder)),
            ConfigurationSource::Defaults => None,
        }
    }
}
