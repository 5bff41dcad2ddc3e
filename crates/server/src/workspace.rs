//! The open documents and their projects: which verdicts a change puts in doubt, and making them anew.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lsp_types::Uri;
use testsniff_model::Source;
use testsniff_rules::{Finding, Safety, Verdict, apply_fixes};
use testsniff_workspace::{ConfigurationFinder, Fixing, Root, RootFinder, is_source_file};

use crate::document::Document;
use crate::inbox::ChangeSender;
use crate::paths::path_of;
use crate::project::{Home, OpenProject};

pub struct Workspace {
    /// It has read nothing yet, so each copy reads afresh.
    configurations: ConfigurationFinder,
    editor_folders: Vec<PathBuf>,
    change_sender: ChangeSender,
    /// The one edited last comes last.
    documents: Vec<Document>,
    projects: Vec<OpenProject>,
}

impl Workspace {
    pub fn new(configurations: ConfigurationFinder, editor_folders: Vec<PathBuf>, change_sender: ChangeSender) -> Self {
        Self { configurations, editor_folders, change_sender, documents: Vec::new(), projects: Vec::new() }
    }

    pub fn document(&self, uri: &Uri) -> Option<&Document> {
        self.documents.iter().find(|document| document.uri == *uri)
    }

    /// Anything but a source file on disk, or about to be, is passed over.
    pub fn open(&mut self, uri: Uri, version: i32, text: &str) {
        let Some(path) = path_of(uri.as_ref()).filter(|path| is_source_file(path)) else { return };
        self.take(&uri);
        let home = self.home_of(&path);
        self.documents.push(Document::new(uri, path, home, version, text));
    }

    pub fn edit(&mut self, uri: &Uri, version: i32, text: &str) {
        let Some(mut document) = self.take(uri) else { return };
        document.edit(version, text);
        self.documents.push(document);
    }

    /// Returns whether it was open.
    pub fn close(&mut self, uri: &Uri) -> bool {
        self.take(uri).inspect(|document| self.spread(&document.path, &document.home.root)).is_some()
    }

    pub fn disk_changed(&mut self, paths: &BTreeSet<PathBuf>) {
        let count = self.projects.len();
        self.projects.retain(|project| !paths.iter().any(|path| project.is_outdated_by(path)));
        if self.projects.len() < count {
            self.find_homes_again();
        }
        for path in paths {
            let is_open = self.documents.iter().any(|document| document.path == *path);
            if !is_open && let Some(project) = self.projects.iter().find(|project| project.has_walked(path)) {
                self.spread(path, &project.home.root.clone());
            }
        }
    }

    /// Judges the most recently edited document that needs it, if there is one.
    pub fn refresh_one(&mut self) -> Option<&Document> {
        for at in 0..self.documents.len() {
            if self.documents[at].accept_edit() {
                let Document { path, home, .. } = &self.documents[at];
                self.spread(&path.clone(), &home.root.clone());
            }
        }
        let at = self.documents.iter().rposition(Document::needs_verdict)?;
        let project = self.project_of(at);
        let (project, document) = (&mut self.projects[project], &mut self.documents[at]);
        // The project may hold another buffer, if the file is also open through a link.
        project.update(&document.path, Some(&document.accepted));
        document.set_verdict(project.judge(&document.path));
        document.related_sources = project.related_sources(document.findings());
        Some(document)
    }

    /// A document's text as `check --fix` would leave it, if that differs.
    pub fn safely_fixed(&mut self, uri: &Uri) -> Option<Arc<Source>> {
        let step = |source: &Arc<Source>, findings: &[Finding]| {
            let fixes = findings.iter().filter_map(|finding| finding.fix.as_ref());
            let mut safe = fixes.filter(|fix| fix.safety == Safety::Safe).peekable();
            safe.peek()?;
            Some(apply_fixes(source, safe).ok()?.source)
        };
        let at = self.documents.iter().position(|document| document.uri == *uri)?;
        let first = step(&self.documents[at].buffer, self.documents[at].findings())?;
        let project = self.project_of(at);
        let (project, document) = (&mut self.projects[project], &self.documents[at]);
        let rounds = std::iter::successors(Some(first), |source| {
            project.update(&document.path, Some(source));
            let Verdict::Analysed(analysis) = project.judge(&document.path).ok()?.verdict else { return None };
            step(source, &analysis.findings)
        });
        let fixed = rounds.take(Fixing::MAX_ROUNDS).last();
        project.update(&document.path, Some(&document.accepted));
        fixed
    }

    /// What is wrong with the projects of the open documents.
    pub fn faults(&self) -> BTreeSet<String> {
        let in_use = self.projects.iter().filter(|project| self.documents.iter().any(|it| it.home == project.home));
        in_use.flat_map(OpenProject::faults).cloned().collect()
    }

    fn take(&mut self, uri: &Uri) -> Option<Document> {
        let at = self.documents.iter().position(|document| document.uri == *uri)?;
        Some(self.documents.remove(at))
    }

    /// Gives the projects at `root` a file's present text, and drops the verdicts that depended on the old one.
    fn spread(&mut self, path: &Path, root: &Root) {
        let buffer = self.documents.iter().rfind(|it| it.path == path).map(|it| it.accepted.clone());
        for project in self.projects.iter_mut().filter(|project| project.home.root == *root) {
            let touched = project.update(path, buffer.as_ref());
            let affected = self.documents.iter_mut().filter(|it| it.home == project.home && it.depends_on(&touched));
            affected.for_each(Document::forget_verdict);
        }
    }

    /// The index of a document's project, which is loaded if need be.
    fn project_of(&mut self, document: usize) -> usize {
        let document = &self.documents[document];
        self.projects.iter().position(|project| project.home == document.home).unwrap_or_else(|| {
            // Not dropped when its last file is closed, as the next one to be opened is likely in it too.
            self.projects.retain(|project| self.documents.iter().any(|open| open.home == project.home));
            let (home, configurations) = (document.home.clone(), self.configurations.clone());
            let mut project = OpenProject::load(home, document.folder(), configurations, self.change_sender.clone());
            for open in self.documents.iter().filter(|open| open.home.root == document.home.root) {
                project.update(&open.path, Some(&open.accepted));
            }
            self.projects.push(project);
            self.projects.len() - 1
        })
    }

    fn find_homes_again(&mut self) {
        for at in 0..self.documents.len() {
            let home = self.home_of(&self.documents[at].path);
            let document = &mut self.documents[at];
            if home != document.home || self.projects.iter().all(|project| project.home != home) {
                document.home = home;
                document.forget_verdict();
            }
        }
    }

    /// Outside any repository or build, the folder that the editor has open is the root, as for `check FOLDER`.
    fn home_of(&self, file: &Path) -> Home {
        let (mut roots, folder) = (RootFinder::default(), file.parent().unwrap_or(file));
        let editor_root = || self.editor_folders.iter().find(|open| file.starts_with(open)).map(|open| Root::at(open));
        let root = roots.enclosing(folder).or_else(editor_root).unwrap_or_else(|| roots.of_file(file));
        Home { configuration: self.configurations.path(&root, folder), root }
    }
}
