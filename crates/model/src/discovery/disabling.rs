//! What switches a test off for good.

use testsniff_syntax::{Kind, Node};

use super::uninherited_mark;
use crate::flow::chain_end;
use crate::library::{Framework, Marker, Meaning};
use crate::resolve::{Call, Mark, SearchScope};
use crate::{Class, Method};

pub enum Disabling<'a> {
    /// An annotation on the test.
    Annotation(Mark<'a>),
    /// An annotation on its class, on a supertype, or on a class around it.
    Class(Mark<'a>),
    Assumption(Node<'a>),
}

pub fn disabling<'a>(test: Method<'a>) -> Option<Disabling<'a>> {
    let by_class = || disabled_class(test).map(Disabling::Class);
    let by_assumption = || false_assumption(test).map(Disabling::Assumption);
    disabled_method(test).map(Disabling::Annotation).or_else(by_class).or_else(by_assumption)
}

fn disabled_method<'a>(test: Method<'a>) -> Option<Mark<'a>> {
    // JUnit 3's runner reads no annotation of a method, and TestNG reads `@Ignore` only beside `@Test`.
    let is_heeded = |mark: &Mark| match mark.framework {
        Some(Framework::JUnit4) => !test.class().is_plain_test_case(),
        Some(Framework::TestNg) => test.test_mark().is_some(),
        _ => true,
    };
    switch_on(test.node, test).filter(is_heeded).or_else(|| test.mark(Marker::Test).filter(Mark::is_not_enabled))
}

fn disabled_class<'a>(test: Method<'a>) -> Option<Mark<'a>> {
    let (model, class) = (test.model, test.class());
    if test.framework() == Some(Framework::TestNg) {
        // A method without its own `@Test` takes the values of the nearest class that has one.
        let by_values = || {
            let nearest = test.test_mark().is_none().then(|| model.inherited_mark(class.node, Marker::Test))?;
            nearest.filter(Mark::is_not_enabled)
        };
        let on_class = |own: Node<'a>| switch_on(own, test).filter(|_| own.kind() != Kind::Interface);
        return model.find_in_hierarchy(class.node, SearchScope::TestCode, on_class).or_else(by_values);
    }
    // A static nested class runs on its own, unless the runner of the class around it finds it.
    let runs_inside = |inner: &Class<'a>| {
        let outer = inner.with(inner.node.enclosing_class()?);
        (inner.is_inner() || outer.has(Marker::Runner) && !inner.has(Marker::Runner)).then_some(outer)
    };
    let by_interface =
        |own| uninherited_mark(own, Marker::Disabled).filter(|it| it.framework == Some(Framework::Jupiter));
    std::iter::successors(Some(class), runs_inside).find_map(|own| {
        switch_on(own.node, test)
            .or_else(|| (test.framework() == Some(Framework::Jupiter)).then(|| by_interface(own))?)
    })
}

/// The annotation that disables a declaration, if it is that of this test's framework.
fn switch_on<'a>(declaration: Node<'a>, test: Method<'a>) -> Option<Mark<'a>> {
    let is_read = |mark: &Mark| match (mark.framework, test.framework()) {
        (Some(Framework::JUnit4), Some(Framework::JUnit3)) => true,
        (Some(own), Some(running)) => own == running,
        _ => true,
    };
    test.model.marks(declaration).iter().copied().filter(|mark| mark.marker == Marker::Disabled).find(is_read)
}

fn false_assumption<'a>(test: Method<'a>) -> Option<Node<'a>> {
    let is_unconditional = |call: &Node| {
        call.parent().is_some_and(|statement| {
            statement.kind() == Kind::ExpressionStatement && statement.parent() == test.node.body()
        })
    };
    let code = test.code();
    code.calls.iter().filter(|call| is_false_assumption(call)).map(|call| chain_end(call.node)).find(is_unconditional)
}

fn is_false_assumption(call: &Call) -> bool {
    // Jupiter also takes the condition as a lambda.
    let has =
        |literal: Kind| call.node.arguments().any(|argument| argument.body().unwrap_or(argument).kind() == literal);
    matches!(call.callee.meaning, Some(Meaning::Assumption))
        && match chain_end(call.node).name() {
            "assumeTrue" | "isTrue" => has(Kind::False),
            "assumeFalse" | "isFalse" => has(Kind::True),
            name => name == "abort",
        }
}
