//! Repeats the annotation of a test or fixture on its override.

use testsniff_model::discovery::LostMark;
use testsniff_model::{Method, spelling};

use super::editor::Editor;
use crate::{Fix, Safety};

/// Only a bare annotation of the framework's own: values and composed annotations may name what is out of reach here.
pub(crate) fn repeat_annotation(method: Method, lost: LostMark) -> Option<Fix> {
    let (written, test) = (lost.mark.written, lost.framework.test_annotation()?);
    let (package, test_name) = test.rsplit_once('.')?;
    let is_plain = written == lost.mark.defining
        && written.arguments().next().is_none()
        && (written.name() == test_name || spelling::is_fixture_annotation(written.name()));
    let mut editor = is_plain.then(|| Editor::new(method))?;
    editor.annotate(method.node, &format!("{package}.{}", written.name()));
    editor.finish(format!("Repeat `@{}`", written.name()), Safety::Unsafe)
}
