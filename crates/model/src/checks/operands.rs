//! What the values in an assertion are made of.

use testsniff_syntax::{Kind, Node, Role};

use crate::Assertion;
use crate::library::{Claim, jdk};

impl<'a> Assertion<'a> {
    /// The numeric literals among its values, signed, cast or boxed ones too, each with its value.
    pub fn numbers(&self) -> impl Iterator<Item = (Node<'a>, Option<f64>)> {
        self.values.iter().filter_map(|&value| {
            let (literal, is_negative) = literal_in(value).filter(|(literal, _)| literal.kind() == Kind::Number)?;
            Some((value, number_value(literal.text()).map(|number| if is_negative { -number } else { number })))
        })
    }

    /// Whether it involves nothing but literals, and no code of the project.
    pub fn has_only_literals(&self) -> bool {
        let is_constant = |value: &Node| {
            value.subtree().all(|part| {
                part.kind().is_literal() || matches!(part.kind(), Kind::Unary | Kind::Binary | Kind::Cast | Kind::Type)
            })
        };
        self.actual.is_some() && self.compares && !self.is_custom && self.values.iter().all(is_constant)
    }

    /// Whether it compares a value with itself, and no call or `new` could make the two sides differ.
    pub fn compares_with_itself(&self) -> bool {
        let sides = match (self.claim, self.actual) {
            (Claim::Equal | Claim::NotEqual, Some(actual)) => Some(actual).zip(self.expected),
            (Claim::True | Claim::False, Some(condition)) => match (condition.kind(), condition.name()) {
                (Kind::Binary, "==" | "!=") => condition.child(Role::Left).zip(condition.child(Role::Right)),
                (Kind::Call, "equals") if condition.arguments().count() == 1 => {
                    condition.receiver().zip(condition.arguments().next())
                }
                _ => None,
            },
            _ => None,
        };
        let may_vary = |part: Node| {
            matches!(part.kind(), Kind::Call | Kind::New | Kind::NewArray | Kind::Update | Kind::Assignment)
        };
        let is_only_check = self.steps.len() <= 2 && !self.is_custom;
        sides.is_some_and(|(one, other)| is_only_check && one.reads_like(other) && !one.subtree().any(may_vary))
    }

    /// Whether the actual value is a literal and the expected one is not.
    pub fn has_literal_as_actual(&self) -> bool {
        let is_literal = |value: Node| {
            literal_in(value).is_some() && !value.subtree().any(|part| matches!(part.kind(), Kind::Call | Kind::New))
        };
        let is_computed = |value: Node| {
            value.subtree().any(|part| matches!(part.kind(), Kind::Name | Kind::Call | Kind::New | Kind::This))
        };
        !self.is_custom
            && self.actual.is_some_and(is_literal)
            && self.expected.is_some_and(|expected| is_computed(expected) && literal_in(expected).is_none())
    }
}

/// The literal inside signs, casts and boxing, and whether it is negated.
fn literal_in(value: Node) -> Option<(Node, bool)> {
    let mut node = value;
    let mut is_negative = false;
    while !node.kind().is_literal() {
        let is_box = |class: Option<Node>| {
            class.is_some_and(|class| jdk::NUMBER_TYPES.has(class.name())) && node.arguments().count() == 1
        };
        is_negative ^= node.kind() == Kind::Unary && node.name() == "-";
        node = match (node.kind(), node.name()) {
            (Kind::Cast, _) | (Kind::Unary, "-" | "+") => node.child(Role::Value),
            (Kind::Call, "valueOf") if is_box(node.receiver()) => node.arguments().next(),
            (Kind::New, _) if is_box(node.declared_type()) => node.arguments().next(),
            _ => None,
        }?;
    }
    Some((node, is_negative))
}

fn number_value(literal: &str) -> Option<f64> {
    let digits = literal.to_ascii_lowercase().replace('_', "");
    let digits = digits.trim_end_matches('l');
    let in_radix = |digits: &str, radix| u64::from_str_radix(digits, radix).ok().map(|number| number as f64);
    match digits.as_bytes() {
        [b'0', b'x', ..] => in_radix(&digits[2..], 16),
        [b'0', b'b', ..] => in_radix(&digits[2..], 2),
        [b'0', rest @ ..] if rest.iter().all(u8::is_ascii_digit) => in_radix(digits, 8),
        _ => digits.trim_end_matches(['f', 'd']).parse().ok(),
    }
}
