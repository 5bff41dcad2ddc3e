//! The resources that a test makes, or checks for, before it relies on them.

use std::rc::Rc;

use testsniff_syntax::{Kind, Node, Role};

use testsniff_model::Method;
use testsniff_model::discovery::set_ups;
use testsniff_model::flow::{chain_end, is_in_finally};
use testsniff_model::library::Claim;
use testsniff_model::library::io::{self, Access};
use testsniff_model::resolve::{Code, Memo};
use testsniff_model::resources::{MAX_CONTACTS, Trace, touches, trace_of};

/// By method, as tests share their fixtures and helpers.
pub(super) type CheckedValues<'a> = Memo<Node<'a>, Rc<[Rc<Trace<'a>>]>>;

/// Those of the test, its fixtures and their helpers.
pub(super) fn assurances<'a>(owner: Method<'a>, known: &CheckedValues<'a>) -> Vec<Rc<Trace<'a>>> {
    let mut assured = Vec::new();
    let set_ups = set_ups(owner.class());
    for method in std::iter::once(owner).chain(set_ups.iter().map(|&fixture| owner.with(fixture))) {
        let touches = touches(method);
        assured.extend(touches.iter().filter(|touch| touch.access != Access::Use).map(|touch| touch.trace.clone()));
        method.find_with_helpers(|method| {
            assured.extend(checked_values(method, known).iter().cloned());
            None::<()>
        });
    }
    assured
}

/// Whether the test expects this place to fail as it would for a missing file, or before the file is looked for.
pub(super) fn expects_refusal_at<'a>(method: Method<'a>, at: Node<'a>) -> bool {
    let names_refusal = |part: Node| part.subtree().any(|node| io::REFUSALS.has(node.name()));
    let code = method.code();
    let fails_in = |body: Node<'a>| {
        method
            .assertions()
            .iter()
            .any(|assertion| assertion.claim == Claim::Unreachable && body.contains(assertion.node))
    };
    let is_expecting = |outer: Node<'a>| match outer.kind() {
        Kind::Try => {
            outer.children_of_kind(Kind::Catch).any(names_refusal)
                && outer.body().is_some_and(|body| body.contains(at) && fails_in(body))
        }
        Kind::Lambda => outer.parent().is_some_and(|taker| {
            code.call_at(taker).is_some_and(|call| call.callee.meaning.is_some())
                && chain_end(taker).subtree().any(|node| !outer.contains(node) && io::REFUSALS.has(node.name()))
        }),
        _ => false,
    };
    method.expected_exception().is_some_and(names_refusal) || at.ancestors().any(is_expecting)
}

/// What its null checks, and its assertions that a value exists, are about.
fn checked_values<'a>(method: Method<'a>, known: &CheckedValues<'a>) -> Rc<[Rc<Trace<'a>>]> {
    known.get(method.node, || {
        let code = method.code();
        let subjects = method
            .body_nodes()
            .filter(|&node| is_existence_check(node, &code))
            .flat_map(|check| subjects_of(check, &code));
        subjects
            .filter(|&value| is_handle(method, value, &code))
            .take(MAX_CONTACTS)
            .map(|value| Rc::new(trace_of(method, [value])))
            .collect()
    })
}

/// That a parsed result is not null says nothing of its file, so only files and open resources count.
fn is_handle<'a>(method: Method<'a>, value: Node<'a>, code: &Code<'a>) -> bool {
    let is_lookup = |value: Node| value.kind() == Kind::Call && io::LOOKUPS.has(value.name());
    let initial = value.local_variable().and_then(|variable| variable.child(Role::Value));
    io::HANDLE_TYPES.has(method.model.type_of(value, code).name) || is_lookup(initial.unwrap_or(value))
}

fn is_existence_check<'a>(node: Node<'a>, code: &Code<'a>) -> bool {
    if node.kind() != Kind::Binary {
        return code.call_at(node).is_some_and(|call| io::EXISTENCE_CHECKS.has(call.name));
    }
    let is_before_closing = || is_in_finally(node);
    matches!(node.name(), "==" | "!=") && node.children().any(|side| side.kind() == Kind::Null) && !is_before_closing()
}

/// The operands of a check and of the steps before it in its assertion. A matcher's stand beside it.
fn subjects_of<'a>(check: Node<'a>, code: &Code<'a>) -> impl Iterator<Item = Node<'a>> {
    let is_step = |step: &Node<'a>| code.call_at(*step).is_some_and(|call| call.callee.meaning.is_some());
    let is_matcher = check.role() == Role::Argument && check.children().all(|child| child.role() == Role::Receiver);
    let assertions = check.ancestors().take_while(move |outer| is_matcher && outer.kind() == Kind::Call);
    std::iter::successors(Some(check), move |step| step.receiver().filter(is_step))
        .chain(assertions)
        .flat_map(Node::children)
}
