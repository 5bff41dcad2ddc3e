//! Whether a framework will run a method that is meant as a fixture or tear-down.

use std::rc::Rc;

use testsniff_syntax::{Modifiers, Node};

use super::{
    LostMark, has_unknown_extension, has_unknown_runner, has_unknown_runner_or_extension, has_unseen_annotation,
    is_among_annotated_tests, is_handed_to_junit4, lost_mark, may_be_called,
};
use crate::build::is_per_class_by_default;
use crate::library::{Framework, Marker, NEUTRAL_ANNOTATIONS, Phase, RULE_SUPPORT};
use crate::resolve::Mark;
use crate::{Class, Method};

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
    NotPublic,
    ReturnsValue,
    NoAnnotation(Phase),
    /// It overrides a fixture and does not repeat the annotation.
    Override(LostMark<'a>),
    /// In a `TestCase`, which calls only `setUp` and `tearDown`.
    WrongName(Phase),
}

/// `None` also where the source does not show enough.
pub fn fixture_fault<'a>(method: Method<'a>) -> Option<FixtureFault<'a>> {
    let mut marks = method.lifecycle_marks();
    match (marks.next(), marks.next()) {
        (None, _) => unannotated_fault(method),
        (Some((phase, mark)), None) => annotated_fault(method, phase, mark),
        // It is marked for several frameworks or phases, and one of them will run it.
        _ => None,
    }
}

/// The fields with JUnit 4's `@Rule`, where another framework runs all tests, and that framework.
pub fn ignored_rules<'a>(class: Class<'a>) -> impl Iterator<Item = (Node<'a>, Framework)> {
    let is_supported = move || {
        let mut classes = class.with_enclosing().flat_map(Class::hierarchy).chain(class.subclasses());
        classes.any(|own| own.node.annotations().any(|it| RULE_SUPPORT.has(it.name())) || has_unknown_extension(own))
            || has_unknown_runner(class)
            || has_unseen_annotation(class)
            || class.is_plain_test_case() && is_handed_to_junit4(class)
    };
    class.node.fields().filter_map(move |field| {
        class.model.mark(field, Marker::Rule).filter(|mark| mark.framework == Some(Framework::JUnit4))?;
        Some((field, other_framework(class, Framework::JUnit4).filter(|_| !is_supported())?))
    })
}

/// When a method with this name is meant to run, letter case aside.
pub fn phase_meant_by_name(method: Method) -> Option<Phase> {
    let phases = [("setUp", Phase::BeforeEach), ("tearDown", Phase::AfterEach)];
    phases.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(method.name())).map(|(_, phase)| phase)
}

/// The fixtures that run before a class's tests, inherited and enclosing ones included.
pub fn set_ups<'a>(class: Class<'a>) -> Rc<[Node<'a>]> {
    class.model.cache.set_ups.get(class.node, || {
        let classes = class.with_outer_instances().flat_map(Class::hierarchy);
        classes.flat_map(own_set_ups).map(|method| method.node).collect()
    })
}

pub fn own_set_ups<'a>(class: Class<'a>) -> impl Iterator<Item = Method<'a>> {
    class.methods().filter(|method| method.phase().is_some_and(Phase::is_set_up))
}

/// An empty method does no work that could be missed, and as an override it switches the inherited one off.
fn unannotated_fault<'a>(method: Method<'a>) -> Option<FixtureFault<'a>> {
    let (node, class) = (method.node, method.class());
    if !node.returns_void() || method.is_abstract() || method.is_empty() {
        return None;
    }
    if let Some(lost) = lost_mark(method) {
        return matches!(lost.mark.marker, Marker::Lifecycle(_)).then_some(FixtureFault::Override(lost));
    }
    let is_bare = || method.takes_nothing() && node.annotations().all(|it| NEUTRAL_ANNOTATIONS.has(it.name()));
    let phase = phase_meant_by_name(method).filter(|_| is_bare() && !method.is_test())?;
    let fault = match class.is_plain_test_case() {
        true => method.phase_by_name().is_none().then_some(FixtureFault::WrongName(phase)),
        false => is_among_annotated_tests(class).then_some(FixtureFault::NoAnnotation(phase)),
    };
    fault.filter(|_| !may_be_called(method))
}

