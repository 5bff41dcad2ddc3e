//! Analyses the folders and files that the user named, each within its project.

mod fixing;
mod job;
mod target;

use std::collections::{BTreeMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
pub use fixing::Fixing;
use job::{Findings, Job};
use rayon::prelude::*;
use target::Target;
use testsniff_report::Report;

use crate::baseline::Baselines;
use crate::{
    BaselineSource, ConfigurationFinder, DiskProject, Level, Notice, Progress, Rewrite, Root, RootFinder, changes,
    locate, slashed,
};

/// What narrows a run down to new findings.
#[derive(Clone, Debug, Default)]
pub struct Filters {
    pub baseline: BaselineSource,
    /// A git revision. Only the tests that changed since the branch left it are reported on.
    pub changed_since: Option<String>,
}

/// A run whose projects, configurations and baselines have been found and read.
pub struct Check {
    jobs: VecDeque<Job>,
    configurations: ConfigurationFinder,
    baselines: Baselines,
    changed_since: Option<String>,
    fixing: Option<Fixing>,
    working_folder: Arc<Path>,
    notices: Vec<Notice>,
}

#[derive(Default)]
pub struct Outcome {
    pub report: Report,
    /// Sorted.
    pub notices: Vec<Notice>,
    /// How many findings a baseline held back.
    pub baselined: usize,
    /// The files that were fixed, or would be, sorted by path.
    pub rewrites: Vec<Rewrite>,
    /// The named folders and files, and the repositories in them: each one's project root, and its path from there.
    pub(crate) scopes: Vec<(PathBuf, String)>,
    /// The last projects, kept so that a program that is about to exit need not take them apart.
    projects: Vec<DiskProject>,
}

impl Check {
    /// Fails on a bad configuration, baseline or revision. A path that cannot be read becomes a [`Notice`].
    pub fn plan(paths: &[PathBuf], configurations: ConfigurationFinder, filters: Filters) -> anyhow::Result<Self> {
        let mut check = Self {
            jobs: VecDeque::new(),
            configurations,
            baselines: Baselines::new(filters.baseline),
            changed_since: filters.changed_since,
            fixing: None,
            working_folder: locate(Path::new(".")).context("the working folder cannot be read")?.into(),
            notices: Vec::new(),
        };
        let mut targets = Vec::new();
        for path in paths {
            match Target::new(path) {
                Ok(target) => targets.push(target),
                Err(error) => check.notices.push(Notice::new(Level::Error, slashed(path), format_args!("{error:#}"))),
            }
        }
        let mut groups: BTreeMap<_, Vec<Target>> = BTreeMap::new();
        for (root, target) in with_roots(targets) {
            let configuration = check.configurations.find(&root, target.folder())?;
            groups.entry((root, configuration.path().map(PathBuf::from))).or_default().push(target);
        }
        for ((root, _), targets) in groups {
            check.add_job(root, targets)?;
        }
        Ok(check)
    }

    /// Has the run make fixes before it reports. Its configurations must have been told to offer them.
    pub fn fixing(self, fixing: Option<Fixing>) -> Self {
        Self { fixing, ..self }
    }

    /// Whether none of the paths could be read.
    pub fn is_empty(&self) -> bool {
        self.jobs.is_empty()
    }

    /// The configuration files and baselines that the run rests on.
    pub fn inputs(&self) -> Vec<&Path> {
        self.jobs.iter().filter_map(|job| job.configuration.path()).chain(self.baselines.paths()).collect()
    }

    /// Runs on the threads of the current rayon pool.
    pub fn run(mut self, progress: &dyn Progress) -> Outcome {
        let mut outcome = Outcome::default();
        outcome.report.omissions.changed_since = self.changed_since.clone();
        let mut all = Findings::default();
        while !self.jobs.is_empty() {
            // One project per thread at a time keeps all cores busy with small ones, and bounds the memory.
            let batch: Vec<_> = self.jobs.drain(..self.jobs.len().min(rayon::current_num_threads())).collect();
            outcome.scopes.extend(batch.iter().flat_map(Job::scopes));
            outcome.projects.clear();
            for done in batch.par_iter().map(|job| job.run(self.fixing, progress)).collect::<Vec<_>>() {
                outcome.projects.push(done.project);
                all.append(done.findings);
                done.repositories.into_iter().for_each(|repository| self.add_inner_repository(repository));
            }
        }
        all.notices.append(&mut self.notices);
        all.finish(outcome)
    }

    fn add_job(&mut self, root: Root, targets: Vec<Target>) -> anyhow::Result<()> {
        let configuration = self.configurations.find(&root, targets[0].folder())?;
        let baseline = self.baselines.find(&configuration)?;
        let changes = self.changed_since.as_ref().map(|revision| changes::since(revision, &root.folder)).transpose()?;
        let working_folder = self.working_folder.clone();
        self.jobs.push_back(Job { root, targets, configuration, baseline, changes, working_folder });
        Ok(())
    }

    /// The run is under way by now, so a fault in one repository costs only that one.
    fn add_inner_repository(&mut self, repository: Target) {
        let place = repository.show(&repository.real, &self.working_folder);
        match self.add_job(Root::at(&repository.real), vec![repository]) {
            Ok(()) => {}
            // A submodule does not know the revisions of the repository around it.
            Err(error) if error.is::<changes::GitError>() => {
                self.notices.push(Notice::new(Level::Warning, place, format_args!("left out: {error:#}")));
            }
            Err(error) => self.notices.push(Notice::new(Level::Error, place, format_args!("left out: {error:#}"))),
        }
    }
}

/// A path in no project is its own root, unless it lies inside another such path.
fn with_roots(mut targets: Vec<Target>) -> Vec<(Root, Target)> {
    targets.sort_by(|one, other| one.real.cmp(&other.real));
    let mut finder = RootFinder::default();
    let mut loose: Option<Root> = None;
    let with_root = |target: Target| {
        let outer = loose.clone().filter(|root| target.real.starts_with(&root.folder));
        let root = finder.enclosing(target.folder()).or(outer).unwrap_or_else(|| match target.is_folder {
            true => loose.insert(Root::at(&target.real)).clone(),
            false => finder.of_file(&target.real),
        });
        (root, target)
    };
    targets.into_iter().map(with_root).collect()
}
