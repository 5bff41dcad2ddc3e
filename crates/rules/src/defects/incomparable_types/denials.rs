//! What an assertion says is not so, however it is spelled.

use testsniff_model::library::values::{LACKS_ELEMENT_CHECK, LACKS_KEY_CHECK};
use testsniff_model::types::{Type, as_supertype, callees, element_type, type_of};
use testsniff_model::{Assertion, AssertionLibrary, Claim, Model};
use testsniff_syntax::{Kind, Node};

pub(super) enum Denial<'a> {
    /// `receiver.equals(argument)`, which the library or else the test calls.
    Equal {
        receiver: Node<'a>,
        argument: Node<'a>,
        by_library: bool,
    },
    Same(Node<'a>, Node<'a>),
    Contains {
        element_type: Type<'a>,
        value: Node<'a>,
    },
}

pub(super) fn denial_in<'a>(model: &Model<'a>, assertion: &Assertion<'a>) -> Option<Denial<'a>> {
    let actual = assertion.actual?;
    if let Some((condition, holds)) = assertion.condition_and_outcome() {
        return if holds { None } else { denied_call(model, condition) };
    }
    match (assertion.claim, assertion.expected) {
        (Claim::NotEqual, Some(expected)) if assertion.is_by_identity() => Some(Denial::Same(actual, expected)),
        // A third operand is a tolerance, or fills a format.
        (Claim::NotEqual, Some(expected)) if assertion.is_by_equals() && assertion.operands.len() == 2 => {
            let is_expected_first = expected.index() < actual.index();
            let (receiver, argument) = if is_expected_first { (expected, actual) } else { (actual, expected) };
            Some(Denial::Equal { receiver, argument, by_library: true })
        }
        (Claim::Null, _) if actual.name() == "get" => lookup(model, actual, "Map", 0),
        // The other libraries' signatures take only the element's type.
        _ if assertion.library == AssertionLibrary::Truth => {
            let (check, _) = assertion.first_check()?;
            let element_type = match check.name() {
                LACKS_ELEMENT_CHECK => element_type(model, &type_of(model, actual)),
                LACKS_KEY_CHECK => as_supertype(model, &type_of(model, actual), "Map")?.argument(0),
                _ => return None,
            };
            Some(Denial::Contains { element_type, value: check.arguments().next()? })
        }
        _ => None,
    }
}

fn denied_call<'a>(model: &Model<'a>, call: Node<'a>) -> Option<Denial<'a>> {
    let receiver = call.receiver().filter(|_| call.kind() == Kind::Call)?;
    let mut arguments = call.arguments();
    match (call.name(), arguments.next()?, arguments.next()) {
        ("equals", argument, None) => Some(Denial::Equal { receiver, argument, by_library: false }),
        ("equals", one, Some(other)) if matches!(&*callees(model, call), [only] if only.owner.name() == "Objects") => {
            Some(Denial::Equal { receiver: one, argument: other, by_library: false })
        }
        ("contains", _, None) => lookup(model, call, "Collection", 0),
        ("containsKey", _, None) => lookup(model, call, "Map", 0),
        ("containsValue", _, None) => lookup(model, call, "Map", 1),
        _ => None,
    }
}

/// A call that looks for its argument among the values of one type argument of the JDK's container.
fn lookup<'a>(model: &Model<'a>, call: Node<'a>, container: &str, position: usize) -> Option<Denial<'a>> {
    // A container of the project may be what is tested.
    let receiver = Some(type_of(model, call.receiver()?)).filter(|it| !it.jdk_name().is_empty())?;
    let element_type = as_supertype(model, &receiver, container)?.argument(position);
    Some(Denial::Contains { element_type, value: call.arguments().next()? })
}
