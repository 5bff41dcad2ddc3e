//! Puts the expected and the actual value in order.

use testsniff_model::discovery::{has_unknown_runner_or_extension, is_sample};
use testsniff_model::flow::{failing_frame_of, tries_around};
use testsniff_model::library::Marker;
use testsniff_model::spelling::BLIND_RULES;
use testsniff_model::types::{Type, is_a, type_of, written_type};
use testsniff_model::{Assertion, AssertionLibrary, Class, Method, Model};
use testsniff_syntax::{Kind, Node};

use crate::fixes::assertions::calls_library;
use crate::fixes::editor::Editor;
use crate::fixes::layout::has_comment;
use crate::fixes::moving::caught_types;
use crate::{Fix, Safety};

/// The actual value is made of literals, so the order of evaluation plays no part.
pub(super) fn swap_arguments<'a>(test: Method<'a>, assertion: &Assertion<'a>) -> Option<Fix> {
    // A comment would end up beside the wrong value.
    let (actual, expected) = assertion.actual.zip(assertion.expected).filter(|_| !has_comment(assertion.node))?;
    if !assertion.has_one_check() || !calls_library(test, assertion) {
        return None;
    }
    let (literal, other) = (type_of(test.model, actual), type_of(test.model, expected));
    let is_same_comparison = match assertion.library {
        AssertionLibrary::JUnit | AssertionLibrary::Jupiter | AssertionLibrary::TestNg => {
            classic_swap(test.model, assertion, &literal, &other)?
        }
        // The actual value's type picks the class of the chain, or must suit the matcher. More arguments fill a format.
        AssertionLibrary::AssertJ | AssertionLibrary::Fest | AssertionLibrary::Truth | AssertionLibrary::Hamcrest => {
            let is_plain = assertion.operands.len() == 2 && literal == other && literal.is_plain();
            (assertion.is_by_equals() && is_plain).then_some(true)?
        }
        _ => return None,
    };
    let is_safe = is_same_comparison && failure_ends_test(test, assertion.node);
    let mut editor = Editor::new(test);
    editor.swap(actual, expected);
    editor.finish("Swap the two values", if is_safe { Safety::Safe } else { Safety::Unsafe })
}

/// kotlin.test takes both values as one type, so they can always change places.
pub(super) fn swap_in_kotlin<'a>(test: Method<'a>, assertion: &Assertion<'a>) -> Option<Fix> {
    let (actual, expected) = assertion.actual.zip(assertion.expected).filter(|_| !has_comment(assertion.node))?;
    let mut editor = Editor::new(test);
    editor.swap(actual, expected);
    editor.finish("Swap the two values", Safety::Unsafe).filter(|_| assertion.library == AssertionLibrary::KotlinTest)
}

/// JUnit's overloads come in mirrored pairs, so the swap compiles. False if it changes whose `equals` is called.
fn classic_swap<'a>(model: &Model<'a>, assertion: &Assertion<'a>, literal: &Type, other: &Type) -> Option<bool> {
    if assertion.is_by_identity() {
        return Some(true);
    }
    let is_whole = |it: &Type| it.is_primitive() && it.unboxed().is_some_and(|it| it.is_whole_number());
    let tolerance = assertion.operands.get(2).copied();
    // The first of three arguments is a message, or the last is a tolerance.
    let is_understood = match (assertion.message, tolerance) {
        _ if assertion.library != AssertionLibrary::JUnit => true,
        (Some(message), None) => type_of(model, message).is_string() || !literal.is_primitive(),
        (None, Some(tolerance)) => {
            // With a message instead, JUnit would be comparing two literals, and refuse fractions.
            let has_fraction = !is_whole(literal) || !is_whole(&type_of(model, tolerance));
            other.is_primitive() || tolerance.kind() == Kind::Number && has_fraction
        }
        _ => true,
    };
    let has_tolerance = literal.is_primitive() && tolerance.is_some_and(|it| type_of(model, it).is_primitive());
    // Some versions of TestNG have an overload for a box and a primitive in one order only.
    let is_mirrored = assertion.library != AssertionLibrary::TestNg
        || literal.is_string()
        || literal.is_primitive() && other.is_primitive();
    (assertion.is_by_equals() && is_understood && is_mirrored)
        .then_some(literal.is_plain() && other.is_plain() || has_tolerance)
}

/// Whether nothing but the framework can see the failure's text, which a swap changes.
fn failure_ends_test<'a>(test: Method<'a>, assertion: Node<'a>) -> bool {
    let model = test.model;
    let lets_errors_pass = |written| is_a(model, &written_type(model, written), "Exception") == Some(true);
    let mut caught = tries_around(assertion).flat_map(|it| it.children_of_kind(Kind::Catch)).flat_map(caught_types);
    failing_frame_of(assertion) == Some(test.node)
        && caught.all(lets_errors_pass)
        && test.expected_exception().is_none()
        && !may_read_failures(test.class())
        && !model.is_called_in_file(test.node)
        && !model.is_used_elsewhere(test.node)
}

fn may_read_failures(class: Class) -> bool {
    let has_rule = |owner: Class| {
        let members = owner.node.fields().chain(owner.node.methods());
        let mut rules = members.filter(|&member| owner.model.mark(member, Marker::Rule).is_some());
        rules.any(|rule| !rule.declared_type().is_some_and(|written| BLIND_RULES.has(written.name())))
    };
    class.answer_once(|| {
        let mut owners = class.with_enclosing().chain(class.subclasses()).flat_map(Class::hierarchy);
        owners.any(has_rule) || has_unknown_runner_or_extension(class) || is_sample(class)
    })
}
