//! The page of a repository's history: the data that `web/trend` draws.

use std::io::{self, Write};

use serde::Serialize;
use testsniff_rules::{RuleId, Severity};

use crate::{Counted, Page};

#[derive(Clone, Debug, Serialize)]
pub struct Trend {
    /// How many were analysed. `points` may be a sample of them.
    pub commits: usize,
    pub rules: Vec<TrendRule>,
    /// Oldest first, and at least one.
    pub points: Vec<TrendPoint>,
}

/// A rule, with what became of its smells over the whole history.
#[derive(Clone, Debug, Serialize)]
pub struct TrendRule {
    id: &'static str,
    summary: &'static str,
    severity: &'static str,
    pub introduced: usize,
    pub mended: usize,
    pub deleted: usize,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TrendPoint {
    pub commit: String,
    /// Seconds since 1970.
    pub time: i64,
    pub test_files: usize,
    pub tests: usize,
    pub skipped_files: usize,
    /// For each of the trend's rules.
    pub findings: Vec<usize>,
}

impl TrendRule {
    pub fn new(rule: RuleId, severity: Severity) -> Self {
        Self { id: rule.id, summary: rule.summary, severity: severity.name(), introduced: 0, mended: 0, deleted: 0 }
    }
}

impl Trend {
    pub fn write(&self, repository: &str, out: &mut impl Write) -> io::Result<()> {
        let page = Page {
            title: &format!("Test smells in the history of {repository}"),
            subtitle: &format!("Analysed {}.", Counted(self.commits, "commit")),
            body: include_str!("../web/trend/body.html"),
            style: include_str!("../web/trend/trend.css"),
            scripts: &[include_str!("../web/trend/chart.js"), include_str!("../web/trend/main.js")],
        };
        page.write(self, out)
    }
}
