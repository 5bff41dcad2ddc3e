//! Finds the project that encloses a path.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use testsniff_model::Language;

pub const REPOSITORY_MARKS: &[&str] = &[".git", ".hg", ".jj"];

pub const BUILD_FILES: &[&str] = &[
    "pom.xml",
    "build.gradle",
    "build.gradle.kts",
    "settings.gradle",
    "settings.gradle.kts",
    "build.xml",
    "build.sbt",
    "MODULE.bazel",
    "WORKSPACE.bazel",
];

/// The top folder of a project.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Root {
    /// Absolute, with links resolved.
    pub folder: PathBuf,
    /// Set for a lone file in no project. Its folder may be a home folder, so only its neighbours are looked at.
    pub is_shallow: bool,
}

impl Root {
    pub fn at(folder: &Path) -> Self {
        Self { folder: folder.into(), is_shallow: false }
    }

    fn beside_lone_file(folder: &Path) -> Self {
        Self { folder: folder.into(), is_shallow: true }
    }

    /// The folder's name, which tsDetect calls the app.
    pub fn name(&self) -> String {
        self.folder.file_name().unwrap_or_default().to_string_lossy().into()
    }
}

/// The absolute form of an existing path, with links resolved. A link to a file stays where it is.
pub fn locate(path: &Path) -> io::Result<PathBuf> {
    Locator::default().locate(path)
}

/// As [`locate`], for a file that need not exist yet.
pub fn locate_planned(path: &Path) -> PathBuf {
    let below_existing = |start: &Path| {
        let rest = path.strip_prefix(start).ok()?;
        Some(locate(&Path::new(".").join(start)).ok()?.iter().chain(rest).collect())
    };
    path.ancestors().find_map(below_existing).unwrap_or_else(|| path.into())
}

/// For many paths: resolving a folder costs a system call for each of its parts, so it is done once.
#[derive(Default)]
pub(crate) struct Locator {
    folders: FxHashMap<OsString, PathBuf>,
}

impl Locator {
    pub fn locate(&mut self, path: &Path) -> io::Result<PathBuf> {
        let (false, Some(folder), Some(name)) = (path.metadata()?.is_dir(), path.parent(), path.file_name()) else {
            return dunce::canonicalize(path);
        };
        if !self.folders.contains_key(folder.as_os_str()) {
            self.folders.insert(folder.into(), dunce::canonicalize(Path::new(".").join(folder))?);
        }
        Ok(self.folders[folder.as_os_str()].join(name))
    }
}

/// The folder that holds `src/SET/java` or `src/SET/kotlin`, where a path is laid out that way.
fn module_around(folder: &Path) -> Option<&Path> {
    let holds_code = |folder: &&Path| Language::ALL.iter().any(|language| folder.ends_with(language.id()));
    let mut above_sets = folder.ancestors().filter(holds_code).filter_map(|it| it.parent()?.parent());
    above_sets.find(|it| it.ends_with("src"))?.parent()
}

#[derive(Clone)]
enum Enclosure {
    Repository(PathBuf),
    Build(PathBuf),
    Nothing,
}

/// Finds roots, and remembers what it saw in each folder. Paths given to it come from [`locate`].
#[derive(Default)]
pub struct RootFinder {
    seen: FxHashMap<PathBuf, Enclosure>,
}

impl RootFinder {
    /// The nearest repository root, else the outermost folder with a build file.
    pub fn enclosing(&mut self, folder: &Path) -> Option<Root> {
        match self.enclosure(folder) {
            Enclosure::Repository(root) | Enclosure::Build(root) => Some(Root::at(&root)),
            Enclosure::Nothing => None,
        }
    }

    /// The enclosing project, else the file's own folder.
    pub fn of_file(&mut self, file: &Path) -> Root {
        let folder = file.parent().unwrap_or(file);
        self.enclosing(folder).unwrap_or_else(|| Root::beside_lone_file(folder))
    }

    /// The project of a file in a list. Outside a repository, the row's `app` tells which folder was mapped.
    pub(crate) fn of_listed_file(&mut self, file: &Path, app: &str, working_folder: &Path) -> Root {
        let folder = file.parent().unwrap_or(file);
        // A list holds only text, and its cells are trimmed.
        let is_app = |folder: &&Path| folder.file_name().is_some_and(|name| name.to_string_lossy().trim_end() == app);
        let named = match self.enclosure(folder) {
            Enclosure::Repository(_) => None,
            Enclosure::Build(root) => root.ancestors().find(is_app).map(Root::at),
            // The outermost, as a package is often named after its project; but rather not above the working folder.
            Enclosure::Nothing => {
                let candidates = folder.ancestors().filter(is_app);
                let within_reach = candidates.clone().filter(|folder| folder.starts_with(working_folder)).last();
                within_reach.or_else(|| candidates.last()).or_else(|| module_around(folder)).map(Root::at)
            }
        };
        named.unwrap_or_else(|| self.of_file(file))
    }

    fn enclosure(&mut self, folder: &Path) -> Enclosure {
        if let Some(known) = self.seen.get(folder) {
            return known.clone();
        }
        let holds = |names: &[&str]| names.iter().any(|name| folder.join(name).exists());
        let found = match holds(REPOSITORY_MARKS) {
            true => Enclosure::Repository(folder.into()),
            false => match folder.parent().map_or(Enclosure::Nothing, |parent| self.enclosure(parent)) {
                Enclosure::Nothing if holds(BUILD_FILES) => Enclosure::Build(folder.into()),
                outer => outer,
            },
        };
        self.seen.insert(folder.into(), found.clone());
        found
    }
}
