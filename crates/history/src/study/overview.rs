//! The tables and the page across a study's repositories.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use testsniff_report::tables::Type::{Count, Fraction, Text};
use testsniff_report::tables::{Cell, Column, TableFormat, Type};
use testsniff_report::{Overview, OverviewSmell, RuleLabel};
use testsniff_rules::RuleId;
use testsniff_workspace::read_document;

use super::survival::Curve;
use super::{FAILURES, REPOSITORIES, Study};
use crate::output::{RuleSummary, SUMMARY, Staging, Summary, TableFile, unwritable, write_file};

const PAGE: &str = "overview.html";
const TABLES: [&str; 2] = ["overview", "cooccurrence"];

const RULES: &[(&str, Type)] = &[
    ("rule", Text),
    ("repositories", Count),
    ("findings", Count),
    ("shown", Count),
    ("applicable_tests", Count),
    ("smelly_tests", Count),
    ("median_share", Fraction),
    ("introduced", Count),
    ("mended", Count),
    ("deleted", Count),
    ("median_days", Count),
    ("share_after_a_year", Fraction),
];
const PAIRS: &[(&str, Type)] = &[("rule", Text), ("other_rule", Text), ("tests", Count), ("share", Fraction)];

pub(super) fn file_names(format: TableFormat) -> impl Iterator<Item = String> {
    TABLES.map(|table| format.file_name(table)).into_iter().chain([PAGE.into()])
}

/// One rule across the repositories.
#[derive(Clone, Default)]
struct Spread {
    repositories: usize,
    /// The share of smelly tests in each repository to which the rule applies.
    shares: Vec<f64>,
}

impl Study {
    /// Sums up all repositories that have output, also those of other runs. Returns the page's path.
    pub fn write_overview(&self) -> anyhow::Result<PathBuf> {
        let list = || anyhow::Ok((entries(&self.folder.join(REPOSITORIES))?, entries(&self.folder.join(FAILURES))?));
        let mut listed = list()?;
        loop {
            let staging = Staging::new(&self.folder, &format!("overview-{}", std::process::id()))?;
            self.write_overview_of(&listed.0, listed.1.len(), staging.path())?;
            file_names(self.settings.tables)
                .try_for_each(|name| fs::rename(staging.path().join(&name), self.folder.join(&name)))
                .with_context(|| unwritable(self.folder.display()))?;
            // Another process may have added a repository meanwhile, and its newer overview has just been replaced.
            if std::mem::replace(&mut listed, list()?) == listed {
                return Ok(self.folder.join(PAGE));
            }
        }
    }

    fn write_overview_of(&self, outputs: &[PathBuf], failed: usize, folder: &Path) -> anyhow::Result<()> {
        let (configuration, format) = (&self.settings.configuration, self.settings.tables);
        let rules: Vec<_> = configuration.rules().iter().collect();
        let (mut total, mut spreads) = (Summary::new(configuration.rules()), vec![Spread::default(); rules.len()]);
        let mut repositories = 0;
        for path in outputs.iter().filter(|output| output.is_dir()).map(|output| output.join(SUMMARY)) {
            let damaged = || format!("{}: delete its folder to analyse the repository again", path.display());
            let read = || anyhow::Ok(serde_json::from_str::<Summary>(&read_document(&path)?)?);
            let summary = read().with_context(damaged)?;
            spreads.iter_mut().zip(&summary.rules).for_each(|(spread, rule)| spread.add(rule));
            total.merge(&summary);
            repositories += 1;
        }

        let settings = configuration.settings_for(Path::new(""));
        let mut table = TableFile::create(folder, TABLES[0], format, None, Column::all(RULES))?;
        let mut smells = Vec::new();
        for ((&rule, summary), spread) in rules.iter().zip(&total.rules).zip(spreads) {
            let curve = self.settings.selection.is_history().then(|| Curve::of(&summary.fates));
            let smell = OverviewSmell {
                rule: RuleLabel::new(rule, settings.severity(rule)),
                applicable_tests: summary.applicable_tests,
                smelly_tests: summary.smelly_tests,
                findings: summary.findings,
                shown: summary.shown,
                smelly_repositories: spread.repositories,
                median_share: median(spread.shares),
                together: summary.together.clone(),
                survival: curve.as_ref().map(Curve::survival),
            };
            table.write(rule_cells(rule, &smell, curve.and_then(|curve| curve.share_after(365))))?;
            smells.push(smell);
        }
        table.finish()?;
        write_pairs(TableFile::create(folder, TABLES[1], format, None, Column::all(PAIRS))?, &rules, &total)?;

        let Summary { commits, test_files, tests, skipped_files, .. } = total;
        let overview =
            Overview { repositories, failed_repositories: failed, commits, test_files, tests, skipped_files, smells };
        let mut page = Vec::new();
        overview.write(&mut page)?;
        write_file(&folder.join(PAGE), page)
    }
}

impl Spread {
    fn add(&mut self, rule: &RuleSummary) {
        self.repositories += usize::from(rule.findings > 0);
        self.shares
            .extend((rule.applicable_tests > 0).then(|| rule.smelly_tests as f64 / rule.applicable_tests as f64));
    }
}

fn rule_cells<'a>(
    rule: RuleId,
    smell: &OverviewSmell,
    after_a_year: Option<f64>,
) -> impl Iterator<Item = Cell<'a>> + use<'a> {
    let counts = [smell.smelly_repositories, smell.findings, smell.shown, smell.applicable_tests, smell.smelly_tests];
    let fates = smell.survival.as_ref().map_or([None; 4], |it| {
        [Some(it.arose), Some(it.fixed), Some(it.deleted), it.median_days.map(|days| days as usize)]
    });
    ([Cell::text(rule.rule().id)].into_iter())
        .chain(counts.map(Cell::Count))
        .chain([share(smell.median_share)])
        .chain(fates.map(Cell::count))
        .chain([share(after_a_year)])
}

fn write_pairs(mut table: TableFile, rules: &[RuleId], total: &Summary) -> anyhow::Result<()> {
    for (rule, summary) in rules.iter().zip(&total.rules) {
        for (other, &tests) in rules.iter().zip(&summary.together).filter(|&(other, &tests)| other != rule && tests > 0)
        {
            let [one, other] = [rule, other].map(|rule| Cell::text(rule.rule().id));
            table.write([one, other, Cell::Count(tests), share(Some(tests as f64 / summary.smelly_tests as f64))])?;
        }
    }
    table.finish()
}

/// To six decimals.
fn share<'a>(share: Option<f64>) -> Cell<'a> {
    share.map_or(Cell::Empty, |share| Cell::Fraction((share * 1e6).round() / 1e6))
}

fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    Some(values.get(values.len() / 2)?.midpoint(values[(values.len() - 1) / 2]))
}

/// Sorted, and without the hidden files of editors, file managers and unfinished writes.
fn entries(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.with_context(|| format!("{}: cannot be read", folder.display()))?;
    paths.retain(|path| !path.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b"."));
    paths.sort();
    Ok(paths)
}
