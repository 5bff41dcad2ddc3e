//! The keys of `testsniff.toml`. Their comments are the descriptions in the JSON schema.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::anyhow;
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::{Deserialize, Serialize};
use testsniff_rules::{RuleId, Severity, nearest_name};
use testsniff_syntax::LineIndex;

use super::values::{Named, Patterns, Preset, java_names};
use crate::Encoding;

/// The configuration of testsniff.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[schemars(title = "testsniff.toml")]
pub(super) struct ConfigFile {
    /// The rules to run. Without this key, all of them.
    pub select: Option<Vec<Named<RuleId>>>,
    /// Rules to switch off.
    pub ignore: Vec<Named<RuleId>>,
    /// Only files that match are reported on.
    pub include: Option<Patterns>,
    /// Files not to report on. They still serve as production files and helpers.
    pub exclude: Option<Patterns>,
    /// The encoding of Java files that have no byte-order mark.
    pub encoding: Encoding,
    /// A baseline of findings not to report, by its path from this file.
    pub baseline: Option<PathBuf>,
    /// Numbers that `magic-number-test` lets pass.
    pub plain_numbers: Vec<f64>,
    /// Severities that replace the rules' own.
    pub severity: BTreeMap<Named<RuleId>, Named<Severity>>,
    pub thresholds: ThresholdsTable,
    pub vocabulary: VocabularyTable,
    pub per_path: Vec<PerPath>,
}

/// The most that a test may have of each thing before it is flagged.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[schemars(rename = "Thresholds")]
pub(super) struct ThresholdsTable {
    /// The set that gives each threshold not named here.
    pub preset: Option<Named<Preset>>,
    /// Assertions without a message, for `assertion-roulette`.
    pub max_unexplained_assertions: Option<usize>,
    /// Lines of code, for `verbose-test`.
    pub max_lines: Option<usize>,
    /// Distinct methods of the production class, for `eager-test`.
    pub max_production_methods: Option<usize>,
}

/// The project's own names, added to those of the libraries that testsniff knows.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[schemars(rename = "Vocabulary")]
pub(super) struct VocabularyTable {
    /// Methods that make a check, as `method` or `Class.method`. A final `*` matches any ending.
    #[serde(deserialize_with = "java_names")]
    pub checks: Vec<String>,
    /// Annotations that mark a test, by simple or qualified name.
    #[serde(deserialize_with = "java_names")]
    pub test_annotations: Vec<String>,
    /// Types whose use reaches a file, a database or the network, by simple or qualified name.
    #[serde(deserialize_with = "java_names")]
    pub resource_types: Vec<String>,
}

/// Rules to switch off in some files.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PerPath {
    pub paths: Patterns,
    pub ignore: Vec<Named<RuleId>>,
}

impl ConfigFile {
    /// `path` is for the error message.
    pub fn parse(text: &str, path: &Path) -> anyhow::Result<Self> {
        toml::from_str(text).map_err(|error| {
            let line = error.span().map(|span| format!(":{}", LineIndex::new(text).line_of(span.start as u32)));
            let message = suggest_key(error.message()).unwrap_or_else(|| in_words_of_toml(error.message()));
            anyhow!("{}{}: {message}", path.display(), line.unwrap_or_default())
        })
    }
}

/// serde names what it expects by Rust's types.
fn in_words_of_toml(message: &str) -> String {
    let Some((found, expected)) = message.rsplit_once(", expected ") else { return message.into() };
    let expected = match expected {
        "usize" => "a whole number, 0 or more",
        "f64" => "a number",
        "a sequence" if found.ends_with("map") => "a list; the heading of a table that repeats is `[[per-path]]`",
        "a sequence" => "a list in square brackets",
        table if table == "a map" || table.starts_with("struct ") => "a table of keys",
        other => other,
    };
    format!("{found}, expected {expected}")
}

/// Rewrites serde's "unknown field `a`, expected one of `b`, `c`", the only place where it gives the valid keys.
fn suggest_key(message: &str) -> Option<String> {
    let (unknown, expected) = message.strip_prefix("unknown field `")?.rsplit_once("`, expected ")?;
    let nearest = nearest_name(unknown, expected.split('`').skip(1).step_by(2))?;
    Some(format!("unknown key `{unknown}`; did you mean `{nearest}`? This table takes {expected}"))
}

/// The JSON schema of `testsniff.toml`.
pub fn configuration_schema() -> String {
    let schema = SchemaSettings::draft07().into_generator().into_root_schema_for::<ConfigFile>();
    format!("{:#}\n", schema.as_value())
}
