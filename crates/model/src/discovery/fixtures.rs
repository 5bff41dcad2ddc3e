//! Whether a framework will run a method that is meant as a fixture or tear-down.

use std::rc::Rc;

use testsniff_syntax::{Modifiers, Node};

use super::{
    has_unknown_runner, has_unknown_runner_or_extension, is_among_annotated_tests, is_handed_to_junit4, is_sample,
    tests_own_framework,
};
use crate::intent::has_commented_out_annotation;
use crate::library::{Framework, Marker, Phase};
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
    NoAnnotation(Phase),
    /// In a `TestCase`, which calls only `setUp` and `tearDown`.
    WrongName(Phase),
}

pub fn fixture_fault<'a>(method: Method<'a>) -> Option<FixtureFault<'a>> {
    let mut marks = method.lifecycle_marks();
    let fault = match (marks.next(), marks.next()) {
        (None, _) => unannotated_fault(method)?,
        (Some((phase, mark)), None) => annotated_fault(method, phase, mark)?,
        // It is marked for several frameworks or phases, and one of them will run it.
        _ => return None,
    };
    let class = method.class();
    let may_run_otherwise = match fault {
        FixtureFault::Static => has_unknown_runner(class),
        FixtureFault::NotStatic => has_unknown_runner_or_extension(class),
        _ => {
            method.model.overridden(method.node).is_some()
                || has_unknown_runner_or_extension(class)
                || method.model.is_called(method.node)
        }
    };
    (!may_run_otherwise && !tests_own_framework(class) && !is_sample(class)).then_some(fault)
}

/// When a method with this name is meant to run, letter case aside.
pub fn phase_meant_by_name(method: Method) -> Option<Phase> {
    let phases = [("setUp", Phase::BeforeEach), ("tearDown", Phase::AfterEach)];
    phases.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(method.name())).map(|(_, phase)| phase)
}

fn unannotated_fault<'a>(method: Method<'a>) -> Option<FixtureFault<'a>> {
    let has_fixture_shape =
        || method.takes_nothing() && method.node.returns_void() && method.node.annotations().next().is_none();
    let does_work = || !method.is_abstract() && !method.is_empty();
    let phase = phase_meant_by_name(method).filter(|_| has_fixture_shape() && does_work() && !method.is_test())?;
    let class = method.class();
    if class.is_plain_test_case() {
        return method.phase_by_name().is_none().then_some(FixtureFault::WrongName(phase));
    }
    let is_forgotten = is_among_annotated_tests(class)
        && !method.model.may_override(method.node)
        && !has_commented_out_annotation(method);
    is_forgotten.then_some(FixtureFault::NoAnnotation(phase))
}

fn annotated_fault<'a>(method: Method<'a>, phase: Phase, mark: Mark<'a>) -> Option<FixtureFault<'a>> {
    let class = method.class();
    let own = mark.framework.filter(|&framework| framework != Framework::Jqwik)?;
    let wrong_framework = |tests| FixtureFault::WrongFramework { annotation: mark.written, phase, tests };
    if own == Framework::JUnit4 && class.is_plain_test_case() {
        let fault =
            if phase.is_per_class() { wrong_framework(Framework::JUnit3) } else { FixtureFault::WrongName(phase) };
        return (method.phase_by_name().is_none() && !is_handed_to_junit4(class)).then_some(fault);
    }
    match method.model.cache.other_frameworks.get((class.node, own), || only_other_framework(class, own)) {
        Some(Framework::JUnit3) if method.phase_by_name().is_some() => None,
        Some(tests) => Some(wrong_framework(tests)),
        None => static_fault(method, own, phase),
    }
}

fn static_fault<'a>(method: Method<'a>, framework: Framework, phase: Phase) -> Option<FixtureFault<'a>> {
    match (framework, phase.is_per_class(), method.node.is(Modifiers::STATIC)) {
        (Framework::Jupiter | Framework::JUnit4, false, true) => Some(FixtureFault::Static),
        (Framework::JUnit4, true, false) => Some(FixtureFault::NotStatic),
        (Framework::Jupiter, true, false) => (!may_live_per_class(method.class())).then_some(FixtureFault::NotStatic),
        _ => None,
    }
}

/// The framework of the tests that run with this class's fixtures, if none of them may be `own`'s.
fn only_other_framework(class: Class, own: Framework) -> Option<Framework> {
    let may_be_own = |framework: Option<Framework>| framework.is_none_or(|framework| framework == own);
    // A base class without tests is worth the search for subclasses only where a move to Jupiter can leave it behind.
    let is_testless = || test_frameworks(class).next().is_none();
    if test_frameworks(class).any(may_be_own) || own != Framework::JUnit4 && is_testless() {
        return None;
    }
    let classes = std::iter::once(class).chain(class.subclasses());
    let mut first = None;
    for framework in classes.flat_map(test_frameworks) {
        if may_be_own(framework) {
            return None;
        }
        first = first.or(framework);
    }
    first
}

/// The framework of each test of this class, inherited and nested ones included.
fn test_frameworks(class: Class) -> impl Iterator<Item = Option<Framework>> {
    let nested = std::iter::once(class).flat_map(Class::nested_test_classes);
    let classes = std::iter::once(class).chain(nested).flat_map(Class::hierarchy);
    classes.flat_map(Class::tests).map(Method::framework)
}

fn may_live_per_class(this_class: Class) -> bool {
    let is_per_class = |class: Class| {
        let mark = class.model.inherited_mark(class.node, Marker::Lifetime);
        mark.map(|mark| mark.defining.tokens().any(|token| token == "PER_CLASS"))
    };
    // An annotation that cannot be seen may be composed of `@TestInstance`.
    let is_unseen = |annotation| {
        let r#type = this_class.model.written_type(annotation);
        r#type.library.is_none() && r#type.file().is_none() && r#type.name != "SuppressWarnings"
    };
    let by_subclasses = || {
        let subclasses = this_class.subclasses();
        this_class.is_abstract() && subclasses.is_empty()
            || subclasses.into_iter().filter_map(is_per_class).any(|is| is)
    };
    is_per_class(this_class).unwrap_or_else(|| crate::build::is_per_class_by_default(this_class.model))
        || this_class.hierarchy().flat_map(|class| class.node.annotations()).any(is_unseen)
        || by_subclasses()
}

/// The fixtures that run before its tests, inherited and enclosing ones included.
pub fn set_ups<'a>(class: Class<'a>) -> Rc<[Node<'a>]> {
    class.model.cache.set_ups.get(class.node, || {
        let classes = class.with_outer_instances().flat_map(Class::hierarchy);
        classes.flat_map(own_set_ups).map(|method| method.node).collect()
    })
}

pub fn own_set_ups<'a>(class: Class<'a>) -> impl Iterator<Item = Method<'a>> {
    class.methods().filter(|method| method.phase().is_some_and(Phase::is_set_up))
}
