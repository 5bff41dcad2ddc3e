//! What runs a class's tests, as far as the source shows.

use testsniff_syntax::{Kind, Modifiers, Node};

use crate::library::{
    ENCLOSING_RUNNERS, Framework, JUNIT3_SUITE, JUNIT4_ADAPTER, KNOWN_EXTENSIONS, KNOWN_RUNNERS, Marker,
    NEUTRAL_ANNOTATIONS, OWN_TEST_CASE_RUNS, REFLECTIVE_CALL,
};
use crate::resolve::Lineage;
use crate::{Class, FileId};

/// Whether annotations decide what it runs: it declares or inherits annotated tests, is a `@Nested` class or holds one,
/// or names its runner.
pub fn is_among_annotated_tests(class: Class) -> bool {
    let has_tests = || {
        class.hierarchy().any(|own| own.profile().has_annotated_tests)
            || class.profile().is_testng_class
            || class.has(Marker::Nested)
            || class.has(Marker::Runner)
            || class.nested_test_classes().next().is_some()
    };
    class.node.kind() == Kind::Class && class.answer_once(has_tests)
}

/// Whether a `TestCase` reaches JUnit 4 after all, through its `suite()` method or a subclass's runner.
pub fn is_handed_to_junit4(class: Class) -> bool {
    let has_adapter = |own: Class| {
        own.node.members_named(JUNIT3_SUITE).any(|suite| suite.subtree().any(|node| node.name() == JUNIT4_ADAPTER))
    };
    has_adapter(class) || class.subclasses().into_iter().any(|own| own.has(Marker::Runner) || has_adapter(own))
}

/// Whether it or a supertype chooses its tests by code of its own, as JUnit 3 allows.
pub fn builds_own_suite(class: Class) -> bool {
    let has_hook = |own: Class| OWN_TEST_CASE_RUNS.iter().any(|name| own.node.members_named(name).next().is_some());
    class.answer_once(|| class.hierarchy().any(has_hook))
}

/// Whether a runner, base class or extension may do anything that the library tables do not know of.
pub fn has_unknown_runner_or_extension(class: Class) -> bool {
    has_unknown_runner(class) || has_unknown_extension(class)
}

pub fn has_unknown_extension(class: Class) -> bool {
    class.answer_once(|| !unknown_extensions(class).is_empty())
}

pub fn has_unknown_runner(class: Class) -> bool {
    class.model.lineage(class.node) == Lineage::Unknown
        || runners(class).any(|runner| !KNOWN_RUNNERS.has(runner))
        || has_unknown_enclosing_runner(class)
}

pub fn has_enclosing_runner(class: Class) -> bool {
    class.with_enclosing().skip(1).any(|outer| outer.has(Marker::Runner))
}

pub(super) fn has_unknown_enclosing_runner(class: Class) -> bool {
    let mut around = class.with_enclosing().skip(1).flat_map(runners);
    around.any(|runner| !KNOWN_RUNNERS.has(runner) && !ENCLOSING_RUNNERS.has(runner))
}

/// An extension may, unless the project holds all of its source and that calls nothing by reflection.
pub(super) fn extension_may_call_methods(class: Class) -> bool {
    let model = class.model;
    let may_reflect = |node: Node| model.content(FileId::of(node)).map_or(true, |text| text.contains(REFLECTIVE_CALL));
    let may_call = |written: Option<_>| {
        written.and_then(|written| model.open(model.written_type(written))).is_none_or(|extension| {
            model.lineage(extension) == Lineage::Unknown || model.hierarchy(extension).into_iter().any(may_reflect)
        })
    };
    class.answer_once(|| unknown_extensions(class).into_iter().any(may_call))
}

/// Whether it or a supertype has an annotation that cannot be seen, and so may be composed of any.
pub fn has_unseen_annotation(class: Class) -> bool {
    class.hierarchy().any(|own| own.node.annotations().any(|annotation| is_unseen(class, annotation)))
}

/// Whether neither the library tables nor the project say what an annotation is.
pub fn is_unseen<'a>(class: Class<'a>, annotation: Node<'a>) -> bool {
    if annotation.parent().is_some_and(|declared| declared.is(Modifiers::SPEC)) {
        return false;
    }
    let r#type = class.model.written_type(annotation);
    r#type.library.is_none() && r#type.file().is_none() && !NEUTRAL_ANNOTATIONS.has(r#type.name)
}

/// The type of each, unless it is inferred.
fn unknown_extensions<'a>(class: Class<'a>) -> Vec<Option<Node<'a>>> {
    let mut types = Vec::new();
    for own in class.with_enclosing().flat_map(Class::hierarchy) {
        let is_registered = |field: &Node<'a>| {
            own.model.mark(*field, Marker::Rule).is_some_and(|it| it.framework == Some(Framework::Jupiter))
        };
        types.extend(classes_named_by(own, Marker::Extension).into_iter().map(Some));
        types.extend(own.node.fields().filter(is_registered).map(Node::declared_type));
    }
    types.retain(|written| !written.is_some_and(|written| KNOWN_EXTENSIONS.has(written.name())));
    types
}

/// The simple names of the classes in its `@RunWith` and in its supertypes'.
pub(super) fn runners(class: Class<'_>) -> impl Iterator<Item = &str> {
    class.hierarchy().flat_map(|own| classes_named_by(own, Marker::Runner)).map(Node::name)
}

fn classes_named_by<'a>(class: Class<'a>, marker: Marker) -> Vec<Node<'a>> {
    let marks = class.model.marks(class.node);
    let named = marks.iter().filter(|mark| mark.marker == marker).flat_map(|mark| mark.defining.subtree());
    named.filter(|node| node.kind() == Kind::Type).collect()
}
