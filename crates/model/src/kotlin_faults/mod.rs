//! Kotlin's own ways to keep a test or fixture from running.

mod expression_bodies;

use testsniff_syntax::{Modifiers, Node};

use self::expression_bodies::inferred_value;
use crate::build::has_library;
use crate::discovery::{has_unknown_runner, is_of_kotlin_test};
use crate::library::build_tools::{JUPITER_5, JUPITER_6};
use crate::library::kotlin::kotest;
use crate::library::{Framework, Marker};
use crate::{Class, Method};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KotlinFault<'a> {
    /// Its expression body is not `Unit`. The node gives the value.
    InfersValue(Node<'a>),
    /// It is declared with another type than `Unit`.
    DeclaresValue,
    /// A `@TestFactory` with a block body and no type.
    ReturnsNoTests,
    Suspends,
    Private,
    /// A test in a companion, or a fixture there that is meant for each test.
    InCompanion,
    LacksJvmStatic,
    /// JUnit 4 needs a public constructor.
    InObject,
    /// A kotlin.test test in an inner class without `@Nested`.
    InInnerClass(Node<'a>),
    /// Its class is `@Nested`, but not `inner`.
    NotInner(Node<'a>),
    /// This other test or container of its spec has the focus.
    OutOfFocus(Node<'a>),
}

/// What keeps a Kotlin test from running, besides the faults that Java has too.
pub fn kotlin_test_fault<'a>(test: Method<'a>) -> Option<KotlinFault<'a>> {
    let mark = test.test_mark().filter(|_| test.node.is_kotlin() && !test.is_abstract() && test.is_test())?;
    match mark.framework {
        _ if test.node.is(Modifiers::SPEC) => focused_instead_of(test).map(KotlinFault::OutOfFocus),
        Some(Framework::Jqwik) => None,
        Some(framework) => fault_under(test, framework),
        None => is_of_kotlin_test(test).then(|| fault_under_any_framework(test))?,
    }
}

/// What keeps a Kotlin fixture from running, besides the faults that Java has too.
pub fn kotlin_fixture_fault<'a>(fixture: Method<'a>) -> Option<KotlinFault<'a>> {
    let node = Some(fixture.node).filter(|node| node.is_kotlin() && !node.is(Modifiers::SPEC))?;
    let (phase, mark) = fixture.lifecycle_marks().next()?;
    let fault = match node.is(Modifiers::COMPANION) {
        true if phase.is_per_class() && node.is(Modifiers::JVM_STATIC) => value_fault(fixture)?,
        true if fixture.model.is_called(node) => return None,
        true if phase.is_per_class() => KotlinFault::LacksJvmStatic,
        // TestNG runs a static fixture of any kind.
        true if mark.framework == Some(Framework::TestNg) && node.is(Modifiers::JVM_STATIC) => return None,
        true => KotlinFault::InCompanion,
        false => value_fault(fixture)?,
    };
    let is_junit = matches!(mark.framework, Some(Framework::JUnit4 | Framework::Jupiter));
    let is_about_value = matches!(fault, KotlinFault::InfersValue(_) | KotlinFault::DeclaresValue);
    ((is_junit || !is_about_value) && !has_unknown_runner(fixture.class())).then_some(fault)
}

fn fault_under<'a>(test: Method<'a>, framework: Framework) -> Option<KotlinFault<'a>> {
    let class = test.class();
    let is_before_6 = || has_library(test.model, JUPITER_5) && !has_library(test.model, JUPITER_6);
    match framework {
        Framework::JUnit4 if has_unknown_runner(class) => None,
        Framework::JUnit4 | Framework::Jupiter if test.node.is(Modifiers::COMPANION) => Some(KotlinFault::InCompanion),
        Framework::JUnit4 if class.node.is(Modifiers::OBJECT) => Some(KotlinFault::InObject),
        _ if test.node.is(Modifiers::SUSPEND) => {
            (framework != Framework::Jupiter || is_before_6()).then_some(KotlinFault::Suspends)
        }
        Framework::JUnit4 | Framework::Jupiter if test.node.is(Modifiers::PRIVATE) => Some(KotlinFault::Private),
        _ if test.is_test_factory() => {
            (test.node.returns_void() && !test.node.has_expression_body()).then_some(KotlinFault::ReturnsNoTests)
        }
        Framework::Jupiter => value_fault(test)
            .or_else(|| class.with_enclosing().find(|&it| lacks_inner(it)).map(|it| KotlinFault::NotInner(it.node))),
        _ => value_fault(test),
    }
}

/// kotlin.test leaves the running to JUnit 4, Jupiter or a platform's own runner, which agree on these.
fn fault_under_any_framework<'a>(test: Method<'a>) -> Option<KotlinFault<'a>> {
    let is_hidden = |class: &Class| class.is_inner() && !class.has(Marker::Nested) && class.subclasses().is_empty();
    if has_unknown_runner(test.class()) {
        None
    } else if test.node.is(Modifiers::PRIVATE) {
        Some(KotlinFault::Private)
    } else {
        // A declared type may be a `Promise`, which suits the platform that it is for.
        let inferred = value_fault(test).filter(|&fault| fault != KotlinFault::DeclaresValue);
        inferred.or_else(|| {
            test.class().with_outer_instances().find(is_hidden).map(|it| KotlinFault::InInnerClass(it.node))
        })
    }
}

fn lacks_inner(class: Class) -> bool {
    class.node.enclosing_class().is_some()
        && !class.is_inner()
        && !class.is_abstract()
        && class.model.mark(class.node, Marker::Nested).is_some()
}

fn value_fault<'a>(method: Method<'a>) -> Option<KotlinFault<'a>> {
    match method.node.declared_type() {
        Some(_) => (!method.node.returns_void()).then_some(KotlinFault::DeclaresValue),
        None => inferred_value(method).map(KotlinFault::InfersValue),
    }
}

/// Kotest heeds the focus only at a spec's top level.
fn focused_instead_of<'a>(test: Method<'a>) -> Option<Node<'a>> {
    let own = std::iter::once(test.node).chain(test.node.ancestors()).take_while(|it| it.is(Modifiers::SPEC)).last()?;
    let has_focus = |entry: &Node| {
        let is_focus_word = |word: Node| kotest::FOCUS_WORDS.has(word.name());
        entry.is(Modifiers::SPEC)
            && (entry.name().starts_with(kotest::FOCUS_PREFIX) || entry.annotations().any(is_focus_word))
    };
    let spec = test.class().with(own.parent()?);
    let is_focused_elsewhere = !has_focus(&own) && spec.answer_once(|| spec.node.children().any(|it| has_focus(&it)));
    is_focused_elsewhere.then(|| spec.node.children().find(has_focus))?
}
