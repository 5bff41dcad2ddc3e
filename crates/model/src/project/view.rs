//! The only way for an analysis to look into a project.

mod build_files;

use std::cell::{OnceCell, RefCell};
use std::cmp::Reverse;
use std::path::Path;
use std::sync::Arc;

use testsniff_syntax::{Depth, Language, Modifiers, Node, Position, Span};

use super::index::{Group, NameHash};
use super::layout::{Nearness, nearness};
use super::source::TreeCell;
use super::{Aspect, Content, FileId, FileKind, Footprint, Project, Skip, Source, Vocabulary};
use crate::Subject;

const MANY_NAMESAKES: usize = 64;

/// A project as one file's analysis sees it. Each answer that an edit could change is recorded in the [`Footprint`].
///
/// The project is private to this module, so nothing can look past the footprint.
pub struct View<'a> {
    project: &'a Project,
    pub subject: Subject,
    subject_cells: &'a SubjectCells,
    footprint: RefCell<Footprint>,
}

/// The subject's text and tree. They can go when its analysis ends, as few others need them.
#[derive(Default)]
pub(crate) struct SubjectCells {
    content: OnceCell<Content>,
    tree: TreeCell,
}

/// What follows from a file's path alone.
impl<'a> View<'a> {
    pub fn path(&self, file: FileId) -> &'a Path {
        self.project.path(file)
    }

    /// The path as text, with `/` between its parts.
    pub fn key(&self, file: FileId) -> &'a str {
        &self.project.entry(file).key
    }

    pub fn stem(&self, file: FileId) -> &'a str {
        self.project.entry(file).stem()
    }

    /// `None` for a file of settings.
    pub fn language(&self, file: FileId) -> Option<Language> {
        self.project.entry(file).language
    }

    /// The start of the path that names the file's module.
    pub fn module(&self, file: FileId) -> &'a str {
        self.project.entry(file).module()
    }

    pub fn is_in_test_source_set(&self, file: FileId) -> bool {
        self.project.entry(file).place.in_test_source_set
    }

    pub(crate) fn nearness(&self, from: FileId, to: FileId) -> Nearness {
        nearness(self.key(from), self.key(to))
    }

    pub(crate) fn nearest(&self, from: FileId, files: impl Iterator<Item = FileId>) -> Option<FileId> {
        files.reduce(|one, other| if self.distance(from, other) < self.distance(from, one) { other } else { one })
    }

    /// It sorts files from the nearest to the farthest, without ties.
    pub(crate) fn distance(&self, from: FileId, to: FileId) -> impl Ord + use<'a> {
        (Reverse(self.nearness(from, to)), self.key(to))
    }
}

/// What one file holds.
impl<'a> View<'a> {
    /// The tree of test code, or the outline of production code.
    pub fn root(&self, file: FileId) -> Result<Node<'a>, &'a Skip> {
        self.note(Aspect::Content(file));
        let tree = match &self.project.summary(file).outline {
            _ if file == self.subject.file => self.subject_source()?.syntax_in(&self.subject_cells.tree),
            Some(outline) => outline.syntax(),
            None => self.project.content(file).as_ref()?.syntax(Depth::Full),
        };
        Ok(tree?.root(file.0))
    }

    /// A node of an outline as it stands in the tree of the whole file, with its body. Any other node is itself.
    ///
    /// The two are not equal, and neither are the declarations around them. It parses the file, so ask last.
    pub fn in_full(&self, node: Node<'a>) -> Option<Node<'a>> {
        let file = FileId::of(node);
        let is_full = file == self.subject.file || node.origin() & FileId::IN_FULL != 0;
        if is_full || self.project.summary(file).outline.is_none() {
            return Some(node);
        }
        self.note(Aspect::Text(file));
        let root = self.project.content(file).as_ref().ok()?.syntax(Depth::Full).ok()?.root(file.0 | FileId::IN_FULL);
        let rank = |inner: Node| inner.parent()?.children().position(|sibling| sibling == inner);
        let ranks: Vec<_> = std::iter::once(node).chain(node.ancestors()).map_while(rank).collect();
        ranks.into_iter().rev().try_fold(root, |outer, rank| outer.children().nth(rank))
    }

    /// Where a span of a node stands, for a message that points there. In an outline, that is the node's name.
    pub fn locate(&self, node: Node<'a>, span: Span) -> Option<(&'a Path, Position, Position)> {
        let (file, full) = (FileId::of(node), self.in_full(node)?);
        let span = if full == node { span } else { full.name_span() };
        self.note(Aspect::Text(file));
        let source = self.source(file).ok()?;
        Some((self.path(file), source.position(span.start), source.position(span.end)))
    }

    /// The whole text. The spans of an outline do not refer to it.
    pub fn content(&self, file: FileId) -> Result<&'a str, &'a Skip> {
        self.note(Aspect::Text(file));
        self.source(file).map(|source| source.text())
    }

    pub fn subject_source(&self) -> Result<&'a Arc<Source>, &'a Skip> {
        self.subject_cells.content.get_or_init(|| self.project.borrow(self.subject.file)).as_ref()
    }

    fn source(&self, file: FileId) -> Result<&'a Arc<Source>, &'a Skip> {
        if file == self.subject.file { self.subject_source() } else { self.project.content(file).as_ref() }
    }

    pub(crate) fn file_kind(&self, file: FileId) -> FileKind {
        if self.is_in_test_source_set(file) {
            return FileKind::TestSourceSet;
        }
        self.note(Aspect::Content(file));
        self.project.summary(file).kind
    }

    /// Read from the text, which is much cheaper than parsing, and right even where the folders do not match.
    pub fn package(&self, file: FileId) -> &'a str {
        self.note(Aspect::Content(file));
        &self.project.summary(file).package
    }

