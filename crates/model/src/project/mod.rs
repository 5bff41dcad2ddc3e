//! The index of a project's Java files. Files are read and parsed only when something asks for them.

mod footprint;
pub(crate) mod hints;
pub(crate) mod layout;
mod mentions;
mod skip;
mod source;
mod vocabulary;

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use rustc_hash::{FxBuildHasher, FxHashMap};
use testsniff_syntax::{Depth, Node, package_of};

pub(crate) use footprint::Aspect;
pub use footprint::Footprint;
pub(crate) use hints::mention_hash;
use layout::Place;
use mentions::Mentions;
pub use skip::Skip;
pub use source::Source;
pub use vocabulary::Vocabulary;

/// A file of a [`Project`]. It stays the same for a path, also across removal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FileId(u32);

impl FileId {
    pub fn of(node: Node) -> Self {
        Self(node.origin())
    }

    /// Ids count up from 0, so this can index a vector.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A file's text, or why it cannot be had.
pub type Content = Result<Arc<Source>, Skip>;

type Loader = Box<dyn Fn(&Path) -> Content + Send + Sync>;

/// The Java files under one root, by their paths from that root. It does no I/O of its own.
pub struct Project {
    entries: Vec<Entry>,
    by_path: FxHashMap<PathBuf, FileId>,
    by_stem: FxHashMap<Box<str>, Vec<FileId>>,
    mentions: Mentions,
    loader: Loader,
    vocabulary: Vocabulary,
}

struct Entry {
    path: PathBuf,
    /// The path as text, with `/` between its parts.
    key: Box<str>,
    place: Place,
    is_present: bool,
    content: OnceLock<Content>,
    kind: OnceLock<FileKind>,
    package: OnceLock<String>,
    mentions: OnceLock<Vec<u64>>,
}

/// How near a file stands to the tests, as far as its path and a glance at its text can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    TestSourceSet,
    ImportsTestLibrary,
    MayDeclareTests,
    Production,
}

impl Entry {
    fn stem(&self) -> &str {
        let name = &self.key[self.key.bytes().rposition(|byte| byte == b'/').map_or(0, |slash| slash + 1)..];
        name.strip_suffix(".java").or_else(|| name.strip_suffix(".kt")).unwrap_or(name)
    }

    fn folder_name(&self) -> &str {
        self.key.rsplit('/').nth(1).unwrap_or_default()
    }
}

impl Project {
    /// `loader` is called at most once for a path, from any thread, when the file is first needed.
    pub fn new(
        paths: impl IntoIterator<Item = PathBuf>,
        loader: impl Fn(&Path) -> Content + Send + Sync + 'static,
        vocabulary: Vocabulary,
    ) -> Self {
        let paths = paths.into_iter();
        let count = paths.size_hint().0;
        let mut project = Self {
            entries: Vec::with_capacity(count),
            by_path: FxHashMap::with_capacity_and_hasher(count, FxBuildHasher),
            by_stem: FxHashMap::with_capacity_and_hasher(count, FxBuildHasher),
            mentions: Mentions::default(),
            loader: Box::new(loader),
            vocabulary,
        };
        for path in paths {
            project.make_present(path);
        }
        project
    }

    /// A project whose files all come through [`Project::put`].
    pub fn empty(vocabulary: Vocabulary) -> Self {
        Self::new([], |_| Err(Skip::new("not part of the project")), vocabulary)
    }

    /// Whether a file that is not Java belongs in a project, because it says how the tests are run. It gets no verdict.
    pub fn is_settings_file(path: &Path) -> bool {
        path.file_name().is_some_and(|name| crate::library::PLATFORM_SETTINGS.iter().any(|known| name == *known))
    }

    /// Adds or replaces a file, and returns what that touched.
    pub fn put(&mut self, path: &Path, content: Content) -> Footprint {
        self.replace(path, Some(content))
    }

    /// Removes a file, and returns what that touched.
    pub fn remove(&mut self, path: &Path) -> Footprint {
        self.replace(path, None)
    }

    pub fn files(&self) -> impl Iterator<Item = FileId> {
        (0..self.entries.len() as u32).map(FileId).filter(|&file| self.entry(file).is_present)
    }

    pub fn file(&self, path: &Path) -> Option<FileId> {
        self.by_path.get(path).copied().filter(|&file| self.entry(file).is_present)
    }

    pub fn path(&self, file: FileId) -> &Path {
        &self.entry(file).path
    }

    pub fn content(&self, file: FileId) -> &Content {
        let entry = self.entry(file);
        entry.content.get_or_init(|| (self.loader)(&entry.path))
    }

    /// The file's text if something has needed it already.
    pub fn loaded(&self, file: FileId) -> Option<&Arc<Source>> {
        self.entry(file).content.get()?.as_ref().ok()
    }

