//! Removes an assertion that cannot fail, or puts a misplaced message where it belongs.

use testsniff_model::checks::assertion_in;
use testsniff_model::flow::Effect;
use testsniff_model::types::{Constant, Primitive, literal_value};
use testsniff_model::{Assertion, Claim, Method};
use testsniff_syntax::{Kind, Node};

use crate::fixes::assertions::{calls_library, effect_of_messages, is_inert_text};
use crate::fixes::editor::{Editor, statement_of};
use crate::fixes::layout::has_comment;
use crate::{Fix, Safety};

/// `assertTrue(true)` and its like, where the test has another check and the block another statement.
pub(super) fn remove_idle_assertion<'a>(test: Method<'a>, assertion: &Assertion<'a>) -> Option<Fix> {
    let statement = statement_of(assertion.node).filter(|_| is_idle(test, assertion))?;
    let stays = |other: Node<'a>| !assertion_in(test, other).is_some_and(|it| passes(&it));
    let mut editor = Editor::new(test);
    if !statement.parent()?.children().any(stays) || editor.would_leave_variable_unread(statement, |_| false) {
        return None;
    }
    editor.delete_statement(statement)?;
    editor.finish("Remove the assertion", Safety::Safe)
}

/// `assertNotNull("why", name)`, for a library that takes the message last.
pub(super) fn swap_with_message<'a>(test: Method<'a>, assertion: &Assertion<'a>) -> Option<Fix> {
    let (text, value) = assertion.actual.zip(assertion.message).filter(|_| !has_comment(assertion.node))?;
    let mut editor = Editor::new(test);
    editor.swap(text, value);
    editor.finish("Swap the message and the value", Safety::Unsafe)
}

/// Whether the assertion passes whatever happens, and does nothing else.
fn is_idle<'a>(test: Method<'a>, assertion: &Assertion<'a>) -> bool {
    // What looks like a message may be a value, and the last literal a tolerance.
    let is_message = |message: Node<'a>| {
        message.kind() == Kind::Lambda
            || message.subtree().any(|part| part.kind() == Kind::String) && is_inert_text(test.model, message)
    };
    passes(assertion)
        && assertion.message.is_none_or(is_message)
        && assertion.values.len() <= 2
        && calls_library(test, assertion)
        && effect_of_messages(test.model, assertion) == Effect::None
}

fn passes(assertion: &Assertion) -> bool {
    let (actual, expected) = (assertion.actual.and_then(literal_value), assertion.expected.and_then(literal_value));
    assertion.has_one_check()
        && match (assertion.claim, actual, expected) {
            (Claim::True | Claim::False, Some(Constant::Boolean(value)), _) => {
                value == (assertion.claim == Claim::True)
            }
            (Claim::Null, Some(value), _) => value == Constant::Null,
            (Claim::NotNull, Some(value), _) => value != Constant::Null,
            // Whether other numbers are equal depends on the overload.
            (Claim::Equal | Claim::NotEqual, Some(one), Some(other)) if assertion.is_by_equals() => {
                let is_clear =
                    |it: &Constant| it.as_number().is_none() || matches!(it, Constant::Whole(_, Primitive::Int));
                let has_cast = assertion.values.iter().any(|value| value.kind() == Kind::Cast);
                is_clear(&one) && is_clear(&other) && !has_cast && (one == other) == (assertion.claim == Claim::Equal)
            }
            _ => false,
        }
}
