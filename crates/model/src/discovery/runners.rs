//! What runs a class's tests, as far as the source shows.

use testsniff_syntax::Kind;

use crate::Class;
use crate::library::{Framework, JUNIT4_ADAPTER, KNOWN_EXTENSIONS, KNOWN_RUNNERS, Marker, Names};
use crate::resolve::Lineage;

impl Class<'_> {
    /// Whether it declares or inherits annotated tests, or is a `@Nested` class or holds one.
    pub fn is_among_annotated_tests(self) -> bool {
        let has_tests = || {
            self.hierarchy().any(|class| class.profile().has_annotated_tests)
                || self.has(Marker::Nested)
                || self.nested_test_classes().next().is_some()
        };
        self.node.kind() == Kind::Class && self.answer_once(has_tests)
    }

    /// Whether JUnit 3 runs it, whatever annotations it has.
    pub fn is_plain_test_case(self) -> bool {
        self.model.lineage(self.node) == Lineage::TestCase && !self.has(Marker::Runner)
    }

    /// Whether a `TestCase` reaches JUnit 4 after all, through its `suite()` method or a subclass's runner.
    pub fn is_handed_to_junit4(self) -> bool {
        let has_adapter = |class: Self| {
            class.node.members_named("suite").any(|suite| suite.subtree().any(|node| node.name() == JUNIT4_ADAPTER))
        };
        has_adapter(self) || self.subclasses().into_iter().any(|class| class.has(Marker::Runner) || has_adapter(class))
    }

    /// Whether a runner, base class or extension that cannot be seen may call its methods.
    pub fn has_unknown_runner_or_extension(self) -> bool {
        self.has_unknown_runner() || has_unknown_extension(self)
    }

    pub fn has_unknown_runner(self) -> bool {
        self.model.lineage(self.node) == Lineage::Unknown
            || self.hierarchy().any(|class| names_unknown(class, Marker::Runner, KNOWN_RUNNERS))
            || self.has_enclosing_runner()
    }

    pub fn has_enclosing_runner(self) -> bool {
        self.with_enclosing().skip(1).any(|outer| outer.has(Marker::Runner))
    }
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
