//! What only Kotlin lets stand as a statement, and the predicates of its standard library.

use testsniff_model::Method;
use testsniff_model::checks::makes_check_in;
use testsniff_model::flow::{failing_frame_of, frame_of, is_discarded, is_lambda_for};
use testsniff_model::intent::is_no_real_test;
use testsniff_model::library::kotlin::{COMPOSE_FINDERS, COMPOSE_PREDICATES, stdlib};
use testsniff_model::resolve::Call;
use testsniff_syntax::{Kind, Node, Role};

use super::has_other_purpose;
use crate::Severity;
use crate::checker::Checker;

/// `a == b`, `a is B` or `a in b` on a line of its own.
pub(super) fn check_comparisons<'a>(checker: &mut Checker<'_, 'a>, method: Method<'a>) {
    let compares = |node: &Node| match node.kind() {
        Kind::Binary => matches!(node.name(), "==" | "!=" | "===" | "!==" | "in" | "!in"),
        kind => kind == Kind::InstanceOf,
    };
    let comparisons = method.node.is_kotlin().then(|| method.body_nodes().filter(compares)).into_iter().flatten();
    for comparison in comparisons.filter(|&it| is_discarded(it) && failing_frame_of(it) == Some(method.node)) {
        if !has_other_purpose(method, comparison) && !may_be_read(method, comparison) {
            checker
                .report(
                    method,
                    comparison.span(),
                    "the result of this comparison is dropped, so nothing is checked; assert on it",
                )
                .info_if(comparison.ancestors().any(|outer| is_lambda_for(outer, stdlib::REPEATS)))
                .info_if(is_no_real_test(method));
        }
    }
}

/// Whether it ends a lambda for a function that the project declares under the name of a library's.
pub(super) fn may_be_read<'a>(method: Method<'a>, value: Node<'a>) -> bool {
    let lambda = value.is_kotlin().then(|| frame_of(value)).flatten().filter(|frame| frame.result() == Some(value));
    let user = lambda.filter(|it| it.kind() == Kind::Lambda).and_then(Node::parent);
    user.is_some_and(|user| {
        method
            .code()
            .call_at(user)
            .is_some_and(|call| call.callee.owner.file().is_some() && !stdlib::RUNS_ONCE.has(call.name))
    })
}

/// The receiver's type is seldom known, so the name must do, and gives a warning at most.
pub(super) fn as_statement<'a>(method: Method<'a>, call: &Call<'a>) -> Option<Severity> {
    let is_on_finder = call.node.receiver().is_some_and(|finder| COMPOSE_FINDERS.has(finder.name()));
    if is_on_finder && COMPOSE_PREDICATES.has(call.name) && call.callee.method.is_none() {
        return Some(Severity::Error);
    }
    let node = Some(call.node).filter(|node| node.is_kotlin() && stdlib::PREDICATES.has(call.name))?;
    let is_own =
        call.callee.method.is_some() || call.callee.owner.file().is_some() || method.model.may_be_extension(node);
    // On what a call gives, it may be a step of a check that the tables do not know.
    let start = std::iter::successors(node.receiver(), |step| step.receiver()).last()?;
    let is_on_value =
        start.kind() == Kind::Name && start.local_variable().is_none_or(|it| it.role() != Role::Parameter);
    let has_check = makes_check_in(method, node);
    (is_on_value && !is_own && !has_check).then_some(Severity::Warning)
}
