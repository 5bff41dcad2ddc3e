//! The page of a study of many repositories: the data that `web/overview` draws.

use std::io::{self, Write};

use serde::Serialize;

use crate::page::RuleLabel;
use crate::{Counted, Page};

/// A study's figures. Those on tests are of each repository's last commit.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    /// Those that were analysed.
    pub repositories: usize,
    pub failed_repositories: usize,
    pub commits: usize,
    pub test_files: usize,
    pub tests: usize,
    pub skipped_files: usize,
    pub smells: Vec<OverviewSmell>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct OverviewSmell {
    pub rule: RuleLabel,
    /// The tests to which the rule applies.
    pub applicable_tests: usize,
    pub smelly_tests: usize,
    /// Also those in fixtures, helpers and classes.
    pub findings: usize,
    /// The findings that are warnings or errors.
    pub shown: usize,
    /// The repositories with at least one finding.
    pub smelly_repositories: usize,
    /// The median share of smelly tests, from 0 to 1, over the repositories to which the rule applies.
    pub median_share: Option<f64>,
    /// For each of the overview's smells, the tests that have both it and this one.
    pub together: Vec<usize>,
    /// `None` in a study of heads.
    pub survival: Option<Survival>,
}

/// How long the smells last whose beginning was seen.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Survival {
    pub arose: usize,
    pub fixed: usize,
    pub deleted: usize,
    /// The Kaplan-Meier estimate of the time until a smell is fixed or deleted: ascending ages in days, each with the
    /// share of smells that outlive it. The last age is the oldest that was observed.
    pub curve: Vec<(f64, f64)>,
    /// `None` if the curve stays above one half.
    pub median_days: Option<f64>,
}

impl Overview {
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let noun = if self.repositories == 1 { "repository" } else { "repositories" };
        let page = Page {
            title: &format!("Test smells in {} {noun}", self.repositories),
            subtitle: &format!("Analysed {} in {}.", Counted(self.tests, "test"), Counted(self.test_files, "file")),
            body: include_str!("../web/overview/body.html"),
            style: include_str!("../web/overview/overview.css"),
            scripts: &[
                include_str!("../web/steps.js"),
                include_str!("../web/overview/panels.js"),
                include_str!("../web/overview/main.js"),
            ],
        };
        page.write(self, out)
    }
}
