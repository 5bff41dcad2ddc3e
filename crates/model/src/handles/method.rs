use std::rc::Rc;

use testsniff_syntax::{Kind, Modifiers, Node, Role};

use crate::library::{Framework, Marker, Phase, TESTNG_DATA_PROVIDER, TESTNG_PARAMETERS, jdk};
use crate::resolve::{Code, Lineage, Mark};
use crate::{Class, Model};

/// A method of test code: a test, a fixture or a helper.
#[derive(Clone, Copy)]
pub struct Method<'a> {
    pub model: &'a Model<'a>,
    pub node: Node<'a>,
}

impl<'a> Method<'a> {
    pub fn name(self) -> &'a str {
        self.node.name()
    }

    pub fn class(self) -> Class<'a> {
        Class { model: self.model, node: self.node.enclosing_class().unwrap_or(self.node.root()) }
    }

    pub fn is_test(self) -> bool {
        if let Some(mark) = self.test_mark() {
            return !opts_out_by(self, &mark);
        }
        let profile = self.class().profile();
        let is_configuration = |mark: &Mark| matches!(mark.marker, Marker::Lifecycle(_) | Marker::Configuration);
        // Nothing would supply the arguments of such a utility method.
        let is_utility = || self.node.is(Modifiers::STATIC) && !self.takes_nothing();
        let is_public_void = || self.node.is(Modifiers::PUBLIC) && self.node.returns_void() && !is_utility();
        let is_found =
            profile.finds_tests_by_name && self.has_junit3_signature() || profile.is_testng_class && is_public_void();
        is_found && !self.marks().iter().any(is_configuration)
    }

    /// The framework that is meant to run a test; `None` where the imports do not say.
    pub fn framework(self) -> Option<Framework> {
        match self.test_mark() {
            Some(mark) => mark.framework,
            None if self.class().profile().is_testng_class => Some(Framework::TestNg),
            None => self.is_test().then_some(Framework::JUnit3),
        }
    }

    pub fn is_test_factory(self) -> bool {
        self.mark(Marker::TestFactory).is_some()
    }

    /// When it runs, if it is a fixture or tear-down method.
    pub fn phase(self) -> Option<Phase> {
        let runs_by_name = || {
            !self.class().profile().has_annotated_tests
                || self.class().is_plain_test_case()
                || self.model.may_override(self.node)
                || self.model.is_name_used_in_file(self.node)
        };
        self.lifecycle_marks()
            .next()
            .map(|(phase, _)| phase)
            .or_else(|| self.phase_by_name().filter(|_| runs_by_name()))
    }

    /// Whether it has a body with no executable statement in it.
    pub fn is_empty(self) -> bool {
        let is_idle = |statement: Node| match statement.kind() {
            Kind::Block => statement.subtree().all(|node| node.kind() == Kind::Block),
            Kind::Declaration => statement.children().all(|variable| variable.child(Role::Value).is_none()),
            Kind::ExpressionStatement => statement.is_kotlin() && statement.text() == "Unit",
            kind => kind.is_class(),
        };
        self.node.body().is_some_and(|body| body.children().all(is_idle))
    }

    pub fn is_abstract(self) -> bool {
        self.node.body().is_none()
    }

    pub fn is_override(self) -> bool {
        self.model.overrides(self.node)
    }

    /// Whether whoever is handed an instance of its class may call it: a listener's method, or a task's.
    pub fn is_callback(self) -> bool {
        self.node.is_marked_override() && !jdk::OBJECT_METHODS.has(self.name())
            || jdk::TASK_METHODS.has(self.name()) && self.node.is(Modifiers::PUBLIC) && self.takes_nothing()
    }

    /// Whether it calls the method that it overrides.
    pub fn calls_super(self) -> bool {
        self.code().calls.iter().any(|call| call.name == self.name() && is_on_super(call.node))
    }

    /// The `expected` or `expectedExceptions` value of its test annotation.
    pub fn expected_exception(self) -> Option<Node<'a>> {
        let mark = self.test_mark().or_else(|| self.model.mark(self.class().node, Marker::Test))?;
        ["expected", "expectedExceptions"].into_iter().find_map(|element| mark.defining.annotation_value(element))
    }

    pub fn with(self, node: Node<'a>) -> Self {
        Self { node, ..self }
    }

    pub fn code(self) -> Rc<Code<'a>> {
        self.model.code(self.node)
    }

    /// Every node of the own body.
    pub fn body_nodes(self) -> impl Iterator<Item = Node<'a>> + Clone {
        self.node.body().into_iter().flat_map(Node::subtree)
    }

    pub fn body_nodes_of_kind(self, kind: Kind) -> impl Iterator<Item = Node<'a>> + Clone {
        self.node.body().into_iter().flat_map(move |body| body.subtree_of_kind(kind))
    }

    pub fn marks(self) -> Rc<[Mark<'a>]> {
        self.model.marks(self.node)
    }

    pub fn mark(self, marker: Marker) -> Option<Mark<'a>> {
        self.model.mark(self.node, marker)
    }

    pub fn test_mark(self) -> Option<Mark<'a>> {
        self.marks().iter().copied().find(|mark| matches!(mark.marker, Marker::Test | Marker::TestFactory))
    }

    pub fn lifecycle_marks(self) -> impl Iterator<Item = (Phase, Mark<'a>)> {
        let marks = self.marks();
        (0..marks.len()).filter_map(move |index| match marks[index].marker {
            Marker::Lifecycle(phase) => Some((phase, marks[index])),
            _ => None,
        })
    }

    /// When JUnit 3 would run a method with this name.
    pub fn phase_by_name(self) -> Option<Phase> {
        let phase = match self.name() {
            "setUp" => Phase::BeforeEach,
            "tearDown" => Phase::AfterEach,
            _ => return None,
        };
        self.takes_nothing().then_some(phase)
    }

    pub fn has_junit3_signature(self) -> bool {
        let node = self.node;
        self.name().starts_with("test")
            && node.is(Modifiers::PUBLIC)
            && node.returns_void()
            && self.takes_nothing()
            && (!node.is(Modifiers::STATIC) || self.model.lineage(self.class().node) == Lineage::TestCase)
    }

    pub fn takes_nothing(self) -> bool {
        self.node.parameters().next().is_none()
    }
}

/// Whether a call is `super.m()` or `Interface.super.m()`.
pub fn is_on_super(call: Node) -> bool {
    call.children().any(|child| child.kind() == Kind::Super)
}

/// Whether `@Test(enabled = false)` only keeps TestNG from taking a helper or a listener's method for a test.
fn opts_out_by(method: Method, test: &Mark) -> bool {
    let lacks_arguments = || {
        !method.takes_nothing()
            && test.defining.annotation_value(TESTNG_DATA_PROVIDER).is_none()
            && method.node.annotations().all(|annotation| annotation.name() != TESTNG_PARAMETERS)
    };
    test.is_not_enabled() && (!method.node.returns_void() || lacks_arguments())
}
