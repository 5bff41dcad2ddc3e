//! The classes that a framework does not look into.

use testsniff_syntax::{Kind, Modifiers};

use super::{TestFault, builds_own_suite, has_unknown_enclosing_runner};
use crate::Class;
use crate::library::Marker;
use crate::resolve::{Lineage, Mark, SearchScope};

pub(super) fn jupiter_class_fault(class: Class) -> Option<TestFault> {
    // At the top of a Kotlin file, `private` compiles to the package's visibility.
    let is_private = class.node.is(Modifiers::PRIVATE) && class.node.enclosing_class().is_some();
    let fault = match class_lacking_nested(class) {
        Some(_) => TestFault::NotNested,
        None => (is_private && is_leaf(class)).then_some(TestFault::PrivateClass)?,
    };
    (!has_unknown_enclosing_runner(class)).then_some(fault)
}

pub(super) fn junit4_class_fault(class: Class) -> Option<TestFault> {
    let is_in_interface = || class.node.parent().is_some_and(|outer| outer.kind() == Kind::Interface);
    let fault = match class.is_inner() {
        true => TestFault::InnerClass,
        false => (!class.node.is(Modifiers::PUBLIC) && !is_in_interface()).then_some(TestFault::ClassNotPublic)?,
    };
    is_leaf(class).then_some(fault)
}

/// JUnit 3 asks the same of a class as JUnit 4 does, unless a suite is handed its instances.
pub(super) fn test_case_fault(class: Class) -> Option<TestFault> {
    let is_run_by_hand = || {
        class.answer_once(|| {
            class.with_enclosing().any(builds_own_suite) || class.model.is_used_from_outside(class.node)
        })
    };
    junit4_class_fault(class).filter(|_| !is_run_by_hand() && !has_unknown_enclosing_runner(class))
}

/// The inner class, this one or one around it, that keeps Jupiter from finding this class's tests.
pub fn class_lacking_nested(class: Class) -> Option<Class> {
    let is_found = |class: Class| !class.is_inner() || uninherited_mark(class, Marker::Nested).is_some();
    let may_run_otherwise = |class: Class| {
        class.is_abstract()
            || class.model.lineage(class.node) == Lineage::Unknown
            || class.subclasses().into_iter().any(is_found)
    };
    let reached = class.with_outer_instances().take_while(|&class| is_found(class) || !may_run_otherwise(class));
    reached.filter(|&class| !is_found(class)).last()
}

/// How Jupiter finds an annotation that is not `@Inherited`: on the class and its interfaces, not on its superclass.
pub(super) fn uninherited_mark<'a>(class: Class<'a>, marker: Marker) -> Option<Mark<'a>> {
    let model = class.model;
    model.mark(class.node, marker).or_else(|| {
        let supertypes = model.supertypes(class.node);
        let declarations = supertypes.iter().filter_map(|&(_, it)| model.class_within(it, SearchScope::TestCode));
        declarations.filter(|it| it.kind() == Kind::Interface).find_map(|it| model.inherited_mark(it, marker))
    })
}

/// Whether its tests can run in no other class.
fn is_leaf(class: Class) -> bool {
    !class.is_abstract() && class.subclasses().is_empty()
}
