//! Reads the assertions that are one call with plain arguments: JUnit's and TestNG's.

use testsniff_syntax::{Kind, Node, words};

use crate::library::{
    AssertionLibrary, Claim, Dialect, Framework, Names, Shape, classic_shape, is_soft_type, unlisted_claim,
};
use crate::resolve::{Call, Code};
use crate::types::{Primitive, Type, type_of};
use crate::{Assertion, Method};

const TOLERANCE_WORDS: Names =
    Names(&["delta", "eps", "epsilon", "tol", "tolerance", "precision", "accuracy", "threshold", "ulp"]);
const MESSAGE_WORDS: Names = Names(&["message", "msg", "description", "describe", "reason", "label"]);

pub(super) fn classic_assertion<'a>(
    method: Method<'a>,
    call: &Call<'a>,
    dialect: &Dialect,
    code: &Code<'a>,
) -> Assertion<'a> {
    let shape = classic_shape(call.name);
    let claim = shape.map_or_else(|| unlisted_claim(call.name), |shape| shape.claim);
    let mut assertion = Assertion::new(call.node, dialect.library, claim);
    let mut operands: Vec<_> = call.node.arguments().collect();
    let position = message_position(method, &operands, shape, dialect, code);
    assertion.message = position.map(|position| operands.remove(position));
    let is_testng = dialect.library == AssertionLibrary::Unknown && method.framework() == Some(Framework::TestNg);
    let expected_first = dialect.expected_first && !is_testng;
    (assertion.expected, assertion.actual) = match (claim, operands.as_slice()) {
        (Claim::Equal | Claim::NotEqual, &[first, second, ..]) if expected_first => (Some(first), Some(second)),
        (Claim::Equal | Claim::NotEqual, &[first, second, ..]) => (Some(second), Some(first)),
        (Claim::True | Claim::False | Claim::Null | Claim::NotNull | Claim::Throws, &[.., last]) => (None, Some(last)),
        _ => (None, None),
    };
    assertion.collector = call.node.receiver().filter(|_| is_soft_type(call.callee.owner.name));
    assertion.steps.push(call.node);
    // The further arguments of `fail` only fill in its message.
    if claim != Claim::Unreachable {
        assertion.values.clone_from(&operands);
    }
    Assertion { operands, ..assertion }
}

fn message_position<'a>(
    method: Method<'a>,
    arguments: &[Node<'a>],
    shape: Option<&Shape>,
    dialect: &Dialect,
    code: &Code<'a>,
) -> Option<usize> {
    let last = arguments.len().checked_sub(1)?;
    let if_text = |position: usize| argument_type(method, arguments[position], code).is_string().then_some(position);
    let Some(shape) = shape else { return if_text(if dialect.message_first { 0 } else { last }) };
    match shape.claim {
        Claim::Unreachable => return Some(0),
        Claim::Group => return if_text(0),
        _ => {}
    }
    let spare = arguments.len().checked_sub(shape.operands).filter(|&spare| spare > 0)?;
    let (head, tail) = (|| argument_type(method, arguments[0], code), || argument_type(method, arguments[last], code));
    let is_message = |it: Type| it.is_string() || it == Type::Function;
    let message_first = match dialect.library {
        // The code to run comes last unless a message does; here TestNG follows JUnit 4.
        _ if shape.claim == Claim::Throws => head().is_string() || arguments[1].kind() == Kind::ClassLiteral,
        AssertionLibrary::Unknown => match (head().is_string(), is_message(tail())) {
            (true, false) => true,
            (false, true) => false,
            _ => !matches!(method.framework(), Some(Framework::Jupiter | Framework::TestNg)),
        },
        _ => dialect.message_first,
    };
    let position = if message_first { 0 } else { last };
    let ends_in_tolerance = || match argument_type(method, arguments[position], code) {
        Type::Unknown if has_word(arguments[last], TOLERANCE_WORDS) => true,
        Type::Unknown if has_word(arguments[position], MESSAGE_WORDS) => false,
        Type::Unknown if message_first => {
            arguments[last].kind() == Kind::Number || tail().unboxed().is_some_and(Primitive::is_fraction)
        }
        Type::Unknown => arguments[..2].iter().copied().any(is_fraction),
        known if known.unboxed().is_some() => true,
        // Any other object in last place is a message's supplier.
        known => message_first && known != Type::Null && !is_message(known),
    };
    (spare > 1 || !shape.takes_tolerance || !ends_in_tolerance()).then_some(position)
}

/// Without a known type, what the resolver knows by name still tells a text: `failure.getMessage()`.
fn argument_type<'a>(method: Method<'a>, argument: Node<'a>, code: &Code<'a>) -> Type<'a> {
    match method.model.type_of(argument, code).name {
        "String" => Type::jdk("String"),
        _ => type_of(method.model, argument),
    }
}

fn has_word(argument: Node, known: Names) -> bool {
    words(argument.name()).any(|word| known.has(&word.to_lowercase()))
}

fn is_fraction(value: Node) -> bool {
    value.kind() == Kind::Number && value.text().contains('.')
}
