//! Which files of a project the named paths stand for.

use std::io;
use std::path::{Path, PathBuf};

use super::Target;
use super::job::Job;
use crate::{Level, Notice, Walk, is_source_file};

/// A path in the project, and the target through which it was reached.
pub(super) type File<'a> = (PathBuf, &'a Target);

#[derive(Default)]
pub(super) struct Selection<'a> {
    /// The files to report on, sorted.
    pub files: Vec<File<'a>>,
    /// All files that verdicts can depend on.
    pub project_files: Vec<PathBuf>,
    /// The test files that are not read, each with its language.
    pub unread: Vec<(PathBuf, String)>,
    pub unreadable_folders: Vec<(File<'a>, io::ErrorKind)>,
    /// Repositories inside the targets, which are projects of their own.
    pub repositories: Vec<Target>,
    pub notices: Vec<Notice>,
}

impl<'a> Selection<'a> {
    pub fn of(job: &'a Job) -> Self {
        let (mut selection, walk) = (Self::default(), Walk::of(&job.root));
        job.targets.iter().for_each(|target| selection.add(job, target, &walk));
        let (configuration, first) = (&job.configuration, &job.targets[0]);
        if let Some(cause) = &walk.index_fault {
            let message = format!("git's index cannot be read, so .gitignore may hide tracked files: {cause}");
            selection.notices.push(job.notice(Level::Warning, Path::new(""), first, message));
        }
        selection.project_files.splice(..0, walk.files);

        let files = &mut selection.files;
        // A file that is named counts as named, also inside a folder that is.
        files.sort_by(|one, other| (&one.0, one.1.is_folder).cmp(&(&other.0, other.1.is_folder)));
        files.dedup_by(|one, other| one.0 == other.0);
        selection.unread.extend(files.iter().filter_map(|(path, _)| unread(job, path)));
        let has_sources = |files: &[File]| files.iter().any(|(path, _)| is_source_file(path));
        let had_sources = has_sources(files);
        files.retain(|(path, _)| configuration.covers(path));
        if first.is_folder && had_sources && !has_sources(files) {
            let message = "`include`, `exclude` or the language leaves out every file here";
            selection.notices.push(job.notice(Level::Note, job.in_project(first), first, message));
        }
        selection
    }

    fn add(&mut self, job: &Job, target: &'a Target, walk: &Walk) {
        let path = job.in_project(target);
        if !target.is_folder {
            if !job.configuration.covers(path) {
                self.notices.push(job.notice(Level::Note, path, target, "left out by the configuration"));
            }
            self.files.push((path.into(), target));
            self.project_files.push(path.into());
            return;
        }
        // A folder that the user names is wanted even if git ignores it.
        let is_ignored =
            walk.files_in(path).is_empty() && path != Path::new("") || walk.ignored_folders.iter().any(|it| it == path);
        let own_walk = is_ignored.then(|| Walk::of_folder(&job.root, path));
        let walk = own_walk.as_ref().unwrap_or(walk);
        self.files.extend(walk.files_in(path).iter().map(|file| (file.clone(), target)));
        self.project_files.extend(own_walk.iter().flat_map(|walk| walk.files.iter().cloned()));
        self.unread
            .extend(walk.foreign_files.iter().filter(|file| file.starts_with(path)).filter_map(|it| unread(job, it)));
        let repositories = walk.repositories.iter().filter(|folder| folder.starts_with(path));
        self.repositories.extend(repositories.map(|folder| target.subfolder(job.root.folder.join(folder))));
        let is_wanted = |folder: &Path| folder.starts_with(path) && !job.configuration.excludes_folder(folder);
        for link in walk.outward_links.iter().filter(|link| is_wanted(link)) {
            let message = "a link to a folder elsewhere, not followed; name it to analyse it";
            self.notices.push(job.notice(Level::Warning, link, target, message));
        }
        let unreadable = walk.unreadable.iter().filter(|(folder, _)| folder == path || is_wanted(folder));
        self.unreadable_folders.extend(unreadable.map(|(folder, error)| ((folder.clone(), target), error.kind())));
    }
}

fn unread(job: &Job, path: &Path) -> Option<(PathBuf, String)> {
    job.configuration.unread_test_language(path).map(|language| (job.root.folder.join(path), language))
}
