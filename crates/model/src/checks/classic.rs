//! Reads the assertions that are one call with plain arguments: JUnit's and TestNG's.

use testsniff_syntax::{Kind, Node, words};

use crate::library::{
    AssertionLibrary, Claim, Dialect, Framework, Names, Shape, classic_shape, is_soft_type, jdk, unlisted_claim,
};
use crate::resolve::{Call, Code};
use crate::{Assertion, Method};

const TOLERANCE_WORDS: Names =
    Names(&["delta", "eps", "epsilon", "tol", "tolerance", "precision", "accuracy", "threshold", "ulp"]);
const MESSAGE_WORDS: Names = Names(&["message", "msg", "description", "describe", "reason", "label"]);

/// What an argument can be, as far as its type shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    Text,
    /// A lambda or method reference, which may supply a message.
    Function,
    /// A value whose declared type has no fractions.
    Whole,
    Number,
    Other,
    Unknown,
}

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
    let if_text = |position: usize| (sort_of(method, arguments[position], code) == Sort::Text).then_some(position);
    let Some(shape) = shape else { return if_text(if dialect.message_first { 0 } else { last }) };
    match shape.claim {
        Claim::Unreachable => return Some(0),
        Claim::Group => return if_text(0),
        _ => {}
    }
    let spare = arguments.len().checked_sub(shape.operands).filter(|&spare| spare > 0)?;
    let (head, tail) = (sort_of(method, arguments[0], code), sort_of(method, arguments[last], code));
    let message_first = match dialect.library {
        // The code to run comes last unless a message does; here TestNG follows JUnit 4.
        _ if shape.claim == Claim::Throws => head == Sort::Text || arguments[1].kind() == Kind::ClassLiteral,
        AssertionLibrary::Unknown => match (head == Sort::Text, matches!(tail, Sort::Text | Sort::Function)) {
            (true, false) => true,
            (false, true) => false,
            _ => !matches!(method.framework(), Some(Framework::Jupiter | Framework::TestNg)),
        },
        _ => dialect.message_first,
    };
    let (position, sort) = if message_first { (0, head) } else { (last, tail) };
    let ends_in_tolerance = || match sort {
        Sort::Text | Sort::Function => false,
        Sort::Number | Sort::Whole => true,
        // The type of a message supplier is `Other`.
        Sort::Other => message_first,
        Sort::Unknown if has_word(arguments[last], TOLERANCE_WORDS) => true,
        Sort::Unknown if has_word(arguments[position], MESSAGE_WORDS) => false,
        Sort::Unknown if message_first => tail == Sort::Number,
        Sort::Unknown => arguments[..2].iter().copied().any(is_fraction),
    };
    (spare > 1 || !shape.takes_tolerance || !ends_in_tolerance()).then_some(position)
}

fn sort_of<'a>(method: Method<'a>, argument: Node<'a>, code: &Code<'a>) -> Sort {
    match (argument.kind(), method.model.type_of(argument, code).name) {
        (Kind::Lambda | Kind::MethodReference, _) => Sort::Function,
        (_, "String") => Sort::Text,
        (_, name) if jdk::WHOLE_NUMBER_TYPES.has(name) => Sort::Whole,
        (_, name) if jdk::NUMBER_TYPES.has(name) => Sort::Number,
        (kind, "") if kind != Kind::NewArray => Sort::Unknown,
        _ => Sort::Other,
    }
}

fn has_word(argument: Node, known: Names) -> bool {
    words(argument.name()).any(|word| known.has(&word.to_lowercase()))
}

fn is_fraction(value: Node) -> bool {
    value.kind() == Kind::Number && value.text().contains('.')
}
