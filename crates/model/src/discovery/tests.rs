//! Whether a framework will run a method that is marked, or named, as its test.

use testsniff_syntax::{Kind, Modifiers};

use super::{
    has_unknown_runner, is_handed_to_junit4, junit4_class_fault, jupiter_class_fault, runners, test_case_fault,
};
use crate::Method;
use crate::library::{Framework, Marker, THEORIES_RUNNER, jdk};

/// Why a test never runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TestFault {
    Private,
    Static,
    NotPublic,
    ReturnsValue,
    /// A `@TestFactory` that returns something other than tests.
    ReturnsNoTests,
    /// A JUnit 4 test whose runner has no arguments to give.
    TakesParameters,
    DefaultMethod,
    /// A JUnit 4 test not named `test*` in a `TestCase`.
    InTestCase,
    /// Under JUnit 3 or 4.
    ClassNotPublic,
    /// Under JUnit 3 or 4.
    InnerClass,
    /// Under Jupiter.
    PrivateClass,
    /// In an inner class without `@Nested`.
    NotNested,
}

/// `None` also where the source does not show enough.
pub fn test_fault(method: Method) -> Option<TestFault> {
    let class = method.class();
    if method.is_abstract() || !method.is_test() {
        return None;
    }
    match method.framework()? {
        Framework::Jqwik => None,
        Framework::TestNg => (!method.node.returns_void() && method.mark(Marker::Configuration).is_none())
            .then_some(TestFault::ReturnsValue),
        Framework::Jupiter => signature_fault(method).or_else(|| jupiter_class_fault(class)),
        Framework::JUnit3 => class.is_plain_test_case().then(|| test_case_fault(class))?,
        Framework::JUnit4 if class.is_plain_test_case() => match method.has_junit3_signature() {
            true => test_case_fault(class),
            false => {
                (!method.model.is_called(method.node) && !is_handed_to_junit4(class)).then_some(TestFault::InTestCase)
            }
        },
        Framework::JUnit4 => {
            signature_fault(method).or_else(|| junit4_fault(method)).filter(|_| !has_unknown_runner(class))
        }
    }
}

/// What JUnit 4 and Jupiter both refuse.
fn signature_fault(method: Method) -> Option<TestFault> {
    let node = method.node;
    if node.is(Modifiers::PRIVATE) {
        Some(TestFault::Private)
    } else if node.is(Modifiers::STATIC) {
        Some(TestFault::Static)
    } else if method.is_test_factory() && method.mark(Marker::Test).is_none() {
        let is_plain_value =
            |name| name == "String" || jdk::NUMBER_TYPES.has(name) || matches!(name, "void" | "boolean");
        node.declared_type().is_some_and(|written| is_plain_value(written.name())).then_some(TestFault::ReturnsNoTests)
    } else {
        (!node.returns_void()).then_some(TestFault::ReturnsValue)
    }
}

fn junit4_fault(method: Method) -> Option<TestFault> {
    let class = method.class();
    // JMockit supplies annotated parameters without a runner of its own.
    let lacks_arguments = || {
        !method.takes_nothing()
            && method.node.parameters().all(|parameter| parameter.annotations().next().is_none())
            && !class.is_abstract()
            && !runners(class).any(|runner| runner == THEORIES_RUNNER)
            && class.subclasses().is_empty()
    };
    if class.node.kind() == Kind::Interface {
        // Kotlin's compiler repeats the method, with its annotations, in each class that inherits it.
        (!method.node.is_kotlin() && !method.model.is_redeclared(method.node)).then_some(TestFault::DefaultMethod)
    } else if !method.node.is(Modifiers::PUBLIC) {
        Some(TestFault::NotPublic)
    } else if lacks_arguments() {
        Some(TestFault::TakesParameters)
    } else {
        junit4_class_fault(class)
    }
}
