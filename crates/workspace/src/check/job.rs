//! The part of a run that lies in one project, under one configuration.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use testsniff_model::Skip;
use testsniff_report::{FileReport, Report, ShownPath, SkippedFile};
use testsniff_rules::{Analysis, FaultySuppression, Verdict, judge};

use super::{Fixing, Outcome, Target};
use crate::changes::Changes;
use crate::text::unreadable;
use crate::{
    Baseline, Configuration, DiskProject, Level, Notice, Progress, Rewrite, Root, Walk, is_java_file, slashed,
};

pub(super) struct Job {
    pub root: Root,
    /// At least one.
    pub targets: Vec<Target>,
    pub configuration: Configuration,
    pub baseline: Option<Arc<Baseline>>,
    pub changes: Option<Changes>,
    pub working_folder: Arc<Path>,
}

pub(super) struct Done {
    pub project: DiskProject,
    pub findings: Findings,
    /// Repositories inside the targets, which are still to be analysed.
    pub repositories: Vec<Target>,
}

/// Results by their files' absolute paths, so that a file named twice is reported once.
#[derive(Default)]
pub(super) struct Findings {
    analysed: Vec<(PathBuf, FileReport, usize)>,
    skipped: Vec<(PathBuf, SkippedFile)>,
    pub notices: Vec<Notice>,
    pub rewrites: Vec<Rewrite>,
}

/// What the targets hold, by paths in the project.
#[derive(Default)]
struct Selection<'a> {
    files: Vec<(PathBuf, &'a Target)>,
    /// Those of the files that the project's own walk may have left out.
    unwalked: Vec<PathBuf>,
    repositories: Vec<Target>,
    findings: Findings,
}

impl Job {
    pub fn scopes(&self) -> impl Iterator<Item = (PathBuf, String)> {
        self.targets.iter().map(|target| (self.root.folder.clone(), slashed(self.in_project(target))))
    }

    pub fn run(&self, fixing: Option<Fixing>, progress: &dyn Progress) -> Done {
        let walk = Walk::of(&self.root);
        let mut selection = Selection::default();
        for target in &self.targets {
            self.select(target, &walk, &mut selection);
        }
        let Selection { mut files, unwalked, repositories, mut findings } = selection;
        // A file that is named counts as named, also inside a folder that is.
        files.sort_by(|one, other| (&one.0, one.1.is_folder).cmp(&(&other.0, other.1.is_folder)));
        files.dedup_by(|one, other| one.0 == other.0);
        let mut project = DiskProject::open(&self.root, walk.files.into_iter().chain(unwalked), &self.configuration);

        if self.targets[0].is_folder && self.leaves_out_all(files.iter().map(|(path, _)| path)) {
            let place = self.show(self.in_project(&self.targets[0]), &self.targets[0]).reached;
            findings.notices.push(Notice::new(Level::Note, place, "the configuration leaves out every file here"));
        }
        let is_wanted =
            |path: &Path| self.configuration.covers(path) && self.changes.as_ref().is_none_or(|it| it.touch(path));
        files.retain(|(path, _)| is_wanted(path));
        progress.expect(files.len());
        if let Some(fixing) = fixing {
            findings.append(self.fix(fixing, &mut project, &files));
        }
        let judged = files.par_iter().with_max_len(1).map(|(path, target)| self.analyse(&project, path, target));
        for found in judged.inspect(|_| progress.advance()).collect::<Vec<_>>() {
            findings.append(found);
        }
        findings.notices.extend(project.encoding_warnings(|path| self.show(path, &self.targets[0]).reached));
        Done { project, findings, repositories }
    }

