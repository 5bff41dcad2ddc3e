//! Removes a print that nothing reads.

use testsniff_model::Method;
use testsniff_syntax::{Kind, Node};

use crate::Fix;
use crate::fixes::editor::{Editor, statement_of};

pub(crate) fn remove_print<'a>(test: Method<'a>, print: Node<'a>) -> Option<Fix> {
    let statement = statement_of(print)?;
    let block = statement.parent()?;
    let is_print =
        |other: Node<'a>| other.kind() == Kind::ExpressionStatement && other.children().all(|call| test.is_print(call));
    // An empty branch, loop or `catch` is no better, and an empty loop that waits for a field may never see it change.
    if Some(block) != test.node.body() && block.children().all(is_print) {
        return None;
    }
    let mut editor = Editor::new(test);
    editor.delete_statement(statement)?;
    editor.finish("Remove the print", test.print_is_idle(print)?)
}
