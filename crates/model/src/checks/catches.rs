//! What a `catch` clause does with its exception.

use testsniff_syntax::{Kind, Node, Role, Span};

use crate::checks::is_logging;
use crate::checks::makes_check_in;
use crate::flow::{head_of, is_jump, uses};
use crate::library::{Claim, Meaning, idioms, jdk};
use crate::resolve::Call;
use crate::{Assertion, Method};

/// Far more variables than a real `catch` declares; it keeps questions about a generated one short.
const MAX_DERIVED: usize = 32;

#[derive(Clone, Copy)]
pub struct Catch<'a> {
    pub method: Method<'a>,
    pub node: Node<'a>,
}

impl<'a> Catch<'a> {
    pub fn head(self) -> Span {
        head_of(self.node)
    }

    /// The simple names of the types that it takes.
    pub fn types(self) -> impl Iterator<Item = &'a str> {
        self.parameter().into_iter().flat_map(|parameter| parameter.children_of_kind(Kind::Type)).map(Node::name)
    }

    pub fn parameter_name(self) -> &'a str {
        self.parameter().map_or("", Node::name)
    }

    /// Whether it holds neither a statement nor a comment.
    pub fn is_blank(self) -> bool {
        self.block().children().next().is_none() && self.node.file().comments_in(self.node.span()).is_empty()
    }

    /// Whether it is there only because a wait can be interrupted.
    pub fn takes_only_interruption(self) -> bool {
        self.types().all(|name| name == jdk::INTERRUPTION)
    }

    pub fn rethrows_or_fails(self) -> bool {
        self.method.fails_in(self.block())
    }

    pub fn makes_check(self) -> bool {
        makes_check_in(self.method, self.block())
    }

    /// Whether it makes an assumption, which reports the test as skipped instead of passed.
    pub fn skips_test(self) -> bool {
        self.method.code().calls_in(self.block()).any(|call| matches!(call.callee.meaning, Some(Meaning::Assumption)))
    }

    pub fn records(self) -> bool {
        // A callback reports to whoever called it, by that caller's own means.
        let reports_back = || {
            let code = self.method.code();
            let is_on_parameter = |call: &Call| {
                let receiver = call.node.receiver().and_then(Node::local_variable);
                receiver.is_some_and(|variable| variable.parent() == Some(self.method.node))
            };
            self.method.is_callback() && code.calls_in(self.block()).any(is_on_parameter)
        };
        self.method.records_in(self.block()) || self.method.records_through_helper(self.block()) || reports_back()
    }

    /// Whether it can end with `return`, `break` or `continue`.
    pub fn jumps_away(self) -> bool {
        self.block().subtree().any(is_jump)
    }

    /// Whether it does anything with the exception but print or log it.
    pub fn examines_exception(self) -> bool {
        let code = self.method.code();
        let is_logged = |used: Node<'a>| {
            let around = used.ancestors().take_while(|outer| *outer != self.node);
            around.filter_map(|outer| code.call_at(outer)).any(is_logging)
        };
        self.parameter()
            .is_some_and(|exception| !uses(self.method.model, exception).iter().all(|used| is_logged(used.at)))
    }

    /// Whether it makes an assertion about the exception that shows that one is expected.
    pub fn asserts_on_exception(self) -> bool {
        let method = self.method;
        let is_about_it = |assertion: Assertion<'a>| {
            !only_rules_out(&assertion)
                && !self.is_for_some_cases(assertion.node)
                && assertion.operands.iter().any(|&operand| self.is_from_exception(operand))
        };
        let is_own_assertion_about_it = |call: &Call<'a>| {
            call.callee.meaning.is_none()
                && idioms::OWN_ASSERTIONS.has(call.name)
                && call.node.arguments().any(|argument| self.is_from_exception(argument))
                && makes_check_in(method, call.node)
        };
        method.assertions_in(self.node).any(is_about_it)
            || method.code().calls_in(self.node).any(is_own_assertion_about_it)
    }

    pub fn takes_every_failure(self) -> bool {
        self.types().any(|name| jdk::CATCHES_ASSERTIONS.has(name))
    }

    /// Whether a part of it runs only on a condition that is not about the exception, as in a test with many data.
    fn is_for_some_cases(self, part: Node<'a>) -> bool {
        let branches =
            part.ancestors().take_while(|&outer| outer != self.node).filter(|outer| outer.kind() == Kind::If);
        branches.filter_map(|branch| branch.child(Role::Condition)).any(|condition| !self.is_from_exception(condition))
    }

    /// Whether an expression uses the exception, or a variable that was made from it.
    fn is_from_exception(self, expression: Node<'a>) -> bool {
        let Some(exception) = self.parameter() else { return false };
        let uses_any = |part: Node<'a>, variables: &[Node<'a>]| {
            part.subtree().filter_map(Node::local_variable).any(|used| variables.contains(&used))
        };
        let mut derived = vec![exception];
        let declares = |node: &Node| matches!(node.kind(), Kind::Variable | Kind::ForEach | Kind::InstanceOf);
        for variable in self.block().subtree().filter(declares).take(MAX_DERIVED) {
            if uses_any(variable, &derived) {
                derived.push(variable);
            }
        }
        uses_any(expression, &derived)
    }

    fn parameter(self) -> Option<Node<'a>> {
        self.node.children_of_kind(Kind::Variable).next()
    }

    fn block(self) -> Node<'a> {
        self.node.body().unwrap_or(self.node)
    }
}

/// Whether an assertion only says that there must be no exception, no error code, or none of some type or text.
fn only_rules_out(assertion: &Assertion) -> bool {
    let has_operand = |kind: Kind| assertion.operands.iter().any(|operand| operand.kind() == kind);
    let has_code = || assertion.operands.iter().any(|operand| operand.name().ends_with("Code"));
    let is_text_comparison = |condition: Node| jdk::TEXT_COMPARISONS.has(condition.name());
    let by_claim = match assertion.claim {
        Claim::Null | Claim::NotEqual => true,
        Claim::Equal => {
            has_operand(Kind::Null) || assertion.operands.iter().any(|operand| operand.text() == "0") && has_code()
        }
        Claim::False => has_operand(Kind::InstanceOf) || assertion.actual.is_some_and(is_text_comparison),
        Claim::True => {
            assertion.actual.is_some_and(|condition| condition.kind() == Kind::Unary && condition.name() == "!")
        }
        _ => false,
    };
    by_claim || assertion.always_fails() || assertion.steps.iter().any(|step| idioms::DENIALS.has(step.name()))
}
