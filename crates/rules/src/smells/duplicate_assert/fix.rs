//! Removes a repeated assertion.

use testsniff_model::{Assertion, Method};

use crate::Fix;
use crate::fixes::editor::{Editor, statement_of};

/// One that comes right after the same assertion.
pub(crate) fn remove_repeat<'a>(test: Method<'a>, repeat: &Assertion<'a>) -> Option<Fix> {
    let statement = statement_of(repeat.node)?;
    let certainty = test.repeat_is_idle(repeat, &test.assertion_in(statement.previous_sibling()?)?)?;
    let mut editor = Editor::new(test);
    editor.delete_statement(statement)?;
    editor.finish("Remove the repeat", certainty)
}
