//! Links names to what they refer to, across files.

mod annotations;
mod calls;
mod expressions;
mod hierarchy;
mod memo;
mod overloads;
mod settings;
mod types;
mod usages;

use std::cell::{Cell, RefCell};
use std::path::Path;
use std::rc::Rc;

use testsniff_syntax::{Modifiers, Node, Position, Span};

pub use annotations::Mark;
pub use calls::{Call, Callee, Code};
pub use hierarchy::{Lineage, SearchScope, counterpart_in, methods_in};
pub use memo::Memo;
pub use types::{DeclaredIn, Type};

use crate::project::{Aspect, FileKind, mention_hash};
use crate::{FileId, Footprint, Project, Skip, Subject};

/// The view of a project from one file under analysis.
///
/// Every look into the project goes through here and is recorded in the [`Footprint`]. Nothing that it works out is
/// shared with other files' analyses, so no verdict can depend on the order in which files are judged.
pub struct Resolver<'a> {
    pub(crate) project: &'a Project,
    pub subject: Subject,
    production: Cell<Option<FileId>>,
    footprint: RefCell<Footprint>,
    roots: Memo<FileId, Result<Node<'a>, &'a Skip>>,
    types: Memo<(Node<'a>, &'a str), Type<'a>>,
    supertypes: Memo<Node<'a>, Rc<[(Node<'a>, Type<'a>)]>>,
    fields: Memo<(Node<'a>, &'a str), Option<Node<'a>>>,
    bare_callees: Memo<(Node<'a>, &'a str, usize), Callee<'a>>,
    codes: Memo<Node<'a>, Rc<Code<'a>>>,
    marks: Memo<Node<'a>, Rc<[Mark<'a>]>>,
    used_names: Memo<FileId, Rc<usages::UsedNames<'a>>>,
    references: Memo<FileId, Rc<usages::References<'a>>>,
    subclasses: Memo<Node<'a>, Rc<[Node<'a>]>>,
}

impl<'a> Resolver<'a> {
    pub fn new(project: &'a Project, subject: Subject) -> Self {
        Self {
            project,
            subject,
            production: Cell::default(),
            footprint: RefCell::default(),
            roots: Memo::default(),
            types: Memo::default(),
            supertypes: Memo::default(),
            fields: Memo::default(),
            bare_callees: Memo::default(),
            codes: Memo::default(),
            marks: Memo::default(),
            used_names: Memo::default(),
            references: Memo::default(),
            subclasses: Memo::default(),
        }
    }

    /// Everything that the analysis has looked at so far.
    pub fn take_footprint(&self) -> Footprint {
        self.footprint.take()
    }

    pub fn production(&self) -> Option<FileId> {
        self.production.get()
    }

    /// Calls resolve differently once the production file is known, so what rests on them is forgotten.
    pub(crate) fn set_production(&self, file: FileId) {
        self.production.set(Some(file));
        self.fields.clear();
        self.bare_callees.clear();
        self.codes.clear();
    }

    pub fn root(&self, file: FileId) -> Result<Node<'a>, &'a Skip> {
        self.roots.get(file, || {
            self.note(Aspect::Content(file));
            self.project.root(file)
        })
    }

    pub(crate) fn file_kind(&self, file: FileId) -> FileKind {
        // The path alone decides for a test source set.
        if !self.project.is_in_test_source_set(file) {
            self.note(Aspect::Content(file));
        }
        self.project.file_kind(file)
    }

    /// Whether the file's methods count as helpers of the subject's tests.
    pub fn supplies_helpers(&self, file: FileId) -> bool {
        file == self.subject.file
            || Some(file) != self.production()
                && match self.file_kind(file) {
                    FileKind::TestSourceSet | FileKind::ImportsTestLibrary => true,
                    FileKind::MayDeclareTests => self.project.stem(file).contains("Test"),
                    FileKind::Production => false,
                }
    }

    pub fn is_in_test_source_set(&self, file: FileId) -> bool {
        self.project.is_in_test_source_set(file)
    }

    /// Where a span of a node's file stands, for a message that points there.
    pub fn locate(&self, node: Node<'a>, span: Span) -> Option<(&'a Path, Position, Position)> {
        let file = FileId::of(node);
        self.note(Aspect::Text(file));
        let source = self.project.content(file).as_ref().ok()?;
        Some((self.project.path(file), source.position(span.start), source.position(span.end)))
    }

    pub fn files_named(&self, stem: &str) -> &'a [FileId] {
        self.note(Aspect::FilesNamed(stem));
        self.project.files_named(stem)
    }

    /// The other test code that may extend, instantiate or name the class, sorted by path.
    fn files_mentioning(&self, class: Node<'a>) -> Vec<FileId> {
        let name = mention_hash(class.name());
        self.note(Aspect::Mentions(name));
        let beside = self.is_kept_to_folder(class).then(|| FileId::of(class));
        let mut files = self.project.files_mentioning(name, beside).to_vec();
        files.retain(|&file| file != FileId::of(class));
        files.sort_unstable_by_key(|&file| self.project.key(file));
        files
    }

    /// Whether only its package can name a class, and that package is kept in folders of its name.
    fn is_kept_to_folder(&self, class: Node<'a>) -> bool {
        let outermost = std::iter::successors(Some(class), |inner| inner.enclosing_class()).last().unwrap_or(class);
        let last_part = class.file().package().rsplit('.').next().filter(|part| !part.is_empty());
        !outermost.is(Modifiers::PUBLIC) && last_part == Some(self.project.folder_name(FileId::of(class)))
    }

    pub fn content(&self, file: FileId) -> Result<&'a str, &'a Skip> {
        self.note(Aspect::Text(file));
        self.project.content(file).as_ref().map(|source| source.text())
    }

    fn text(&self, file: FileId) -> &'a str {
        self.content(file).unwrap_or_default()
    }

    fn note(&self, aspect: Aspect) {
        self.footprint.borrow_mut().add(aspect);
    }
}
