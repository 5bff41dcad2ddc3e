//! Reads the assertions that are one call: JUnit's, TestNG's and Hamcrest's.

use testsniff_syntax::{Kind, Node, words};

use super::{Assertion, Method};
use crate::library::{AssertionLibrary, Claim, Dialect, Framework, MATCHER_EQUALITY, Names, Shape, classic_shape, jdk};
use crate::resolve::{Call, Code};

const TOLERANCE_WORDS: Names =
    Names(&["delta", "eps", "epsilon", "tol", "tolerance", "precision", "accuracy", "threshold"]);

/// What an argument can be, as far as its type shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    Text,
    Number,
    Other,
    Unknown,
}

impl<'a> Method<'a> {
    pub(super) fn classic_assertion(self, call: &Call<'a>, dialect: &Dialect, code: &Code<'a>) -> Assertion<'a> {
        let shape = classic_shape(call.name);
        let claim = shape
            .map_or(if call.name.starts_with("assert") { Claim::Other } else { Claim::Unreachable }, |shape| {
                shape.claim
            });
        let mut operands: Vec<_> = call.node.arguments().collect();
        let message = self.message_position(&operands, shape, dialect, code).map(|position| operands.remove(position));
        let expected_first = dialect.expected_first
            && !(dialect.library == AssertionLibrary::Unknown && self.framework() == Some(Framework::TestNg));
        let (expected, actual) = match (claim, operands.as_slice()) {
            (Claim::Equal | Claim::NotEqual, &[first, second, ..]) if expected_first => (Some(first), Some(second)),
            (Claim::Equal | Claim::NotEqual, &[first, second, ..]) => (Some(second), Some(first)),
            (Claim::True | Claim::False | Claim::Null | Claim::NotNull, &[only]) => (None, Some(only)),
            _ => (None, None),
        };
        let collector = call.node.receiver().filter(|_| call.callee.owner.name.contains("Soft"));
        let assertion = Assertion::new(call.node, dialect.library, claim);
        Assertion {
            steps: vec![call.node],
            values: operands.clone(),
            operands,
            expected,
            actual,
            message,
            collector,
            ..assertion
        }
    }

    pub(super) fn matcher_assertion(self, call: &Call<'a>, code: &Code<'a>) -> Assertion<'a> {
        let mut operands: Vec<_> = call.node.arguments().collect();
        // `assertThat(reason, condition)` is the one form with two arguments that has no matcher.
        let is_condition = |second: Node<'a>| {
            matches!(second.kind(), Kind::Binary | Kind::Unary | Kind::InstanceOf | Kind::True | Kind::False)
                || self.resolver.type_of(second, code).name == "boolean"
                || operands[0].kind() == Kind::String && !is_matcher_call(second)
        };
        let has_reason = operands.len() > 2 || operands.len() == 2 && is_condition(operands[1]);
        let message = has_reason.then(|| operands.remove(0));
        let mut values = Vec::from_iter(operands.first().copied());
        let mut matchers = Vec::from_iter(operands.get(1).copied());
        while let Some(part) = matchers.pop() {
            let is_helper = code.call_at(part).is_some_and(|call| {
                call.callee.method.is_some_and(|method| {
                    !method.declared_type().is_some_and(|returned| returned.name().contains("Matcher"))
                })
            });
            if is_matcher_call(part) && (!is_helper || Some(&part) == operands.get(1)) {
                matchers.extend(part.arguments())
            } else {
                values.push(part)
            }
        }
        let expected = operands.get(1).and_then(|&matcher| compared_value(matcher));
        let claim = match operands.len() {
            1 => Claim::True,
            _ if expected.is_some() => Claim::Equal,
            _ => Claim::Other,
        };
        let assertion = Assertion::new(call.node, AssertionLibrary::Hamcrest, claim);
        Assertion {
            steps: vec![call.node],
            actual: operands.first().copied(),
            operands,
            values,
            expected,
            message,
            ..assertion
        }
    }

    fn message_position(
        self,
        arguments: &[Node<'a>],
        shape: Option<&Shape>,
        dialect: &Dialect,
        code: &Code<'a>,
    ) -> Option<usize> {
        let last = arguments.len().checked_sub(1)?;
        let sort = |position: usize| self.sort_of(arguments[position], code);
        let Some(shape) = shape.filter(|shape| shape.claim != Claim::Group) else {
            let position = if dialect.message_first || shape.is_some() { 0 } else { last };
            return (sort(position) == Sort::Text).then_some(position);
        };
        if shape.claim == Claim::Unreachable {
            return Some(0);
        }
        let extra = arguments.len().checked_sub(shape.operands).filter(|&extra| extra > 0)?;
        let is_supplier = arguments[last].kind() == Kind::Lambda && shape.claim != Claim::Throws;
        let message_first = match dialect.library {
            // TestNG follows JUnit 4 here.
            _ if shape.claim == Claim::Throws => arguments[0].kind() != Kind::ClassLiteral && sort(0) == Sort::Text,
            AssertionLibrary::Unknown => match (sort(0) == Sort::Text, sort(last) == Sort::Text || is_supplier) {
                (true, false) => true,
                (false, true) => false,
                _ => !matches!(self.framework(), Some(Framework::Jupiter | Framework::TestNg)),
            },
            _ => dialect.message_first,
        };
        let position = if message_first { 0 } else { last };
        let is_tolerance = || match sort(position) {
            Sort::Text => false,
            Sort::Number => true,
            Sort::Other => message_first,
            Sort::Unknown => {
                words(arguments[last].name()).any(|word| TOLERANCE_WORDS.has(&word.to_lowercase()))
                    || message_first && sort(last) == Sort::Number && is_fraction(arguments[last])
            }
        };
        (extra > 1 || !shape.takes_tolerance || !is_tolerance()).then_some(position)
    }

    fn sort_of(self, argument: Node<'a>, code: &Code<'a>) -> Sort {
        match self.resolver.type_of(argument, code).name {
            "String" => Sort::Text,
            name if jdk::NUMBER_TYPES.has(name) => Sort::Number,
            "" if argument.kind() != Kind::NewArray => Sort::Unknown,
            _ => Sort::Other,
        }
    }
}

/// A message-first call cannot compare floating-point numbers without a tolerance, so a final one is the tolerance.
fn is_fraction(number: Node) -> bool {
    number.kind() != Kind::Number || number.text().contains(['.', 'e', 'E', 'f', 'F', 'd', 'D']) || number.text() == "0"
}

fn is_matcher_call(node: Node) -> bool {
    node.kind() == Kind::Call
        && node.receiver().is_none_or(|owner| owner.name().ends_with("Matchers") || owner.name().starts_with("Is"))
}

/// The `x` of `is(x)`, `equalTo(x)` or `is(equalTo(x))`.
fn compared_value(matcher: Node) -> Option<Node> {
    let unwrap = |node: &Node<'_>| is_matcher_call(*node) && MATCHER_EQUALITY.has(node.name());
    let innermost =
        std::iter::successors(Some(matcher), |node| node.arguments().next().filter(|_| unwrap(node))).last()?;
    let may_be_matcher = innermost.parent().is_some_and(|wrapper| wrapper.name() == "is") && is_matcher_call(innermost);
    (innermost != matcher && !may_be_matcher).then_some(innermost)
}
