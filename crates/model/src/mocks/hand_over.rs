//! Whether anything but the test itself can call a mock.

use testsniff_syntax::{Kind, Modifiers, Node};

use super::{Mock, MockKind, is_scripted};
use crate::discovery::has_unknown_runner_or_extension;
use crate::flow::{Use, frame_of, is_discarded, member_of, uses};
use crate::library::Marker;
use crate::{Class, Method};

/// Who gets at a mock, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    /// It is only stubbed and verified.
    None,
    /// Test code calls it, and gives it to nothing.
    Called,
    /// Other code has it, or may have.
    HandedOver,
}

/// Who gets at a mock while one test runs.
pub fn access_during<'a>(test: Method<'a>, mock: Mock<'a>) -> Access {
    let is_in_place = matches!(mock.kind, MockKind::Static | MockKind::Injected);
    let Some(variable) = mock.variable.filter(|_| !is_in_place) else { return Access::HandedOver };
    test.model.cache.mocks.access.get((test.node, variable), || access_to_variable(test, variable))
}

fn access_to_variable<'a>(test: Method<'a>, variable: Node<'a>) -> Access {
    let all = uses(test.model, variable);
    if !variable.is_field() {
        return most_access(test, all.iter());
    }
    let shared = test.model.cache.mocks.shared_access.get(variable, || {
        if may_be_used_out_of_view(test, variable) {
            return Access::HandedOver;
        }
        // Each test has a mock of its own in an instance field.
        let is_shared =
            |used: &&Use<'a>| variable.is(Modifiers::STATIC) || !is_uncalled_test(test.with(member_of(used.at)));
        most_access(test, all.iter().filter(is_shared))
    });
    shared.max(most_access(test, test.field_uses().iter().filter(|used| used.variable == variable)))
}

fn is_uncalled_test(member: Method) -> bool {
    member.node.kind() == Kind::Method && member.is_test() && !member.model.is_name_used_in_file(member.node)
}

fn most_access<'u, 'a: 'u>(test: Method<'a>, uses: impl Iterator<Item = &'u Use<'a>>) -> Access {
    let access = |used: &Use<'a>| match used.call() {
        _ if used.writes && used.at.parent().is_some_and(is_discarded) => Access::None,
        _ if is_scripted(test.model, used.at) => Access::None,
        Some(call) if test.model.may_be_extension(call) => Access::HandedOver,
        // Whoever is given a function can call what it captures.
        Some(call) if call.kind() == Kind::Call && frame_of(call) == Some(member_of(call)) => Access::Called,
        _ => Access::HandedOver,
    };
    uses.map(access).max().unwrap_or(Access::None)
}

/// Whether a library may inject a field's mock, or another file may use it.
fn may_be_used_out_of_view<'a>(test: Method<'a>, field: Node<'a>) -> bool {
    let (model, class) = (test.model, test.with(field).class());
    let injects = |class: Class<'a>| class.node.fields().any(|other| model.mark(other, Marker::InjectMocks).is_some());
    let is_annotated = field.annotations().next().is_some();
    let is_injected = || {
        let subclasses = class.subclasses().into_iter();
        let nested = class.node.member_classes().into_iter().map(|node| class.with(node));
        class.with_enclosing().flat_map(Class::hierarchy).chain(subclasses).chain(nested).any(injects)
            || has_unknown_runner_or_extension(class)
            || class.hierarchy().flat_map(|it| it.node.fields()).any(|it| is_foreign_rule(test, it))
    };
    field.root() != test.node.root()
        || field.annotations().count() > model.marks(field).len()
        || !field.is(Modifiers::PRIVATE) && (!class.is_test_class() || !class.subclasses().is_empty())
        || is_annotated && is_injected()
}

/// A rule is given the test's instance, and can read its fields.
fn is_foreign_rule<'a>(test: Method<'a>, field: Node<'a>) -> bool {
    test.model.mark(field, Marker::Rule).is_some()
        && field.declared_type().is_none_or(|written| test.model.written_type(written).library.is_none())
}
