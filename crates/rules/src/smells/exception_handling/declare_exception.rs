//! Replaces a `catch` that only fails the test by a `throws` clause.

use testsniff_model::Method;
use testsniff_model::flow::completes_normally;
use testsniff_syntax::{Kind, Node, Role, Span, tokens};

use super::handlers::only_fails;
use crate::fixes::editor::Editor;
use crate::fixes::layout::{continuation, ends_in_line_comment, indentation, inside, line_break, reindented};
use crate::fixes::moving::{can_leave_block, is_unchecked, throws_out_of};
use crate::fixes::signatures::stands_alone;
use crate::fixes::style::style_of;
use crate::{Fix, Safety};

pub(super) fn declare_exception<'a>(test: Method<'a>, catch: Node<'a>) -> Option<Fix> {
    let statement = catch.parent()?;
    let block = statement.body()?;
    // Any other `catch` that is left would take the exception instead.
    let reaches_framework = throws_out_of(test, statement)
        && catch.following_siblings().all(|next| next.kind() != Kind::Catch)
        && test.expected_exception().is_none();
    // What follows may have been reachable only through the `catch`.
    if !reaches_framework || !only_fails(test, catch.body()?) || !completes_normally(block) {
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
        parameter.children_of_kind(Kind::Type).filter(|&it| !is_covered(it) && !is_unchecked(test.model, it)).collect();
    if missing.is_empty() {
        return Some(());
    }
    if missing.iter().any(|caught| caught.local_class().is_some()) || !stands_alone(test) {
        return None;
    }
    let start = test.node.span().start as usize;
    let last = tokens(&editor.text[start..test.node.body()?.span().start as usize]).last()?;
    let types = missing.iter().map(|caught| caught.text()).collect::<Vec<_>>().join(", ");
    let span = Span::new(start + last.offset..start + last.offset + last.text.len());
    // As a replacement it clashes with another fix's `throws`, which then waits for the next round.
    match declared.clone().next() {
        Some(first) if matches!(&*types, "Exception" | "Throwable") => editor.replace(first.span().to(span), types),
        first => {
            let (comma, added) = if first.is_some() { (",", types) } else { ("", format!("throws {types}")) };
            let line = editor.text[..span.end as usize].rsplit(['\n', '\r']).next()?;
            let gap = match style_of(test.class()).fits(line, &format!("{comma} {added} {{")) {
                true => " ".into(),
                false => line_break(test.node) + &continuation(test.node),
            };
            editor.replace(span, format!("{}{comma}{gap}{added}", last.text));
        }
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
