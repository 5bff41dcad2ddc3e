//! Whether a framework will run a method that is meant as a test.

use testsniff_syntax::{Kind, Modifiers};

use super::{
    has_enclosing_runner, has_unknown_runner, has_unknown_runner_or_extension, is_among_annotated_tests,
    is_handed_to_junit4, is_sample, phase_meant_by_name, tests_own_framework,
};
use crate::checks::leads_up_to_check;
use crate::intent::{has_commented_out_annotation, is_named_as_switched_off};
use crate::library::{Framework, Marker};
use crate::resolve::{Call, Lineage};
use crate::{Class, Method};

/// Why a test never runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TestFault {
    Private,
    Static,
    NotPublic,
    ClassNotPublic,
    /// A Jupiter test in a private class.
    PrivateClass,
    DefaultMethod,
    ReturnsValue,
    /// In an inner class without `@Nested`.
    NotNested,
    /// A JUnit 4 test in an inner class.
    InnerClass,
    /// A JUnit 4 test not named `test*` in a `TestCase`.
    InTestCase,
    NoAnnotation,
}

pub fn test_fault(method: Method) -> Option<TestFault> {
    let fault = match method.test_mark() {
        Some(mark) => fault_under(method, mark.framework?).filter(|_| !method.is_abstract() && method.is_test())?,
        None => lacks_test_annotation(method).then_some(TestFault::NoAnnotation)?,
    };
    (!tests_own_framework(method.class()) && !is_sample(method.class())).then_some(fault)
}

/// Whether it is a test in all but its annotation, among tests that have one.
pub fn lacks_test_annotation(method: Method) -> bool {
    let (model, class) = (method.model, method.class());
    let is_meant_as_test = || method.name().starts_with("test") || leads_up_to_check(method) && !is_set_aside(method);
    let may_run_otherwise = || {
        model.may_override(method.node)
            || has_unknown_runner_or_extension(class)
            || model.is_used_elsewhere(method.node)
    };
    has_test_shape(method)
        && is_passed_over(method)
        && is_among_annotated_tests(class)
        && !model.is_called_in_file(method.node)
        && is_meant_as_test()
        && !has_commented_out_annotation(method)
        && !may_run_otherwise()
}

/// Whether it is a helper for subclasses, a driver that repeats a test, or a test that was renamed to switch it off.
fn is_set_aside<'a>(method: Method<'a>) -> bool {
    let is_test = |call: &Call<'a>| method.model.helpers_called(call).any(|callee| method.with(callee).is_test());
    method.node.is(Modifiers::PROTECTED) || is_named_as_switched_off(method) || method.code().calls.iter().any(is_test)
}

fn has_test_shape(method: Method) -> bool {
    method.node.annotations().next().is_none()
        && !method.node.is(Modifiers::PRIVATE | Modifiers::STATIC)
        && method.node.returns_void()
        && method.takes_nothing()
        && !method.is_abstract()
        && phase_meant_by_name(method).is_none()
}

/// A JUnit 4 runner does not look for `test*` methods, even in a `TestCase`.
fn is_passed_over(method: Method) -> bool {
    let class = method.class();
    !method.is_test() || !class.profile().is_testng_class && class.has(Marker::Runner)
}

fn fault_under(method: Method, framework: Framework) -> Option<TestFault> {
    let class = method.class();
    match framework {
        Framework::Jqwik | Framework::JUnit3 => None,
        Framework::TestNg => {
            (returns_value(method) && method.mark(Marker::Configuration).is_none()).then_some(TestFault::ReturnsValue)
        }
        Framework::Jupiter => signature_fault(method).or_else(|| jupiter_fault(class)),
        Framework::JUnit4 if class.is_plain_test_case() => {
            let runs =
                method.has_junit3_signature() || method.model.is_called(method.node) || is_handed_to_junit4(class);
            (!runs).then_some(TestFault::InTestCase)
        }
        Framework::JUnit4 => {
            signature_fault(method).or_else(|| junit4_fault(method)).filter(|_| !has_unknown_runner(class))
        }
    }
}

fn returns_value(method: Method) -> bool {
    !method.node.returns_void() && !method.is_test_factory()
}

/// What JUnit 4 and Jupiter both refuse.
fn signature_fault(method: Method) -> Option<TestFault> {
    if method.node.is(Modifiers::PRIVATE) {
        Some(TestFault::Private)
    } else if method.node.is(Modifiers::STATIC) {
        Some(TestFault::Static)
    } else {
        returns_value(method).then_some(TestFault::ReturnsValue)
    }
}

fn junit4_fault(method: Method) -> Option<TestFault> {
    let class = method.class();
    let is_leaf = || !class.is_abstract() && class.subclasses().is_empty();
    if class.node.kind() == Kind::Interface {
        (!method.model.is_redeclared(method.node)).then_some(TestFault::DefaultMethod)
    } else if !method.node.is(Modifiers::PUBLIC) {
        Some(TestFault::NotPublic)
    } else if class.is_inner() {
        is_leaf().then_some(TestFault::InnerClass)
    } else {
        let is_hidden = class.node.enclosing_class().is_none() && !class.node.is(Modifiers::PUBLIC);
        (is_hidden && is_leaf()).then_some(TestFault::ClassNotPublic)
    }
}

/// The inner class, this one or one around it, that keeps Jupiter from finding this class's tests.
pub fn class_lacking_nested<'a>(this_class: Class<'a>) -> Option<Class<'a>> {
    let is_found = |class: Class<'a>| !class.is_inner() || class.has(Marker::Nested);
    // `@Nested` is inherited, so a base class that cannot be seen may have it.
    let may_run_otherwise = |class: Class<'a>| {
        class.is_abstract()
            || this_class.model.lineage(class.node) == Lineage::Unknown
            || class.subclasses().into_iter().any(is_found)
    };
    let reached = this_class.with_outer_instances().take_while(|&class| is_found(class) || !may_run_otherwise(class));
    reached.filter(|&class| !is_found(class)).last()
}

fn jupiter_fault(class: Class) -> Option<TestFault> {
    let fault = if class_lacking_nested(class).is_some() {
        TestFault::NotNested
    } else {
        let is_private_leaf =
            class.node.is(Modifiers::PRIVATE) && !class.is_abstract() && class.subclasses().is_empty();
        is_private_leaf.then_some(TestFault::PrivateClass)?
    };
    (!has_enclosing_runner(class)).then_some(fault)
}
