//! The index of a project's files. Files are read and parsed only when something asks for them.

pub(crate) mod build_files;
mod edits;
mod entry;
mod footprint;
pub(crate) mod hints;
mod index;
mod kind;
pub(crate) mod layout;
mod loan;
mod namesakes;
mod resources;
mod skip;
mod source;
mod view;
mod vocabulary;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap};
use testsniff_syntax::{Depth, Language, Node};

use build_files::{BuildFiles, Format};
use entry::{Entry, key_of};
use footprint::Aspect;
pub use footprint::Footprint;
use index::{Group, NameHash, NameIndex};
pub(crate) use kind::FileKind;
pub use resources::is_resource;
pub use skip::Skip;
pub use source::Source;
pub(crate) use view::SubjectCells;
pub use view::View;
pub use vocabulary::Vocabulary;

/// A file of a [`Project`]. It stays the same for a path, also across removal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FileId(u32);

impl FileId {
    /// Set in the origin of a production file's full tree, to tell its nodes from those of the outline.
    const IN_FULL: u32 = 1 << 31;

    pub fn of(node: Node) -> Self {
        Self(node.origin() & !Self::IN_FULL)
    }

    /// Ids count up from 0, so this can index a vector.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A file's text, or why it cannot be had.
pub type Content = Result<Arc<Source>, Skip>;

type Loader = Box<dyn Fn(&Path) -> Content + Send + Sync>;

/// The files under one root, by their paths from that root. It does no I/O of its own.
pub struct Project {
    entries: Vec<Entry>,
    by_path: FxHashMap<PathBuf, FileId>,
    /// Sorted by path.
    by_stem: FxHashMap<NameHash, Vec<FileId>>,
    mentions: NameIndex,
    declarations: NameIndex,
    has_kotlin: bool,
    build_files: BuildFiles,
    loader: Loader,
    vocabulary: Vocabulary,
}

impl Project {
    /// `loader` is called from any thread when a file is first needed. Of production code only the outline is kept, so
    /// it is called once more for the few such files whose text turns out to be needed.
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
            mentions: NameIndex::default(),
            declarations: NameIndex::default(),
            has_kotlin: false,
            build_files: BuildFiles::default(),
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
        path.file_name().and_then(|name| Format::of(name.to_str()?)).is_some()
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

    /// The file's text, which is kept from then on.
    pub fn content(&self, file: FileId) -> &Content {
        self.entry(file).known.content.get_or_init(|| self.read(file))
    }

    /// Why the file's text cannot be had, if it cannot. Unlike [`Project::content`], it keeps no production code.
    pub fn read_error(&self, file: FileId) -> Option<&Skip> {
        let is_readable = self.summary(file).outline.is_some() || self.borrow(file).is_ok();
        if is_readable { None } else { self.content(file).as_ref().err() }
    }

    /// The file's text if it has been read and kept.
    pub fn loaded(&self, file: FileId) -> Option<Arc<Source>> {
        self.in_memory(file)?.ok()
    }

    /// Whether anything has needed the file's syntax.
    pub fn was_parsed(&self, file: FileId) -> bool {
        let outline = self.entry(file).known.summary.get().and_then(|summary| summary.outline.as_ref());
        outline.is_some_and(|outline| outline.was_parsed())
            || self.loaded(file).is_some_and(|it| it.was_parsed())
            || self.entry(file).known.loan.was_parsed()
    }

    /// How deeply a text at `path` is parsed if it is needed, for callers that parse ahead of time.
    pub fn depth_for(path: &Path, source: &Source, vocabulary: &Vocabulary) -> Depth {
        let is_production = !layout::place_of(&key_of(path)).in_test_source_set
            && FileKind::of(source.outline().text(), vocabulary) == FileKind::Production;
        if is_production { Depth::Outline } else { Depth::Full }
    }

    /// Reads and indexes all test code now, which otherwise happens within the first verdict that searches it.
    pub fn index_test_code(&self) {
        self.mentions.files(Group::All, NameHash::of(""), &self.entries, |file| self.mentions_in(file));
    }

    fn entry(&self, file: FileId) -> &Entry {
        &self.entries[file.index()]
    }

    fn make_present(&mut self, path: PathBuf) -> FileId {
        let file = *self.by_path.entry(path).or_insert_with_key(|path| {
            let (file, entry) = (FileId(self.entries.len() as u32), Entry::new(path));
            entry.mention_groups().into_iter().for_each(|group| self.mentions.add_file(file, group));
            entry.declaration_groups().for_each(|group| self.declarations.add_file(file, group));
            self.has_kotlin |= entry.language == Some(Language::Kotlin);
            self.entries.push(entry);
            file
        });
        let entry = &mut self.entries[file.index()];
        if !std::mem::replace(&mut entry.is_present, true) {
            let key = |file: FileId| &self.entries[file.index()].key;
            let stem = NameHash::of(self.entries[file.index()].stem());
            let namesakes = self.by_stem.entry(stem).or_insert_with(|| Vec::with_capacity(1));
            namesakes.insert(namesakes.partition_point(|&other| key(other) < key(file)), file);
            self.index_build_file(file);
        }
        file
    }
}
