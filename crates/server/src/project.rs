//! A project on disk as `check` would load it, kept in step with the disk and the editor.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};
use testsniff_model::{Footprint, Project, Source};
use testsniff_rules::{Finding, Judgement, Verdict, judge};
use testsniff_workspace::{
    Baseline, BaselineSource, Baselines, Configuration, ConfigurationFinder, DiskProject, Root, Walk, is_project_file,
    locate_planned,
};

use crate::inbox::ChangeSender;
use crate::watcher::Watcher;

/// What `check` on a file would take as its project and its configuration file.
#[derive(Clone, PartialEq, Eq)]
pub struct Home {
    pub root: Root,
    pub configuration: Option<PathBuf>,
}

/// Paths given to it are absolute.
pub struct OpenProject {
    pub home: Home,
    /// Or what is wrong with the configuration or the baseline.
    index: Result<Index, String>,
    /// The files that the walk found, sorted, from the root.
    files: Vec<PathBuf>,
    folders: FxHashSet<PathBuf>,
    /// The configuration file and the baseline.
    inputs: Vec<PathBuf>,
    watcher: Watcher,
}

struct Index {
    project: Project,
    configuration: Configuration,
    baseline: Option<Arc<Baseline>>,
}

impl OpenProject {
    /// `folder` is one that has this home. Everything is watched before it is read.
    pub fn load(home: Home, folder: &Path, configurations: ConfigurationFinder, change_sender: ChangeSender) -> Self {
        let seen = Mutex::new((Watcher::new(&home.root.folder, change_sender), FxHashSet::default()));
        let walk = Walk::announced(&home.root, &|folder| {
            let (watcher, folders) = &mut *seen.lock().unwrap_or_else(PoisonError::into_inner);
            watcher.cover(folder);
            folders.insert(folder.to_owned());
        });
        let (watcher, folders) = seen.into_inner().unwrap_or_else(PoisonError::into_inner);
        let mut open =
            Self { home, index: Err(String::new()), files: walk.files, folders, inputs: Vec::new(), watcher };
        open.index = open.read_index(folder, configurations).map_err(|error| format!("{error:#}"));
        open
    }

    /// What the user should be told.
    pub fn faults(&self) -> impl Iterator<Item = &String> {
        self.index.as_ref().err().into_iter().chain(&self.watcher.fault)
    }

    /// Whether a change to this path calls for loading the project again.
    pub fn is_outdated_by(&self, path: &Path) -> bool {
        if self.folders.contains(path) || self.inputs.iter().any(|input| input.starts_with(path)) {
            return true;
        }
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return false };
        self.folders.contains(folder)
            && match is_project_file(path) && !Walk::is_steered_by(name) {
                true => !self.has_walked(path) && path.exists(),
                false => ConfigurationFinder::may_read(path) || Walk::is_steered_by(name) || path.is_dir(),
            }
    }

    pub fn has_walked(&self, path: &Path) -> bool {
        let path = self.relative(path);
        self.files.binary_search_by(|file| file.as_path().cmp(path)).is_ok()
    }

    /// Takes a file's text from the editor or, without a buffer, from disk. Returns what that touched.
    pub fn update(&mut self, path: &Path, buffer: Option<&Arc<Source>>) -> Footprint {
        let (relative, has_walked) = (self.relative(path), self.has_walked(path));
        let Ok(Index { project, configuration, .. }) = &mut self.index else { return Footprint::default() };
        if !configuration.reads(relative) {
            return Footprint::default();
        }
        let on_disk = || has_walked.then(|| configuration.encoding().read(path).ok()).flatten();
        match buffer.cloned().map(Ok).or_else(|| Some(on_disk()?.content)) {
            Some(content) => project.put(relative, content),
            None => project.remove(relative),
        }
    }

    /// The file's verdict, without the findings that the baseline holds.
    pub fn judge(&self, path: &Path) -> Result<Judgement, &str> {
        let Index { project, configuration, baseline } = self.index.as_ref().map_err(String::as_str)?;
        let path = self.relative(path);
        let Some(file) = project.file(path).filter(|_| configuration.covers(path)) else {
            return Ok(Judgement { verdict: Verdict::NothingToReport, footprint: Footprint::default() });
        };
        let mut judgement = judge(project, file.into(), &configuration.settings_for(path));
        if let (Verdict::Analysed(analysis), Some(baseline)) = (&mut judgement.verdict, baseline) {
            let matches = baseline.match_findings(&self.home.root, project, &[(path, analysis)]);
            let mut is_known = matches.known.into_iter().flatten();
            analysis.findings.retain(|_| is_known.next() != Some(true));
        }
        Ok(judgement)
    }

    /// The texts of the other files that the findings point to, by their paths from the root.
    pub fn related_sources(&self, findings: &[Finding]) -> FxHashMap<PathBuf, Arc<Source>> {
        let paths = findings.iter().flat_map(|finding| &finding.related).filter_map(|place| place.file.as_ref());
        let with_source = |path: &PathBuf| {
            let project = &self.index.as_ref().ok()?.project;
            Some((path.clone(), project.content(project.file(path)?).clone().ok()?))
        };
        paths.filter_map(with_source).collect()
    }

    fn read_index(&mut self, folder: &Path, mut configurations: ConfigurationFinder) -> anyhow::Result<Index> {
        self.depend_on(self.home.configuration.clone());
        let configuration = configurations.find(&self.home.root, folder)?;
        self.depend_on(configuration.baseline());
        let baseline = Baselines::new(BaselineSource::Configured).find(&configuration)?;
        let project = DiskProject::open(&self.home.root, self.files.iter().cloned(), &configuration).project;
        // Now, so that no later keystroke pays for it.
        project.index_test_code();
        Ok(Index { project, configuration, baseline })
    }

    fn depend_on(&mut self, input: Option<PathBuf>) {
        let Some(input) = input.as_deref().map(locate_planned) else { return };
        let target = input.read_link().ok().map(|target| locate_planned(&input.with_file_name("").join(target)));
        for path in target.into_iter().chain([input]) {
            if let Some(folder) = path.ancestors().find(|folder| folder.is_dir()) {
                self.watcher.cover(folder);
            }
            self.inputs.push(path);
        }
    }

    fn relative<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.home.root.folder).unwrap_or(path)
    }
}
