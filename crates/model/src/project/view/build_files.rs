//! Looks into the project's build files, each of which is recorded as narrowly as it can be.

use super::View;
use crate::FileId;
use crate::project::build_files::{BuildFile, Format, ModuleBuild, TestSetup};
use crate::project::{Aspect, NameHash};

impl<'a> View<'a> {
    pub(crate) fn build_files_in(&self, folder: &str) -> impl Iterator<Item = (FileId, Format)> + use<'a> {
        self.note(Aspect::BuildFilesIn(NameHash::of(folder)));
        self.project.build_files_in(folder)
    }

    pub(crate) fn all_build_files(&self) -> impl Iterator<Item = FileId> + use<'a> {
        self.note(Aspect::AllBuildFiles);
        self.project.all_build_files()
    }

    /// It is set before any verdict, so no footprint needs it.
    pub(crate) fn given_build(&self, folder: &str) -> Option<&'a ModuleBuild> {
        self.project.given_build(folder)
    }

    pub(crate) fn test_setup(&self, file: FileId) -> &'a TestSetup {
        self.note(Aspect::TestSetup(file));
        &self.project.build_file(file).setup
    }

    pub(crate) fn build_property(&self, file: FileId, name: &str) -> &'a [String] {
        self.note(Aspect::Property(file, NameHash::of(name)));
        self.project.build_file(file).properties.get(name).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn build_file(&self, file: FileId) -> &'a BuildFile {
        self.note(Aspect::Text(file));
        self.project.build_file(file)
    }

    /// The path of the file under analysis, with `/` between its parts.
    pub(crate) fn subject_path(&self) -> &'a str {
        self.key(self.subject.file)
    }
}
