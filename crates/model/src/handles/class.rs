use std::panic::Location;

use testsniff_syntax::{Kind, Modifiers, Node};

use crate::library::{Framework, Marker};
use crate::project::FileKind;
use crate::resolve::{Lineage, SearchScope};
use crate::{FileId, Method, Model, Origin};

/// A class, interface, enum or record of test code.
#[derive(Clone, Copy)]
pub struct Class<'a> {
    pub model: &'a Model<'a>,
    pub node: Node<'a>,
}

/// What decides which of a class's methods are tests.
#[derive(Clone, Copy)]
pub struct Profile {
    pub has_annotated_tests: bool,
    /// TestNG's `@Test` stands on it or on a superclass.
    pub is_testng_class: bool,
    /// Its `public void test*()` methods are tests.
    pub finds_tests_by_name: bool,
}

impl<'a> Class<'a> {
    pub fn name(self) -> &'a str {
        self.node.name()
    }

    /// The methods that it declares itself.
    pub fn methods(self) -> impl Iterator<Item = Method<'a>> {
        self.node.methods().map(move |node| Method { model: self.model, node })
    }

    pub fn tests(self) -> impl Iterator<Item = Method<'a>> {
        self.methods().filter(|method| method.is_test())
    }

    /// Whether it declares or inherits a test, or has `@Nested` classes that do.
    pub fn is_test_class(self) -> bool {
        self.hierarchy().chain(self.nested_test_classes()).any(|class| class.tests().next().is_some())
    }

    pub fn with(self, node: Node<'a>) -> Self {
        Self { node, ..self }
    }

    /// For a question that takes a pass over the class and is asked for each of its methods. The caller's place in the
    /// source tells the questions apart.
    #[track_caller]
    pub fn answer_once(self, answer: impl FnOnce() -> bool) -> bool {
        self.model.cache.class_answers.get((self.node, Location::caller()), answer)
    }

    /// This class and its supertypes in the project.
    pub fn hierarchy(self) -> impl Iterator<Item = Self> {
        self.model.hierarchy(self.node).into_iter().map(move |node| self.with(node))
    }

    /// This class and the classes around it, from the inside out.
    pub fn with_enclosing(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.node), |class| class.enclosing_class()).map(move |node| self.with(node))
    }

    /// This class and the classes whose instances it runs inside: those around an inner class.
    pub fn with_outer_instances(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |class| {
            class.node.enclosing_class().filter(|_| class.is_inner()).map(|node| class.with(node))
        })
    }

    pub fn nested_test_classes(self) -> impl Iterator<Item = Self> {
        let nested = self.node.member_classes().into_iter().map(move |node| self.with(node));
        nested.filter(|class| class.has(Marker::Nested))
    }

    pub fn subclasses(self) -> Vec<Self> {
        self.model.subclasses(self.node).iter().map(|&node| self.with(node)).collect()
    }

    /// Whether it or a supertype has the annotation.
    pub fn has(self, marker: Marker) -> bool {
        self.model.inherited_mark(self.node, marker).is_some()
    }

    /// Whether its instances belong to an instance of the class around it.
    pub fn is_inner(self) -> bool {
        let is_in_class =
            self.node.parent().is_some_and(|outer| matches!(outer.kind(), Kind::Class | Kind::Enum | Kind::Record));
        self.node.kind() == Kind::Class && is_in_class && !self.node.is(Modifiers::STATIC)
    }

    pub fn is_abstract(self) -> bool {
        self.node.kind() == Kind::Interface || self.node.is(Modifiers::ABSTRACT)
    }

    /// Whether JUnit 3 runs it, whatever annotations it has.
    pub fn is_plain_test_case(self) -> bool {
        self.model.lineage(self.node) == Lineage::TestCase && !self.has(Marker::Runner)
    }

    pub fn profile(self) -> Profile {
        let model = self.model;
        model.cache.profiles.get(self.node, || {
            let has_annotated_tests = self.methods().any(|method| method.test_mark().is_some());
            let is_testng_test = |class| {
                model.mark(class, Marker::Test).filter(|mark| mark.framework.is_none_or(|own| own == Framework::TestNg))
            };
            let is_testng_class = self.node.kind() == Kind::Class
                && model.find_in_hierarchy(self.node, SearchScope::TestCode, is_testng_test).is_some();
            let finds_tests_by_name = self.node.kind() == Kind::Class
                && self.methods().any(Method::has_junit3_signature)
                && self.may_be_junit3(has_annotated_tests || is_testng_class);
            Profile { has_annotated_tests, is_testng_class, finds_tests_by_name }
        })
    }

    fn may_be_junit3(self, has_annotations: bool) -> bool {
        let model = self.model;
        let file = FileId::of(self.node);
        match model.lineage(self.node) {
            Lineage::TestCase => true,
            // Any Kotlin function is public, so a helper's name proves nothing.
            lineage if self.node.is_kotlin() && (has_annotations || lineage == Lineage::Plain) => false,
            // In `src/main`, with no test library in sight, `testConnection()` is just a method.
            Lineage::Unknown => {
                model.file_kind(file) != FileKind::MayDeclareTests
                    || !model.key(file).contains("src/main/")
                    || self.is_listed()
            }
            Lineage::Plain => {
                !has_annotations
                    && model.superclass(self.node).is_none()
                    && (self.is_in_file_named_as_test() || self.is_listed())
                    && !self.is_nested_in_tests()
            }
        }
    }

    fn is_in_file_named_as_test(self) -> bool {
        let name = self.model.stem(FileId::of(self.node)).to_lowercase();
        let uses_junit = || self.node.file().imports().iter().any(|import| import.path.contains("junit"));
        name.ends_with("test") || name.starts_with("test") && uses_junit()
    }

    /// A bean or sample nested in a test class is not what the file's name speaks of.
    fn is_nested_in_tests(self) -> bool {
        let has_tests = |outer: Self| {
            self.model.lineage(outer.node) != Lineage::Plain || outer.methods().any(|own| own.test_mark().is_some())
        };
        self.with_enclosing().skip(1).any(has_tests)
    }

    fn is_listed(self) -> bool {
        let subject = self.model.subject;
        subject.file == FileId::of(self.node) && subject.origin != Origin::Found
    }
}
