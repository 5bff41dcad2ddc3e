//! Whether values of two types can be equal.

use testsniff_syntax::Kind;

use super::hierarchy::{is_final, with_supertypes};
use super::{ClassName, Type, is_subtype};
use crate::Model;
use crate::library::jdk;

/// Whether no value of one type `equals` a value of the other, once both are boxed. False where it is unknown.
pub fn never_equal<'a>(model: &Model<'a>, one: &Type<'a>, other: &Type<'a>) -> bool {
    let (one, other) = (one.boxed(), other.boxed());
    let is_object = |it: &Type| matches!(it, Type::Class(..) | Type::Array(_));
    let are_unrelated =
        || is_subtype(model, &one, &other) == Some(false) && is_subtype(model, &other, &one) == Some(false);
    if !is_object(&one) || !is_object(&other) || !are_unrelated() {
        return false;
    }
    // Some class may extend one and implement the other.
    let is_closed = |it: &Type| it.class().is_none_or(is_final);
    let is_class = |it: &Type| it.class().is_some_and(|class| !may_be_interface(class));
    let are_disjoint = is_closed(&one) || is_closed(&other) || is_class(&one) && is_class(&other);
    are_disjoint && !share_equals(model, &one, &other)
}

/// Whether a class of the project, or one that cannot be seen, may decide what a value of this type equals.
pub fn has_own_equals<'a>(model: &Model<'a>, r#type: &Type<'a>) -> bool {
    with_supertypes(model, r#type).filter_map(|it| it.class()).any(|class| match class {
        ClassName::Project(class) => {
            class.members_named("equals").next().is_some()
                || class.kind() == Kind::Interface
                || class.annotations().next().is_some()
        }
        ClassName::Jdk(_) => false,
        ClassName::Other(_) => true,
    })
}

fn may_be_interface(class: ClassName) -> bool {
    match class {
        ClassName::Project(class) => matches!(class.kind(), Kind::Interface | Kind::AnnotationType),
        ClassName::Jdk(class) => class.is_interface(),
        ClassName::Other(_) => true,
    }
}

/// An `ArrayList` can equal a `LinkedList`, and so can any two classes whose common supertype may define `equals`.
fn share_equals<'a>(model: &Model<'a>, one: &Type<'a>, other: &Type<'a>) -> bool {
    let others: Vec<_> = with_supertypes(model, other).filter_map(|it| it.class()).collect();
    let mut common = with_supertypes(model, one).filter_map(|it| it.class()).filter(|it| others.contains(it));
    common.any(|class| !matches!(class, ClassName::Jdk(class) if jdk::NO_SHARED_EQUALS.has(class.name())))
}
