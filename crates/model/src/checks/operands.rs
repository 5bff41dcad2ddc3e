//! What the values in an assertion are made of.

use testsniff_syntax::{Kind, Node, Role};

use crate::library::{hamcrest, jdk};
use crate::spelling::{BY_EQUALS, BY_IDENTITY};
use crate::types::{Constant, Primitive, literal_value};
use crate::{Assertion, AssertionLibrary, Claim, Method};

impl<'a> Assertion<'a> {
    /// The numeric literals among its values, signed, cast or boxed ones too, each with its value.
    pub fn numbers(&self) -> impl Iterator<Item = (Node<'a>, Option<f64>)> {
        self.values.iter().filter_map(|&value| {
            let (literal, is_negative) = literal_in(value).filter(|(literal, _)| literal.kind() == Kind::Number)?;
            Some((value, number_value(literal).map(|number| if is_negative { -number } else { number })))
        })
    }

    /// Whether it is one call, or a chain of its subject and one check.
    pub fn has_one_check(&self) -> bool {
        self.steps.len() <= 2
    }

    /// The boolean that it is about, without any `!` around it, and the value that this must have.
    pub fn condition_and_outcome(&self) -> Option<(Node<'a>, bool)> {
        let outcome = match (self.claim, self.expected.map(Node::kind)) {
            (Claim::True, _) | (Claim::Equal, Some(Kind::True)) => true,
            (Claim::False, _) | (Claim::Equal, Some(Kind::False)) => false,
            _ => return None,
        };
        let negated =
            |&(it, holds): &(Node<'a>, bool)| it.child(Role::Value).filter(|_| it.name() == "!").map(|it| (it, !holds));
        std::iter::successors(Some((self.actual?, outcome)), negated).last()
    }

    /// The call of a chain, or the matcher, that is applied to the actual value itself, and whether it must hold.
    pub fn first_check(&self) -> Option<(Node<'a>, bool)> {
        if self.library != AssertionLibrary::Hamcrest {
            let subject = self.actual?.parent()?;
            return Some((*self.steps.iter().skip_while(|&&step| step != subject).nth(1)?, true));
        }
        let wrapped = |&(matcher, holds): &(Node<'a>, bool)| {
            let inner = matcher.arguments().next().filter(|it| it.kind() == Kind::Call)?;
            hamcrest::EQUALITY.has(matcher.name()).then(|| (inner, holds != (matcher.name() == hamcrest::NEGATION)))
        };
        std::iter::successors(Some((*self.operands.get(1)?, true)), wrapped).last()
    }

    pub fn is_by_identity(&self) -> bool {
        let first_check = self.steps.get(1).or(self.steps.first()).copied();
        first_check.into_iter().chain(self.expected.and_then(Node::parent)).any(|it| BY_IDENTITY.has(it.name()))
    }

    pub fn is_by_equals(&self) -> bool {
        match self.library {
            AssertionLibrary::Hamcrest => !self.is_by_identity(),
            _ => self.expected.and_then(Node::parent).is_some_and(|check| BY_EQUALS.has(check.name())),
        }
    }
}

/// The assertion that makes up the whole of a statement.
pub fn assertion_in<'a>(method: Method<'a>, statement: Node<'a>) -> Option<Assertion<'a>> {
    let whole = match statement.kind() {
        Kind::ExpressionStatement => statement.children().next()?,
        _ => statement,
    };
    let assertions = method.assertions();
    let position = assertions.binary_search_by_key(&whole.index(), |assertion| assertion.node.index()).ok()?;
    Some(assertions[position].clone())
}

/// The literal inside signs, casts and boxing, and whether it is negated.
pub fn literal_in(value: Node) -> Option<(Node, bool)> {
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

/// `0.1f` counts as `0.1`.
fn number_value(literal: Node) -> Option<f64> {
    match literal_value(literal)? {
        Constant::Fraction(value, Primitive::Float) => (value as f32).to_string().parse().ok(),
        other => other.as_number(),
    }
}
