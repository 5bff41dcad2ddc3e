//! What runs a class's tests, as far as the source shows.

use testsniff_syntax::Kind;

use crate::Class;
use crate::library::{Framework, JUNIT4_ADAPTER, KNOWN_EXTENSIONS, KNOWN_RUNNERS, Marker, Names};
use crate::resolve::Lineage;

/// Whether it declares or inherits annotated tests, or is a `@Nested` class or holds one.
pub fn is_among_annotated_tests(this_class: Class) -> bool {
    let has_tests = || {
        this_class.hierarchy().any(|class| class.profile().has_annotated_tests)
            || this_class.has(Marker::Nested)
            || this_class.nested_test_classes().next().is_some()
    };
    this_class.node.kind() == Kind::Class && this_class.answer_once(has_tests)
}

/// Whether a `TestCase` reaches JUnit 4 after all, through its `suite()` method or a subclass's runner.
pub fn is_handed_to_junit4(this_class: Class) -> bool {
    let has_adapter = |class: Class| {
        class.node.members_named("suite").any(|suite| suite.subtree().any(|node| node.name() == JUNIT4_ADAPTER))
    };
    has_adapter(this_class)
        || this_class.subclasses().into_iter().any(|class| class.has(Marker::Runner) || has_adapter(class))
}

/// Whether a runner, base class or extension that cannot be seen may call its methods.
pub fn has_unknown_runner_or_extension(class: Class) -> bool {
    has_unknown_runner(class) || has_unknown_extension(class)
}

pub fn has_unknown_runner(this_class: Class) -> bool {
    this_class.model.lineage(this_class.node) == Lineage::Unknown
        || this_class.hierarchy().any(|class| names_unknown(class, Marker::Runner, KNOWN_RUNNERS))
        || has_enclosing_runner(this_class)
}

pub fn has_enclosing_runner(class: Class) -> bool {
    class.with_enclosing().skip(1).any(|outer| outer.has(Marker::Runner))
}

fn has_unknown_extension(this_class: Class) -> bool {
    let registers_one = |class: Class| {
        let mut rules = class.node.fields().filter_map(|field| class.model.mark(field, Marker::Rule));
        rules.any(|mark| mark.framework == Some(Framework::Jupiter))
    };
    let has_one = |class: Class| names_unknown(class, Marker::Extension, KNOWN_EXTENSIONS) || registers_one(class);
    this_class.answer_once(|| this_class.with_enclosing().flat_map(Class::hierarchy).any(has_one))
}

fn names_unknown(this_class: Class, marker: Marker, known: Names) -> bool {
    let marks = this_class.model.marks(this_class.node);
    let named = marks.iter().filter(|mark| mark.marker == marker).flat_map(|mark| mark.defining.subtree());
    named.filter(|node| node.kind() == Kind::Type).any(|class| !known.has(class.name()))
}
