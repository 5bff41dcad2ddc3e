//! Whether a framework will run a method that is meant as a fixture or tear-down.

use testsniff_syntax::{Modifiers, Node};

use super::{Class, Method};
use crate::library::{Framework, Marker, Phase};
use crate::resolve::Mark;

/// Why a fixture never runs.
#[derive(Clone, Copy)]
pub enum FixtureFault<'a> {
    /// Its annotation belongs to another framework than the tests beside it.
    WrongFramework {
        annotation: Node<'a>,
        phase: Phase,
        tests: Framework,
    },
    Static,
    NotStatic,
    NoAnnotation(Phase),
    /// In a `TestCase`, which calls only `setUp` and `tearDown`.
    WrongName(Phase),
}

impl<'a> Method<'a> {
    pub fn fixture_fault(self) -> Option<FixtureFault<'a>> {
        let mut marks = self.lifecycle_marks();
        let fault = match (marks.next(), marks.next()) {
            (None, _) => self.unannotated_fault()?,
            (Some((phase, mark)), None) => self.annotated_fault(phase, mark)?,
            // It is marked for several frameworks or phases, and one of them will run it.
            _ => return None,
        };
        let class = self.class();
        let may_run_otherwise = match fault {
            FixtureFault::Static => class.has_unknown_runner(),
            FixtureFault::NotStatic => class.has_unknown_machinery(),
            _ => {
                self.resolver.overridden(self.node).is_some()
                    || class.has_unknown_machinery()
                    || self.resolver.is_called(self.node)
            }
        };
        (!may_run_otherwise && !class.tests_own_framework() && !class.is_sample()).then_some(fault)
    }

    /// When a method with this name is meant to run, letter case aside.
    pub(super) fn phase_meant_by_name(self) -> Option<Phase> {
        let phases = [("setUp", Phase::BeforeEach), ("tearDown", Phase::AfterEach)];
        phases.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(self.name())).map(|(_, phase)| phase)
    }

    fn unannotated_fault(self) -> Option<FixtureFault<'a>> {
        let has_fixture_shape =
            || self.takes_nothing() && self.node.returns_void() && self.node.annotations().next().is_none();
        let does_work = || !self.is_abstract() && !self.is_empty();
        let phase = self.phase_meant_by_name().filter(|_| has_fixture_shape() && does_work() && !self.is_test())?;
        let class = self.class();
        if class.is_plain_test_case() {
            return self.phase_by_name().is_none().then_some(FixtureFault::WrongName(phase));
        }
        let is_forgotten = class.is_among_annotated_tests()
            && !self.resolver.may_override(self.node)
            && !self.has_commented_out_annotation();
        is_forgotten.then_some(FixtureFault::NoAnnotation(phase))
    }

    fn annotated_fault(self, phase: Phase, mark: Mark<'a>) -> Option<FixtureFault<'a>> {
        let class = self.class();
        let own = mark.framework.filter(|&framework| framework != Framework::Jqwik)?;
        let wrong_framework = |tests| FixtureFault::WrongFramework { annotation: mark.written, phase, tests };
        if own == Framework::JUnit4 && class.is_plain_test_case() {
            let fault =
                if phase.is_per_class() { wrong_framework(Framework::JUnit3) } else { FixtureFault::WrongName(phase) };
            return (self.phase_by_name().is_none() && !class.is_handed_to_junit4()).then_some(fault);
        }
        match self.resolver.facts.other_frameworks.get((class.node, own), || class.only_other_framework(own)) {
            Some(Framework::JUnit3) if self.phase_by_name().is_some() => None,
            Some(tests) => Some(wrong_framework(tests)),
            None => self.static_fault(own, phase),
        }
    }

    fn static_fault(self, framework: Framework, phase: Phase) -> Option<FixtureFault<'a>> {
        match (framework, phase.is_per_class(), self.node.is(Modifiers::STATIC)) {
            (Framework::Jupiter | Framework::JUnit4, false, true) => Some(FixtureFault::Static),
            (Framework::JUnit4, true, false) => Some(FixtureFault::NotStatic),
            (Framework::Jupiter, true, false) => {
                (!self.class().may_live_per_class()).then_some(FixtureFault::NotStatic)
            }
            _ => None,
        }
    }
}

impl Class<'_> {
    /// The framework of the tests that run with this class's fixtures, if none of them may be `own`'s.
    fn only_other_framework(self, own: Framework) -> Option<Framework> {
        let may_be_own = |framework: Option<Framework>| framework.is_none_or(|framework| framework == own);
        // A base class without tests is worth the search for subclasses only where a move to Jupiter can leave it behind.
        let is_testless = || self.test_frameworks().next().is_none();
        if self.test_frameworks().any(may_be_own) || own != Framework::JUnit4 && is_testless() {
            return None;
        }
        let classes = std::iter::once(self).chain(self.subclasses());
        let mut first = None;
        for framework in classes.flat_map(Self::test_frameworks) {
            if may_be_own(framework) {
                return None;
            }
            first = first.or(framework);
        }
        first
    }

    /// The framework of each test of this class, inherited and nested ones included.
    fn test_frameworks(self) -> impl Iterator<Item = Option<Framework>> {
        let nested = std::iter::once(self).flat_map(Self::nested_test_classes);
        let classes = std::iter::once(self).chain(nested).flat_map(Self::hierarchy);
        classes.flat_map(Self::tests).map(Method::framework)
    }

    fn may_live_per_class(self) -> bool {
        let is_per_class = |class: Self| {
            let mark = self.resolver.inherited_mark(class.node, Marker::Lifetime);
            mark.map(|mark| mark.defining.tokens().any(|token| token == "PER_CLASS"))
        };
        // An annotation that cannot be seen may be composed of `@TestInstance`.
        let is_unseen = |annotation| {
            let r#type = self.resolver.written_type(annotation);
            r#type.library.is_none() && r#type.file().is_none() && r#type.name != "SuppressWarnings"
        };
        let by_subclasses = || {
            let subclasses = self.subclasses();
            self.is_abstract() && subclasses.is_empty() || subclasses.into_iter().filter_map(is_per_class).any(|is| is)
        };
        is_per_class(self).unwrap_or_else(|| self.resolver.is_per_class_by_default())
            || self.hierarchy().flat_map(|class| class.node.annotations()).any(is_unseen)
            || by_subclasses()
    }
}
