//! Turns `try { ...; fail(); } catch (X e) { ... }` into `assertThrows`, or into AssertJ's form.

use testsniff_model::build::{has_library, java_release};
use testsniff_model::library::build_tools::{JUNIT4_ASSERT_THROWS, TESTNG_ASSERT_THROWS};
use testsniff_model::spelling::{
    ASSERTJ_ENTRIES, AssertJEntry, JUNIT4_ASSERTIONS, JUPITER_ASSERTIONS, TESTNG_ASSERTIONS,
};
use testsniff_model::{Framework, Method};
use testsniff_syntax::{Modifiers, Node};

use super::expectation::{Expectation, block_lambda, lambda};
use super::handlers::throws_nothing_checked;
use crate::fixes::editor::Editor;
use crate::fixes::layout::{continuation, ends_in_line_comment, indentation, inside, line_break, reindented};
use crate::fixes::moving::fits_lambda;
use crate::fixes::names::{calls_static, imports_from, uses_assertj};
use crate::fixes::style::style_of;
use crate::{Fix, Safety};

#[derive(Clone, Copy)]
enum Form {
    /// `assertThrows` of this class.
    Classic(&'static str),
    ThrownBy(AssertJEntry),
    ExceptionOfType(AssertJEntry),
}

pub(super) fn expect_exception<'a>(test: Method<'a>, catch: Node<'a>) -> Option<Fix> {
    let expectation = Expectation::read(test, catch)?;
    let (statement, handler) = (expectation.statement, expectation.handler);
    let form = form_for(&expectation).filter(|_| statement.body().is_some_and(|it| fits_lambda(test.model, it)))?;
    let mut editor = Editor::new(test);
    let (method, assertion) = match form {
        Form::Classic(owner) => classic_call(&expectation, owner, &mut editor)?,
        Form::ThrownBy(entry) => fluent_chain(&expectation, entry, true, &mut editor)?,
        Form::ExceptionOfType(entry) => fluent_chain(&expectation, entry, false, &mut editor)?,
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

/// The form that the file has already, else AssertJ's if it uses that, else the framework's if the build has it.
fn form_for(expectation: &Expectation) -> Option<Form> {
    let test = expectation.test;
    let (class, framework) = (test.class(), test.framework()?);
    if framework != Framework::Jupiter && java_release(test.model) < Some(8) && !style_of(class).has_lambdas {
        return None;
    }
    let calls = |owner, method| calls_static(class, owner, method);
    let called_fluent = ASSERTJ_ENTRIES.into_iter().find_map(|entry| match calls(entry.owner, entry.thrown_by) {
        true => Some(Form::ThrownBy(entry)),
        false => calls(entry.owner, entry.exception_of_type).then_some(Form::ExceptionOfType(entry)),
    });
    let called_classic = [JUPITER_ASSERTIONS, JUNIT4_ASSERTIONS, TESTNG_ASSERTIONS]
        .into_iter()
        .find(|owner| calls(owner, "assertThrows") || calls(owner, "expectThrows"));
    let (fluent, classic) = if called_classic.is_some() {
        (called_fluent, called_classic)
    } else if uses_assertj(class) {
        let imported = ASSERTJ_ENTRIES.into_iter().find(|entry| imports_from(class, entry.owner));
        (called_fluent.or(Some(Form::ThrownBy(imported.unwrap_or(ASSERTJ_ENTRIES[0])))), None)
    } else {
        (None, framework.assertions().filter(|_| has_assert_throws(test, framework)))
    };
    let suits_consumer =
        || fits_lambda(test.model, expectation.statement) && throws_nothing_checked(test, expectation.handler);
    fluent.filter(|_| !expectation.is_examined() || suits_consumer()).or(classic.map(Form::Classic))
}

fn has_assert_throws(test: Method, framework: Framework) -> bool {
    match framework {
        Framework::JUnit4 => has_library(test.model, JUNIT4_ASSERT_THROWS),
        Framework::TestNg => has_library(test.model, TESTNG_ASSERT_THROWS),
        _ => framework == Framework::Jupiter,
    }
}

/// TestNG's `assertThrows` returns nothing, and takes a message only in its latest versions.
fn classic_call(expectation: &Expectation, owner: &str, editor: &mut Editor) -> Option<(&'static str, String)> {
    let (statement, r#type, is_examined) =
        (expectation.statement, expectation.type_written(), expectation.is_examined());
    let method = if owner == TESTNG_ASSERTIONS && is_examined { "expectThrows" } else { "assertThrows" };
    let modifier = if expectation.exception.is(Modifiers::FINAL) { "final " } else { "" };
    let stored = if is_examined { format!("{modifier}{type} {} = ", expectation.free_name()) } else { String::new() };
    let message_for = |library| expectation.message().filter(|_| owner == library);
    let first = message_for(JUNIT4_ASSERTIONS).map(|message| format!("{message}, ")).unwrap_or_default();
    let last = message_for(JUPITER_ASSERTIONS).map(|message| format!(", {message}")).unwrap_or_default();
    let head = format!("{stored}{}({first}{type}.class,", editor.method_name(owner, method));
    let extra = continuation(statement);
    let layouts = [
        format!("{head} {}{last})", expectation.action("")?),
        format!("{head}{}{extra}{}{last})", line_break(statement), expectation.action(&extra)?),
        format!("{head} {}{last})", expectation.action_as_block()?),
    ];
    Some((method, style_of(editor.class).best_layout(indentation(statement), layouts)))
}

fn fluent_chain(
    expectation: &Expectation,
    entry: AssertJEntry,
    is_thrown_by: bool,
    editor: &mut Editor,
) -> Option<(&'static str, String)> {
    let (statement, r#type, handler) = (expectation.statement, expectation.type_written(), expectation.handler);
    let method = if is_thrown_by { entry.thrown_by } else { entry.exception_of_type };
    let start = editor.method_name(entry.owner, method);
    // Each step starts a line, unless a block lambda's closing brace does so already.
    let chain = |action: &str, is_wrapped: bool, has_block_consumer: bool| {
        let lambda = if has_block_consumer { block_lambda } else { lambda };
        let extra = if is_wrapped { continuation(statement) } else { String::new() };
        let next_line = if is_wrapped { line_break(statement) + &extra } else { String::new() };
        let consumer = match expectation.is_examined() {
            true => Some(lambda(expectation.exception.name(), handler, inside(handler), statement, &extra)?),
            false => None,
        };
        Some(match (is_thrown_by, consumer) {
            (true, None) => format!("{start}({action}){next_line}.isInstanceOf({type}.class)"),
            (true, Some(it)) => {
                format!("{start}({action}){next_line}.isInstanceOfSatisfying({type}.class, {it})")
            }
            (false, consumer) => {
                let check = consumer.map(|it| format!("{next_line}.satisfies({it})")).unwrap_or_default();
                format!("{start}({type}.class){next_line}.isThrownBy({action}){check}")
            }
        })
    };
    let action = expectation.action(&if is_thrown_by { String::new() } else { continuation(statement) })?;
    let (is_wrapped, block) = (!is_thrown_by || !action.ends_with('}'), expectation.action_as_block()?);
    let layouts = [(&action, is_wrapped), (&block, false)]
        .into_iter()
        .flat_map(|(action, is_wrapped)| [chain(action, is_wrapped, false), chain(action, is_wrapped, true)]);
    Some((method, style_of(editor.class).best_layout(indentation(statement), layouts.collect::<Option<Vec<_>>>()?)))
}
