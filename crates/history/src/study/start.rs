//! Records a new study's settings, or holds a run to those of the study that it joins.

use std::path::Path;

use anyhow::{Context, bail};
use serde_json::Value;
use testsniff_model::Language;
use testsniff_rules::RuleId;
use testsniff_workspace::Overrides;

use super::{FAILURES, REPOSITORIES, overview};
use crate::Settings;
use crate::output::{
    CONFIGURATION, Command, SETTINGS, Staging, is_of_first_release, read_settings, unwritable, write_file,
};

/// Rules are only ever appended.
const RULES_OF_FIRST_RELEASE: usize = 30;

/// The settings under which a run with `wanted` works on the study in `folder`.
pub(super) fn agree_on(folder: &Path, mut wanted: Settings) -> anyhow::Result<Settings> {
    let outputs = [REPOSITORIES, FAILURES, CONFIGURATION].map(String::from);
    let outputs: Vec<_> = outputs.into_iter().chain(overview::file_names(wanted.tables)).collect();
    if read_settings(folder, Command::Mine, &outputs)?.is_none() {
        claim(folder, &wanted.to_json(Command::Mine, None)?)?;
    }
    let mut stored = read_settings(folder, Command::Mine, &outputs)?.unwrap_or_default();
    if is_of_first_release(&stored) {
        let first = serde_json::from_value(stored).with_context(|| folder.join(SETTINGS).display().to_string())?;
        wanted = as_in_first_release(wanted);
        stored = as_stored(&as_in_first_release(Settings { build: wanted.build.clone(), ..first }))?;
    }
    if let Some(difference) = first_difference("", &stored, &as_stored(&wanted)?) {
        bail!("{}: holds a study with other settings ({difference}); name another folder", folder.display());
    }
    Ok(wanted)
}

/// So that all of a study's tables have the same columns, and can be read as one, and are all about Java.
fn as_in_first_release(settings: Settings) -> Settings {
    let language = settings.configuration.language().or(Some(Language::Java));
    let later =
        Overrides { ignore: RuleId::all().skip(RULES_OF_FIRST_RELEASE).collect(), language, ..Overrides::default() };
    Settings { configuration: settings.configuration.with(&later), has_first_layout: true, ..settings }
}

fn as_stored(settings: &Settings) -> anyhow::Result<Value> {
    Ok(serde_json::from_str(&settings.to_json(Command::Mine, None)?)?)
}

/// Writes the settings, unless another process has just written its own.
fn claim(folder: &Path, settings: &str) -> anyhow::Result<()> {
    let staging = Staging::new(folder, &format!("start-{}", std::process::id()))?;
    let draft = staging.path().join(SETTINGS);
    write_file(&draft, settings)?;
    match tempfile::TempPath::try_from_path(draft)?.persist_noclobber(folder.join(SETTINGS)) {
        Err(failed) if failed.error.kind() != std::io::ErrorKind::AlreadyExists => {
            Err(failed.error).with_context(|| unwritable(folder.display()))
        }
        _ => Ok(()),
    }
}

fn first_difference(key: &str, stored: &Value, wanted: &Value) -> Option<String> {
    let (Value::Object(one), Value::Object(other)) = (stored, wanted) else {
        return (stored != wanted)
            .then(|| format!("`{}` is {stored} there and {wanted} now", key.trim_start_matches('.')));
    };
    // These explain the other differences.
    let keys =
        ["testsniff", "build", "kind", "preset"].into_iter().chain(one.keys().chain(other.keys()).map(String::as_str));
    keys.into_iter().find_map(|inner| first_difference(&format!("{key}.{inner}"), &stored[inner], &wanted[inner]))
}
