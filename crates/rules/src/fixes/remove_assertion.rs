//! Removes an assertion that cannot fail.

use testsniff_model::{Assertion, Method};

use super::editor::{Editor, statement_of};
use crate::{Fix, Safety};

/// `assertTrue(true)` and its like.
pub(crate) fn remove_idle_assertion<'a>(test: Method<'a>, assertion: &Assertion<'a>) -> Option<Fix> {
    let mut editor = Editor::new(test);
    editor.delete_statement(statement_of(assertion.node).filter(|_| test.is_idle(assertion))?)?;
    editor.finish("Remove the assertion", Safety::Safe)
}

/// One that comes right after the same assertion.
pub(crate) fn remove_repeat<'a>(test: Method<'a>, repeat: &Assertion<'a>) -> Option<Fix> {
    let statement = statement_of(repeat.node)?;
    let certainty = test.repeat_is_idle(repeat, &test.assertion_in(statement.previous_sibling()?)?)?;
    let mut editor = Editor::new(test);
    editor.delete_statement(statement)?;
    editor.finish("Remove the repeat", certainty)
}
