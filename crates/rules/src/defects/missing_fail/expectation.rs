//! What shows that a `catch` expects its exception.

use testsniff_model::checks::{assertion_in, has_only_literals, makes_check_in};
use testsniff_model::flow::frame_of;
use testsniff_model::library::{Names, idioms, jdk};
use testsniff_model::resolve::Call;
use testsniff_model::{Assertion, Catch, Claim, Try};
use testsniff_syntax::{Kind, Node, Role};

/// Far more variables than a real `catch` declares; it keeps questions about a generated one short.
const MAX_DERIVED: usize = 32;
/// Names of a caught exception that do not say that it may stay away.
const UNTELLING_NAMES: Names =
    Names(&["e", "e1", "e2", "ex", "exc", "exception", "iae", "ise", "npe", "uoe", "ok", "good"]);

#[derive(Clone, Copy)]
pub(super) enum Expectation {
    /// It checks the exception.
    Asserted,
    /// It does nothing, and calls the exception expected.
    Named,
    /// It does nothing, and picks out an exception by which code refuses a call.
    Implied,
}

pub(super) fn expectation_of<'a>(statement: Try<'a>, catch: Catch<'a>) -> Option<Expectation> {
    // Waits and clean-up ignore their exceptions under that name too.
    let is_named = || {
        catch.says_expected()
            && catch.only_logs()
            && !catch.takes_only_interruption()
            && !statement.is_clean_up()
            && statement.checking_statements().next().is_none()
    };
    if asserts_on_exception(catch) {
        Some(Expectation::Asserted)
    } else if is_named() {
        Some(Expectation::Named)
    } else {
        is_implied(statement, catch).then_some(Expectation::Implied)
    }
}

/// No compiler asks for such a `catch`, so whoever wrote it around one call knew that the call throws.
fn is_implied<'a>(statement: Try<'a>, catch: Catch<'a>) -> bool {
    let method = statement.method;
    let is_marker = |own| assertion_in(method, own).is_some_and(|it| has_only_literals(&it) && !it.always_fails());
    // An empty `catch` around a whole test is `swallowed-exception`'s.
    let is_whole_test = || statement.ends_method() && !method.makes_check();
    catch.types().all(|name| jdk::REFUSALS.has(name))
        && catch.block().children().all(is_marker)
        && catch.comments().next().is_none()
        && UNTELLING_NAMES.has(catch.parameter_name())
        && statement.node.body().is_some_and(|block| block.children().count() == 1)
        && method.is_test()
        && frame_of(statement.node) == Some(method.node)
        && !statement.is_clean_up()
        && statement.checking_statements().next().is_none()
        && !is_whole_test()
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