    /// Whether a file declares something of its own name, as a Java file must.
    pub(crate) fn declares_own_name(&self, file: FileId) -> bool {
        self.note(Aspect::Content(file));
        self.project.summary(file).declares_own_name
    }

    pub fn is_in_package(&self, file: FileId, package: &str) -> bool {
        self.package(file) == package
    }
}

/// Which files there are.
impl<'a> View<'a> {
    /// By a source file's name without its extension, or any other's with it. Sorted by path.
    pub fn files_named(&self, stem: &str) -> &'a [FileId] {
        let name = NameHash::of(stem);
        self.note(Aspect::Declarations(name));
        self.project.by_stem.get(&name).map_or(&[], Vec::as_slice)
    }

    /// `folder` is empty or ends with a slash.
    pub fn files_named_in(&self, stem: &str, folder: &str) -> &'a [FileId] {
        self.project.in_folder(self.files_named(stem), folder)
    }

    /// The files that a name may stand for in `from`: all of that name, unless very many modules have their own.
    pub fn files_meant_by(&self, stem: &str, from: FileId) -> &'a [FileId] {
        let all = self.files_named(stem);
        let own = (all.len() > MANY_NAMESAKES).then(|| self.project.in_folder(all, self.module(from)));
        own.filter(|own| !own.is_empty()).unwrap_or(all)
    }

    /// Of the files of a name that are wanted, the one that is nearest to `from`.
    pub fn nearest_named(&self, from: FileId, stem: &str, is_wanted: impl Fn(FileId) -> bool) -> Option<FileId> {
        let mut ranges = self.project.widening_from(from, self.files_named(stem));
        ranges.find_map(|files| self.nearest(from, files.iter().copied().filter(|&file| is_wanted(file))))
    }

    /// The files not named after it that may declare `name` at the top level of `package`, as seen from `place`.
    pub(crate) fn other_files_declaring(&self, place: Node<'a>, package: &str, name: &str) -> Vec<FileId> {
        let (project, name) = (self.project, NameHash::of(name));
        self.note(Aspect::Declarations(name));
        let entry = project.entry(FileId::of(place));
        // Such a class of Java cannot be public.
        let own = (package == place.file().package()).then(|| entry.declaration_groups()).into_iter().flatten();
        let kotlin = project.has_kotlin.then(|| {
            [Group::KotlinPackage(package.rsplit('.').next().unwrap_or(package)), Group::KotlinModule(entry.module())]
        });
        let search =
            |group| project.declarations.files(group, name, &project.entries, |file| project.declarations_in(file));
        let mut files: Vec<_> = own.chain(kotlin.into_iter().flatten()).flat_map(search).copied().collect();
        files.sort_unstable();
        files.dedup();
        files.retain(|&file| self.is_in_package(file, package));
        files
    }

    /// The other test code that may extend, instantiate or name the class, sorted by path.
    pub(crate) fn files_mentioning(&self, class: Node<'a>) -> impl Iterator<Item = FileId> + use<'a> {
        let (project, own, name) = (self.project, FileId::of(class), NameHash::of(class.name()));
        self.note(Aspect::Mentions(name));
        let folder = project.entry(own).folder_name();
        let group = if is_kept_to_folder(class, folder) { Group::Folder(folder) } else { Group::All };
        let files = project.mentions.files(group, name, &project.entries, |file| project.mentions_in(file));
        // Where modules are copies of one pattern, each speaks of its own class.
        let is_repeated = files.len() > MANY_NAMESAKES && self.files_named(self.stem(own)).len() > MANY_NAMESAKES;
        let module = if is_repeated { self.module(own) } else { "" };
        project.in_folder(files, module).iter().copied().filter(move |&file| file != own)
    }

    /// All files of the test source sets. A verdict that reads them is outdated by nearly any edit.
    pub fn test_source_files(&self) -> impl Iterator<Item = FileId> {
        self.note(Aspect::TestSourceFiles);
        self.project.files().filter(|&file| self.is_in_test_source_set(file))
    }
}

impl<'a> View<'a> {
    pub(crate) fn new(project: &'a Project, subject: Subject, subject_cells: &'a SubjectCells) -> Self {
        Self { project, subject, subject_cells, footprint: RefCell::new(Footprint::roomy()) }
    }

    pub fn vocabulary(&self) -> &'a Vocabulary {
        &self.project.vocabulary
    }

    /// Everything that the analysis has looked at so far.
    pub fn take_footprint(&self) -> Footprint {
        self.footprint.take()
    }

    fn note(&self, aspect: Aspect) {
        self.footprint.borrow_mut().add(aspect);
    }
}

/// Whether only its package can name a class, and that package is kept in folders of its name.
fn is_kept_to_folder(class: Node, folder: &str) -> bool {
    let outermost = std::iter::successors(Some(class), |inner| inner.enclosing_class()).last().unwrap_or(class);
    let last_part = class.file().package().rsplit('.').next().filter(|part| !part.is_empty());
    class.file().language() == Language::Java && !outermost.is(Modifiers::PUBLIC) && last_part == Some(folder)
}
