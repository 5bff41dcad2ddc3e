//! Removes a print that nothing reads.

use testsniff_model::flow::{Effect, effect_as_text, failing_frame_of, is_print, loops_around, uses};
use testsniff_model::types::{constant_of, literal_value, type_of};
use testsniff_model::{Method, Model};
use testsniff_syntax::{Kind, Node, Role};

use super::capture::may_capture_console;
use crate::fixes::editor::{Editor, statement_of};
use crate::fixes::moving::catches_around;
use crate::{Fix, Safety};

pub(super) fn remove_print<'a>(test: Method<'a>, print: Node<'a>) -> Option<Fix> {
    let statement = statement_of(print)?;
    let block = statement.parent()?;
    let prints =
        |other: Node<'a>| other.kind() == Kind::ExpressionStatement && other.children().all(|it| is_print(test, it));
    let mut editor = Editor::new(test);
    // An empty test, branch, loop or `catch` is no better.
    if block.children_as(statement.role()).all(prints)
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
    let effect = print.arguments().map(|argument| effect_as_text(model, argument)).max().unwrap_or(Effect::None);
    let is_in_test = failing_frame_of(print) == Some(test.node);
    if effect == Effect::None && takes_its_values {
        return Some(if is_in_test { Safety::Safe } else { Safety::Unsafe });
    }
    // Where an exception is awaited, the print may be what throws it.
    let is_awaited = !is_in_test || catches_around(print).next().is_some() || test.expected_exception().is_some();
    (effect != Effect::Any && !is_awaited).then_some(Safety::Unsafe)
}

/// Whether a loop ends whatever other threads do: it goes through elements, or compares a counter with a limit.
fn is_bounded<'a>(model: &Model<'a>, statement: Node<'a>) -> bool {
    let is_own = |side: Node<'a>| {
        side.local_variable().is_some() && type_of(model, side).is_primitive() || constant_of(model, side).is_some()
    };
    // Only the loop's own update changes it, and the limit does not move with it.
    let is_counter = |side: Node<'a>| {
        let Some(counter) = side.local_variable().filter(|_| statement.kind() == Kind::For) else { return false };
        let is_update = |it: Node| it.kind() == Kind::Update && it.parent() == Some(statement);
        let is_in_limit = |at: Node| at != side && side.parent().is_some_and(|condition| condition.contains(at));
        let uses = uses(model, counter);
        let mut writes = uses.iter().filter(|used| used.writes && statement.contains(used.at));
        writes.next().is_some_and(|write| write.at.parent().is_some_and(is_update))
            && writes.next().is_none()
            && !uses.iter().any(|used| is_in_limit(used.at))
    };
    let compares = |it: Node<'a>| {
        matches!(it.name(), "<" | "<=" | ">" | ">=")
            && (it.children().any(is_counter) || it.children().all(is_own) && !may_stall(statement))
    };
    // A loop that can be left early may be polling, with its limit as a time-out.
    !statement.subtree().any(|part| matches!(part.kind(), Kind::Break | Kind::Return))
        && (statement.kind() == Kind::ForEach || statement.child(Role::Condition).is_some_and(compares))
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