    /// How deeply a text at `path` is parsed if it is needed, for callers that parse ahead of time.
    pub fn depth_for(path: &Path, source: &Source, vocabulary: &Vocabulary) -> Depth {
        kind_of(layout::place_of(&key_of(path)), || Some(source), vocabulary).depth()
    }

    pub(crate) fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    pub(crate) fn key(&self, file: FileId) -> &str {
        &self.entry(file).key
    }

    pub(crate) fn stem(&self, file: FileId) -> &str {
        self.entry(file).stem()
    }

    pub(crate) fn folder_name(&self, file: FileId) -> &str {
        self.entry(file).folder_name()
    }

    pub(crate) fn module(&self, file: FileId) -> &str {
        &self.key(file)[..self.entry(file).place.module_length]
    }

    pub(crate) fn is_in_test_source_set(&self, file: FileId) -> bool {
        self.entry(file).place.in_test_source_set
    }

    pub(crate) fn file_kind(&self, file: FileId) -> FileKind {
        let entry = self.entry(file);
        *entry.kind.get_or_init(|| kind_of(entry.place, || self.content(file).as_deref().ok(), &self.vocabulary))
    }

    pub(crate) fn package(&self, file: FileId) -> &str {
        let text = || self.content(file).as_ref().map_or("", |source| source.text());
        self.entry(file).package.get_or_init(|| package_of(text()))
    }

    pub(crate) fn root(&self, file: FileId) -> Result<Node<'_>, &Skip> {
        Ok(self.content(file).as_ref()?.syntax(self.file_kind(file).depth())?.root(file.0))
    }

    /// In no particular order, as for [`Project::files_mentioning`].
    pub(crate) fn files_named(&self, stem: &str) -> &[FileId] {
        self.by_stem.get(stem).map_or(&[], Vec::as_slice)
    }

    fn entry(&self, file: FileId) -> &Entry {
        &self.entries[file.index()]
    }

    fn make_present(&mut self, path: PathBuf) -> FileId {
        let file = *self.by_path.entry(path).or_insert_with_key(|path| {
            let key = key_of(path);
            let place = layout::place_of(&key);
            let (content, kind, package, mentions) = Default::default();
            let entry = Entry { path: path.clone(), key, place, is_present: false, content, kind, package, mentions };
            let file = FileId(self.entries.len() as u32);
            self.mentions.add_file(file, entry.folder_name());
            self.entries.push(entry);
            file
        });
        let entry = &mut self.entries[file.index()];
        if !std::mem::replace(&mut entry.is_present, true) {
            self.by_stem.entry(entry.stem().into()).or_default().push(file);
        }
        file
    }

    fn replace(&mut self, path: &Path, content: Option<Content>) -> Footprint {
        let mut touched = Footprint::default();
        let existing = self.file(path);
        let file = self.make_present(path.to_owned());
        touched.add(Aspect::Text(file));
        if !matches!(&content, Some(Ok(new)) if self.keeps_outline(file, new)) {
            touched.add(Aspect::Content(file));
        }
        let entry = &mut self.entries[file.index()];
        if existing.is_some() != content.is_some() {
            touched.add(Aspect::FilesNamed(entry.stem()));
        }
        entry.is_present = content.is_some();
        entry.content = content.map_or_else(OnceLock::new, OnceLock::from);
        entry.kind = OnceLock::new();
        entry.package = OnceLock::new();
        let old_mentions = entry.mentions.take().unwrap_or_default();
        if !entry.is_present
            && let Some(namesakes) = self.by_stem.get_mut(entry.stem())
        {
            namesakes.retain(|&other| other != file);
        }
        self.reindex_mentions(file, &old_mentions, &mut touched);
        touched
    }

    /// Whether the file is production code that has been parsed, and stays so with the same declarations.
    fn keeps_outline(&self, file: FileId, new: &Source) -> bool {
        let entry = self.entry(file);
        let is_production = |source| kind_of(entry.place, || Some(source), &self.vocabulary) == FileKind::Production;
        self.loaded(file).is_some_and(|old| {
            let is_comparable = old.was_parsed() && self.file_kind(file) == FileKind::Production && is_production(new);
            is_comparable
                && matches!((old.syntax(Depth::Outline), new.syntax(Depth::Outline)),
                    (Ok(old), Ok(new)) if old.declares_the_same_as(new))
        })
    }
}

impl FileKind {
    fn depth(self) -> Depth {
        if self == Self::Production { Depth::Outline } else { Depth::Full }
    }
}

fn kind_of<'a>(place: Place, source: impl FnOnce() -> Option<&'a Source>, vocabulary: &Vocabulary) -> FileKind {
    if place.in_test_source_set {
        return FileKind::TestSourceSet;
    }
    match source().map(Source::text) {
        Some(text) if hints::imports_test_library(text) => FileKind::ImportsTestLibrary,
        Some(text) if hints::may_declare_tests(text, vocabulary) => FileKind::MayDeclareTests,
        _ => FileKind::Production,
    }
}

fn key_of(path: &Path) -> Box<str> {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/").into()
}
