//! Fixes a project's files in memory until nothing is left to fix, and then writes each of them once.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashSet;
use testsniff_model::{Project, Source};
use testsniff_rules::{Fixed, Safety, Severity, apply_fixes};

use super::Target;
use super::job::{Findings, Job};
use crate::{DiskProject, Level, Notice, Rewrite};

/// Which fixes a run makes.
#[derive(Clone, Copy, Debug)]
pub struct Fixing {
    /// [`Safety::Unsafe`] includes the safe ones.
    pub up_to: Safety,
    pub min_severity: Severity,
    /// Whether files are replaced. If not, the run reports on them as they are.
    pub writes: bool,
}

impl Fixing {
    /// Fixes that overlap take a round each. Real files need a handful.
    pub const MAX_ROUNDS: usize = 200;
}

type File<'a> = (PathBuf, &'a Target);

/// A file that has been fixed in memory.
struct Draft {
    original: Arc<Source>,
    fixed: Fixed,
}

impl Job {
    /// Leaves the project as it now is on disk.
    pub(super) fn fix(&self, fixing: Fixing, disk: &mut DiskProject, files: &[File]) -> Findings {
        let mut found = Findings::default();
        let mut drafts: BTreeMap<usize, Draft> = BTreeMap::new();
        let mut pending: Vec<_> = (0..files.len()).collect();
        for _ in 0..Fixing::MAX_ROUNDS {
            let steps =
                pending.par_iter().filter_map(|&index| Some((index, self.fix_once(fixing, disk, &files[index])?)));
            let mut changed = Vec::new();
            for (index, step) in steps.collect::<Vec<_>>() {
                match step {
                    Ok(step) => {
                        disk.project.put(&files[index].0, Ok(step.fixed.source.clone()));
                        let earlier = drafts.remove(&index);
                        drafts.insert(index, step.after(earlier));
                        changed.push(index);
                    }
                    Err(notice) => found.notices.push(notice),
                }
            }
            if changed.is_empty() && pending.len() == files.len() {
                break;
            }
            // A fix in a base class can make one possible elsewhere, so the last round is over all files.
            pending = if changed.is_empty() { (0..files.len()).collect() } else { changed };
        }
        let mut delivered = FxHashSet::default();
        for (index, draft) in drafts {
            let file = self.root.folder.join(&files[index].0);
            // A file that is also reached through a link is written once, and git patches no link.
            let file = dunce::canonicalize(&file).unwrap_or(file);
            if delivered.insert(file.clone()) {
                self.deliver(fixing, &mut disk.project, &file, &files[index], draft, &mut found);
            } else {
                let read = self.configuration.encoding().read(&file);
                disk.project.put(&files[index].0, read.map_or(Ok(draft.original), |read| read.content));
            }
        }
        found
    }

    /// Suppressed, baselined and unchanged tests' findings are not among those that `analyse` gives.
    fn fix_once(&self, fixing: Fixing, disk: &DiskProject, (path, target): &File) -> Option<Result<Draft, Notice>> {
        let report = self.analyse(disk, path, target).into_report()?;
        let findings = report.analysis.findings.iter().filter(|finding| finding.severity >= fixing.min_severity);
        let mut fixes = findings.filter_map(|it| it.fix.as_ref()).filter(|fix| fix.safety <= fixing.up_to).peekable();
        fixes.peek()?;
        Some(match apply_fixes(&report.analysis.source, fixes) {
            Ok(fixed) => Ok(Draft { original: report.analysis.source.clone(), fixed }),
            Err(skip) => {
                let message = format!("some fixes were not made, as the result would not parse: {}", skip.cause);
                Err(Notice::new(Level::Error, report.path.reached, message))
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
        found: &mut Findings,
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
