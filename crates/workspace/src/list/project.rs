//! The rows of a list that lie in one project.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use testsniff_model::{FileId, Origin, Subject};
use testsniff_report::Counts;
use testsniff_rules::{Verdict, judge};

use super::OutputRow;
use crate::{Configuration, DiskProject, Level, Notice, Progress, Root, Walk, slashed};

pub(super) struct ListedProject {
    pub root: Root,
    pub configuration: Configuration,
    pub files: Vec<ListedFile>,
}

/// A row with its absolute paths.
pub(super) struct ListedFile {
    pub test: PathBuf,
    pub production: Option<PathBuf>,
    pub row: usize,
}

impl ListedProject {
    /// Returns the counts by row. Rows that repeat are judged once.
    pub fn run(&self, rows: &[OutputRow], progress: &dyn Progress) -> (Vec<(usize, Counts)>, Vec<Notice>) {
        let mut distinct: FxHashMap<_, Vec<usize>> = FxHashMap::default();
        for file in &self.files {
            let production = file.production.as_deref().map(|path| self.in_project(path));
            distinct.entry((self.in_project(&file.test), production)).or_default().push(file.row);
        }
        let listed = distinct.keys().flat_map(|&(test, production)| production.into_iter().chain([test]));
        let mut listed: Vec<_> = listed.map(PathBuf::from).collect();
        listed.sort_unstable_by(|one, other| one.as_os_str().cmp(other.as_os_str()));
        let disk =
            DiskProject::open(&self.root, Walk::of(&self.root).files.into_iter().chain(listed), &self.configuration);

        let distinct: Vec<_> = distinct.into_iter().collect();
        let judged = distinct.par_iter().with_max_len(1).map(|((test, production), indices)| {
            let mut notices = Vec::new();
            let counts = self.count(&disk, test, *production, &rows[indices[0]], &mut notices);
            indices.iter().for_each(|_| progress.advance());
            (indices.iter().filter_map(|&row| Some((row, counts.clone()?))).collect::<Vec<_>>(), notices)
        });
        let (counts, notices): (Vec<_>, Vec<_>) = judged.unzip();
        let given: FxHashMap<_, _> =
            distinct.iter().map(|((test, _), indices)| (*test, &rows[indices[0]].test.reached)).collect();
        let show =
            |path: &Path| given.get(path).map_or_else(|| slashed(&self.root.folder.join(path)), |&shown| shown.clone());
        let warnings = disk.encoding_warnings(show);
        (counts.into_iter().flatten().collect(), notices.into_iter().flatten().chain(warnings).collect())
    }

    fn count(
        &self,
        disk: &DiskProject,
        test: &Path,
        production: Option<&Path>,
        row: &OutputRow,
        notices: &mut Vec<Notice>,
    ) -> Option<Counts> {
        if let Some(language) = self.configuration.language_left_out(test) {
            notices.push(Notice::new(Level::Note, &row.test.reached, format_args!("left out, as it is {language}")));
            return None;
        }
        let project = &disk.project;
        let (file, production) = (project.file(test)?, production.and_then(|path| project.file(path)));
        let level = |file: FileId| if disk.is_unreadable(file) { Level::Error } else { Level::Warning };
        if let Some((production, shown)) = production.zip(row.production.as_ref())
            && let Some(skip) = disk.fault_in(production)
        {
            notices.push(Notice::skipped(level(production), &shown.reached, skip));
        }
        let subject = Subject { file, origin: Origin::Listed { production } };
        match judge(project, subject, &self.configuration.settings_for(test)).verdict {
            Verdict::Analysed(analysis) => {
                notices.extend(analysis.left_out.iter().map(|part| Notice::left_out(&row.test.reached, part)));
                return Some(Counts::from(&analysis));
            }
            Verdict::Skipped(skip) => notices.push(Notice::skipped(level(file), &row.test.reached, &skip)),
            Verdict::NothingToReport => {}
        }
        None
    }

    fn in_project<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.root.folder).unwrap_or(path)
    }
}
