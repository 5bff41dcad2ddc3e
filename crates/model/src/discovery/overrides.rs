//! Whether an override is still the test or fixture that it overrides.

use testsniff_syntax::{Kind, Modifiers, Node};

use super::{callers_through_this, has_only_known_annotations, has_unknown_runner};
use crate::Method;
use crate::library::{Framework, Marker};
use crate::resolve::{Mark, SearchScope, methods_in};

/// The annotation of an overridden method, which the framework does not carry over to the override.
#[derive(Clone, Copy)]
pub struct LostMark<'a> {
    pub overridden: Node<'a>,
    pub mark: Mark<'a>,
    pub framework: Framework,
}

/// `None` also where something else may run the override.
pub fn lost_mark<'a>(method: Method<'a>) -> Option<LostMark<'a>> {
    let (model, class) = (method.model, method.class());
    if method.is_abstract() || model.supertypes(class.node).is_empty() || !has_only_known_annotations(method) {
        return None;
    }
    let mut lost = None;
    for overridden in overridden_methods(method, SearchScope::TestCode) {
        let marks = model.marks(overridden);
        for &mark in
            marks.iter().filter(|it| matches!(it.marker, Marker::Test | Marker::TestFactory | Marker::Lifecycle(_)))
        {
            let framework = mark.framework.filter(|&framework| !carries_over(framework, mark.marker, overridden))?;
            lost = lost.or(Some(LostMark { overridden, mark, framework }));
        }
    }
    // Inherited tests that call a fixture for an end of their own still count on its running around each of them.
    let is_incidental = |caller: Node<'a>, lost: &LostMark| {
        matches!(lost.mark.marker, Marker::Lifecycle(phase) if !phase.is_per_class())
            && !class.node.contains(caller)
            && method.with(caller).test_mark().is_some()
    };
    let may_run_otherwise = |lost: &LostMark| {
        method.is_test()
            || class.is_plain_test_case()
            || lost.framework == Framework::JUnit4 && has_unknown_runner(class)
            || callers_through_this(method).any(|caller| !is_incidental(caller, lost))
            || model.is_called(method.node)
    };
    lost.filter(|lost| !may_run_otherwise(lost))
}

fn carries_over(framework: Framework, marker: Marker, overridden: Node) -> bool {
    let is_in_interface = overridden.parent().is_some_and(|owner| owner.kind() == Kind::Interface);
    match framework {
        Framework::Jqwik | Framework::JUnit3 => true,
        Framework::Jupiter => false,
        Framework::JUnit4 => !is_in_interface && !overridden.is(Modifiers::STATIC),
        Framework::TestNg => marker == Marker::Test && (!is_in_interface || overridden.body().is_some()),
    }
}

/// The methods that it overrides or hides, the nearest first.
pub fn overridden_methods<'a>(method: Method<'a>, scope: SearchScope) -> Vec<Node<'a>> {
    let count = method.node.parameters().count();
    let is_overridden = |other: &Node<'a>| {
        let mut pairs = other.parameters().zip(method.node.parameters());
        !other.is(Modifiers::PRIVATE)
            && other.parameters().count() == count
            && (method.node.is_marked_override() || pairs.all(|(one, own)| type_name(one) == type_name(own)))
    };
    let mut found = Vec::new();
    method.model.find_in_supertypes(method.class().node, scope, |_, class| {
        let namesakes = methods_in(class?, method.name(), Some(count)).filter(is_overridden);
        found.extend(
            namesakes
                .min_by_key(|&other| !other.parameters().map(type_name).eq(method.node.parameters().map(type_name))),
        );
        None::<()>
    });
    found
}

fn type_name(parameter: Node<'_>) -> Option<&str> {
    parameter.declared_type().map(Node::name)
}
