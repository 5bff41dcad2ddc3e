//! The rules' explanations as files that an editor can open without a network.

use std::{fs, io};

use lsp_types::Uri;
use tempfile::TempDir;
use testsniff_report::rule_markdown;
use testsniff_rules::RuleId;
use url::Url;

/// A private temporary folder, filled as needed and removed when the server ends.
pub struct Explanations(io::Result<TempDir>);

impl Explanations {
    pub fn new() -> Self {
        Self(TempDir::with_prefix("testsniff-rules-"))
    }

    /// `None` if the file cannot be written.
    pub fn link(&self, rule: RuleId) -> Option<Uri> {
        let path = self.0.as_ref().ok()?.path().join(format!("{rule}.md"));
        if !path.exists() {
            fs::write(&path, format!("# {rule}\n\n{}.\n\n{}\n", rule.summary, rule_markdown(rule))).ok()?;
        }
        Some(Url::from_file_path(path).ok()?.as_str().into())
    }
}
