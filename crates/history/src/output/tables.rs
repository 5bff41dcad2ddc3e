//! The columns of each table, as `docs/mining.md` describes them.

use std::path::Path;

use testsniff_rules::RuleSet;

use super::Settings;
use super::table::Type::{Count, Date, Path as File, Text};
use super::table::{Cell, Column, Table};
use crate::ledger::{Beginning, Ending, FileRow, Lifetime, Moment, Standing, Totals};

pub(super) const NAMES: [&str; 4] = ["commits", "files", "lifetimes", "tags"];

/// Followed by the rules, as is `FILES`.
const COMMITS: &[Column] =
    &[("commit", Text), ("date", Date), ("test_files", Count), ("tests", Count), ("skipped_files", Count)];
const FILES: &[Column] = &[
    ("commit", Text),
    ("date", Date),
    ("file", File),
    ("status", Text),
    ("renamed_from", File),
    ("production_file", File),
    ("skip_reason", Text),
    ("tests", Count),
];
const LIFETIMES: &[Column] = &[
    ("file", File),
    ("class", Text),
    ("method", Text),
    ("parameters", Text),
    ("rule", Text),
    ("introduced_commit", Text),
    ("introduced_date", Date),
    ("introduced_file", File),
    ("introduced_how", Text),
    ("ended_commit", Text),
    ("ended_date", Date),
    ("ended_how", Text),
    ("commits", Count),
];
const TAGS: &[Column] = &[("commit", Text), ("date", Date), ("tag", Text)];

pub(crate) struct Tables<'a> {
    commits: Table<'a>,
    files: Table<'a>,
    lifetimes: Table<'a>,
    tags: Table<'a>,
    rules: RuleSet,
    commit_count: usize,
}

impl<'a> Tables<'a> {
    pub fn create(
        folder: &Path,
        settings: &Settings,
        repository: Option<&'a str>,
        commit_count: usize,
    ) -> anyhow::Result<Self> {
        let rules = settings.configuration.rules();
        let create = |name, columns: &[Column], rules: RuleSet| {
            let columns = columns.iter().copied().chain(rules.iter().map(|rule| (rule.rule().id, Count)));
            Table::create(folder, name, settings.tables, repository, columns)
        };
        let [commits, files, lifetimes, tags] = NAMES;
        Ok(Self {
            commits: create(commits, COMMITS, rules)?,
            files: create(files, FILES, rules)?,
            lifetimes: create(lifetimes, LIFETIMES, RuleSet::default())?,
            tags: create(tags, TAGS, RuleSet::default())?,
            rules,
            commit_count,
        })
    }

    pub fn add_commit(&mut self, moment: &Moment, totals: &Totals) -> anyhow::Result<()> {
        let findings = self.rules.iter().map(|rule| totals.findings[rule.index()]);
        let counts = [totals.test_files, totals.tests, totals.skipped_files].into_iter().chain(findings);
        self.commits.write(commit_and_date(moment).into_iter().chain(counts.map(Cell::Count)))
    }

    pub fn add_file(&mut self, moment: &Moment, row: &FileRow) -> anyhow::Result<()> {
        let tally = row.tally.as_ref();
        let (status, reason) = match tally.map(|tally| &tally.standing) {
            Some(Standing::TestFile) => ("test", ""),
            Some(Standing::Helper) => ("helper", ""),
            Some(Standing::Skipped(reason)) => ("skipped", reason.as_str()),
            None => ("gone", ""),
        };
        let production = tally.and_then(|tally| tally.production.as_deref()).unwrap_or_default();
        let texts = [&row.path, status, row.renamed_from.as_deref().unwrap_or_default(), production, reason];
        let findings = self.rules.iter().map(|rule| tally?.findings[rule.index()]);
        let counts = [tally.and_then(|tally| tally.tests)].into_iter().chain(findings);
        let counts = counts.map(|count| count.map_or(Cell::Empty, Cell::Count));
        self.files.write(commit_and_date(moment).into_iter().chain(texts.map(Cell::text)).chain(counts))
    }

    pub fn add_lifetime(&mut self, lifetime: &Lifetime) -> anyhow::Result<()> {
        let Lifetime { rule, owner, path, start, end } = lifetime;
        let beginning = match start.how {
            Beginning::Created => "created",
            Beginning::Changed => "changed",
            Beginning::Unknown => "unknown",
        };
        let ending = match end {
            Some((_, Ending::Mended)) => "mended",
            Some((_, Ending::Deleted)) => "deleted",
            Some((_, Ending::Unknown)) => "unknown",
            None => "",
        };
        let commits = end.map_or(self.commit_count, |(moment, _)| moment.position) - start.moment.position;
        let cells = [&**path, &owner.class, &owner.method, &owner.parameters, rule.rule().id].map(Cell::text);
        let cells = (cells.into_iter())
            .chain(commit_and_date(&start.moment))
            .chain([&start.path, beginning].map(Cell::text))
            .chain(end.map_or([Cell::Empty, Cell::Empty], |(moment, _)| commit_and_date(&moment)))
            .chain([Cell::text(ending), Cell::Count(commits)]);
        self.lifetimes.write(cells)
    }

    pub fn add_tag(&mut self, moment: &Moment, tag: &str) -> anyhow::Result<()> {
        self.tags.write(commit_and_date(moment).into_iter().chain([Cell::text(tag)]))
    }

    pub fn finish(self) -> anyhow::Result<()> {
        [self.commits, self.files, self.lifetimes, self.tags].into_iter().try_for_each(Table::finish)
    }
}

fn commit_and_date<'a>(moment: &Moment) -> [Cell<'a>; 2] {
    [Cell::text(moment.commit.id.to_string()), Cell::date(moment.commit.time)]
}
