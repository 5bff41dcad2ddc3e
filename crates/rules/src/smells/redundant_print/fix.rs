//! Removes a print that nothing reads.

use testsniff_model::flow::{Effect, effect_as_text, failing_frame_of, is_print, loops_around};
use testsniff_model::types::{constant_of, literal_value, type_of};
use testsniff_model::{Method, Model};
use testsniff_syntax::{Kind, Node, Role};

use super::capture::may_capture_console;
use crate::fixes::editor::{Editor, statement_of};
use crate::{Fix, Safety};

pub(super) fn remove_print<'a>(test: Method<'a>, print: Node<'a>) -> Option<Fix> {
    let statement = statement_of(print)?;
    let block = statement.parent()?;
    let prints =
        |other: Node<'a>| other.kind() == Kind::ExpressionStatement && other.children().all(|it| is_print(test, it));
    let mut editor = Editor::new(test);
    // An empty test, branch, loop or `catch` is no better.
    if block.children().all(prints)
        || editor.would_leave_variable_unread(statement, |read| read.ancestors().any(prints))
    {
        return None;
    }
    editor.delete_statement(statement)?;
    editor.finish("Remove the print", safety(test, print).filter(|_| !may_capture_console(test.class()))?)
}

/// How sure it is that the print does nothing but show text.
fn safety<'a>(test: Method<'a>, print: Node<'a>) -> Option<Safety> {
    let model = test.model;
    let is_name = |part: Node| matches!(part.kind(), Kind::Name | Kind::FieldAccess);
    // `write` declares a checked exception, which a `catch` around it may need.
    if print.kind() != Kind::Call
        || print.name() == "write"
        || !print.receiver().is_none_or(|it| it.subtree().all(is_name))
    {
        return None;
    }
    let takes_its_values = matches!(print.name(), "print" | "println") || fits_format(model, print) == Some(true);
    // A print takes a lock, and without one a loop may never see what another thread writes.
    if !loops_around(print).all(|it| is_bounded(model, it)) {
        return None;
    }
    match print.arguments().map(|argument| effect_as_text(model, argument)).max() {
        Some(Effect::Any) => None,
        None | Some(Effect::None) if takes_its_values && failing_frame_of(print) == Some(test.node) => {
            Some(Safety::Safe)
        }
        _ => Some(Safety::Unsafe),
    }
}

/// Whether a loop ends whatever other threads do: it goes through elements, or compares a counter with a limit.
fn is_bounded<'a>(model: &Model<'a>, statement: Node<'a>) -> bool {
    let is_own = |side: Node<'a>| {
        side.local_variable().is_some() && type_of(model, side).is_primitive() || constant_of(model, side).is_some()
    };
    let is_counter = |side: Node| {
        let counts = |part: Node| part.kind() == Kind::Update && part.children().all(|it| it.name() == side.name());
        statement.kind() == Kind::For && statement.children().any(counts)
    };
    let compares = |it: Node<'a>| {
        matches!(it.name(), "<" | "<=" | ">" | ">=")
            && (it.children().any(is_counter) || it.children().all(is_own) && !may_stall(statement))
    };
    statement.kind() == Kind::ForEach || statement.child(Role::Condition).is_some_and(compares)
}

/// An assignment or a branch may make the counter depend on shared state.
fn may_stall(statement: Node) -> bool {
    statement.subtree().any(|part| matches!(part.kind(), Kind::Assignment | Kind::If | Kind::Switch))
}

/// Whether the first argument is a literal format that cannot refuse the others.
fn fits_format<'a>(model: &Model<'a>, print: Node<'a>) -> Option<bool> {
    let mut values = print.arguments();
    let format = literal_value(values.next()?)?;
    let mut characters = format.as_text()?.chars();
    while characters.any(|character| character == '%') {
        match characters.next()? {
            '%' | 'n' => {}
            's' if values.next().is_some() => {}
            'd' if type_of(model, values.next()?).unboxed()?.is_whole_number() => {}
            _ => return Some(false),
        }
    }
    Some(true)
}
