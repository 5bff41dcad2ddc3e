//! Asserts on the result of a wait.

use testsniff_model::Method;
use testsniff_syntax::Node;

use crate::fixes::editor::Editor;
use crate::{Fix, Safety};

pub(super) fn assert_result<'a>(test: Method<'a>, wait: Node<'a>) -> Option<Fix> {
    let mut editor = Editor::new(test);
    editor.assert_boolean(wait, true)?;
    editor.finish("Assert that the wait did not time out", Safety::Unsafe)
}
