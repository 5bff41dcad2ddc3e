//! Reads the assertions that are a chain of calls: AssertJ's, FEST's and Truth's.

use testsniff_syntax::{Kind, Node};

use crate::Assertion;
use crate::library::{
    Claim, Fluent, Meaning, STARTS_WITH_EXCEPTION, STARTS_WITH_NO_EXCEPTION, TRUTH_SOFT_START, is_soft_type,
};
use crate::resolve::{Call, Callee, Code, DeclaredIn};

/// The assertion that starts at `head`, or `None` if that call is in the middle of one.
pub(super) fn fluent_assertion<'a>(head: &Call<'a>, fluent: &Fluent, code: &Code<'a>) -> Option<Assertion<'a>> {
    let receiver = head.node.receiver();
    let previous = receiver.and_then(|receiver| code.call_at(receiver)?.callee.meaning);
    if matches!(previous, Some(Meaning::Chain(_) | Meaning::ChainContinued(_))) {
        return None;
    }
    let is_continued = matches!(head.callee.meaning, Some(Meaning::ChainContinued(_)));
    let mut assertion = Assertion { compares: false, ..Assertion::new(head.node, fluent.library, Claim::Other) };
    assertion.is_custom = is_custom(head.callee);
    assertion.collector = receiver.filter(|_| is_soft_type(head.callee.owner.name) || head.name == TRUTH_SOFT_START);
    // What a stored chain is about stands in its variable.
    assertion.operands.extend(receiver.filter(|_| is_continued));
    assertion.read_chain(fluent, head.name, !is_continued);
    let is_tolerance = |operand: Node| {
        operand.kind() == Kind::Call && fluent.tolerances.has(operand.name()) && Some(operand) != assertion.actual
    };
    let value_of =
        |&operand: &Node<'a>| operand.arguments().next().filter(|_| is_tolerance(operand)).unwrap_or(operand);
    assertion.values = assertion.operands.iter().map(value_of).collect();
    Some(assertion)
}

impl<'a> Assertion<'a> {
    /// Follows the chain from `self.node` to its end.
    fn read_chain(&mut self, fluent: &Fluent, first_name: &str, mut is_about_subject: bool) {
        let mut description = None;
        for step in std::iter::successors(Some(self.node), |step| step.next_in_chain()) {
            let name = if step == self.node { first_name } else { step.name() };
            let mut arguments = step.arguments();
            self.node = step;
            if fluent.messages.has(name) {
                description = arguments.next();
                continue;
            }
            self.steps.push(step);
            let argument = arguments.next();
            self.operands.extend(argument);
            if fluent.checks.has(name) {
                // `assertThatThrownBy(code, "why")` takes its message as further arguments.
                description = arguments.next();
            } else {
                self.operands.extend(arguments);
                if !self.compares && fluent.subjects.has(name) {
                    self.actual = argument.filter(|_| !STARTS_WITH_EXCEPTION.has(name));
                    continue;
                } else if fluent.preparations.has(name) {
                    is_about_subject &= self.actual.is_none();
                    continue;
                }
            }
            // A description is shown only by the checks that follow it.
            self.message = self.message.or(description);
            if !self.compares {
                self.take_first_check(fluent, step, is_about_subject);
            }
        }
        self.message = self.message.or(description.filter(|_| !self.compares));
    }

    fn take_first_check(&mut self, fluent: &Fluent, step: Node<'a>, is_about_subject: bool) {
        self.compares = true;
        let claim = fluent.claims.iter().find(|(names, _)| names.has(step.name())).map(|&(_, claim)| claim);
        let argument = step.arguments().next();
        match claim {
            Some(Claim::Throws) if STARTS_WITH_NO_EXCEPTION.has(self.steps[0].name()) => {}
            Some(Claim::Throws) => (self.claim, self.actual) = (Claim::Throws, argument),
            Some(claim @ (Claim::Equal | Claim::NotEqual)) if is_about_subject => {
                (self.claim, self.expected) = (claim, argument);
            }
            Some(claim) if is_about_subject => self.claim = claim,
            _ => {}
        }
    }
}

/// Whether the project declares the start of the chain, or a library that the tables do not know.
fn is_custom(start: Callee) -> bool {
    match start.owner.declared_in {
        DeclaredIn::File(_) => true,
        DeclaredIn::Elsewhere => start.owner.library.is_none(),
        _ => start.method.is_some(),
    }
}
