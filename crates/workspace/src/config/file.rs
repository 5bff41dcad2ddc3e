//! The keys of `testsniff.toml`. Their comments are the descriptions in the JSON schema.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::anyhow;
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::{Deserialize, Serialize};
use testsniff_model::Language;
use testsniff_rules::{Severity, nearest_name};
use testsniff_syntax::LineIndex;
use toml::Spanned;

use super::Selector;
use super::values::{Named, Patterns, Preset, java_names};
use crate::Encoding;

/// The configuration of testsniff.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[schemars(title = "testsniff.toml")]
pub(super) struct ConfigFile {
    /// The rules, or groups of rules, to run. Without this key, all of them.
    pub select: Option<Vec<Named<Selector>>>,
    /// Rules, or groups of rules, to switch off.
    pub ignore: Vec<Named<Selector>>,
    /// Only files that match are reported on.
    pub include: Option<Patterns>,
    /// Files not to report on. They still serve as production files and helpers.
    pub exclude: Option<Patterns>,
    /// The only language whose tests are checked. Without this key, both.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Named<Language>>,
    /// The encoding of source files that have no byte-order mark.
    pub encoding: Encoding,
    /// A baseline of findings not to report, by its path from this file.
    pub baseline: Option<PathBuf>,
    /// Numbers that `magic-number-test` lets pass.
    pub plain_numbers: Vec<f64>,
    /// Severities that replace the rules' own, by rule or group.
    pub severity: BTreeMap<Named<Selector>, Named<Severity>>,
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
    pub ignore: Vec<Named<Selector>>,
}

impl ConfigFile {
    /// `path` is for the error message.
    pub fn parse(text: &str, path: &Path) -> anyhow::Result<Self> {
        let fault = |span: Option<Range<usize>>, message: String| {
            let line = span.map(|span| format!(":{}", LineIndex::new(text).line_of(span.start as u32)));
            anyhow!("{}{}: {message}", path.display(), line.unwrap_or_default())
        };
        let keys = toml::from_str(text).map_err(|error| {
            fault(error.span(), suggest_key(error.message()).unwrap_or_else(|| in_words_of_toml(error.message())))
        })?;
        let Limits { select, include } = toml::from_str(text)?;
        for (key, list) in [("select", select), ("include", include)] {
            if let Some(list) = list.filter(|list| list.get_ref().is_empty()) {
                let message =
                    format!("`{key}` is empty, so nothing would be checked; leave it out to check everything");
                return Err(fault(Some(list.span()), message));
            }
        }
        Ok(keys)
    }
}

/// The keys that name all that is checked, with their places.
#[derive(Deserialize)]
struct Limits {
    select: Option<Spanned<Vec<String>>>,
    include: Option<Spanned<Vec<String>>>,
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
