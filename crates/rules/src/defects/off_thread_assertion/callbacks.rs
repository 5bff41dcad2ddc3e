//! Callbacks of futures and reactive streams, whose failure goes down the chain instead of up to the caller.

use testsniff_model::Method;
use testsniff_model::flow::{chain_end, is_discarded};
use testsniff_model::library::concurrency::{REACTIVE_PACKAGES, STAGE_STEPS, STREAM_CALLBACKS, SUBSCRIBE};
use testsniff_syntax::{Kind, Node};

pub(super) fn takes_callback(call: Node) -> bool {
    let name = call.name();
    call.arguments().any(|argument| argument.kind() == Kind::Lambda)
        && call.receiver().is_some()
        && (STAGE_STEPS.has(name) || name == SUBSCRIBE || STREAM_CALLBACKS.has(name))
}

/// Whether a call's callback is the last of a chain that nothing looks at.
pub(super) fn ends_in_callback<'a>(method: Method<'a>, call: Node<'a>) -> bool {
    let is_declared = || method.code().call_at(call).is_some_and(|it| it.callee.method.is_some());
    if !takes_callback(call) || !is_discarded(chain_end(call)) || is_declared() {
        return false;
    }
    let is_reactive = || call.file().imports().iter().any(|import| REACTIVE_PACKAGES.has(&import.path));
    // A second function, or a later step, may take the failure.
    match call.next_in_chain() {
        None if STAGE_STEPS.has(call.name()) => true,
        None => call.name() == SUBSCRIBE && call.arguments().count() == 1 && is_reactive(),
        Some(next) => {
            STREAM_CALLBACKS.has(call.name())
                && next.name() == SUBSCRIBE
                && next.arguments().next().is_none()
                && is_reactive()
        }
    }
}
