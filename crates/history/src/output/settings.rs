//! The record of how some output was made.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{anyhow, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use testsniff_report::tables::TableFormat;
use testsniff_workspace::{Configuration, read_document};

use crate::Selection;

pub(crate) const SETTINGS: &str = "settings.json";
/// The configuration again, in the form that `--config` takes.
pub(crate) const CONFIGURATION: &str = "configuration.toml";

/// Raised only when a key or a column changes its meaning. New ones do not raise it.
const FORMAT: u32 = 1;

/// Everything that decides a run's output, beside the repository and the program's version.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Settings {
    /// The commit from which the program was built, if that is known.
    pub build: Option<String>,
    #[serde(rename = "commits")]
    pub selection: Selection,
    pub tables: TableFormat,
    pub configuration: Configuration,
    /// Whether the table of tests has their source text.
    #[serde(default)]
    pub with_source: bool,
    /// Whether the output has only the tables and columns of the first release, to go on with a study that it began.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_first_layout: bool,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Command {
    History,
    Mine,
}

/// What was analysed of one repository.
#[derive(Serialize)]
pub(crate) struct Mined<'a> {
    pub name: &'a str,
    pub first_commit: String,
    pub last_commit: String,
    pub commits: usize,
    pub shallow: bool,
}

#[derive(Serialize)]
struct Stored<'a> {
    format: u32,
    testsniff: &'static str,
    command: Command,
    #[serde(flatten)]
    settings: Settings,
    #[serde(skip_serializing_if = "Option::is_none")]
    repository: Option<Mined<'a>>,
}

impl Settings {
    pub(crate) fn to_json(&self, command: Command, repository: Option<Mined>) -> anyhow::Result<String> {
        let testsniff = env!("CARGO_PKG_VERSION");
        let settings = Self { configuration: self.configuration.clone().spelled_out(), ..self.clone() };
        Ok(serde_json::to_string_pretty(&Stored { format: FORMAT, testsniff, command, settings, repository })? + "\n")
    }

    pub(crate) fn configuration_toml(&self) -> anyhow::Result<String> {
        Ok(toml::to_string(&self.configuration.clone().spelled_out())?)
    }
}

/// The settings in a folder to which `command` wrote before. Fails if any of `outputs` there is not from such a run.
pub(crate) fn read_settings(folder: &Path, command: Command, outputs: &[String]) -> anyhow::Result<Option<Value>> {
    let is_there =
        |name: &str| !folder.join(name).symlink_metadata().is_err_and(|error| error.kind() == ErrorKind::NotFound);
    ensure!(!folder.exists() || folder.is_dir(), "{}: is a file; name a folder for the output", folder.display());
    // Looked at first, as another process that starts the same study writes the settings before anything else.
    let present = outputs.iter().find(|name| is_there(name));
    if !is_there(SETTINGS) {
        return present.map_or(Ok(None), |name| Err(foreign(&folder.join(name))));
    }
    let stored = serde_json::from_str::<Value>(&read_document(&folder.join(SETTINGS))?).ok();
    let command = serde_json::to_value(command)?;
    let own = stored.filter(|stored| stored["testsniff"].is_string() && stored["command"] == command);
    own.map(Some).ok_or_else(|| foreign(&folder.join(SETTINGS)))
}

/// Whether stored settings were written by 0.1.0 as it was released, which recorded no build.
pub(crate) fn is_of_first_release(stored: &Value) -> bool {
    stored["testsniff"] == "0.1.0" && stored.get("build").is_none()
}

pub(super) fn foreign(path: &Path) -> anyhow::Error {
    anyhow!("{}: is not this command's output, and will not be overwritten; name another folder", path.display())
}
