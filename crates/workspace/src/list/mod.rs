//! Analyses the files of a tsDetect list, each within its own project.

mod project;
mod rows;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Context;
use project::{ListedFile, ListedProject};
use rayon::prelude::*;
use rows::Row;
use testsniff_report::{Counts, ShownPath, TsDetectRow};

use crate::text::{read_noting_loss, unreadable};
use crate::tree::Locator;
use crate::{ConfigurationFinder, Level, Notice, Progress, Root, RootFinder, locate, slashed};

/// A list whose files, projects and configurations have been found.
pub struct List {
    path: PathBuf,
    projects: Vec<ListedProject>,
    outcome: ListOutcome,
}

pub struct ListOutcome {
    rows: Vec<OutputRow>,
    /// Sorted.
    pub notices: Vec<Notice>,
}

struct OutputRow {
    app: String,
    test: ShownPath,
    production: Option<ShownPath>,
    counts: Option<Counts>,
}

impl List {
    /// Fails on a malformed list or a bad configuration. A file that cannot be read becomes a [`Notice`].
    pub fn plan(path: &Path, mut configurations: ConfigurationFinder) -> anyhow::Result<Self> {
        let mut outcome = ListOutcome { rows: Vec::new(), notices: Vec::new() };
        let (text, is_lossy) = read_noting_loss(path)?;
        if is_lossy {
            let message = "not valid UTF-8, so some of its names are garbled; save it as UTF-8";
            outcome.notices.push(Notice::new(Level::Warning, slashed(path), message));
        }
        let rows = rows::parse(&text, path, &mut outcome.notices)?;
        let working_folder = locate(Path::new(".")).context("the working folder cannot be read")?;
        let find_files = |locator: &mut _, row: &Row| [&row.test, &row.production].map(|cell| find(cell, locator));
        let located: Vec<_> = rows.par_iter().map_init(Locator::default, find_files).collect();
        let mut roots = RootFinder::default();
        let mut projects: BTreeMap<Root, Vec<ListedFile>> = BTreeMap::new();
        for (index, (row, [test, production])) in rows.into_iter().zip(located).enumerate() {
            let mut checked = |given: &str, found: Option<io::Result<PathBuf>>| {
                let report =
                    |error| Notice::new(Level::Error, path.display(), format_args!("{given}: {}", unreadable(&error)));
                found?.map_err(|error| outcome.notices.push(report(error).on_line(row.line))).ok()
            };
            let (test, production) = (checked(&row.test, test), checked(&row.production, production));
            if row.test.is_empty() {
                outcome.notices.push(Notice::new(Level::Error, path.display(), "names no test file").on_line(row.line));
            }
            let root = test.as_ref().map(|test| roots.of_listed_file(test, &row.app, &working_folder));
            outcome.rows.push(OutputRow::new(row, test.as_deref(), production.as_deref()));
            if let Some((root, test)) = root.zip(test) {
                projects.entry(root).or_default().push(ListedFile { test, production, row: index });
            }
        }
        let configure = |(root, files): (Root, _)| {
            Ok(ListedProject { configuration: configurations.find(&root, &root.folder)?, root, files })
        };
        let projects = projects.into_iter().map(configure).collect::<anyhow::Result<_>>()?;
        Ok(Self { path: path.into(), projects, outcome })
    }

    /// The list, its configuration files, and those of its files that their names do not protect.
    pub fn inputs(&self) -> Vec<&Path> {
        let files = self.projects.iter().flat_map(|project| &project.files);
        let files = files.flat_map(|file| file.production.iter().chain([&file.test])).map(PathBuf::as_path);
        let configurations = self.projects.iter().filter_map(|project| project.configuration.path());
        files.filter(|file| !crate::is_source_file(file)).chain(configurations).chain([&*self.path]).collect()
    }

    /// Runs on the threads of the current rayon pool. Each project is dropped as soon as it is done.
    pub fn run(self, progress: &dyn Progress) -> ListOutcome {
        let mut outcome = self.outcome;
        progress.expect(self.projects.iter().map(|project| project.files.len()).sum());
        // One project per thread at a time keeps all cores busy with small ones, and bounds the memory.
        for batch in self.projects.chunks(rayon::current_num_threads()) {
            let done: Vec<_> = batch.par_iter().map(|project| project.run(&outcome.rows, progress)).collect();
            for (counts, notices) in done {
                counts.into_iter().for_each(|(row, counts)| outcome.rows[row].counts = Some(counts));
                outcome.notices.extend(notices);
            }
        }
        outcome.notices.sort();
        outcome.notices.dedup();
        outcome
    }
}

impl ListOutcome {
    /// One for each row of the list, in its order.
    pub fn rows(&self) -> impl Iterator<Item = TsDetectRow<'_>> {
        self.rows.iter().map(|row| TsDetectRow {
            app: &row.app,
            path: &row.test,
            production: row.production.as_ref(),
            counts: row.counts.as_ref(),
        })
    }
}

impl OutputRow {
    fn new(row: Row, test: Option<&Path>, production: Option<&Path>) -> Self {
        let show = |given: String, real| ShownPath { in_project: after_app(&row.app, &given, real), reached: given };
        let production = (!row.production.is_empty()).then(|| show(row.production, production));
        Self { test: show(row.test, test), production, app: row.app, counts: None }
    }
}

/// `None` for an empty cell.
fn find(given: &str, locator: &mut Locator) -> Option<io::Result<PathBuf>> {
    let found = (!given.is_empty()).then(|| locator.locate(Path::new(given)))?;
    Some(found.or_else(|_| locator.locate(&ungarbled(&given.replace('\\', "/"))?)))
}

/// The path that is printed as `shown`, where each `\u{fffd}` may stand for bytes that are not UTF-8.
fn ungarbled(shown: &str) -> io::Result<PathBuf> {
    Path::new(shown).iter().try_fold(PathBuf::from("."), |folder, part| {
        if !part.to_string_lossy().contains(char::REPLACEMENT_CHARACTER) {
            return Ok(folder.join(part));
        }
        let names = folder.read_dir()?.flatten().map(|entry| entry.file_name());
        match &names.filter(|name| *name.to_string_lossy() == *part).collect::<Vec<_>>()[..] {
            [] => Ok(folder.join(part)),
            [name] => Ok(folder.join(name)),
            _ => Err(io::Error::other("several names that are not UTF-8 look like this one; rename them")),
        }
    })
}

/// tsDetect's relative path: what follows the last folder called `app`, in the path as given or else as it really is.
fn after_app(app: &str, given: &str, real: Option<&Path>) -> String {
    let folder = format!("/{app}/");
    let paths = [format!("/{}", given.replace('\\', "/")), real.map(slashed).unwrap_or_default()];
    let after = |path: &String| path.rsplit_once(&folder).map(|(_, rest)| rest.to_owned());
    paths.iter().filter(|path| !path.contains("/../")).find_map(after).unwrap_or_default()
}
