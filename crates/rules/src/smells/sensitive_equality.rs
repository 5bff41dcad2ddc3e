use indoc::indoc;
use testsniff_model::intent::is_named_for;
use testsniff_model::library::AssertionLibrary::{AssertJ, Fest, Truth};
use testsniff_model::library::{HAS_TO_STRING, TEXT_CHECKS, jdk};
use testsniff_model::resolve::Code;
use testsniff_model::{Assertion, Method};
use testsniff_syntax::{Kind, Node, Role, words};

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "sensitive-equality",
    group: Group::Smell,
    severity: Severity::Info,
    tsdetect_column: Some("Sensitive Equality"),
    summary: "An assertion depends on `toString()`",
    flags: "An assertion on the result of an object's `toString()`: directly, through a local variable, or \
        by `hasToString` in AssertJ or Hamcrest.",
    does_not_flag: "`toString()` in the message, or on a text buffer such as `StringBuilder`, `StringWriter` or \
        `ByteArrayOutputStream`. One that only passes a value, as in `parse(x.toString())` or \
        `isAfter(day.toString())`. A test or class named for `toString`.",
    why: "The test breaks when the wording changes, and misses any difference that the text leaves out.",
    fix: None,
    bad: indoc! {r#"
        @Test
        void addsAmounts() {
            assertEquals("EUR 5", two.plus(three).toString());
        }
    "#},
    good: indoc! {"
        @Test
        void addsAmounts() {
            assertEquals(five, two.plus(three));
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    for test in checker.file.tests() {
        for assertion in test.assertions().iter() {
            if depends_on_to_string(test, assertion) && !is_named_for(test, "tostring") {
                checker.report(
                    test,
                    assertion.node.span(),
                    "the assertion depends on `toString()`; compare the objects or their properties",
                );
            }
        }
    }
}

/// Whether the assertion examines the `toString()` of an object other than a text buffer.
pub fn depends_on_to_string<'a>(method: Method<'a>, assertion: &Assertion<'a>) -> bool {
    let code = method.code();
    // In `assertThat(day).isAfter(other.toString())` the text is only a way to pass a value.
    let is_compared = |value: &Node<'a>| {
        let is_chain = matches!(assertion.library, AssertJ | Fest | Truth);
        !is_chain || Some(*value) == assertion.actual || value.parent().is_some_and(|step| TEXT_CHECKS.has(step.name()))
    };
    let mut pending: Vec<_> = assertion.values.iter().copied().filter(is_compared).collect();
    while let Some(value) = pending.pop() {
        match value.kind() {
            Kind::Call if is_to_string(method, value, &code) => return true,
            Kind::Call if jdk::TEXT_COMPARISONS.has(value.name()) => pending.extend(value.children()),
            Kind::Call => pending.extend(value.receiver()),
            Kind::Binary | Kind::Unary | Kind::Cast => pending.extend(value.children()),
            Kind::Name if holds_to_string(method, value, &code) => return true,
            _ => {}
        }
    }
    let mut calls = assertion.steps.iter().chain(&assertion.operands);
    calls.any(|call| call.name() == HAS_TO_STRING)
        && !assertion.actual.is_some_and(|actual| is_text_buffer(method, actual, &code))
}

fn is_to_string<'a>(method: Method<'a>, node: Node<'a>, code: &Code<'a>) -> bool {
    node.kind() == Kind::Call
        && node.name() == "toString"
        && node.arguments().next().is_none()
        && node.receiver().is_some_and(|receiver| !is_text_buffer(method, receiver, code))
}

/// Whether a name is a local that starts as a `toString()`, and is compared as a whole text.
fn holds_to_string<'a>(method: Method<'a>, name: Node<'a>, code: &Code<'a>) -> bool {
    let initial = name.local_variable().and_then(|variable| variable.child(Role::Value));
    initial.is_some_and(|initial| is_to_string(method, initial, code))
        && name.next_in_chain().is_none_or(|call| jdk::TEXT_COMPARISONS.has(call.name()))
}

fn is_text_buffer<'a>(method: Method<'a>, value: Node<'a>, code: &Code<'a>) -> bool {
    let model = method.model;
    let r#type = model.type_of(value, code);
    if !r#type.name.is_empty() {
        return model.is_one_of(r#type, jdk::TEXT_BUFFERS);
    }
    // A method that is called on a buffer, or is handed one, commonly returns it.
    let is_written_to = |argument| jdk::RETURNED_BUFFERS.has(model.type_of(argument, code).name);
    words(value.name()).last().is_some_and(|word| jdk::TEXT_BUFFER_WORDS.has(&word.to_lowercase()))
        || value.children().any(is_written_to)
}
