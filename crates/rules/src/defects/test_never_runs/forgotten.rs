//! The methods that are meant as tests, though nothing marks them so.

use testsniff_model::Method;
use testsniff_model::build::has_library;
use testsniff_model::checks::leads_up_to_check;
use testsniff_model::discovery::{
    is_among_annotated_tests, is_passed_over, is_test_decoration, may_be_called, overridden_methods,
};
use testsniff_model::intent::{has_commented_out_annotation, is_excuse, is_no_real_test, leading_comments};
use testsniff_model::library::Names;
use testsniff_model::library::build_tools::{JUNIT_3, JUNIT_4};
use testsniff_model::resolve::{Call, SearchScope, counterpart_in};
use testsniff_syntax::{Modifiers, Node};

use crate::Severity;
use crate::fixes::signatures::may_be_called_statically;

const OFF_SWITCHES: Names = Names(&[
    "_*", "*_", "x", "xx", "xxx", "disable", "disabled", "ignore", "ignored", "skip", "no", "not", "dont", "donot",
]);

/// How sure it is that someone meant the method to run. `None` if it does, or is no test.
pub(super) fn severity_if_forgotten(method: Method) -> Option<Severity> {
    if !is_passed_over(method) || method.model.is_called_in_file(method.node) {
        return None;
    }
    let (node, is_named_as_test) = (method.node, method.name().starts_with("test"));
    // Only tests have names that are sentences, as Kotlin allows.
    let is_declared = is_named_as_test
        || method.name().contains(' ')
        || node.annotations().any(is_test_decoration)
        || implements_test_among_others(method);
    let is_plain = || !node.is(Modifiers::STATIC | Modifiers::PROTECTED) && !method.is_override();
    let is_meant = is_declared || is_plain() && leads_up_to_check(method) && !calls_test(method);
    if !is_meant || may_be_called(method) || node.is(Modifiers::STATIC) && may_be_called_statically(method) {
        return None;
    }
    // Without a check, it is a probe that someone runs by hand. JUnit 3 has no other way than a new name to ignore a test.
    let is_renamed =
        !is_named_as_test && method.class().is_plain_test_case() && method.name().to_lowercase().contains("test");
    let is_set_aside = is_renamed
        || is_no_real_test(method)
        || is_named_as_switched_off(method)
        || has_commented_out_annotation(method);
    let is_excused = node.annotations().any(|it| it.name() == "Deprecated") || leading_comments(node).any(is_excuse);
    // Surefire runs the `test*` methods of a plain class where the class path has no JUnit 4 or later.
    let is_plain_class = !is_among_annotated_tests(method.class()) && !method.class().is_plain_test_case();
    let may_run = is_plain_class && has_library(method.model, JUNIT_3) && !has_library(method.model, JUNIT_4);
    Some(if is_set_aside || !method.makes_check() {
        Severity::Info
    } else if is_declared && !node.is(Modifiers::STATIC) && !may_run && !is_excused {
        Severity::Error
    } else {
        Severity::Warning
    })
}

/// As a driver does that repeats a test.
fn calls_test<'a>(method: Method<'a>) -> bool {
    let is_test = |call: &Call<'a>| method.model.helpers_called(call).any(|callee| method.with(callee).is_test());
    method.code().calls.iter().any(is_test)
}

/// Whether it implements an abstract method whose siblings are all tests: the other implementations of that method, or
/// its own class's implementations of the other abstract methods.
fn implements_test_among_others<'a>(method: Method<'a>) -> bool {
    let overridden = overridden_methods(method, SearchScope::TestCode);
    let Some(base) = overridden.first().map(|&node| method.with(node)).filter(|base| base.is_abstract()) else {
        return false;
    };
    let implementation =
        |class: Node<'a>, of: Method<'a>| counterpart_in(class, of.node).filter(|&it| it != method.node);
    let are_all_tests = |siblings: &mut dyn Iterator<Item = Node<'a>>| {
        let mut siblings = siblings.peekable();
        siblings.peek().is_some() && siblings.all(|it| method.with(it).is_test())
    };
    let abstract_methods = base.class().methods().filter(|other| other.is_abstract() && other.node.returns_void());
    let subclasses = method.model.subclasses_one_by_one(base.class().node);
    are_all_tests(&mut abstract_methods.filter_map(|other| implementation(method.class().node, other)))
        || are_all_tests(&mut subclasses.filter_map(|class| implementation(class, base)))
}

/// Whether something was put before its name's `test`, as in `xtestPay` and `disabled_testPay`.
pub(super) fn is_named_as_switched_off(method: Method) -> bool {
    let name = method.name().to_lowercase();
    name.split_once("test").is_some_and(|(prefix, _)| OFF_SWITCHES.has(prefix))
}
