//! Reads one of Gradle's version catalogs.

use toml::{Table, Value};

use super::{Artifact, BuildFile};

pub(super) fn read(text: &str) -> Option<BuildFile> {
    let catalog: Table = text.parse().ok()?;
    let libraries = catalog.get("libraries").and_then(Value::as_table).into_iter().flat_map(Table::values);
    Some(BuildFile {
        libraries: libraries.filter_map(|entry| library(entry, &catalog)).collect(),
        ..Default::default()
    })
}

fn library(entry: &Value, catalog: &Table) -> Option<Artifact> {
    if let Some(coordinates) = entry.as_str() {
        return Artifact::from_coordinates(coordinates);
    }
    let text = |key| entry.get(key)?.as_str();
    let (group, name) = text("module").and_then(|module| module.split_once(':')).or(text("group").zip(text("name")))?;
    let version = entry.get("version")?;
    let version = match version.get("ref") {
        Some(alias) => catalog.get("versions")?.get(alias.as_str()?)?,
        None => version,
    };
    let version = ["strictly", "require", "prefer"].into_iter().find_map(|key| version.get(key)).unwrap_or(version);
    Some(Artifact { group: group.into(), name: name.into(), version: version.as_str()?.into() })
}
