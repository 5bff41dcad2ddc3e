//! A project's build files. Each is parsed when something first asks for it, and on its own: `crate::build` puts them
//! together.

mod ant;
mod catalog;
mod gradle;
mod maven;
mod module;
mod properties;

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

pub use module::{Artifact, ModuleBuild, Runner, Tool};

use super::{Aspect, FileId, Footprint, NameHash, Project};
use crate::library::build_tools::{
    ANT_FILE, CATALOG_FOLDER, GRADLE_SCRIPTS, LIFECYCLE_SETTING, POM, PROPERTY_FILES, VERSION_CATALOGS,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Pom,
    Ant,
    Gradle,
    Properties,
    Catalog,
}

impl Format {
    pub fn of(file_name: &str) -> Option<Self> {
        match file_name {
            POM => Some(Self::Pom),
            ANT_FILE => Some(Self::Ant),
            _ if GRADLE_SCRIPTS.has(file_name) => Some(Self::Gradle),
            _ if PROPERTY_FILES.has(file_name) => Some(Self::Properties),
            _ => VERSION_CATALOGS.has(file_name).then_some(Self::Catalog),
        }
    }

    fn parse(self, text: &str) -> Option<BuildFile> {
        match self {
            Self::Pom => maven::read(text),
            Self::Ant => ant::read(text),
            Self::Gradle => Some(gradle::read(text)),
            Self::Properties => Some(properties::read(text)),
            Self::Catalog => catalog::read(text),
        }
    }
}

/// What one build file says. Any text in it may refer to a property as `${name}`.
#[derive(Default)]
pub(crate) struct BuildFile {
    pub setup: TestSetup,
    /// With each value that a profile or target gives them.
    pub properties: FxHashMap<String, Vec<String>>,
    pub java_releases: Vec<String>,
    pub libraries: Vec<Artifact>,
}

/// The part that decides which tests run. Most edits of a build file leave it as it is.
#[derive(Default, PartialEq, Eq)]
pub(crate) struct TestSetup {
    pub artifact: String,
    pub parent: Option<Parent>,
    pub runners: Vec<Runner>,
    /// Of all runners: whichever leaves a class out, someone meant it to.
    pub excludes: Vec<String>,
    /// Surefire has includes of its own here under every profile and execution.
    pub replaces_default_includes: bool,
    pub test_folders: Vec<String>,
    /// It imports further build files.
    pub has_imports: bool,
    /// It cannot be parsed, or chooses tests in a way that is not read.
    pub is_opaque: bool,
    pub is_per_class: bool,
}

#[derive(PartialEq, Eq)]
pub(crate) struct Parent {
    pub artifact: String,
    /// The way from the child's folder to the parent's.
    pub folder: String,
}

impl BuildFile {
    fn define(&mut self, name: &str, value: &str) {
        self.note_lifecycle(name, value);
        self.properties.entry(name.into()).or_default().push(value.into());
    }

    fn note_lifecycle(&mut self, key: &str, value: &str) {
        self.setup.is_per_class |= key.contains(LIFECYCLE_SETTING) && value.to_lowercase().contains("per_class");
    }
}

#[derive(Default)]
pub(super) struct BuildFiles {
    files: FxHashMap<FileId, (Format, OnceLock<BuildFile>)>,
    /// Sorted by path.
    by_folder: FxHashMap<Box<str>, Vec<FileId>>,
    given: FxHashMap<String, ModuleBuild>,
}

impl Project {
    /// Takes what the build tool itself says about its modules, in place of what their build files seem to say.
    pub fn set_builds(&mut self, modules: Vec<ModuleBuild>) {
        self.build_files.given = modules.into_iter().map(|module| (module.folder.clone(), module)).collect();
    }

    pub(super) fn given_build(&self, folder: &str) -> Option<&ModuleBuild> {
        self.build_files.given.get(folder)
    }

    /// In no particular order.
    pub(super) fn all_build_files(&self) -> impl Iterator<Item = FileId> {
        self.build_files.files.keys().copied()
    }

    pub(super) fn build_files_in(&self, folder: &str) -> impl Iterator<Item = (FileId, Format)> + use<'_> {
        let files = self.build_files.by_folder.get(folder).into_iter().flatten();
        files.map(|&file| (file, self.build_files.files[&file].0))
    }

    pub(super) fn build_file(&self, file: FileId) -> &BuildFile {
        let (format, parsed) = &self.build_files.files[&file];
        parsed.get_or_init(|| {
            let opaque =
                || BuildFile { setup: TestSetup { is_opaque: true, ..Default::default() }, ..Default::default() };
            self.content(file).as_ref().ok().and_then(|source| format.parse(source.text())).unwrap_or_else(opaque)
        })
    }

    /// Takes note of a file that has become part of the project, if it is a build file.
    pub(super) fn index_build_file(&mut self, file: FileId) {
        let Some((format, folder)) = self.build_place(file) else { return };
        let mut beside = self.build_files.by_folder.remove(&folder).unwrap_or_default();
        beside.insert(beside.partition_point(|&other| self.entry(other).key < self.entry(file).key), file);
        self.build_files.by_folder.insert(folder, beside);
        self.build_files.files.insert(file, (format, OnceLock::new()));
    }

    /// After a file was added, replaced or removed. A new version of a library touches no verdict on what runs.
    pub(super) fn reindex_build_file(&mut self, file: FileId, existed: bool, touched: &mut Footprint) {
        let Some((_, folder)) = self.build_place(file) else { return };
        let is_present = self.entry(file).is_present;
        if existed != is_present {
            touched.add(Aspect::BuildFilesIn(NameHash::of(&folder)));
            touched.add(Aspect::AllBuildFiles);
        }
        let old = self.build_files.files.get_mut(&file).and_then(|(_, parsed)| parsed.take());
        if !is_present {
            self.build_files.files.remove(&file);
            self.build_files.by_folder.entry(folder).or_default().retain(|&other| other != file);
        } else if let Some(old) = old {
            let new = self.build_file(file);
            if new.setup != old.setup {
                touched.add(Aspect::TestSetup(file));
            }
            let names = old.properties.keys().chain(new.properties.keys());
            for name in names.filter(|&name| old.properties.get(name) != new.properties.get(name)) {
                touched.add(Aspect::Property(file, NameHash::of(name)));
            }
        }
    }

    /// A build file's format, and the folder whose build it belongs to.
    fn build_place(&self, file: FileId) -> Option<(Format, Box<str>)> {
        let (folder, name) = split_path(&self.entry(file).key);
        let format = Format::of(name)?;
        let (above, folder_name) = split_path(folder);
        Some((format, if format == Format::Catalog && folder_name == CATALOG_FOLDER { above } else { folder }.into()))
    }
}

/// A path's folder and its last part.
pub(crate) fn split_path(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// Ant files often declare entities, and roxmltree bounds their expansion.
fn parse_xml(text: &str) -> Option<roxmltree::Document<'_>> {
    roxmltree::Document::parse_with_options(text, roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() })
        .ok()
}
