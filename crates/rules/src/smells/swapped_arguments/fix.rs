//! Puts the expected and the actual value in order.

use testsniff_model::{Assertion, Method};

use crate::Fix;
use crate::fixes::editor::Editor;
use crate::fixes::layout::has_comment;

pub(crate) fn swap_arguments<'a>(test: Method<'a>, assertion: &Assertion<'a>) -> Option<Fix> {
    // A comment would end up beside the wrong value.
    let (actual, expected) = assertion.actual.zip(assertion.expected).filter(|_| !has_comment(assertion.node))?;
    let mut editor = Editor::new(test);
    editor.replace(actual.span(), expected.text());
    editor.replace(expected.span(), actual.text());
    editor.finish("Swap the two values", test.swap_is_harmless(assertion)?)
}
