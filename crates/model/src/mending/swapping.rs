//! Whether an assertion's expected and actual values can change places.

use testsniff_syntax::{Kind, Node};

use super::Certainty;
use super::operations::Sort;
use super::removing::{BY_IDENTITY, has_one_check, is_by_equals};
use crate::{Assertion, AssertionLibrary, Method};

impl<'a> Method<'a> {
    /// For an assertion whose actual value is a literal, so that the order of evaluation plays no part.
    pub fn swap_is_harmless(self, assertion: &Assertion<'a>) -> Option<Certainty> {
        if !has_one_check(assertion) || !self.calls_library(assertion) {
            return None;
        }
        let (literal, other) = (self.value_of(assertion.actual?).sort, self.value_of(assertion.expected?).sort);
        let certainty = match assertion.library {
            AssertionLibrary::JUnit | AssertionLibrary::Jupiter | AssertionLibrary::TestNg => {
                self.classic_swap(assertion, literal, other)?
            }
            // Without an import, nothing says which order is right.
            AssertionLibrary::Unknown => return None,
            // The actual value's type picks the class of the chain, or must suit the matcher.
            _ => (is_by_equals(assertion) && literal == other && literal.is_plain()).then_some(Certainty::Proven)?,
        };
        Some(if self.failure_may_be_read(assertion.node) { Certainty::Likely } else { certainty })
    }

    /// JUnit's overloads come in mirrored pairs, so the swap compiles. What can change is whose `equals` is called.
    fn classic_swap(self, assertion: &Assertion<'a>, literal: Sort, other: Sort) -> Option<Certainty> {
        if BY_IDENTITY.has(assertion.node.name()) {
            return Some(Certainty::Proven);
        }
        let is_of = |argument: Node<'a>, wanted: fn(Sort) -> bool| wanted(self.value_of(argument).sort);
        // The first of three arguments is a message, or the last is a tolerance.
        let is_understood = match (assertion.message, assertion.operands.get(2)) {
            (Some(message), None) if assertion.library == AssertionLibrary::JUnit => {
                is_of(message, |sort| sort == Sort::Text) || !literal.is_primitive()
            }
            (None, Some(&tolerance)) if assertion.library == AssertionLibrary::JUnit => {
                // With a message instead, JUnit would be comparing two literals, and refuse fractions.
                let has_fraction = !literal.is_whole_number() || !is_of(tolerance, |sort| sort.is_whole_number());
                other.is_primitive() || tolerance.kind() == Kind::Number && has_fraction
            }
            _ => true,
        };
        let has_tolerance = literal.is_primitive()
            && assertion.operands.get(2).is_some_and(|&it| is_of(it, |sort| sort.is_primitive()));
        // Some versions of TestNG have an overload for a box and a primitive in one order only.
        let is_mirrored = assertion.library != AssertionLibrary::TestNg
            || literal == Sort::Text
            || literal.is_primitive() && other.is_primitive();
        let certainty = if other.is_plain() || has_tolerance { Certainty::Proven } else { Certainty::Likely };
        (is_by_equals(assertion) && is_understood && is_mirrored).then_some(certainty)
    }

    /// Whether the test may look at the failure's message, which a swap changes.
    fn failure_may_be_read(self, assertion: Node<'a>) -> bool {
        let is_handed_on = |outer: Node| match outer.kind() {
            Kind::Lambda => !outer.parent().is_some_and(|user| matches!(user.name(), "assertAll" | "forEach")),
            kind => kind.is_class(),
        };
        assertion.ancestors().take_while(|&outer| outer != self.node).any(is_handed_on)
            || self.guard_of(assertion).is_some()
    }
}
