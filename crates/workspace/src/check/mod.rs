//! Analyses the folders and files that the user named, each within its project.

mod fixing;
mod job;
mod judging;
mod results;
mod selection;
mod target;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
pub use fixing::Fixing;
use job::Job;
use rayon::prelude::*;
use results::Results;
use target::Target;
use testsniff_report::Report;
use testsniff_rules::RuleSet;

use crate::baseline::{Baselines, Coverage, StaleEntry};
use crate::changes::Changes;
use crate::{
    BaselineSource, BuildInfo, ConfigurationFinder, DiskProject, Level, Notice, Progress, Rewrite, Root, RootFinder,
    locate, slashed,
};

/// What narrows a run down to new findings.
#[derive(Clone, Debug, Default)]
pub struct Filters {
    pub baseline: BaselineSource,
    /// A git revision. Only the tests that changed since the branch left it, and new findings, are reported.
    pub changed_since: Option<String>,
}

/// A run whose projects, configurations and baselines have been found and read.
pub struct Check {
    jobs: VecDeque<Job>,
    configurations: ConfigurationFinder,
    baselines: Baselines,
    changed_since: Option<String>,
    fixing: Option<Fixing>,
    build_info: BuildInfo,
    rules_off: RuleSet,
    working_folder: Arc<Path>,
    notices: Vec<Notice>,
}

#[derive(Default)]
pub struct Outcome {
    pub report: Report,
    /// Sorted.
    pub notices: Vec<Notice>,
    /// The files that were fixed, or would be, sorted by path.
    pub rewrites: Vec<Rewrite>,
    pub(crate) coverage: Vec<Coverage>,
    pub(crate) stale: BTreeSet<StaleEntry>,
    /// The last projects, kept so that a program that is about to exit need not take them apart.
    projects: Vec<DiskProject>,
}

impl Check {
    /// Fails on a bad configuration, baseline or revision. A path that cannot be read becomes a [`Notice`].
    pub fn plan(paths: &[PathBuf], configurations: ConfigurationFinder, filters: Filters) -> anyhow::Result<Self> {
        let (mut targets, mut notices) = (Vec::new(), Vec::new());
        for path in paths {
            match Target::new(path) {
                Ok(target) => targets.push(target),
                Err(error) => notices.push(Notice::new(Level::Error, slashed(path), format_args!("{error:#}"))),
            }
        }
        Ok(Self { notices, ..Self::of_targets(targets, configurations, filters)? })
    }

    /// A run on one file of its project, as if it held `bytes`. The file need not exist.
    pub fn of_unsaved_file(
        path: &Path,
        bytes: Vec<u8>,
        configurations: ConfigurationFinder,
        baseline: BaselineSource,
    ) -> anyhow::Result<Self> {
        let target = Target::unsaved(path, bytes).with_context(|| slashed(path))?;
        Self::of_targets(vec![target], configurations, Filters { baseline, changed_since: None })
    }

    fn of_targets(targets: Vec<Target>, configurations: ConfigurationFinder, filters: Filters) -> anyhow::Result<Self> {
        let mut check = Self {
            jobs: VecDeque::new(),
            configurations,
            baselines: Baselines::new(filters.baseline),
            changed_since: filters.changed_since,
            fixing: None,
            build_info: BuildInfo::default(),
            rules_off: RuleSet::all(),
            working_folder: locate(Path::new(".")).context("the working folder cannot be read")?.into(),
            notices: Vec::new(),
        };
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

    /// Has the run take a build tool's word for the modules that it describes.
    pub fn with_build_info(self, build_info: BuildInfo) -> Self {
        Self { build_info, ..self }
    }

    /// Whether none of the paths could be read.
    pub fn is_empty(&self) -> bool {
        self.jobs.is_empty()
    }

    /// The configuration files and baselines that the run depends on.
    pub fn inputs(&self) -> Vec<&Path> {
        self.jobs.iter().filter_map(|job| job.configuration.path()).chain(self.baselines.paths()).collect()
    }

    pub fn has_baseline(&self) -> bool {
        self.baselines.paths().next().is_some()
    }

    /// The rules that are off in every project.
    pub fn rules_off(&self) -> RuleSet {
        self.rules_off
    }

    /// Runs on the threads of the current rayon pool.
    pub fn run(mut self, progress: &dyn Progress) -> Outcome {
        let mut outcome = Outcome::default();
        outcome.report.omissions.changed_since = self.changed_since.clone();
        let mut all = Results::default();
        // A configuration may serve several projects, and its `include` need match in only one.
        let (mut meant, mut matched) = (BTreeSet::new(), BTreeSet::new());
        while !self.jobs.is_empty() {
            // One project per thread at a time keeps all cores busy with small ones, and bounds the memory.
            let batch: Vec<_> = self.jobs.drain(..self.jobs.len().min(rayon::current_num_threads())).collect();
            outcome.projects.clear();
            for (job, done) in
                batch.par_iter().map(|job| (job, job.run(self.fixing, &self.build_info, progress))).collect::<Vec<_>>()
            {
                meant.extend(job.configuration.source_of_include().map(PathBuf::from));
                matched.extend(job.configuration.path().filter(|_| done.includes_a_file).map(PathBuf::from));
                outcome.projects.push(done.project);
                all.append(done.results);
                done.repositories.into_iter().for_each(|repository| self.add_inner_repository(repository));
            }
        }
        for configuration in meant.difference(&matched) {
            let message = "`include` matches no file, so nothing was checked; its patterns are as in .gitignore";
            all.notices.push(Notice::new(Level::Error, configuration.display(), message));
        }
        all.notices.append(&mut self.notices);
        outcome.report.omissions.rules_off = self.rules_off;
        all.finish(outcome)
    }

    fn add_job(&mut self, root: Root, targets: Vec<Target>) -> anyhow::Result<()> {
        let configuration = self.configurations.find(&root, targets[0].folder())?;
        let baseline = self.baselines.find(&configuration)?;
        let revision = self.changed_since.as_ref();
        let changes =
            revision.map(|revision| Changes::since(revision, &root.folder, &self.working_folder)).transpose()?;
        self.rules_off = self.rules_off.without(configuration.rules());
        let working_folder = self.working_folder.clone();
        self.jobs.push_back(Job { root, targets, configuration, baseline, changes, working_folder });
        Ok(())
    }

    /// The run is under way by now, so a fault in one repository costs only that one.
    fn add_inner_repository(&mut self, repository: Target) {
        let place = repository.show(&repository.real, &self.working_folder);
        if let Err(error) = self.add_job(Root::at(&repository.real), vec![repository]) {
            self.notices.push(Notice::new(Level::Error, place, format_args!("left out: {error:#}")));
        }
    }
}

impl Outcome {
    /// The baselines in which the run found stale entries.
    pub fn stale_baselines(&self) -> BTreeSet<&Path> {
        self.stale.iter().map(|entry| &*entry.baseline).collect()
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
