//! The part of a run that lies in one project, under one configuration.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use testsniff_model::{Skip, is_resource};
use testsniff_report::{FileReport, ShownPath, SkippedFile};
use testsniff_rules::{Analysis, RuleSet, Severity};

use super::judging::{Analysed, Judged};
use super::results::Results;
use super::selection::{File, Selection};
use super::{Fixing, Target};
use crate::baseline::Coverage;
use crate::changes::{Changes, Comparison};
use crate::text::unreadable;
use crate::tree::{is_in_test_source_set, is_named_like_a_test};
use crate::{Baseline, BuildInfo, Configuration, DiskProject, Level, Notice, Progress, Root, is_source_file, slashed};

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
    pub results: Results,
    /// Repositories inside the targets, which are still to be analysed.
    pub repositories: Vec<Target>,
    /// Whether `include` matches a source file of the project, inside the targets or not.
    pub includes_a_file: bool,
}

impl Job {
    pub fn run(&self, fixing: Option<Fixing>, build_info: &BuildInfo, progress: &dyn Progress) -> Done {
        let Selection { mut files, project_files, unread, unreadable_folders, repositories, notices } =
            Selection::of(self);
        let mut results = Results { unread: unread.into_iter().collect(), notices, ..Results::default() };
        let includes_a_file =
            project_files.iter().any(|path| is_source_file(path) && self.configuration.includes(path));
        let mut disk = DiskProject::open(&self.root, project_files, &self.configuration);
        disk.project.set_builds(build_info.modules_in(&self.root));
        for (target, bytes) in self.targets.iter().filter_map(|target| Some((target, target.bytes.as_ref()?))) {
            disk.put_bytes(self.in_project(target), bytes, self.configuration.encoding());
        }
        let comparison = self.changes.as_ref().map(|changes| {
            let paths: Vec<_> = files.iter().map(|(path, _)| &**path).collect();
            Comparison::new(changes, &mut disk, &paths, &self.configuration, progress)
        });
        files.retain(|(path, _)| comparison.as_ref().is_none_or(|it| it.affects(path)));
        if let Some(fixing) = fixing {
            self.fix(fixing, &mut disk, &files, comparison.as_ref(), &mut results);
        }
        let mut judged = self.judge(&disk, &files.iter().collect::<Vec<_>>(), comparison.as_ref(), progress);
        judged.skipped.extend(unreadable_folders.iter().map(|(folder, kind)| (folder, unreadable(&(*kind).into()))));

        let coverage = self.coverage(&judged);
        if let Some(baseline) = self.baseline.as_ref().filter(|_| comparison.is_none()) {
            results.stale.extend(baseline.stale_entries(&judged.matches, &coverage, &disk.project));
        }
        results.coverage.push(coverage);
        judged.analysed.into_iter().for_each(|file| self.report(&disk, file, &mut results));
        judged.skipped.into_iter().for_each(|(file, skip)| self.skip(&disk, file, skip, &mut results));
        results.notices.extend(disk.encoding_warnings(|path| self.show(path, &self.targets[0]).reached));
        Done { project: disk, results, repositories, includes_a_file }
    }

    fn coverage(&self, judged: &Judged) -> Coverage {
        let (scopes, keys) = (self.targets.iter().map(|target| self.in_project(target)), &self.configuration);
        let mut coverage = Coverage::new(&self.root.folder, scopes, keys.rules(), keys.language());
        let in_full =
            |analysis: &Analysis| if analysis.left_out.is_empty() { analysis.applied } else { RuleSet::default() };
        judged.analysed.iter().for_each(|it| coverage.note(&it.file.0, in_full(&it.analysis)));
        judged.skipped.iter().for_each(|((path, _), _)| coverage.note(path, RuleSet::default()));
        coverage
    }

    fn report(&self, disk: &DiskProject, analysed: Analysed, results: &mut Results) {
        let Analysed { file: (file, target), analysis, known, baselined } = analysed;
        let (path, real) = (self.show(file, target), self.root.folder.join(file));
        if !baselined.is_empty() {
            results.baselined.insert(real.clone(), baselined);
        }
        for fault in &analysis.faulty_suppressions {
            results.notices.push(Notice::new(Level::Warning, &path.reached, &fault.message).on_line(fault.start.line));
        }
        results.notices.extend(analysis.left_out.iter().map(|part| Notice::left_out(&path.reached, part)));
        let has_nothing = analysis.tests.is_empty() && analysis.findings.is_empty() && analysis.left_out.is_empty();
        if self.changes.is_some() && has_nothing {
            return;
        }
        let production = analysis.production.map(|production| self.show(disk.project.path(production), target));
        let related = analysis.findings.iter().flat_map(|finding| &finding.related);
        let related: BTreeSet<_> = related.filter_map(|place| place.file.as_ref()).collect();
        let related_files = related.into_iter().map(|other| (other.clone(), self.show(other, target))).collect();
        let (root, app) = (self.root.folder.clone(), self.root.name());
        results.analysed.push((real, FileReport { root, app, path, production, analysis, known, related_files }));
    }

    fn skip(&self, disk: &DiskProject, (file, target): &File, skip: Skip, results: &mut Results) {
        let (path, id) = (self.show(file, target), disk.project.file(file));
        let is_named_and_unreadable = file == self.in_project(target) && id.is_none_or(|id| disk.is_unreadable(id));
        let level = if is_named_and_unreadable { Level::Error } else { Level::Warning };
        results.notices.push(Notice::skipped(level, &path.reached, &skip));

        // Production code that can be read is never skipped. Of a file that cannot, only the path is known.
        let source = id.and_then(|id| disk.project.loaded(id));
        let text = source.as_ref().map(|source| source.text());
        let inside = if id.is_some() { file.clone() } else { file.join(".java") };
        let is_test_code = text.is_some() || is_in_test_source_set(&inside) || is_named_like_a_test(file);
        let is_error = is_test_code && !is_resource(&inside, text.unwrap_or_default());
        let severity = if is_error { Severity::Error } else { Severity::Warning };
        let skipped = SkippedFile { root: self.root.folder.clone(), app: self.root.name(), path, skip, severity };
        results.skipped.push((self.root.folder.join(file), skipped));
    }

    pub fn in_project<'a>(&self, target: &'a Target) -> &'a Path {
        target.real.strip_prefix(&self.root.folder).unwrap_or(&target.real)
    }

    pub fn notice(&self, level: Level, path: &Path, target: &Target, message: impl Display) -> Notice {
        Notice::new(level, self.show(path, target).reached, message)
    }

    pub fn show(&self, path: &Path, target: &Target) -> ShownPath {
        ShownPath {
            reached: target.show(&self.root.folder.join(path), &self.working_folder),
            in_project: slashed(path),
        }
    }
}
