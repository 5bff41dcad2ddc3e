use testsniff_model::Skip;
use testsniff_rules::Analysis;

/// The result of a run, ready to be written in any format.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// Sorted by path.
    pub files: Vec<FileReport>,
    /// Sorted by path.
    pub skipped: Vec<SkippedFile>,
}

#[derive(Clone, Debug)]
pub struct FileReport {
    /// The name of the project's root folder.
    pub app: String,
    pub path: ShownPath,
    pub production: Option<ShownPath>,
    pub analysis: Analysis,
}

#[derive(Clone, Debug)]
pub struct SkippedFile {
    pub app: String,
    pub path: ShownPath,
    pub skip: Skip,
}

/// A file's path in the two forms that reports use, both with `/` between the parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownPath {
    /// As reached from the working folder.
    pub reached: String,
    /// From the project's root, so the same in every checkout.
    pub in_project: String,
}
