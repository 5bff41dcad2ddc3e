//! Replaces a `catch` that only fails the test by a `throws` clause.

use testsniff_model::Method;
use testsniff_model::mending::{can_leave_block, completes_normally};
use testsniff_syntax::{Kind, Node, Role, Span, tokens};

use crate::fixes::editor::Editor;
use crate::fixes::layout::{ends_in_line_comment, indentation, inside, reindented};
use crate::{Fix, Safety};

pub(super) fn declare_exception<'a>(test: Method<'a>, catch: Node<'a>) -> Option<Fix> {
    let statement = catch.parent()?;
    let block = statement.body()?;
    // Any other `catch` that is left would take the exception instead.
    let reaches_framework = test.runs_directly(statement)
        && catch.following_siblings().all(|next| next.kind() != Kind::Catch)
        && test.catches_around(statement).next().is_none()
        && test.expected_exception().is_none();
    // What follows may have been reachable only through the `catch`.
    if !reaches_framework || !test.only_fails(catch.body()?) || !completes_normally(block) {
        return None;
    }
    let mut editor = Editor::new(test);
    declare(&mut editor, test, catch.children_of_kind(Kind::Variable).next()?)?;
    if statement.children().count() > 2 {
        let clause = Span { start: catch.previous_sibling()?.span().end, end: catch.span().end };
        catch.file().comments_in(Span { end: catch.span().start, ..clause }).is_empty().then_some(())?;
        editor.replace(clause, "");
    } else {
        unwrap(&mut editor, statement, block)?;
    }
    editor.finish("Let the exception fail the test", Safety::Unsafe)
}

/// Adds the checked types of a `catch` parameter that the method does not declare yet.
fn declare<'a>(editor: &mut Editor, test: Method<'a>, parameter: Node<'a>) -> Option<()> {
    let declared = test.node.children_as(Role::Throws);
    let is_covered = |caught: Node| {
        let covers = |it: Node| it.name() == "Throwable" || it.name() == "Exception" && caught.name() != "Throwable";
        declared.clone().any(|it| covers(it) || it.reads_like(caught))
    };
    let missing: Vec<_> =
        parameter.children_of_kind(Kind::Type).filter(|&it| !is_covered(it) && !test.is_unchecked(it)).collect();
    if missing.is_empty() {
        return Some(());
    }
    if missing.iter().any(|caught| caught.local_class().is_some()) || !test.stands_alone() {
        return None;
    }
    let start = test.node.span().start as usize;
    let last = tokens(&editor.text[start..test.node.body()?.span().start as usize]).last()?;
    let types = missing.iter().map(|caught| caught.text()).collect::<Vec<_>>().join(", ");
    let span = Span::new(start + last.offset..start + last.offset + last.text.len());
    // As a replacement it clashes with another fix's `throws`, which then waits for the next round.
    match declared.clone().next() {
        Some(first) if matches!(&*types, "Exception" | "Throwable") => editor.replace(first.span().to(span), types),
        Some(_) => editor.replace(span, format!("{}, {types}", last.text)),
        None => editor.replace(span, format!("{} throws {types}", last.text)),
    }
    Some(())
}

/// Puts the block's code in place of its `try`. The comments of the `catch` go with it.
fn unwrap(editor: &mut Editor, statement: Node, block: Node) -> Option<()> {
    let first = block.children().next().filter(|_| can_leave_block(block, statement))?;
    let code = reindented(&editor.text[inside(block).range()], indentation(first), indentation(statement));
    editor.replace_statement(statement, &[code], ends_in_line_comment(block, inside(block)));
    Some(())
}
