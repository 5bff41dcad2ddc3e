//! Operators and suffixes, grouped by Kotlin's precedence.
//!
//! The grammar reads `a + b<C>()` as a call of `a + b`, so its grouping is set aside and done again.

use std::iter::Peekable;

use super::Lowering;
use super::concrete::Part;
use super::draft::Draft;
use crate::{Kind, Role, Span};

/// One step of an expression, in source order.
#[derive(Clone, Copy)]
enum Step<'c> {
    Operand(Part<'c>),
    Prefix(Part<'c>),
    Suffix(Part<'c>),
    /// The expression whose operator stands here.
    Infix(Part<'c>),
}

type Steps<'c> = Peekable<std::vec::IntoIter<Step<'c>>>;

const TIGHTEST: u8 = 12;

fn precedence(symbol: &str) -> Option<u8> {
    Some(match symbol {
        "as_expression" => 11,
        "multiplicative_expression" => 10,
        "additive_expression" => 9,
        "range_expression" => 8,
        "infix_expression" => 7,
        "elvis_expression" => 6,
        "check_expression" => 5,
        "comparison_expression" => 4,
        "equality_expression" => 3,
        "conjunction_expression" => 2,
        "disjunction_expression" => 1,
        _ => return None,
    })
}

fn takes_type(operation: Part) -> bool {
    operation.symbol() == "as_expression" || operation.has("is")
}

fn steps_of(expression: Part) -> Steps {
    let (mut steps, mut pending) = (Vec::new(), vec![Step::Operand(expression)]);
    while let Some(step) = pending.pop() {
        let Step::Operand(part) = step else {
            steps.push(step);
            continue;
        };
        let (first, last, start) = (part.first(), part.children().last(), pending.len());
        match part.symbol() {
            "call_expression"
            | "navigation_expression"
            | "indexing_expression"
            | "postfix_expression"
            | "directly_assignable_expression" => {
                pending.extend(first.map(Step::Operand).into_iter().chain(part.children().skip(1).map(Step::Suffix)));
            }
            "prefix_expression" | "spread_expression" => {
                let is_operator = |first: &Part| !matches!(first.symbol(), "annotation" | "label" | "*");
                pending.extend(first.filter(is_operator).map(Step::Prefix).into_iter().chain(last.map(Step::Operand)));
            }
            symbol if precedence(symbol).is_some() => {
                let right = last.filter(|_| !takes_type(part)).map(Step::Operand);
                pending.extend(first.map(Step::Operand).into_iter().chain([Step::Infix(part)]).chain(right));
            }
            _ => steps.push(step),
        }
        pending[start..].reverse();
    }
    steps.into_iter().peekable()
}

/// An expression, and its extent with any parentheses around it.
pub(super) struct Term {
    pub draft: Draft,
    pub extent: Span,
}

impl From<Draft> for Term {
    fn from(draft: Draft) -> Self {
        Self { extent: draft.span, draft }
    }
}

impl Lowering<'_> {
    pub(super) fn expression(&mut self, part: Part) -> Draft {
        self.climb(&mut steps_of(part), 0, part).draft
    }

    /// The operations from here that bind at least as tightly as `least`.
    fn climb(&mut self, steps: &mut Steps, least: u8, whole: Part) -> Term {
        let mut left = match steps.next() {
            Some(Step::Prefix(operator)) => {
                let operand = self.climb(steps, TIGHTEST, whole);
                let kind = if matches!(operator.symbol(), "++" | "--") { Kind::Update } else { Kind::Unary };
                let operation = Draft::new(kind, operator.span().to(operand.extent)).named(operator.span());
                operation.with(Role::Value, operand.draft).into()
            }
            Some(Step::Operand(operand)) => Term { draft: self.primary(operand), extent: operand.span() },
            _ => Draft::new(Kind::Name, whole.span()).into(),
        };
        let binds = |step: &Step| !matches!(step, Step::Infix(next) if precedence(next.symbol()) < Some(least));
        while let Some(step) = steps.next_if(binds) {
            left = match step {
                Step::Suffix(suffix) => self.suffixed(left, suffix),
                Step::Infix(operation) if takes_type(operation) => self.type_operation(left, operation).into(),
                Step::Infix(operation) => {
                    let right = self.climb(steps, precedence(operation.symbol()).unwrap_or_default() + 1, whole);
                    self.binary(left, operation, right).into()
                }
                Step::Operand(_) | Step::Prefix(_) => left,
            };
        }
        left
    }

    fn binary(&self, left: Term, operation: Part, right: Term) -> Draft {
        let span = left.extent.to(right.extent);
        let operator = operation.children().nth(1).unwrap_or(operation);
        if operation.symbol() == "infix_expression" {
            let call = Draft::new(Kind::Call, span).named(self.name(operator));
            return call.with(Role::Receiver, left.draft).with(Role::Argument, right.draft);
        }
        let name = operator.span().to(operation.child("in").unwrap_or(operator).span());
        Draft::new(Kind::Binary, span).named(name).with(Role::Left, left.draft).with(Role::Right, right.draft)
    }

    fn type_operation(&self, left: Term, operation: Part) -> Draft {
        let written = self.written_type(operation.children().last().unwrap_or(operation));
        let span = left.extent.to(written.span);
        if operation.symbol() == "as_expression" {
            return Draft::new(Kind::Cast, span).with(Role::Value, left.draft).with(Role::Type, written);
        }
        let test = Draft::new(Kind::InstanceOf, span).with(Role::Left, left.draft).with(Role::Right, written);
        match operation.child("!") {
            Some(not) => test.inside(Kind::Unary, Role::Value).named(not.span()),
            None => test,
        }
    }
}
