//! Kotlin's checks under `?.`, which a null skips.

use testsniff_syntax::{Kind, Modifiers, Node, Role};

use super::{is_named_as_check, leads_up_to_check, makes_check_in};
use crate::Method;
use crate::flow::{chain_end, is_discarded};
use crate::library::Meaning;
use crate::library::kotlin::KEEPS_RESULT;

/// The `?.` calls that make a check, or whose lambda does, and that no `?:` follows.
pub fn null_safe_checks<'a>(method: Method<'a>) -> Vec<Node<'a>> {
    if !method.node.is_kotlin() {
        return Vec::new();
    }
    let code = method.code();
    let calls = code.calls.iter().filter(|call| call.node.is(Modifiers::NULL_SAFE) && call.node.kind() == Kind::Call);
    let checks = calls.filter(|call| {
        let is_check = call.callee.meaning.is_some_and(|meaning| meaning.is_assertion())
            || is_named_as_check(method, call) && call.callee.meaning.is_none()
            || method.model.helpers_called(call).any(|helper| leads_up_to_check(method.with(helper)));
        let holds_check = |argument: Node<'a>| argument.kind() == Kind::Lambda && makes_check_in(method, argument);
        // `assertThat(a)` is never null, whatever `a` is.
        let start = code.call_at(nullable_part(call.node)).and_then(|start| start.callee.meaning);
        !matches!(start, Some(Meaning::Chain(_)))
            && (is_check || call.node.arguments().any(holds_check))
            && is_dropped(chain_end(call.node))
    });
    checks.map(|call| call.node).collect()
}

/// What stands before the first `?.` of a chain.
pub fn nullable_part(call: Node) -> Node {
    let chain = std::iter::successors(Some(call), |step| step.receiver());
    chain.filter(|step| step.is(Modifiers::NULL_SAFE)).last().and_then(Node::receiver).unwrap_or(call)
}

/// A lambda's last value counts as dropped where the lambda's own call is, as with a test's wrapper.
pub fn is_dropped_in_kotlin(end: Node) -> bool {
    let lambda = end.parent().filter(|last| last.is_result()).and_then(|last| last.ancestors().nth(1));
    let user = lambda.filter(|it| it.kind() == Kind::Lambda && it.role() == Role::Argument).and_then(Node::parent);
    is_discarded(end) || user.filter(|user| !KEEPS_RESULT.has(user.name())).is_some_and(is_dropped_in_kotlin)
}

fn is_dropped(end: Node) -> bool {
    !end.text().ends_with("!!") && is_dropped_in_kotlin(end)
}
