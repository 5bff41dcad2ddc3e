//! Turns `try { ...; fail(); } catch (X e) { ... }` into `assertThrows`, or into AssertJ's form.

use testsniff_model::build::{has_library, java_release};
use testsniff_model::library::build_tools::{JUNIT4_ASSERT_THROWS, TESTNG_ASSERT_THROWS};
use testsniff_model::mending::Mover;
use testsniff_model::spelling::{ASSERTJ_ASSERTIONS, JUNIT4_ASSERTIONS, JUPITER_ASSERTIONS, TESTNG_ASSERTIONS};
use testsniff_model::{Framework, Method};
use testsniff_syntax::Node;

use super::expectation::{Expectation, lambda};
use crate::fixes::editor::Editor;
use crate::fixes::layout::{continuation, ends_in_line_comment, indentation, inside, line_break, reindented};
use crate::{Fix, Safety};

/// A call that would end beyond this column is wrapped.
const LINE_WIDTH: usize = 120;

#[derive(Clone, Copy)]
enum Form {
    /// `assertThrows` of this class.
    Classic(&'static str),
    ThrownBy,
    ExceptionOfType,
}

pub(super) fn expect_exception<'a>(test: Method<'a>, catch: Node<'a>) -> Option<Fix> {
    let expectation = Expectation::read(test, catch)?;
    let (statement, handler, mover) = (expectation.statement, expectation.handler, test.mover());
    let form = form_for(&expectation, &mover).filter(|_| statement.body().is_some_and(|it| mover.fits_lambda(it)))?;
    let mut editor = Editor::new(test);
    let (method, assertion) = match form {
        Form::Classic(owner) => classic_call(&expectation, owner, &mut editor)?,
        Form::ThrownBy | Form::ExceptionOfType => fluent_chain(&expectation, form, &mut editor)?,
    };
    let mut parts: Vec<_> = expectation.remarks().map(String::from).chain([assertion + ";"]).collect();
    let is_consumed = expectation.is_examined() && !matches!(form, Form::Classic(_));
    let first_kept = handler.children().next().filter(|_| !is_consumed);
    if let Some(first) = first_kept {
        parts.push(reindented(&expectation.handler_code()?, indentation(first), indentation(statement)));
    }
    editor.replace_statement(statement, &parts, first_kept.is_some() && ends_in_line_comment(handler, inside(handler)));
    editor.finish(format!("Use `{method}`"), Safety::Unsafe)
}

/// Only what the file or the build shows to be there.
fn form_for<'a>(expectation: &Expectation<'a>, mover: &Mover<'a>) -> Option<Form> {
    let test = expectation.test;
    let (class, framework) = (test.class(), test.framework()?);
    if framework != Framework::Jupiter && java_release(test.model) < Some(8) && !class.habits().has_lambdas {
        return None;
    }
    let calls = |owner, method| class.calls_static(owner, method);
    let has_only_assertj = class.imports_from(ASSERTJ_ASSERTIONS) && !class.imports_from(JUPITER_ASSERTIONS);
    let fluent = if calls(ASSERTJ_ASSERTIONS, "assertThatThrownBy") {
        Some(Form::ThrownBy)
    } else if calls(ASSERTJ_ASSERTIONS, "assertThatExceptionOfType") {
        Some(Form::ExceptionOfType)
    } else {
        (framework == Framework::Jupiter && has_only_assertj).then_some(Form::ThrownBy)
    };
    let suits_consumer =
        || mover.fits_lambda(expectation.statement) && test.throws_nothing_checked(expectation.handler);
    let classic = || match framework {
        Framework::Jupiter => Some(JUPITER_ASSERTIONS),
        Framework::JUnit4 if has_library(test.model, JUNIT4_ASSERT_THROWS) => Some(JUNIT4_ASSERTIONS),
        Framework::TestNg if has_library(test.model, TESTNG_ASSERT_THROWS) => Some(TESTNG_ASSERTIONS),
        _ => [JUNIT4_ASSERTIONS, TESTNG_ASSERTIONS]
            .into_iter()
            .find(|owner| calls(owner, "assertThrows") || calls(owner, "expectThrows")),
    };
    fluent.filter(|_| !expectation.is_examined() || suits_consumer()).or_else(|| classic().map(Form::Classic))
}

/// TestNG's `assertThrows` returns nothing, and takes a message only in its latest versions.
fn classic_call(expectation: &Expectation, owner: &str, editor: &mut Editor) -> Option<(&'static str, String)> {
    let (statement, r#type, is_examined) =
        (expectation.statement, expectation.type_written(), expectation.is_examined());
    let method = if owner == TESTNG_ASSERTIONS && is_examined { "expectThrows" } else { "assertThrows" };
    let stored = if is_examined { format!("{type} {} = ", expectation.free_name()) } else { String::new() };
    let message_for = |library| expectation.message().filter(|_| owner == library);
    let first = message_for(JUNIT4_ASSERTIONS).map(|message| format!("{message}, ")).unwrap_or_default();
    let last = message_for(JUPITER_ASSERTIONS).map(|message| format!(", {message}")).unwrap_or_default();
    let head = format!("{stored}{}({first}{type}.class,", editor.method_name(owner, method));
    let call = format!("{head} {}{last})", expectation.action("")?);
    let width = indentation(statement).len() + call.split(['\n', '\r']).next()?.len();
    if width < LINE_WIDTH {
        return Some((method, call));
    }
    let extra = continuation(statement);
    Some((method, format!("{head}{}{extra}{}{last})", line_break(statement), expectation.action(&extra)?)))
}

fn fluent_chain(expectation: &Expectation, form: Form, editor: &mut Editor) -> Option<(&'static str, String)> {
    let (statement, r#type, handler) = (expectation.statement, expectation.type_written(), expectation.handler);
    // A block lambda's closing brace starts a line already.
    let ends_in_brace = matches!(form, Form::ThrownBy) && expectation.action("")?.ends_with('}');
    let extra = if ends_in_brace { String::new() } else { continuation(statement) };
    let next_line = if ends_in_brace { String::new() } else { line_break(statement) + &extra };
    let consumer = match expectation.is_examined() {
        true => Some(lambda(expectation.exception.name(), handler, inside(handler), statement, &extra)?),
        false => None,
    };
    let (method, rest) = match (form, consumer) {
        (Form::ThrownBy, consumer) => {
            let check = consumer.map_or(format!("isInstanceOf({type}.class)"), |consumer| {
                format!("isInstanceOfSatisfying({type}.class, {consumer})")
            });
            ("assertThatThrownBy", format!("({}){next_line}.{check}", expectation.action("")?))
        }
        (_, consumer) => {
            let check = consumer.map(|consumer| format!("{next_line}.satisfies({consumer})")).unwrap_or_default();
            let action = expectation.action(&extra)?;
            ("assertThatExceptionOfType", format!("({type}.class){next_line}.isThrownBy({action}){check}"))
        }
    };
    Some((method, editor.method_name(ASSERTJ_ASSERTIONS, method) + &rest))
}
