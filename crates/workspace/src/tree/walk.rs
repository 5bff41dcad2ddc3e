//! Lists a project's files, on all cores and in a fixed order.

use std::ffi::{OsStr, OsString};
use std::fs::FileType;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{fs, io};

use rayon::prelude::*;

use super::root::{BUILD_FILES, REPOSITORY_MARKS};
use super::tracked::Tracked;
use super::{IgnoreRules, Root, foreign_language, is_project_file};

/// What a folder holds, by sorted paths from the project's root. Links to folders are not followed.
#[derive(Debug, Default)]
pub struct Walk {
    pub files: Vec<PathBuf>,
    /// Source files in a language that cannot be analysed.
    pub foreign_files: Vec<PathBuf>,
    /// Repositories inside this one, which are projects of their own.
    pub repositories: Vec<PathBuf>,
    /// Ignored folders, of which only the tracked files are listed.
    pub ignored_folders: Vec<PathBuf>,
    /// Links to folders outside the project.
    pub outward_links: Vec<PathBuf>,
    pub unreadable: Vec<(PathBuf, io::Error)>,
    /// Why git's index could not be read, where it was needed.
    pub index_fault: Option<String>,
}

impl Walk {
    pub fn of(root: &Root) -> Self {
        Self::announced(root, &|_| {})
    }

    /// Calls `announce` with each folder's absolute path before reading it, so that a watcher misses no change.
    pub fn announced(root: &Root, announce: &(dyn Fn(&Path) + Sync)) -> Self {
        let mut rules = IgnoreRules::default();
        add_ignore_file(&mut rules, Path::new(""), &root.folder.join(".git/info/exclude"));
        Walker::walk(root, Path::new(""), rules, announce)
    }

    /// Walks a folder of the project, whatever the `.gitignore` files above it say.
    pub(crate) fn of_folder(root: &Root, folder: &Path) -> Self {
        Walker::walk(root, folder, IgnoreRules::default(), &|_| {})
    }

    /// Whether a file of this name can change which files a walk finds, or where a project's root is.
    pub fn is_steered_by(name: &OsStr) -> bool {
        name == ".gitignore" || REPOSITORY_MARKS.iter().chain(BUILD_FILES).any(|known| name == *known)
    }

    pub(crate) fn files_in(&self, folder: &Path) -> &[PathBuf] {
        let from = &self.files[self.files.partition_point(|file| **file < *folder)..];
        &from[..from.partition_point(|file| file.starts_with(folder))]
    }

    fn append(&mut self, mut other: Self) {
        self.files.append(&mut other.files);
        self.foreign_files.append(&mut other.foreign_files);
        self.repositories.append(&mut other.repositories);
        self.ignored_folders.append(&mut other.ignored_folders);
        self.outward_links.append(&mut other.outward_links);
        self.unreadable.append(&mut other.unreadable);
    }
}

#[derive(PartialEq, Eq)]
enum Entry {
    Folder,
    File,
    ForeignFile,
    OutwardLink,
}

impl Entry {
    fn of(root: &Root, folder: &Path, name: &OsStr, kind: FileType) -> Option<Self> {
        let is_elsewhere =
            |target: PathBuf| target.is_dir() && !target.starts_with(&root.folder) && !root.folder.starts_with(target);
        if kind.is_dir() {
            (!root.is_shallow && !REPOSITORY_MARKS.iter().any(|mark| name == *mark)).then_some(Self::Folder)
        } else if is_project_file(name.as_ref()) {
            Some(Self::File)
        } else if foreign_language(name.as_ref()).is_some() {
            Some(Self::ForeignFile)
        } else {
            (kind.is_symlink() && dunce::canonicalize(folder.join(name)).is_ok_and(is_elsewhere))
                .then_some(Self::OutwardLink)
        }
    }
}

struct Walker<'a> {
    root: &'a Root,
    announce: &'a (dyn Fn(&Path) + Sync),
    /// Read when something is first ignored.
    tracked: OnceLock<Result<Tracked, git2::Error>>,
}

impl Walker<'_> {
    fn walk(root: &Root, folder: &Path, rules: IgnoreRules, announce: &(dyn Fn(&Path) + Sync)) -> Walk {
        let walker = Walker { root, announce, tracked: OnceLock::new() };
        let walk = walker.visit(folder, rules, false);
        let index_fault = walker.tracked.get().and_then(|it| it.as_ref().err()).map(|error| error.message().into());
        Walk { index_fault, ..walk }
    }

    fn is_tracked(&self, path: &Path) -> bool {
        self.tracked.get_or_init(|| Tracked::read(&self.root.folder)).as_ref().is_ok_and(|it| it.reaches(path))
    }

    /// Of a folder that `is_ignored`, only what git tracks is listed.
    fn visit(&self, folder: &Path, mut rules: IgnoreRules, is_ignored: bool) -> Walk {
        let Self { root, announce, .. } = self;
        let on_disk = root.folder.join(folder);
        announce(&on_disk);
        let mut entries = match entries_of(&on_disk) {
            Ok(entries) => entries,
            Err(error) => return Walk { unreadable: vec![(folder.into(), error)], ..Walk::default() },
        };
        let holds = |names: &[&str]| entries.iter().any(|(name, _)| names.iter().any(|wanted| name == wanted));
        if holds(REPOSITORY_MARKS) && folder != Path::new("") {
            return Walk { repositories: vec![folder.into()], ..Walk::default() };
        }
        if holds(&[".gitignore"]) {
            add_ignore_file(&mut rules, folder, &on_disk.join(".gitignore"));
        }
        if holds(BUILD_FILES) {
            rules.enter_module(folder);
        }
        entries.sort_unstable_by(|one, other| one.0.cmp(&other.0));
        let wanted = entries
            .into_iter()
            .filter_map(|(name, kind)| Some((Entry::of(root, &on_disk, &name, kind)?, folder.join(name))));
        let keep = |(entry, path): (Entry, PathBuf)| {
            let is_ignored = is_ignored || rules.ignores(&path, matches!(entry, Entry::Folder | Entry::OutwardLink));
            (!is_ignored || self.is_tracked(&path)).then_some((entry, path, is_ignored))
        };
        let kept: Vec<_> = wanted.filter_map(keep).collect();

        let subfolders: Vec<_> = kept.iter().filter(|(entry, ..)| *entry == Entry::Folder).collect();
        let inner: Vec<_> =
            subfolders.par_iter().map(|(_, path, ignored)| self.visit(path, rules.clone(), *ignored)).collect();
        let mut inner = inner.into_iter();
        let mut walk = Walk { ignored_folders: Vec::from_iter(is_ignored.then(|| folder.into())), ..Walk::default() };
        for (entry, path, _) in kept {
            match entry {
                Entry::Folder => walk.append(inner.next().unwrap_or_default()),
                Entry::File => walk.files.push(path),
                Entry::ForeignFile => walk.foreign_files.push(path),
                Entry::OutwardLink => walk.outward_links.push(path),
            }
        }
        walk
    }
}

fn entries_of(folder: &Path) -> io::Result<Vec<(OsString, FileType)>> {
    let describe = |entry: fs::DirEntry| Ok((entry.file_name(), entry.file_type()?));
    fs::read_dir(folder)?.map(|entry| describe(entry?)).collect()
}

fn add_ignore_file(rules: &mut IgnoreRules, folder: &Path, file: &Path) {
    if file.is_file()
        && let Ok(text) = crate::text::read_document(file)
    {
        rules.add(folder, &text);
    }
}
