//! The rules' explanations, in forms that an editor can show without a network.

use std::fs;

use lsp_types::Uri;
use tempfile::TempDir;
use testsniff_report::rule_markdown;
use testsniff_rules::RuleId;
use url::Url;

/// A private temporary folder, filled as needed.
pub struct Explanations(Option<TempDir>);

impl Explanations {
    pub fn new() -> Self {
        Self(TempDir::with_prefix("testsniff-rules-").ok())
    }

    /// `None` if the file cannot be written.
    pub fn link(&self, rule: RuleId) -> Option<Uri> {
        let path = self.0.as_ref()?.path().join(format!("{rule}.md"));
        if !path.exists() {
            fs::write(&path, explanation(rule)).ok()?;
        }
        Some(Url::from_file_path(path).ok()?.as_str().into())
    }

    pub fn remove_files(&mut self) {
        self.0 = None;
    }
}

/// In Markdown.
pub fn explanation(rule: RuleId) -> String {
    format!("# {rule}\n\n{}.\n\n{}\n", rule.summary, rule_markdown(rule))
}
