//! Removes an assertion that comes right after the same one.

use testsniff_model::checks::assertion_in;
use testsniff_model::flow::{Effect, effect_of};
use testsniff_model::types::{Type, type_of};
use testsniff_model::{Assertion, AssertionLibrary, Claim, Method};

use crate::fixes::assertions::{calls_library, effect_of_messages, is_inert_text};
use crate::fixes::editor::{Editor, statement_of};
use crate::{Fix, Safety};

pub(super) fn remove_repeat<'a>(test: Method<'a>, repeat: &Assertion<'a>) -> Option<Fix> {
    let statement = statement_of(repeat.node)?;
    let previous = assertion_in(test, statement.previous_sibling()?)?;
    let is_same = repeat.library == previous.library && repeat.condition().eq(previous.condition());
    // What looks like a message may be a tolerance.
    let has_plain_message = |it: &Assertion<'a>| it.message.is_none_or(|message| is_inert_text(test.model, message));
    let mut editor = Editor::new(test);
    if !is_same
        || !(repeat.node.reads_like(previous.node) || has_plain_message(repeat) && has_plain_message(&previous))
        || !calls_library(test, repeat)
        || !calls_library(test, &previous)
        || editor.would_leave_variable_unread(statement, |_| false)
    {
        return None;
    }
    editor.delete_statement(statement)?;
    editor.finish("Remove the repeat", safety(test, repeat)?)
}

/// Such a call does at least read, so the fix is never safe.
pub(super) fn calls_project<'a>(test: Method<'a>, repeat: &Assertion<'a>) -> bool {
    let code = test.code();
    repeat.values.iter().flat_map(|&value| code.calls_in(value)).any(|call| call.callee.method.is_some())
}

/// How sure it is that making the assertion twice in a row is the same as making it once.
fn safety<'a>(test: Method<'a>, repeat: &Assertion<'a>) -> Option<Safety> {
    let model = test.model;
    let types = || repeat.values.iter().map(|&value| type_of(model, value));
    // The assertion would call it: `assertTrue(supplier)`, `assertThrows(type, code)`.
    let takes_code = match repeat.claim {
        Claim::True | Claim::False => types().any(|it| it.is_known() && !it.is_boolean()),
        Claim::Throws | Claim::Group => true,
        _ => types().any(|it| it == Type::Function),
    };
    let sees_only_identity = matches!(repeat.claim, Claim::Null | Claim::NotNull) || repeat.is_by_identity();
    let runs_no_code = sees_only_identity && repeat.has_one_check() || types().all(|it| it.is_plain());
    let is_known = repeat.claim != Claim::Other || repeat.library != AssertionLibrary::Hamcrest;
    let effects = repeat.values.iter().map(|&value| effect_of(model, value));
    match effects.fold(effect_of_messages(model, repeat), Effect::max) {
        effect if effect == Effect::Any || takes_code => None,
        Effect::None | Effect::MayThrow if runs_no_code && is_known => Some(Safety::Safe),
        _ => Some(Safety::Unsafe),
    }
}
