//! Judges a job's files, and sets aside the findings that are not new.

use std::path::Path;

use rayon::prelude::*;
use rustc_hash::FxHashSet;
use testsniff_model::Skip;
use testsniff_rules::{Analysis, Finding, Severity, Verdict};

use super::job::Job;
use super::selection::File;
use crate::changes::Comparison;
use crate::{DiskProject, Matches, Progress};

pub(super) struct Judged<'a> {
    pub analysed: Vec<Analysed<'a>>,
    pub skipped: Vec<(&'a File<'a>, Skip)>,
    pub matches: Matches,
}

pub(super) struct Analysed<'a> {
    pub file: &'a File<'a>,
    /// With the new findings only.
    pub analysis: Analysis,
    pub known: Vec<Finding>,
    /// The severities of those that only the baseline held back.
    pub baselined: Vec<Severity>,
}

impl Job {
    /// The files are judged together, since a finding that has moved is known in only one of its copies.
    pub(super) fn judge<'a>(
        &self,
        disk: &DiskProject,
        files: &[&'a File<'a>],
        comparison: Option<&Comparison>,
        progress: &dyn Progress,
    ) -> Judged<'a> {
        progress.expect(files.len());
        let judge = |&file: &&'a File<'a>| {
            let settings = self.configuration.settings_for(&file.0);
            let mut verdict = disk.judge(&file.0, &settings)?.verdict;
            if settings.only_counts_info && self.baseline.is_none() && comparison.is_none() {
                free_unless_shown(disk, &file.0, &mut verdict);
            }
            Some((file, verdict))
        };
        let verdicts = files.par_iter().with_max_len(1).map(judge).inspect(|_| progress.advance());
        let (mut analysed, mut skipped) = (Vec::new(), Vec::new());
        for (file, verdict) in verdicts.collect::<Vec<_>>().into_iter().flatten() {
            match verdict {
                Verdict::NothingToReport => {}
                Verdict::Skipped(skip) => skipped.push((file, skip)),
                Verdict::Analysed(analysis) => {
                    analysed.push(Analysed { file, analysis, known: Vec::new(), baselined: Vec::new() });
                }
            }
        }
        let analyses: Vec<(&Path, _)> = analysed.iter().map(|it| (&*it.file.0, &it.analysis)).collect();
        let matches = self.baseline.as_ref().map(|it| it.match_findings(&self.root, &disk.project, &analyses));
        if matches.is_some() || comparison.is_some() {
            let baselined = |at: usize| matches.as_ref().map_or(&[][..], |matches| &matches.known[at]);
            analysed.par_iter_mut().enumerate().for_each(|(at, file)| file.set_aside(baselined(at), comparison));
        }
        Judged { analysed, skipped, matches: matches.unwrap_or_default() }
    }
}

/// The texts of test files are most of a run's memory, and few of them are quoted in a report.
fn free_unless_shown(disk: &DiskProject, path: &Path, verdict: &mut Verdict) {
    match verdict {
        Verdict::Analysed(analysis) if analysis.findings.iter().all(|it| it.severity == Severity::Info) => {
            analysis.keep_only_counts()
        }
        Verdict::NothingToReport => {}
        Verdict::Analysed(_) | Verdict::Skipped(_) => return,
    }
    disk.project.file(path).inspect(|&file| disk.project.release(file));
}

impl Analysed<'_> {
    fn set_aside(&mut self, is_baselined: &[bool], comparison: Option<&Comparison>) {
        let (path, analysis) = (&self.file.0, &mut self.analysis);
        let is_old = comparison.map_or(Vec::new(), |it| it.old_findings(path, analysis));
        for (at, finding) in std::mem::take(&mut analysis.findings).into_iter().enumerate() {
            let [is_old, is_baselined] = [&is_old, is_baselined].map(|marks| marks.get(at) == Some(&true));
            self.baselined.extend((is_baselined && !is_old).then_some(finding.severity));
            if is_old || is_baselined { &mut self.known } else { &mut analysis.findings }.push(finding);
        }
        if let Some(comparison) = comparison {
            let flagged: FxHashSet<_> = analysis.findings.iter().map(|finding| &finding.owner).collect();
            analysis.tests.retain(|test| flagged.contains(test) || comparison.has_edited(path, test));
        }
    }
}
