//! Lists a project's Java files, on all cores and in a fixed order.

use std::ffi::{OsStr, OsString};
use std::fs::FileType;
use std::path::{Path, PathBuf};
use std::{fs, io};

use rayon::prelude::*;
use testsniff_model::Project;

use super::root::{BUILD_FILES, REPOSITORY_MARKS};
use super::{IgnoreRules, Root};

pub fn is_java_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "java")
}

/// Whether verdicts can rest on a file: it is Java, or says how the tests are run.
pub fn is_project_file(path: &Path) -> bool {
    is_java_file(path) || Project::is_settings_file(path)
}

/// What a folder holds, by sorted paths from the project's root. Links to folders are not followed.
#[derive(Debug, Default)]
pub struct Walk {
    pub files: Vec<PathBuf>,
    /// Repositories inside this one, which are projects of their own.
    pub repositories: Vec<PathBuf>,
    /// Links to folders outside the project.
    pub outward_links: Vec<PathBuf>,
    pub unreadable: Vec<(PathBuf, io::Error)>,
}

impl Walk {
    pub fn of(root: &Root) -> Self {
        Self::announced(root, &|_| {})
    }

    /// Calls `announce` with each folder's absolute path before reading it, so that a watcher misses no change.
    pub fn announced(root: &Root, announce: &(dyn Fn(&Path) + Sync)) -> Self {
        let mut rules = IgnoreRules::default();
        add_ignore_file(&mut rules, Path::new(""), &root.folder.join(".git/info/exclude"));
        visit(root, Path::new(""), rules, announce)
    }

    /// Walks a folder of the project, whatever the `.gitignore` files above it say.
    pub(crate) fn of_folder(root: &Root, folder: &Path) -> Self {
        visit(root, folder, IgnoreRules::default(), &|_| {})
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
        self.repositories.append(&mut other.repositories);
        self.outward_links.append(&mut other.outward_links);
        self.unreadable.append(&mut other.unreadable);
    }
}

#[derive(PartialEq, Eq)]
enum Entry {
    Folder,
    File,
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
        } else {
            (kind.is_symlink() && dunce::canonicalize(folder.join(name)).is_ok_and(is_elsewhere))
                .then_some(Self::OutwardLink)
        }
    }
}

fn visit(root: &Root, folder: &Path, mut rules: IgnoreRules, announce: &(dyn Fn(&Path) + Sync)) -> Walk {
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
    let kept: Vec<_> = wanted.filter(|(entry, path)| !rules.ignores(path, *entry != Entry::File)).collect();

    let subfolders: Vec<_> = kept.iter().filter(|(entry, _)| *entry == Entry::Folder).collect();
    let inner: Vec<_> = subfolders.par_iter().map(|(_, path)| visit(root, path, rules.clone(), announce)).collect();
    let mut inner = inner.into_iter();
    let mut walk = Walk::default();
    for (entry, path) in kept {
        match entry {
            Entry::Folder => walk.append(inner.next().unwrap_or_default()),
            Entry::File => walk.files.push(path),
            Entry::OutwardLink => walk.outward_links.push(path),
        }
    }
    walk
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
