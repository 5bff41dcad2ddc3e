//! The columns of each table, as `docs/mining.md` describes them.

use std::path::Path;

use testsniff_report::printable;
use testsniff_report::tables::Type::{Count, Date, Flag, Path as File, Text};
use testsniff_report::tables::{Cell, Column, FileCounts, Measure, TestColumns, TestRow, Type};
use testsniff_rules::RuleSet;

use super::{Settings, TableFile};
use crate::git::Commit;
use crate::ledger::{Beginning, Ending, FileRow, Lifetime, Moment, Totals};

pub(super) const NAMES: [&str; 5] = ["commits", "files", "lifetimes", "tags", "tests"];

type Columns = &'static [(&'static str, Type)];

const COMMITS: Columns =
    &[("commit", Text), ("date", Date), ("test_files", Count), ("tests", Count), ("skipped_files", Count)];
const COMMITS_AFTER_RULES: Columns =
    &[("subject", Text), ("author_date", Date), ("is_merge", Flag), ("lines_of_code", Count)];
const FILES: Columns = &[("commit", Text), ("date", Date), ("file", File), ("status", Text), ("renamed_from", File)];
const LIFETIMES: Columns = &[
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
    ("introduced_origin", Text),
    ("introduced_origin_author_date", Date),
    ("introduced_origin_subject", Text),
    ("ended_origin", Text),
    ("ended_origin_author_date", Date),
    ("ended_origin_subject", Text),
];
const TAGS: Columns = &[("commit", Text), ("date", Date), ("tag", Text)];

/// The first column of `commits`, `files` and `lifetimes` that came after the first release.
const LATER_COLUMNS: [&str; 3] = ["subject", "lines_of_code", "introduced_origin"];

pub(crate) struct Tables<'a> {
    commits: TableFile<'a>,
    files: TableFile<'a>,
    lifetimes: TableFile<'a>,
    tags: TableFile<'a>,
    tests: Option<TableFile<'a>>,
    test_columns: TestColumns,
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
        let create = |name, columns: &mut dyn Iterator<Item = Column>| {
            let is_wanted = |column: &Column| !(settings.has_first_layout && LATER_COLUMNS.contains(&&*column.name));
            TableFile::create(folder, name, settings.tables, repository, columns.take_while(is_wanted))
        };
        let mut commit_columns = Column::all(COMMITS)
            .chain(Measure::Findings.columns(rules))
            .chain(Column::all(COMMITS_AFTER_RULES))
            .chain(Measure::Tests.columns(rules))
            .chain(Measure::Shown.columns(rules));
        let test_columns = TestColumns { rules, with_source: settings.with_source };
        let [commits, files, lifetimes, tags, tests] = NAMES;
        Ok(Self {
            commits: create(commits, &mut commit_columns)?,
            files: create(files, &mut Column::all(FILES).chain(FileCounts::columns(rules)))?,
            lifetimes: create(lifetimes, &mut Column::all(LIFETIMES))?,
            tags: create(tags, &mut Column::all(TAGS))?,
            tests: (!settings.has_first_layout).then(|| create(tests, &mut test_columns.all())).transpose()?,
            test_columns,
            rules,
            commit_count,
        })
    }

    pub fn add_commit(&mut self, moment: &Moment, totals: &Totals) -> anyhow::Result<()> {
        let commit = &*moment.commit;
        let cells = (commit_and_date(moment).into_iter())
            .chain([totals.test_files, totals.tests, totals.skipped_files].map(Cell::Count))
            .chain(totals.rules.cells(Measure::Findings, self.rules))
            .chain([subject(commit), Cell::date(commit.author_time), Cell::Flag(commit.parents.len() > 1)])
            .chain([Cell::Count(totals.lines_of_code)])
            .chain(totals.rules.cells(Measure::Tests, self.rules))
            .chain(totals.rules.cells(Measure::Shown, self.rules));
        self.commits.write(cells)
    }

    pub fn add_file(&mut self, moment: &Moment, row: &FileRow) -> anyhow::Result<()> {
        let texts = [&row.path, row.counts.status.name(), row.renamed_from.as_deref().unwrap_or_default()];
        let cells = commit_and_date(moment).into_iter().chain(texts.map(Cell::text));
        self.files.write(cells.chain(row.counts.cells(self.rules)))
    }

    pub fn add_lifetime(&mut self, lifetime: &Lifetime) -> anyhow::Result<()> {
        let Lifetime { rule, owner, path, first_path, start, end } = lifetime;
        let end = end.as_ref();
        let beginning = match start.how {
            Beginning::Created => "created",
            Beginning::Changed => "changed",
            Beginning::Unknown => "unknown",
        };
        let ending = end.map_or("", |end| match end.how {
            Ending::Fixed => "mended",
            Ending::Deleted => "deleted",
            Ending::Unknown => "unknown",
        });
        let commits = end.map_or(self.commit_count, |end| end.moment.position) - start.moment.position;
        let cells = [&**path, &owner.class, &owner.method, &owner.parameters, rule.rule().id].map(Cell::text);
        let cells = (cells.into_iter())
            .chain(commit_and_date(&start.moment))
            .chain([first_path, beginning].map(Cell::text))
            .chain(end.map_or([const { Cell::Empty }; 2], |end| commit_and_date(&end.moment)))
            .chain([Cell::text(ending), Cell::Count(commits)])
            .chain(origin(start.origin.as_deref()))
            .chain(origin(end.and_then(|end| end.origin.as_deref())));
        self.lifetimes.write(cells)
    }

    pub fn add_tag(&mut self, moment: &Moment, tag: &str) -> anyhow::Result<()> {
        self.tags.write(commit_and_date(moment).into_iter().chain([Cell::text(tag)]))
    }

    pub fn add_test(&mut self, file: &str, production: Option<&str>, row: &TestRow) -> anyhow::Result<()> {
        self.tests.iter_mut().try_for_each(|tests| tests.write(self.test_columns.cells(file, production, row)))
    }

    pub fn finish(self) -> anyhow::Result<()> {
        let tables = [self.commits, self.files, self.lifetimes, self.tags];
        tables.into_iter().chain(self.tests).try_for_each(TableFile::finish)
    }
}

fn commit_and_date<'a>(moment: &Moment) -> [Cell<'a>; 2] {
    [id(&moment.commit), Cell::date(moment.commit.time)]
}

fn origin(commit: Option<&Commit>) -> [Cell<'_>; 3] {
    commit.map_or([const { Cell::Empty }; 3], |commit| [id(commit), Cell::date(commit.author_time), subject(commit)])
}

fn id<'a>(commit: &Commit) -> Cell<'a> {
    Cell::text(commit.id.to_string())
}

fn subject(commit: &Commit) -> Cell<'_> {
    Cell::text(printable(&commit.subject))
}