    fn select<'a>(&self, target: &'a Target, walk: &Walk, selection: &mut Selection<'a>) {
        let path = self.in_project(target);
        if !target.is_folder {
            if !self.configuration.covers(path) {
                let notice = Notice::new(Level::Note, self.show(path, target).reached, "left out by the configuration");
                selection.findings.notices.push(notice);
            }
            selection.files.push((path.into(), target));
            selection.unwalked.push(path.into());
            return;
        }
        // A folder that the user names is wanted even if git ignores it.
        let is_ignored = walk.files_in(path).is_empty() && path != Path::new("");
        let own_walk = is_ignored.then(|| Walk::of_folder(&self.root, path));
        let walk = own_walk.as_ref().unwrap_or(walk);
        selection.files.extend(walk.files_in(path).iter().map(|file| (file.clone(), target)));
        selection.unwalked.extend(own_walk.iter().flat_map(|walk| walk.files.iter().cloned()));
        let repositories = walk.repositories.iter().filter(|folder| folder.starts_with(path));
        selection.repositories.extend(repositories.map(|folder| target.subfolder(self.root.folder.join(folder))));
        let is_wanted = |folder: &Path| folder.starts_with(path) && !self.configuration.excludes_folder(folder);
        for link in walk.outward_links.iter().filter(|link| is_wanted(link)) {
            let message = "a link to a folder elsewhere, not followed; name it to analyse it";
            selection.findings.notices.push(Notice::new(Level::Warning, self.show(link, target).reached, message));
        }
        for (folder, error) in &walk.unreadable {
            let is_named = folder == path;
            if is_named || is_wanted(folder) {
                self.skip(folder, target, unreadable(error), is_named, &mut selection.findings);
            }
        }
    }

    pub fn analyse(&self, disk: &DiskProject, path: &Path, target: &Target) -> Findings {
        let mut found = Findings::default();
        let Some(file) = disk.project.file(path) else { return found };
        match judge(&disk.project, file.into(), &self.configuration.settings_for(path)).verdict {
            Verdict::NothingToReport => {}
            Verdict::Skipped(skip) => {
                self.skip(path, target, skip, !target.is_folder && disk.is_unreadable(file), &mut found);
            }
            Verdict::Analysed(analysis) => self.report(disk, path, target, analysis, &mut found),
        }
        found
    }

    fn report(&self, disk: &DiskProject, file: &Path, target: &Target, mut analysis: Analysis, found: &mut Findings) {
        let path = self.show(file, target);
        let warn = |fault: &FaultySuppression| {
            Notice::new(Level::Warning, &path.reached, &fault.message).on_line(fault.start.line)
        };
        found.notices.extend(analysis.faulty_suppressions.iter().map(warn));
        let baselined = self.baseline.as_ref().map_or(0, |it| it.remove_known(&self.root, file, &mut analysis));
        if let Some(changes) = &self.changes {
            changes.keep_changed_tests(file, self.configuration.encoding(), &mut analysis);
            if analysis.tests.is_empty() && analysis.findings.is_empty() {
                return;
            }
        }
        let production = analysis.production.map(|production| self.show(disk.project.path(production), target));
        let report = FileReport {
            root: self.root.folder.clone(),
            app: self.root.name(),
            path,
            production,
            analysis,
            known: Vec::new(),
        };
        found.analysed.push((self.root.folder.join(file), report, baselined));
    }

    fn skip(&self, file: &Path, target: &Target, skip: Skip, is_error: bool, found: &mut Findings) {
        let path = self.show(file, target);
        found.notices.push(Notice::skipped(if is_error { Level::Error } else { Level::Warning }, &path.reached, &skip));
        let skipped = SkippedFile {
            root: self.root.folder.clone(),
            app: self.root.name(),
            path,
            skip,
            severity: testsniff_rules::Severity::Warning,
        };
        found.skipped.push((self.root.folder.join(file), skipped));
    }

    fn leaves_out_all<'a>(&self, paths: impl Iterator<Item = &'a PathBuf>) -> bool {
        let mut sources = paths.filter(|path| is_java_file(path)).peekable();
        sources.peek().is_some() && !sources.any(|path| self.configuration.covers(path))
    }

    fn in_project<'a>(&self, target: &'a Target) -> &'a Path {
        target.real.strip_prefix(&self.root.folder).unwrap_or(&target.real)
    }

    pub fn show(&self, path: &Path, target: &Target) -> ShownPath {
        ShownPath {
            reached: target.show(&self.root.folder.join(path), &self.working_folder),
            in_project: slashed(path),
        }
    }
}

impl Findings {
    pub fn append(&mut self, mut other: Self) {
        self.analysed.append(&mut other.analysed);
        self.skipped.append(&mut other.skipped);
        self.notices.append(&mut other.notices);
        self.rewrites.append(&mut other.rewrites);
    }

    /// The report of the one file that these are about, if it has one.
    pub fn into_report(mut self) -> Option<FileReport> {
        self.analysed.pop().map(|(_, report, _)| report)
    }

    pub fn finish(mut self, outcome: Outcome) -> Outcome {
        self.analysed.sort_by(|one, other| one.0.as_os_str().cmp(other.0.as_os_str()));
        self.analysed.dedup_by(|one, other| one.0 == other.0);
        self.skipped.sort_by(|one, other| one.0.cmp(&other.0));
        self.skipped.dedup_by(|one, other| one.0 == other.0);
        let baselined = self.analysed.iter().map(|(_, _, baselined)| baselined).sum();
        let mut report = Report {
            files: self.analysed.into_iter().map(|(_, file, _)| file).collect(),
            skipped: self.skipped.into_iter().map(|(_, file)| file).collect(),
            ..outcome.report
        };
        report.files.sort_by(|one, other| one.path.reached.cmp(&other.path.reached));
        report.skipped.sort_by(|one, other| one.path.reached.cmp(&other.path.reached));
        self.notices.sort();
        self.notices.dedup();
        self.rewrites.sort_by(|one, other| one.path.cmp(&other.path));
        self.rewrites.dedup_by(|one, other| one.path == other.path);
        Outcome { report, notices: self.notices, rewrites: self.rewrites, baselined, ..outcome }
    }
}
