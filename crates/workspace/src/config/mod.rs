//! What a project's configuration and the user's flags say, together.

mod file;
mod finder;
mod selector;
mod values;

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use testsniff_model::{Language, Vocabulary};
use testsniff_rules::{RuleSet, Settings, Thresholds};

pub use file::configuration_schema;
use file::{ConfigFile, ThresholdsTable};
pub use finder::{CONFIGURATION_FILE, ConfigurationFinder, ConfigurationSource};
pub use selector::Selector;
pub use values::Preset;
use values::{Named, Patterns};

use crate::Encoding;
use crate::tree::{foreign_language, looks_like_test_file};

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
    pub language: Option<Language>,
    /// Whether findings come with their fixes.
    pub offers_fixes: bool,
    /// Whether analyses have the details of each test.
    pub details_tests: bool,
    /// Whether `info` findings are only counted, so that neither their code nor an unsafe fix is needed.
    pub only_counts_info: bool,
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
    #[serde(skip)]
    only_counts_info: bool,
}

impl Configuration {
    /// Reads the text of a configuration file that stands in the project's root. `name` is for error messages.
    pub fn parse(text: &str, name: &Path) -> anyhow::Result<Self> {
        Ok(Self { keys: ConfigFile::parse(text, name)?, ..Self::default() })
    }

    pub fn with(mut self, overrides: &Overrides) -> Self {
        let keys = &mut self.keys;
        if let Some(selected) = overrides.select {
            keys.select = Some(selected.iter().map(Selector::Rule).map(Named).collect());
            keys.ignore.clear();
        }
        keys.ignore.extend(overrides.ignore.iter().map(Selector::Rule).map(Named));
        if let Some(preset) = overrides.thresholds {
            keys.thresholds = ThresholdsTable { preset: Some(Named(preset)), ..ThresholdsTable::default() };
        }
        keys.language = overrides.language.map(Named).or(keys.language);
        keys.encoding = overrides.encoding.unwrap_or(keys.encoding);
        self.offers_fixes = overrides.offers_fixes;
        self.details_tests = overrides.details_tests;
        self.only_counts_info = overrides.only_counts_info;
        self
    }

    /// Whether `include`, `exclude` and `language` let this file be reported on.
    pub fn covers(&self, file: &Path) -> bool {
        self.selects(file) && self.language_left_out(file).is_none()
    }

    /// Whether verdicts may depend on the file. Kotlin tests need their Java helpers, but a study of Java must not
    /// change with the Kotlin beside it.
    pub fn reads(&self, file: &Path) -> bool {
        self.language_left_out(file) != Some(Language::Kotlin)
    }

    /// The language of what looks like a test file, if nothing but that language keeps it from being checked.
    pub fn unread_test_language(&self, file: &Path) -> Option<String> {
        let language =
            foreign_language(file).map(String::from).or_else(|| Some(self.language_left_out(file)?.to_string()));
        language.filter(|_| looks_like_test_file(file) && self.selects(file))
    }

    /// The only language that is checked, if not all are.
    pub fn language(&self) -> Option<Language> {
        self.keys.language.map(|language| language.0)
    }

    pub(crate) fn language_left_out(&self, file: &Path) -> Option<Language> {
        self.language().and_then(|only| Language::of(file).filter(|&own| own != only))
    }

    fn selects(&self, file: &Path) -> bool {
        self.includes(file) && !self.keys.exclude.as_ref().is_some_and(|patterns| self.matches(patterns, file))
    }

    pub(crate) fn includes(&self, file: &Path) -> bool {
        self.keys.include.as_ref().is_none_or(|patterns| self.matches(patterns, file))
    }

    /// The configuration file, if it has `include`, and does not lie above the project, where it may mean others.
    pub(crate) fn source_of_include(&self) -> Option<&Path> {
        self.path().filter(|_| self.keys.include.is_some() && self.root_below_folder == Path::new(""))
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
            severities: keys.severity.iter().flat_map(|(key, it)| key.0.rules().map(|rule| (rule, it.0))).collect(),
            thresholds: self.thresholds(),
            plain_numbers: keys.plain_numbers.clone(),
            offers_fixes: self.offers_fixes,
            details_tests: self.details_tests,
            only_counts_info: self.only_counts_info,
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

    /// The same configuration with its rules and thresholds named, where it left them to the defaults.
    pub fn spelled_out(self) -> Self {
        let Thresholds { max_unexplained_assertions, max_lines, max_production_methods } = self.thresholds();
        let select = Some(self.rules());
        let mut spelled = self.with(&Overrides { select, ..Overrides::default() });
        spelled.keys.thresholds = ThresholdsTable {
            preset: spelled.keys.thresholds.preset.or(Some(Named(Preset::Default))),
            max_unexplained_assertions: Some(max_unexplained_assertions),
            max_lines: Some(max_lines),
            max_production_methods: Some(max_production_methods),
        };
        spelled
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

fn rule_set<'a>(rules: impl IntoIterator<Item = &'a Named<Selector>>) -> RuleSet {
    rules.into_iter().flat_map(|selector| selector.0.rules()).collect()
}
