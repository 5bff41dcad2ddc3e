//! In Kotlin a file's name says little, so the declaration that a test is named after is sought first.

use testsniff_syntax::Node;

use super::test_name::TestName;
use crate::{FileId, Model};

/// The file of the class, or else the top-level function, that the test sees under its own name.
pub(super) fn file_declaring_subject<'a>(model: &Model<'a>, root: Node<'a>, name: &'a str) -> Option<FileId> {
    let function = || {
        let mut letters = name.chars();
        let name: String = letters.next()?.to_lowercase().chain(letters).collect();
        let is_near = |&file: &FileId| model.module(file) == model.module(FileId::of(root));
        model.files_in_view_declaring(root, &name).into_iter().find(is_near)
    };
    model.type_named(root, name).file().or_else(|| model.files_named(name).is_empty().then(function)?)
}

/// The class of a production file that the test under analysis is named after.
pub(super) fn subject_in<'a>(model: &Model<'a>, production: Node<'a>) -> Option<Node<'a>> {
    let names = TestName::of(model, model.subject.file).bare_forms();
    names.flat_map(|name| production.members_named(name)).find(|class| class.kind().is_class())
}
