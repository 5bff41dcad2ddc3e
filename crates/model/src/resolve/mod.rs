//! Links names to what they refer to, across files.

mod annotations;
mod calls;
mod expressions;
mod hierarchy;
pub(crate) mod kotlin;
mod memo;
mod overloads;
mod top_level;
mod types;
mod usages;

use std::cell::Cell;
use std::ops::Deref;
use std::rc::Rc;

use testsniff_syntax::Node;

pub use annotations::Mark;
pub use calls::{Call, Callee, Code};
pub(crate) use expressions::dotted_parts;
pub use hierarchy::{Lineage, SearchScope, counterpart_in, methods_in};
pub use memo::Memo;
pub(crate) use overloads::MAX_OVERLOADS;
pub use types::{ClassRef, DeclaredIn};

use crate::FileId;
use crate::project::{FileKind, View};

/// What names mean in the [`View`] from one file under analysis.
///
/// Nothing that it works out is shared with other files' analyses, so no verdict can depend on the order in which files
/// are judged.
pub struct Resolver<'a> {
    view: View<'a>,
    production: Cell<Option<FileId>>,
    types: Memo<(Node<'a>, &'a str), ClassRef<'a>>,
    supertypes: Memo<Node<'a>, Rc<[(Node<'a>, ClassRef<'a>)]>>,
    fields: Memo<(Node<'a>, &'a str), Option<Node<'a>>>,
    bare_callees: Memo<(Node<'a>, &'a str, usize), Callee<'a>>,
    top_level_callees: Memo<(Node<'a>, &'a str, Option<usize>, bool), Option<Callee<'a>>>,
    inferred: Memo<Node<'a>, ClassRef<'a>>,
    receivers: Memo<Node<'a>, Option<ClassRef<'a>>>,
    overloads: Memo<(Node<'a>, &'a str, Option<usize>), Rc<overloads::ByFirstType<'a>>>,
    codes: Memo<Node<'a>, Rc<Code<'a>>>,
    /// Shared, as even an empty list is an allocation.
    no_marks: Rc<[Mark<'a>]>,
    marks: Memo<Node<'a>, Rc<[Mark<'a>]>>,
    used_names: Memo<FileId, Rc<usages::UsedNames<'a>>>,
    /// By file, and by whether they are calls.
    references: Memo<(FileId, bool), usages::References<'a>>,
    subclasses: Memo<Node<'a>, Rc<[Node<'a>]>>,
}

impl<'a> Resolver<'a> {
    pub(crate) fn new(view: View<'a>) -> Self {
        Self {
            view,
            production: Cell::default(),
            types: Memo::default(),
            supertypes: Memo::default(),
            fields: Memo::default(),
            bare_callees: Memo::default(),
            top_level_callees: Memo::default(),
            inferred: Memo::default(),
            receivers: Memo::default(),
            overloads: Memo::default(),
            codes: Memo::default(),
            no_marks: Rc::default(),
            marks: Memo::default(),
            used_names: Memo::default(),
            references: Memo::default(),
            subclasses: Memo::default(),
        }
    }

    pub fn production(&self) -> Option<FileId> {
        self.production.get()
    }

    /// Calls resolve differently once the production file is known, so what depends on them is forgotten.
    pub(crate) fn set_production(&self, file: FileId) {
        self.production.set(Some(file));
        self.fields.clear();
        self.bare_callees.clear();
        self.top_level_callees.clear();
        self.inferred.clear();
        self.receivers.clear();
        self.codes.clear();
    }

    /// Whether the file's methods count as helpers of the subject's tests.
    pub fn supplies_helpers(&self, file: FileId) -> bool {
        file == self.subject.file
            || Some(file) != self.production()
                && match self.file_kind(file) {
                    FileKind::TestSourceSet | FileKind::ImportsTestLibrary => true,
                    FileKind::MayDeclareTests => self.stem(file).contains("Test"),
                    FileKind::Production => false,
                }
    }

    fn text(&self, file: FileId) -> &'a str {
        self.content(file).unwrap_or_default()
    }
}

impl<'a> Deref for Resolver<'a> {
    type Target = View<'a>;

    fn deref(&self) -> &View<'a> {
        &self.view
    }
}