fn annotated_fault<'a>(method: Method<'a>, phase: Phase, mark: Mark<'a>) -> Option<FixtureFault<'a>> {
    let (model, class) = (method.model, method.class());
    let own = mark.framework.filter(|&framework| framework != Framework::Jqwik)?;
    let wrong_framework = |tests| FixtureFault::WrongFramework { annotation: mark.written, phase, tests };
    let passed_over = if own == Framework::JUnit4 && class.is_plain_test_case() {
        let fault =
            if phase.is_per_class() { wrong_framework(Framework::JUnit3) } else { FixtureFault::WrongName(phase) };
        (method.phase_by_name().is_none() && !is_handed_to_junit4(class)).then_some(fault)
    } else {
        match other_framework(class, own) {
            Some(Framework::JUnit3) if method.phase_by_name().is_some() => None,
            // It runs, though as a test.
            Some(Framework::TestNg) if class.profile().is_testng_class && method.node.is(Modifiers::PUBLIC) => None,
            Some(tests) => Some(wrong_framework(tests)),
            None => return signature_fault(method, own, phase).filter(|_| !has_unknown_runner(class)),
        }
    };
    passed_over.filter(|_| {
        model.overridden(method.node).is_none()
            && !has_unknown_runner_or_extension(class)
            && !model.is_called(method.node)
    })
}

fn signature_fault<'a>(method: Method<'a>, framework: Framework, phase: Phase) -> Option<FixtureFault<'a>> {
    let (node, class) = (method.node, method.class());
    let is_junit4 = framework == Framework::JUnit4;
    match (phase.is_per_class(), node.is(Modifiers::STATIC)) {
        _ if framework == Framework::TestNg => None,
        (false, true) => Some(FixtureFault::Static),
        (true, false) if is_junit4 || !may_live_per_class(class) => Some(FixtureFault::NotStatic),
        _ if !node.returns_void() => Some(FixtureFault::ReturnsValue),
        _ => {
            let is_checked = || test_frameworks(class).any(|tests| tests == Some(framework));
            (is_junit4 && !node.is(Modifiers::PUBLIC) && is_checked()).then_some(FixtureFault::NotPublic)
        }
    }
}

/// The framework of the tests that run with this class's fixtures, if none of them may be `own`'s.
fn other_framework(class: Class, own: Framework) -> Option<Framework> {
    class.model.cache.other_frameworks.get((class.node, own), || {
        let may_be_own = |framework: Option<Framework>| framework.is_none_or(|framework| framework == own);
        // A base class without tests is worth the search for subclasses only where a move to Jupiter can leave it behind.
        let is_testless = || test_frameworks(class).next().is_none();
        if test_frameworks(class).any(may_be_own) || own != Framework::JUnit4 && is_testless() {
            return None;
        }
        let mut first = None;
        for framework in std::iter::once(class).chain(class.subclasses()).flat_map(test_frameworks) {
            if may_be_own(framework) {
                return None;
            }
            first = first.or(framework);
        }
        first
    })
}

/// The framework of each test of this class, inherited and nested ones included.
fn test_frameworks(class: Class) -> impl Iterator<Item = Option<Framework>> {
    let nested = std::iter::once(class).flat_map(Class::nested_test_classes);
    let classes = std::iter::once(class).chain(nested).flat_map(Class::hierarchy);
    classes.flat_map(Class::tests).map(Method::framework)
}

fn may_live_per_class(class: Class) -> bool {
    let is_per_class = |own: Class| {
        let mark = own.model.inherited_mark(own.node, Marker::Lifetime);
        mark.map(|mark| mark.defining.tokens().any(|token| token == "PER_CLASS"))
    };
    let by_subclasses = || {
        let subclasses = class.subclasses();
        class.is_abstract() && subclasses.is_empty() || subclasses.into_iter().filter_map(is_per_class).any(|is| is)
    };
    is_per_class(class).unwrap_or_else(|| is_per_class_by_default(class.model))
        || has_unseen_annotation(class)
        || has_unknown_extension(class)
        || by_subclasses()
}
