//! Removes an assertion that cannot fail.

use testsniff_model::{Assertion, Method};

use crate::fixes::editor::{Editor, statement_of};
use crate::{Fix, Safety};

/// `assertTrue(true)` and its like.
pub(crate) fn remove_idle_assertion<'a>(test: Method<'a>, assertion: &Assertion<'a>) -> Option<Fix> {
    let mut editor = Editor::new(test);
    editor.delete_statement(statement_of(assertion.node).filter(|_| test.is_idle(assertion))?)?;
    editor.finish("Remove the assertion", Safety::Safe)
}
