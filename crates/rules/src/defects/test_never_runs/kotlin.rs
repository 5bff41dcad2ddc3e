//! Kotlin's faults in Kotlin's words, and the fixes that are an edit of one line.

use testsniff_model::Method;
use testsniff_model::kotlin_faults::KotlinFault;
use testsniff_model::library::kotlin::{coroutines, kotest, stdlib};
use testsniff_syntax::{Kind, Language, Modifiers, Node, Role, Span};

use crate::checker::Checker;
use crate::fixes::kotlin::{annotate, insert_before, keyword, remove_keyword, unsafe_fix};
use crate::{Edit, Fix, Severity};

pub(super) fn report<'a>(checker: &mut Checker<'_, 'a>, test: Method<'a>, fault: KotlinFault<'a>) {
    use KotlinFault::*;
    let message = match fault {
        InfersValue(value) if value.kind() == Kind::Lambda => {
            "`= { }` returns a lambda, so the test is not run; remove the `=`"
        }
        InfersValue(_) => {
            "the expression body returns a value, so the test is not run; declare `: Unit`, or use a block body"
        }
        DeclaresValue => "a test that returns a value is not run; make it return `Unit`",
        ReturnsNoTests => "a `@TestFactory` must return dynamic tests; return them, or use `@Test`",
        Suspends => "only JUnit 6 runs a `suspend` test; remove `suspend`, and wrap the body in `runTest`",
        Private => "a private test is not run; remove `private`",
        InCompanion | LacksJvmStatic => {
            "JUnit does not run a companion's tests with its class; move the test to the class"
        }
        InObject => "JUnit 4 cannot run an `object`; make it a `class`",
        InInnerClass(_) => {
            "the tests of an `inner` class are not run without Jupiter's `@Nested`; add it, or remove `inner`"
        }
        NotInner(_) => "a `@Nested` class runs with the class around it only if it is `inner`; add that modifier",
        OutOfFocus(_) => "another test of this spec has the focus, so this one is skipped; remove the focus",
    };
    let report = checker.report_method(test, message).with_fix_in(Language::Kotlin, || fix(test, fault));
    match fault {
        InfersValue(value) => report.related(value, "this gives the value"),
        OutOfFocus(focused) => report.related(focused, "this has the focus"),
        // A build that scans all classes runs it on its own, without the fixtures around it.
        NotInner(class) => report.at_most(Severity::Warning).info_if(is_known_to_author(class)),
        _ => report,
    };
}

/// Whether IntelliJ's inspection of nested classes is suppressed in its file.
fn is_known_to_author(class: Node) -> bool {
    class.file().text().contains("JUnit5MalformedNestedClass")
}

/// An expression body may give a value, which would keep the test from running still.
pub(super) fn add_test_annotation(method: Method) -> Option<Fix> {
    let imports = method.node.file().imports().iter().filter(|import| import.name() == Some("Test"));
    let is_unit = !method.node.has_expression_body()
        || method.node.child(Role::Builder).is_some_and(|it| coroutines::VIRTUAL_TIME.has(it.name()));
    let is_plain = method.takes_nothing() && !method.node.is(Modifiers::STATIC | Modifiers::SUSPEND);
    (imports.count() == 1 && is_unit && is_plain).then(|| unsafe_fix("Add `@Test`", annotate(method.node, "Test")))?
}

fn fix(test: Method, fault: KotlinFault) -> Option<Fix> {
    match fault {
        KotlinFault::InfersValue(_) => return_unit(test.node),
        // A public function must not show a private type.
        KotlinFault::Private if test.takes_nothing() => {
            unsafe_fix("Remove `private`", remove_keyword(test.node, "private")?)
        }
        KotlinFault::NotInner(class) => {
            let is_barred = |member: Node| {
                member.is(Modifiers::COMPANION) || member.kind().is_class() && member.is(Modifiers::STATIC)
            };
            let is_in_class =
                class.parent().is_some_and(|outer| outer.kind() == Kind::Class && !outer.is(Modifiers::OBJECT));
            let keyword = keyword(class, "class").filter(|_| is_in_class && !class.children().any(is_barred))?;
            unsafe_fix("Make the class `inner`", insert_before(keyword, "inner "))
        }
        KotlinFault::OutOfFocus(focused) => {
            let name = focused.name().strip_prefix(kotest::FOCUS_PREFIX)?.trim_start();
            let span = Span { end: focused.name_span().end - name.len() as u32, ..focused.name_span() };
            unsafe_fix("Remove the focus", Edit { span, replacement: String::new() })
        }
        _ => None,
    }
}

/// A generic call takes `Unit` for its type; any other expression needs a block around it.
fn return_unit(test: Node) -> Option<Fix> {
    let text = test.file().text();
    let call = test.child(Role::Builder).or(test.result())?;
    let header = text[..call.span().start as usize].trim_end().strip_suffix('=')?.trim_end();
    let header_end = header.ends_with(')').then_some(header.len())?;
    if call.kind() == Kind::Lambda {
        let span = Span::new(header_end..call.span().start as usize);
        let is_plain = call.parameters().next().is_none() && call.text().starts_with('{');
        return unsafe_fix("Remove `=`", Edit { span, replacement: " ".into() }).filter(|_| is_plain);
    }
    if call.kind() == Kind::Call && stdlib::RETURNS_RESULT.has(call.name()) && !call.is(Modifiers::NULL_SAFE) {
        return unsafe_fix(
            "Declare `: Unit`",
            Edit { span: Span::new(header_end..header_end), replacement: ": Unit".into() },
        );
    }
    let span = Span::new(header_end..test.span().end as usize);
    let is_one_line = !text[span.range()].contains(['\n', '\r']) && call.span().end == span.end;
    is_one_line
        .then(|| unsafe_fix("Use a block body", Edit { span, replacement: format!(" {{ {} }}", call.text()) }))?
}
