//! Reads the assertions that are a chain of calls: AssertJ's, FEST's and Truth's.

use testsniff_syntax::{Kind, Node};

use super::{Assertion, Method};
use crate::library::{Claim, Fluent, Meaning};
use crate::resolve::{Call, Code};

impl<'a> Method<'a> {
    /// The assertion that starts at `head`, or `None` if that call is in the middle of one.
    pub(super) fn fluent_assertion(self, head: &Call<'a>, fluent: &Fluent, code: &Code<'a>) -> Option<Assertion<'a>> {
        let receiver = head.node.receiver();
        let previous = receiver.and_then(|receiver| code.call_at(receiver)?.callee.meaning);
        if matches!(previous, Some(Meaning::Chain(_) | Meaning::ChainContinued(_))) {
            return None;
        }
        let is_continued = matches!(head.callee.meaning, Some(Meaning::ChainContinued(_)));
        let mut assertion = Assertion { compares: false, ..Assertion::new(head.node, fluent.library, Claim::Other) };
        assertion.collector = receiver.filter(|_| head.callee.owner.name.contains("Soft") || head.name == "that");
        // What a stored chain is about stands in its variable.
        assertion.operands.extend(receiver.filter(|_| is_continued));
        let mut is_about_subject = !is_continued;
        for step in std::iter::successors(Some(head.node), |step| step.next_in_chain()) {
            let name = step.name();
            let argument = step.arguments().next();
            assertion.node = step;
            if fluent.messages.has(name) {
                // A message after the check is never shown.
                assertion.message = assertion.message.or(argument.filter(|_| !assertion.compares));
                continue;
            }
            assertion.steps.push(step);
            assertion.operands.extend(step.arguments());
            let always_checks = fluent.checks.has(name);
            if !always_checks && !assertion.compares && fluent.subjects.has(name) {
                assertion.actual = argument.filter(|_| !name.contains("Exception"));
            } else if !always_checks && fluent.preparations.has(name) {
                is_about_subject &= assertion.actual.is_none();
            } else if !assertion.compares {
                assertion.compares = true;
                let claim = fluent.claims.iter().find(|(names, _)| names.has(name)).map(|&(_, claim)| claim);
                assertion.claim =
                    claim.filter(|&claim| is_about_subject || claim == Claim::Throws).unwrap_or(Claim::Other);
                assertion.expected = argument.filter(|_| matches!(assertion.claim, Claim::Equal | Claim::NotEqual));
            }
        }
        // `assertThatThrownBy(code, "why")` takes its message as further arguments.
        if fluent.checks.has(head.name)
            && let Some(message) = head.node.arguments().nth(1)
        {
            assertion
                .operands
                .retain(|&operand| operand.parent() != Some(head.node) || operand.index() < message.index());
            assertion.message = Some(message);
        }
        let is_tolerance = |operand: Node| operand.kind() == Kind::Call && fluent.tolerances.has(operand.name());
        let value_of =
            |&operand: &Node<'a>| operand.arguments().next().filter(|_| is_tolerance(operand)).unwrap_or(operand);
        assertion.values = assertion.operands.iter().map(value_of).collect();
        Some(assertion)
    }
}
