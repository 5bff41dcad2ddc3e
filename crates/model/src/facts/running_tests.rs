//! Whether a framework will run a method that is meant as a test.

use testsniff_syntax::{Kind, Modifiers, Node};

use super::{Class, Method};
use crate::library::{Framework, KNOWN_EXTENSIONS, KNOWN_RUNNERS, Marker, Names};
use crate::resolve::Lineage;

/// Why a test never runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TestFault {
    Private,
    Static,
    NotPublic,
    ClassNotPublic,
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

impl<'a> Method<'a> {
    pub fn test_fault(self) -> Option<TestFault> {
        let fault = match self.test_mark() {
            Some(mark) => self.fault_under(mark.framework)?,
            None => self.lacks_test_annotation().then_some(TestFault::NoAnnotation)?,
        };
        (!self.class().is_sample()).then_some(fault)
    }

    /// Whether it is a test in all but its annotation, among tests that have one.
    pub(super) fn lacks_test_annotation(self) -> bool {
        let (node, class) = (self.node, self.class());
        let has_test_shape = node.returns_void()
            && !node.is(Modifiers::PRIVATE | Modifiers::STATIC)
            && node.annotations().next().is_none()
            && self.takes_nothing()
            && !self.is_abstract()
            && self.phase_by_name().is_none();
        has_test_shape
            && class.is_among_annotated_tests()
            && self.is_passed_over()
            && !self.resolver.is_name_used_in_file(node)
            && (self.name().starts_with("test") || self.makes_check())
            && !self.resolver.may_override(node)
            && !class.has_unknown_machinery()
            && !self.has_commented_out_annotation()
            && !self.resolver.is_name_used(node)
    }

    /// A JUnit 4 runner does not look for `test*` methods, even in a `TestCase`.
    fn is_passed_over(self) -> bool {
        let class = self.class();
        !self.is_test() || !class.profile().is_testng_class && class.has(Marker::Runner)
    }

    fn fault_under(self, framework: Option<Framework>) -> Option<TestFault> {
        let (node, class) = (self.node, self.class());
        let returns_value = !node.returns_void() && !self.is_test_factory();
        let fault = match framework? {
            Framework::Jqwik | Framework::JUnit3 => return None,
            Framework::TestNg => return returns_value.then_some(TestFault::ReturnsValue),
            Framework::JUnit4 if class.is_plain_test_case() => {
                return (!self.has_junit3_signature()
                    && !self.resolver.is_name_used(node)
                    && !class.has_suite_method()
                    && !class.is_run_by_subclass())
                .then_some(TestFault::InTestCase);
            }
            _ if node.is(Modifiers::PRIVATE) => TestFault::Private,
            _ if node.is(Modifiers::STATIC) => TestFault::Static,
            _ if returns_value => TestFault::ReturnsValue,
            Framework::Jupiter => class.lacks_nested().then_some(TestFault::NotNested)?,
            Framework::JUnit4 => self.junit4_fault()?,
        };
        let is_uncertain = framework == Some(Framework::JUnit4) && class.has_unknown_runner();
        (!is_uncertain).then_some(fault)
    }

    fn junit4_fault(self) -> Option<TestFault> {
        let (node, class) = (self.node, self.class());
        if class.node.kind() == Kind::Interface {
            let is_redeclared =
                || class.subclasses().iter().any(|subclass| subclass.node.members_named(self.name()).next().is_some());
            return (node.is(Modifiers::DEFAULT) && !is_redeclared()).then_some(TestFault::DefaultMethod);
        }
        let is_final_class = || !class.is_abstract() && class.subclasses().is_empty();
        if !node.is(Modifiers::PUBLIC) {
            Some(TestFault::NotPublic)
        } else if class.is_inner() {
            (is_final_class() && !class.with_enclosing().any(|outer| outer.has(Marker::Runner)))
                .then_some(TestFault::InnerClass)
        } else {
            let is_top_level = class.node.enclosing_class().is_none();
            (is_top_level && !class.node.is(Modifiers::PUBLIC) && is_final_class()).then_some(TestFault::ClassNotPublic)
        }
    }
}

impl<'a> Class<'a> {
    /// The inner class, this one or one around it, that keeps Jupiter from finding this class's tests.
    pub fn class_lacking_nested(self) -> Option<Self> {
        let is_run_through_subclass = |class: Self| {
            class.subclasses().iter().any(|subclass| !subclass.is_inner() || subclass.has(Marker::Nested))
        };
        let reached = self.with_outer_instances().take_while(|class| {
            class.is_inner() && !class.is_abstract() && (class.has(Marker::Nested) || !is_run_through_subclass(*class))
        });
        reached.filter(|class| !class.has(Marker::Nested)).last()
    }

    fn lacks_nested(self) -> bool {
        self.class_lacking_nested().is_some() && !self.with_enclosing().any(|outer| outer.has(Marker::Runner))
    }

    /// Whether it declares or inherits annotated tests, or is a `@Nested` class.
    pub(super) fn is_among_annotated_tests(self) -> bool {
        self.node.kind() == Kind::Class
            && (self.hierarchy().any(|class| class.profile().has_annotated_tests)
                || self.has(Marker::Nested)
                || self.nested_test_classes().next().is_some())
    }

    /// Whether JUnit 3 runs it, whatever annotations it has.
    pub(super) fn is_plain_test_case(self) -> bool {
        self.resolver.lineage(self.node) == Lineage::TestCase && !self.has(Marker::Runner)
    }

    /// Whether a runner, base class or extension that cannot be seen may call its methods.
    pub(super) fn has_unknown_machinery(self) -> bool {
        self.has_unknown_runner() || self.has_unknown_extension()
    }

    pub(super) fn has_unknown_extension(self) -> bool {
        let is_registered = |class: Self| {
            class.node.fields().any(|field| {
                self.resolver.mark(field, Marker::Rule).is_some_and(|mark| mark.framework == Some(Framework::Jupiter))
            })
        };
        self.with_enclosing()
            .flat_map(Self::hierarchy)
            .any(|class| class.names_unknown(Marker::Extension, KNOWN_EXTENSIONS) || is_registered(class))
    }

    fn has_unknown_runner(self) -> bool {
        self.resolver.lineage(self.node) == Lineage::Unknown
            || self.hierarchy().any(|class| class.names_unknown(Marker::Runner, KNOWN_RUNNERS))
            || self.with_enclosing().skip(1).any(|outer| outer.has(Marker::Runner))
    }

    fn names_unknown(self, marker: Marker, known: Names) -> bool {
        let marks = self.resolver.marks(self.node);
        let named = marks.iter().filter(|mark| mark.marker == marker).flat_map(|mark| mark.defining.subtree());
        named.filter(|node| node.kind() == Kind::Type).any(|class: Node| !known.has(class.name()))
    }

    /// A `suite()` method can hand the class to JUnit 4.
    pub(super) fn has_suite_method(self) -> bool {
        self.node.members_named("suite").any(|suite| suite.subtree().any(|node| node.name() == "JUnit4TestAdapter"))
    }

    pub(super) fn is_run_by_subclass(self) -> bool {
        self.subclasses().iter().any(|subclass| subclass.has(Marker::Runner))
    }
}
