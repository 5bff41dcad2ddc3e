//! Whether a framework will run a method that is meant as a fixture or tear-down.

use testsniff_syntax::Modifiers;

use super::{Class, Method};
use crate::library::{Framework, Marker, Phase};
use crate::resolve::Mark;

/// Why a fixture never runs.
#[derive(Clone, Copy)]
pub enum FixtureFault<'a> {
    /// Its annotation belongs to another framework than the tests beside it.
    WrongFramework {
        annotation: testsniff_syntax::Node<'a>,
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
        let marks: Vec<_> = self.lifecycle_marks().collect();
        let fault = match marks[..] {
            [] => self.unannotated_fault()?,
            [(phase, mark)] => self.annotated_fault(phase, mark)?,
            _ => return None,
        };
        let is_called =
            || !matches!(fault, FixtureFault::Static | FixtureFault::NotStatic) && self.is_called_as_fixture();
        let is_rejected = matches!(fault, FixtureFault::Static);
        (!is_called() && (is_rejected || !self.class().has_unknown_machinery()) && !self.class().is_sample())
            .then_some(fault)
    }

    fn is_called_as_fixture(self) -> bool {
        self.resolver.is_name_used(self.node) || self.resolver.overridden(self.node).is_some()
    }

    fn unannotated_fault(self) -> Option<FixtureFault<'a>> {
        let phase = match self.name() {
            name if name.eq_ignore_ascii_case("setUp") => Phase::BeforeEach,
            name if name.eq_ignore_ascii_case("tearDown") => Phase::AfterEach,
            _ => return None,
        };
        let class = self.class();
        if !self.takes_nothing()
            || !self.node.returns_void()
            || self.node.annotations().next().is_some()
            || self.is_abstract()
            || self.is_empty()
            || self.is_test()
        {
            return None;
        }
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
        if own == Framework::JUnit4 && class.is_plain_test_case() {
            let is_skipped = self.phase_by_name().is_none() && !class.has_suite_method() && !class.is_run_by_subclass();
            return is_skipped.then_some(FixtureFault::WrongName(phase));
        }
        let runs_own = |framework: &Option<Framework>| framework.is_none_or(|framework| framework == own);
        if let Some(tests) = class.test_frameworks().next().flatten()
            && !class.test_frameworks().any(|framework| runs_own(&framework))
            && !class.subclasses().into_iter().flat_map(Class::test_frameworks).any(|framework| runs_own(&framework))
        {
            let runs_by_name = tests == Framework::JUnit3 && self.phase_by_name().is_some();
            return (!runs_by_name).then_some(FixtureFault::WrongFramework { annotation: mark.written, phase, tests });
        }
        match (own, phase.is_per_class(), self.node.is(Modifiers::STATIC)) {
            (Framework::Jupiter | Framework::JUnit4, false, true) => Some(FixtureFault::Static),
            (Framework::JUnit4, true, false) => Some(FixtureFault::NotStatic),
            (Framework::Jupiter, true, false) => (!class.may_live_per_class()).then_some(FixtureFault::NotStatic),
            _ => None,
        }
    }
}

impl<'a> Class<'a> {
    /// The framework of each test that runs with this class's fixtures.
    fn test_frameworks(self) -> impl Iterator<Item = Option<Framework>> {
        let classes = std::iter::once(self).chain(self.nested_test_classes()).flat_map(Self::hierarchy);
        classes.flat_map(Self::tests).map(Method::framework)
    }

    fn may_live_per_class(self) -> bool {
        let is_per_class = |class: Self| {
            let mark = self.resolver.inherited_mark(class.node, Marker::Lifetime);
            mark.is_some_and(|mark| mark.defining.tokens().any(|token| token == "PER_CLASS"))
        };
        // An annotation that cannot be seen may be composed of `@TestInstance`.
        let has_unseen_annotation = self.hierarchy().flat_map(|class| class.node.annotations()).any(|annotation| {
            let r#type = self.resolver.written_type(annotation);
            r#type.library.is_none() && r#type.file().is_none() && annotation.name() != "SuppressWarnings"
        });
        is_per_class(self)
            || has_unseen_annotation
            || self.is_abstract() && self.subclasses().is_empty()
            || self.subclasses().into_iter().any(is_per_class)
    }
}
