use std::collections::BTreeMap;
use std::path::PathBuf;

use testsniff_model::Skip;
use testsniff_rules::{Analysis, Finding, Related, Severity};

use crate::{Omissions, printable};

/// The result of a run, ready to be written in any format.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// Sorted by path.
    pub files: Vec<FileReport>,
    /// Sorted by path.
    pub skipped: Vec<SkippedFile>,
    pub omissions: Omissions,
}

#[derive(Clone, Debug)]
pub struct FileReport {
    /// The project's root folder, which tells projects apart. No format shows it.
    pub root: PathBuf,
    /// That folder's name.
    pub app: String,
    pub path: ShownPath,
    pub production: Option<ShownPath>,
    pub analysis: Analysis,
    /// The old findings that were taken out of `analysis`. They still count for the fingerprints of repeats.
    pub known: Vec<Finding>,
    /// The other files that findings point to, by their paths in the project.
    pub related_files: BTreeMap<PathBuf, ShownPath>,
}

impl FileReport {
    pub fn path_of(&self, place: &Related) -> &ShownPath {
        place.file.as_ref().and_then(|file| self.related_files.get(file)).unwrap_or(&self.path)
    }
}

#[derive(Clone, Debug)]
pub struct SkippedFile {
    pub root: PathBuf,
    pub app: String,
    pub path: ShownPath,
    pub skip: Skip,
    /// An error for test code, and a warning for a sample or a production file.
    pub severity: Severity,
}

impl SkippedFile {
    /// What stands for the rule in formats that can only show a skipped file as one more finding.
    pub(crate) const CHECK_NAME: &str = "skipped-file";

    pub(crate) fn line(&self) -> u32 {
        self.skip.line.unwrap_or(1)
    }

    pub(crate) fn message(&self) -> String {
        format!("This file could not be analysed: {}", printable(&self.skip.cause))
    }
}

/// A file's path in the two forms that reports use, both with `/` between the parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownPath {
    /// As reached from the working folder.
    pub reached: String,
    /// From the project's root, so the same in every checkout.
    pub in_project: String,
}
