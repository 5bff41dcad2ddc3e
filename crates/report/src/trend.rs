//! The page of a repository's history: the data that `web/trend` draws. `web/trend/data.js` describes it from the
//! other side.

use std::io::{self, Write};

use serde::Serialize;
use testsniff_rules::{Owner, RuleId, Severity};

use crate::page::{Pool, RuleLabel};
use crate::printable::OwnerName;
use crate::{Counted, Page, printable};

/// Gathers a history for its page. It keeps every commit that changes something, and only what changes.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Trend {
    commits: usize,
    has_gaps: bool,
    rules: Vec<RuleLabel>,
    points: Vec<Point>,
    /// The commit's position, and the indexes of change, rule, path and test.
    changes: Vec<[u32; 5]>,
    paths: Pool<String>,
    tests: Pool<String>,
    /// The test files, tests and skipped files of the last point, then its findings for each of `rules`.
    #[serde(skip)]
    counts: Vec<usize>,
}

/// An analysed commit with its totals.
#[derive(Clone, Debug)]
pub struct TrendCommit<'a> {
    pub id: String,
    /// Seconds since 1970.
    pub time: i64,
    pub subject: &'a str,
    pub tags: &'a [String],
    pub test_files: usize,
    pub tests: usize,
    pub skipped_files: usize,
    /// By the rule's index.
    pub findings: &'a [usize],
    /// The files whose counts or smells changed.
    pub files: Vec<&'a str>,
}

/// What a commit did to one smell of one test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SmellChange {
    /// It is older than the first version of its file that was analysed.
    AlreadyThere,
    Arose,
    Fixed,
    Deleted,
}

#[derive(Debug, Serialize)]
struct Point {
    position: usize,
    commit: String,
    time: i64,
    subject: String,
    tags: Vec<String>,
    /// The counts that differ from the last point's: the index in `Trend::counts`, and the new value.
    counts: Vec<(usize, usize)>,
    files: Vec<u32>,
}

impl Point {
    fn is_idle(&self) -> bool {
        self.position > 0 && self.counts.is_empty() && self.files.is_empty() && self.tags.is_empty()
    }
}

impl Trend {
    /// `has_gaps` says that commits were left out between the analysed ones, so that a change may be older than the
    /// commit at which it shows.
    pub fn new(rules: impl IntoIterator<Item = (RuleId, Severity)>, has_gaps: bool) -> Self {
        let rules = rules.into_iter().map(|(rule, severity)| RuleLabel::new(rule, severity)).collect();
        Self { rules, has_gaps, ..Self::default() }
    }

    /// Takes every analysed commit, oldest first.
    pub fn add_commit(&mut self, commit: &TrendCommit) {
        let findings = self.rules.iter().map(|label| commit.findings[label.rule.index()]);
        let counts: Vec<_> =
            [commit.test_files, commit.tests, commit.skipped_files].into_iter().chain(findings).collect();
        let has_changed = |&(index, count): &(usize, usize)| self.counts.get(index).unwrap_or(&0) != &count;
        let point = Point {
            position: self.commits,
            commit: commit.id.clone(),
            time: commit.time,
            subject: printable(commit.subject).into(),
            tags: commit.tags.iter().map(|tag| printable(tag).into()).collect(),
            counts: counts.iter().copied().enumerate().filter(has_changed).collect(),
            files: commit.files.iter().map(|path| self.paths.index_of(printable(path).into())).collect(),
        };
        // An idle commit stays only if it is the last.
        self.points.pop_if(|last| last.is_idle());
        self.points.push(point);
        self.counts = counts;
        self.commits += 1;
    }

    /// `position` counts the analysed commits from 0. Changes may come in any order.
    pub fn add_change(&mut self, position: usize, change: SmellChange, rule: RuleId, path: &str, test: &Owner) {
        let Some(rule) = self.rules.iter().position(|label| label.rule == rule) else { return };
        let (path, test) =
            (self.paths.index_of(printable(path).into()), self.tests.index_of(OwnerName(test).to_string()));
        self.changes.push([position as u32, change as u32, rule as u32, path, test]);
    }

    /// It needs at least one commit.
    pub fn write(&self, repository: &str, out: &mut impl Write) -> io::Result<()> {
        let page = Page {
            title: &format!("Test smells in the history of {repository}"),
            subtitle: &format!("Analysed {}.", Counted(self.commits, "commit")),
            body: include_str!("../web/trend/body.html"),
            style: include_str!("../web/trend/trend.css"),
            scripts: &[
                include_str!("../web/address.js"),
                include_str!("../web/steps.js"),
                include_str!("../web/trend/data.js"),
                include_str!("../web/trend/chart.js"),
                include_str!("../web/trend/commit.js"),
                include_str!("../web/trend/main.js"),
            ],
        };
        page.write(self, out)
    }
}
