//! What shows that a `catch` expects its exception.

use testsniff_model::checks::makes_check_in;
use testsniff_model::library::{idioms, jdk};
use testsniff_model::resolve::Call;
use testsniff_model::{Assertion, Catch, Claim, Try};
use testsniff_syntax::{Kind, Node, Role};

/// Far more variables than a real `catch` declares; it keeps questions about a generated one short.
const MAX_DERIVED: usize = 32;

#[derive(Clone, Copy)]
pub(super) enum Expectation {
    /// It checks the exception.
    Asserted,
    /// It does nothing, and calls the exception expected.
    Named,
}

pub(super) fn expectation_of(statement: Try, catch: Catch) -> Option<Expectation> {
    // Waits and clean-up ignore their exceptions under that name too.
    let is_named = || {
        catch.says_expected()
            && catch.only_logs()
            && !catch.takes_only_interruption()
            && !statement.is_clean_up()
            && statement.checking_statements().next().is_none()
    };
    asserts_on_exception(catch).then_some(Expectation::Asserted).or_else(|| is_named().then_some(Expectation::Named))
}

fn asserts_on_exception<'a>(catch: Catch<'a>) -> bool {
    let method = catch.method;
    let is_about_it = |assertion: Assertion<'a>| {
        !only_rules_out(&assertion)
            && !is_for_some_cases(catch, assertion.node)
            && assertion.operands.iter().any(|&operand| is_from_exception(catch, operand))
    };
    let is_helper_about_it = |call: &Call<'a>| {
        call.callee.meaning.is_none()
            && !is_for_some_cases(catch, call.node)
            && call.node.arguments().any(|argument| is_from_exception(catch, argument))
            && makes_check_in(method, call.node)
    };
    method.assertions_in(catch.node).any(is_about_it) || method.code().calls_in(catch.node).any(is_helper_about_it)
}

/// Whether a part of it runs only on a condition that is not about the exception, as in a test with many data.
fn is_for_some_cases<'a>(catch: Catch<'a>, part: Node<'a>) -> bool {
    let branches = part.ancestors().take_while(|&outer| outer != catch.node).filter(|outer| outer.kind() == Kind::If);
    branches.filter_map(|branch| branch.child(Role::Condition)).any(|condition| !is_from_exception(catch, condition))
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

/// Whether an expression uses the exception, or a variable that was made from it.
fn is_from_exception<'a>(catch: Catch<'a>, expression: Node<'a>) -> bool {
    let Some(exception) = catch.parameter() else { return false };
    let uses_any = |part: Node<'a>, variables: &[Node<'a>]| {
        part.subtree().filter_map(Node::local_variable).any(|used| variables.contains(&used))
    };
    let mut derived = vec![exception];
    let declares = |node: &Node| matches!(node.kind(), Kind::Variable | Kind::ForEach | Kind::InstanceOf);
    for variable in catch.block().subtree().filter(declares).take(MAX_DERIVED) {
        if uses_any(variable, &derived) {
            derived.push(variable);
        }
    }
    uses_any(expression, &derived)
}
