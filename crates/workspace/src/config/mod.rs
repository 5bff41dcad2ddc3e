//! What a project's configuration and the user's flags say, together.

mod file;
mod finder;
mod values;

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use testsniff_model::Vocabulary;
use testsniff_rules::{RuleId, RuleSet, Settings, Thresholds};

pub use file::configuration_schema;
use file::{ConfigFile, ThresholdsTable};
pub use finder::{CONFIGURATION_FILE, ConfigurationFinder, ConfigurationSource};
pub use values::Preset;
use values::{Named, Patterns};

use crate::Encoding;

/// Flags, which win over the configuration file.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    /// Replaces both `select` and `ignore`.
    pub select: Option<RuleSet>,
    /// Adds to `ignore`.
    pub ignore: RuleSet,
    /// Replaces all thresholds.
    pub thresholds: Option<Preset>,
    pub encoding: Option<Encoding>,
    /// Whether findings come with their fixes.
    pub offers_fixes: bool,
    /// Whether analyses have the details of each test.
    pub details_tests: bool,
}

/// Everything that decides one project's verdicts. It is serialised as the keys of a `testsniff.toml`.
///
/// Paths given to it are relative to the project's root.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Configuration {
    keys: ConfigFile,
    /// The way down to the configuration file's folder from the root, if it lies below it.
    #[serde(skip)]
    folder_below_root: PathBuf,
    /// The way down to the root from the configuration file's folder, if it lies above it.
    #[serde(skip)]
    root_below_folder: PathBuf,
    #[serde(skip)]
    path: Option<PathBuf>,
    #[serde(skip)]
    offers_fixes: bool,
    #[serde(skip)]
    details_tests: bool,
}

impl Configuration {
    /// Reads the text of a configuration file that stands in the project's root. `name` is for error messages.
    pub fn parse(text: &str, name: &Path) -> anyhow::Result<Self> {
        Ok(Self { keys: ConfigFile::parse(text, name)?, ..Self::default() })
    }

    pub fn with(mut self, overrides: &Overrides) -> Self {
        let keys = &mut self.keys;
        if let Some(selected) = overrides.select {
            keys.select = Some(selected.iter().map(Named).collect());
            keys.ignore.clear();
        }
        keys.ignore.extend(overrides.ignore.iter().map(Named));
        if let Some(preset) = overrides.thresholds {
            keys.thresholds = ThresholdsTable { preset: Some(Named(preset)), ..ThresholdsTable::default() };
        }
        keys.encoding = overrides.encoding.unwrap_or(keys.encoding);
        self.offers_fixes = overrides.offers_fixes;
        self.details_tests = overrides.details_tests;
        self
    }

    /// Whether `include` and `exclude` let this file be reported on.
    pub fn covers(&self, file: &Path) -> bool {
        self.keys.include.as_ref().is_none_or(|patterns| self.matches(patterns, file))
            && !self.keys.exclude.as_ref().is_some_and(|patterns| self.matches(patterns, file))
    }

    pub(crate) fn excludes_folder(&self, folder: &Path) -> bool {
        self.keys.exclude.as_ref().is_some_and(|patterns| self.matches(patterns, &folder.join(".java")))
    }

    /// The rules that are on, except where `per-path` switches them off.
    pub fn rules(&self) -> RuleSet {
        self.keys.select.as_ref().map_or_else(RuleSet::all, rule_set).without(rule_set(&self.keys.ignore))
    }

    pub fn settings_for(&self, file: &Path) -> Settings {
        let keys = &self.keys;
        let per_path = keys.per_path.iter().filter(|entry| self.matches(&entry.paths, file));
        Settings {
            enabled: self.rules().without(rule_set(per_path.flat_map(|entry| &entry.ignore))),
            severities: keys.severity.iter().map(|(rule, severity)| (rule.0, severity.0)).collect(),
            thresholds: self.thresholds(),
            plain_numbers: keys.plain_numbers.clone(),
            offers_fixes: self.offers_fixes,
            details_tests: self.details_tests,
        }
    }

    pub fn vocabulary(&self) -> Vocabulary {
        let names = self.keys.vocabulary.clone();
        Vocabulary {
            checks: names.checks,
            test_annotations: names.test_annotations,
            resource_types: names.resource_types,
        }
    }

    pub fn encoding(&self) -> Encoding {
        self.keys.encoding
    }

    /// The file that this was read from, if any.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Where the baseline named by the configuration file is on disk.
    pub fn baseline(&self) -> Option<PathBuf> {
        Some(self.path()?.parent()?.join(self.keys.baseline.as_ref()?))
    }

    fn thresholds(&self) -> Thresholds {
        let given = &self.keys.thresholds;
        let preset = given.preset.map_or(Preset::Default, |preset| preset.0).thresholds();
        Thresholds {
            max_unexplained_assertions: given.max_unexplained_assertions.unwrap_or(preset.max_unexplained_assertions),
            max_lines: given.max_lines.unwrap_or(preset.max_lines),
            max_production_methods: given.max_production_methods.unwrap_or(preset.max_production_methods),
        }
    }

    fn matches(&self, patterns: &Patterns, file: &Path) -> bool {
        let below_folder = file.strip_prefix(&self.folder_below_root).ok().filter(|path| !path.has_root());
        below_folder.is_some_and(|path| patterns.matches(&self.root_below_folder.join(path)))
    }
}

fn rule_set<'a>(rules: impl IntoIterator<Item = &'a Named<RuleId>>) -> RuleSet {
    rules.into_iter().map(|rule| rule.0).collect()
}
