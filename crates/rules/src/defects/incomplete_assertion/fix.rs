//! Finishes an assertion that was only begun.

use testsniff_model::Method;
use testsniff_model::flow::completes_normally;
use testsniff_model::types::type_of;
use testsniff_syntax::{Kind, Node};

use super::Incomplete;
use crate::fixes::editor::Editor;
use crate::{Fix, Safety};

pub(super) fn complete_assertion<'a>(method: Method<'a>, incomplete: &Incomplete<'a>) -> Option<Fix> {
    let mut editor = Editor::new(method);
    let title = match *incomplete {
        Incomplete::Chain(end) => {
            let assertions = method.assertions();
            let assertion = assertions.iter().find(|it| it.node == end && it.steps.len() == 1)?;
            assertion
                .actual
                .filter(|&actual| assertion.operands.len() == 1 && type_of(method.model, actual).is_boolean())?;
            editor.insert(end.span().end, ".isTrue()");
            "End it with `isTrue()`"
        }
        // `isEqualTo(null)` is ambiguous for some types.
        Incomplete::Equals(end) if end.arguments().all(|other| other.kind() != Kind::Null) => {
            editor.replace(end.name_span(), "isEqualTo");
            "Compare with `isEqualTo`"
        }
        Incomplete::Soft { collector, .. } => {
            editor.add_statement_after(last_use(method, collector)?, &format!("{}.assertAll();", collector.name()));
            "Collect the failures with `assertAll()`"
        }
        _ => return None,
    };
    editor.finish(title, Safety::Unsafe)
}

/// The last statement that uses the collector, in the block that declares it or, for a field, in the test.
fn last_use<'a>(method: Method<'a>, collector: Node<'a>) -> Option<Node<'a>> {
    let block = match collector.is_field() {
        true => method.node.body().filter(|_| method.is_test())?,
        false => collector.parent()?.parent().filter(|block| block.kind() == Kind::Block)?,
    };
    let is_namesake =
        |node: Node| node.kind() == Kind::Variable && node != collector && node.name() == collector.name();
    let uses_it = |statement: &Node| statement.subtree().any(|node| node.name() == collector.name());
    let last = block.children().filter(uses_it).last()?;
    (completes_normally(last) && !method.node.subtree().any(is_namesake)).then_some(last)
}
