//! Fixes a project's files in memory until nothing is left to fix, and then writes each of them once.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashSet;
use testsniff_model::{Project, Source};
use testsniff_report::Options;
use testsniff_rules::{Finding, Fix, Fixed, Safety, Severity, apply_fixes};

use super::job::Job;
use super::judging::Analysed;
use super::results::Results;
use super::selection::File;
use crate::changes::Comparison;
use crate::{DiskProject, Level, Notice, Rewrite};

/// Which fixes a run makes.
#[derive(Clone, Copy, Debug)]
pub struct Fixing {
    /// [`Safety::Unsafe`] includes the safe ones.
    pub up_to: Safety,
    pub min_severity: Severity,
    /// Only the findings that this shows get unsafe fixes.
    pub shown: Options,
    /// Whether files are replaced. If not, the run reports on them as they are.
    pub writes: bool,
}

impl Fixing {
    /// Fixes that overlap take a round each. Real files need a handful.
    pub const MAX_ROUNDS: usize = 200;

    fn fix_of(self, finding: &Finding) -> Option<&Fix> {
        self.shown.fix_of(finding).filter(|fix| fix.safety <= self.up_to && finding.severity >= self.min_severity)
    }
}

/// A file that has been fixed in memory.
struct Draft {
    original: Arc<Source>,
    fixed: Fixed,
}

impl Job {
    /// Leaves the project as it now is on disk.
    pub(super) fn fix(
        &self,
        fixing: Fixing,
        disk: &mut DiskProject,
        files: &[File],
        comparison: Option<&Comparison>,
        found: &mut Results,
    ) {
        let mut drafts: BTreeMap<&Path, (&File, Draft)> = BTreeMap::new();
        let mut pending: Vec<_> = files.iter().collect();
        for _ in 0..Fixing::MAX_ROUNDS {
            let analysed = self.judge(disk, &pending, comparison, &()).analysed;
            let steps = analysed.par_iter().filter_map(|it| Some((it.file, self.fix_once(fixing, it)?)));
            let mut changed = Vec::new();
            for (file, step) in steps.collect::<Vec<_>>() {
                match step {
                    Ok(step) => {
                        disk.project.put(&file.0, Ok(step.fixed.source.clone()));
                        let earlier = drafts.remove(&*file.0).map(|(_, draft)| draft);
                        drafts.insert(&file.0, (file, step.after(earlier)));
                        changed.push(file);
                    }
                    Err(notice) => found.notices.push(notice),
                }
            }
            if changed.is_empty() && pending.len() == files.len() {
                break;
            }
            // A fix in a base class can make one possible elsewhere, so the last round is over all files.
            pending = if changed.is_empty() { files.iter().collect() } else { changed };
        }
        let mut delivered = FxHashSet::default();
        for (path, (file, draft)) in drafts {
            let real = self.root.folder.join(path);
            // A file that is also reached through a link is written once, and git patches no link.
            let real = dunce::canonicalize(&real).unwrap_or(real);
            if delivered.insert(real.clone()) {
                self.deliver(fixing, &mut disk.project, &real, file, draft, found);
            } else {
                let read = self.configuration.encoding().read(&real);
                disk.project.put(path, read.map_or(Ok(draft.original), |read| read.content));
            }
        }
    }

    fn fix_once(&self, fixing: Fixing, Analysed { file, analysis, .. }: &Analysed) -> Option<Result<Draft, Notice>> {
        let mut fixes = analysis.findings.iter().filter_map(|finding| fixing.fix_of(finding)).peekable();
        fixes.peek()?;
        Some(match apply_fixes(&analysis.source, fixes) {
            Ok(fixed) => Ok(Draft { original: analysis.source.clone(), fixed }),
            Err(skip) => {
                let message = format!("some fixes were not made, as the result would not parse: {}", skip.cause);
                Err(self.notice(Level::Error, &file.0, file.1, message))
            }
        })
    }

    fn deliver(
        &self,
        fixing: Fixing,
        project: &mut Project,
        file: &Path,
        (path, target): &File,
        draft: Draft,
        found: &mut Results,
    ) {
        let shown = self.show(path, target).reached;
        let texts = [draft.original.text(), draft.fixed.source.text()];
        let rewrite = Rewrite::prepare(file, self.configuration.encoding(), texts)
            .and_then(|rewrite| if fixing.writes { rewrite.write(file).map(|()| rewrite) } else { Ok(rewrite) });
        if rewrite.is_err() || !fixing.writes {
            project.put(path, Ok(draft.original));
        }
        match rewrite {
            Ok(rewrite) => {
                // A patch is applied in the working folder, however the path was typed.
                let below = file.strip_prefix(&self.working_folder);
                if below.is_err() && !fixing.writes {
                    let message = "its patch will not apply from here; run --diff in a folder above the files";
                    found.notices.push(Notice::new(Level::Warning, self.root.folder.display(), message));
                }
                found.rewrites.push(rewrite.of(below.map_or(shown.into(), PathBuf::from), draft.fixed.count));
            }
            Err(error) => found.notices.push(Notice::new(Level::Error, shown, format_args!("not fixed: {error:#}"))),
        }
    }
}

impl Draft {
    fn after(self, earlier: Option<Self>) -> Self {
        let Some(Self { original, fixed }) = earlier else { return self };
        Self { original, fixed: Fixed { count: fixed.count + self.fixed.count, ..self.fixed } }
    }
}
