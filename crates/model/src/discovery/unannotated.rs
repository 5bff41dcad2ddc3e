//! The methods of a test class that no framework runs, and whether anything else does.

use testsniff_syntax::{Import, Kind, Modifiers, Node};

use super::{
    builds_own_suite, extension_may_call_methods, has_unknown_runner, is_among_annotated_tests, lost_mark,
    overridden_methods, phase_meant_by_name,
};
use crate::flow::member_of;
use crate::library::{ARGUMENT_SOURCES, Framework, Marker, NEUTRAL_ANNOTATIONS, TEST_DECORATIONS, library_of};
use crate::project::FileKind;
use crate::resolve::{Lineage, SearchScope};
use crate::{Class, FileId, Method};

/// Whether it has the shape of a test and stands where tests do, but the framework does not take it for one.
pub fn is_passed_over(method: Method) -> bool {
    let class = method.class();
    let has_arguments =
        || method.takes_nothing() || method.node.annotations().any(|written| ARGUMENT_SOURCES.has(written.name()));
    // Only JUnit 3's runner looks for `test*` methods, and only in a `TestCase`.
    let is_found = || {
        let may_be_test_case = || !class.has(Marker::Runner) && method.model.lineage(class.node) != Lineage::Plain;
        method.is_test() && (class.profile().is_testng_class || may_be_test_case())
    };
    let is_among_tests = || {
        is_among_annotated_tests(class)
            || class.is_plain_test_case() && !builds_own_suite(class)
            || method.has_junit3_signature() && is_stranded(class)
    };
    !method.node.is(Modifiers::PRIVATE)
        && method.node.returns_void()
        && has_arguments()
        && !method.is_abstract()
        && has_only_known_annotations(method)
        && phase_meant_by_name(method).is_none()
        && !is_found()
        && is_among_tests()
}

/// Whether it is written for JUnit, but has neither annotations nor a `TestCase` behind it, and nothing else uses it.
fn is_stranded(class: Class) -> bool {
    let is_junit = |import: &Import| {
        let framework = library_of(&import.path).and_then(|library| library.framework);
        matches!(framework, Some(Framework::JUnit3 | Framework::JUnit4 | Framework::Jupiter))
    };
    class.answer_once(|| {
        !class.is_abstract()
            && class.node.enclosing_class().is_none()
            && class.model.is_in_test_source_set(FileId::of(class.node))
            && class.node.file().imports().iter().any(is_junit)
            && class.node.annotations().next().is_none()
            && !builds_own_suite(class)
            && !class.model.is_used_from_outside(class.node)
    })
}

/// Whether its name or the method that it overrides says that it is a test, and nothing runs it.
pub fn is_lost_test(method: Method) -> bool {
    method.name().starts_with("test") && is_passed_over(method) && !may_be_called(method)
        || lost_mark(method).is_some_and(|lost| !matches!(lost.mark.marker, Marker::Lifecycle(_)))
}

/// Whether none of its annotations can make a framework, or anything else, run it.
pub fn has_only_known_annotations(method: Method) -> bool {
    method.node.annotations().all(|written| NEUTRAL_ANNOTATIONS.has(written.name()) || is_test_decoration(written))
}

/// Whether an annotation makes sense only on a test.
pub fn is_test_decoration(annotation: Node) -> bool {
    TEST_DECORATIONS.has(annotation.name()) || ARGUMENT_SOURCES.has(annotation.name())
}

/// Whether code, a runner or an extension may call a method that takes no arguments.
pub fn may_be_called(method: Method) -> bool {
    let (model, class) = (method.model, method.class());
    model.is_called_in_file(method.node)
        || has_unknown_runner(class)
        || extension_may_call_methods(class)
        || may_be_called_as_override(method)
        || model.is_used_elsewhere(method.node)
        || is_quoted_by_base_class(method)
}

/// As by a base class that calls it through reflection.
fn is_quoted_by_base_class(method: Method) -> bool {
    let mut bases = method.class().with_enclosing().flat_map(|class| class.hierarchy().skip(1));
    bases.any(|base| base.node.subtree().any(|node| node.string_content() == Some(method.name())))
}

fn may_be_called_as_override<'a>(method: Method<'a>) -> bool {
    let model = method.model;
    let overridden = overridden_methods(method, SearchScope::Project);
    let is_live = |base: &Node| base.annotations().any(|written| !NEUTRAL_ANNOTATIONS.has(written.name()));
    // The outline of production code shows no calls.
    let may_call = |class: Class<'a>| {
        let calls_it =
            |class: Node| class.subtree().any(|node| node.name() == method.name() && node.kind() != Kind::Method);
        model.file_kind(FileId::of(class.node)) == FileKind::Production
            && (method.phase_by_name().is_none() || model.in_full(class.node).is_none_or(calls_it))
    };
    // Only JUnit 3's runner calls those of a `TestCase`.
    let is_junit3_hook = method.phase_by_name().is_some() && model.lineage(method.class().node) == Lineage::TestCase;
    overridden.iter().any(is_live)
        || !is_junit3_hook && model.may_override(overridden.last().copied().unwrap_or(method.node))
        || overridden.iter().any(|&base| model.is_called_in_file(base))
        || !overridden.is_empty() && method.class().hierarchy().any(may_call)
        || callers_through_this(method).next().is_some()
}

/// The members of its class and its supertypes that call it on `this`, other than to extend it with `super`.
pub(super) fn callers_through_this<'a>(method: Method<'a>) -> impl Iterator<Item = Node<'a>> {
    let calls_it = move |node: &Node| {
        let fits = match node.kind() {
            Kind::Call => node.name() == method.name() && method.node.accepts(node.arguments().count()),
            kind => kind == Kind::MethodReference && node.name() == method.name(),
        };
        fits && node.receiver().is_none_or(|receiver| receiver.kind() == Kind::This)
    };
    let classes = method.class().hierarchy().filter(move |class| method.model.uses_name(class.node, method.name()));
    let calls = classes.flat_map(move |class| class.node.subtree().filter(calls_it));
    calls.map(member_of).filter(move |caller| caller.name() != method.name())
}
