//! What the code in a `catch` does, as far as the fixes must know.

use testsniff_model::checks::assertion_in;
use testsniff_model::flow::{Effect, effect_of, is_print};
use testsniff_model::library::jdk;
use testsniff_model::library::jdk_table::JdkClass;
use testsniff_model::resolve::Call;
use testsniff_model::types::checked_exceptions;
use testsniff_model::{Assertion, Method, Model};
use testsniff_syntax::{Kind, Node};

use crate::fixes::assertions::effect_of_messages;
use crate::fixes::moving::is_unchecked;

/// Whether a block ends in `fail` or a `throw`, and before that only prints.
pub(super) fn only_fails<'a>(test: Method<'a>, block: Node<'a>) -> bool {
    let statements: Vec<_> = block.children().collect();
    let Some((&last, before)) = statements.split_last() else { return false };
    let prints = |statement: &Node<'a>| {
        let is_print = |call: Node<'a>| is_print(test, call) || call.name() == "printStackTrace";
        statement.kind() == Kind::ExpressionStatement && statement.children().all(is_print)
    };
    // Other exceptions may mean something to the framework, as one that skips the test does.
    let is_failure = |thrown: Node| {
        let name = thrown.declared_type().filter(|_| thrown.kind() == Kind::New).map_or("", Node::name);
        name == "RuntimeException" || jdk::ASSERTION_ERRORS.has(name)
    };
    let fails = last.kind() == Kind::Throw && last.children().all(is_failure)
        || assertion_in(test, last).is_some_and(|it| it.always_fails() && it.collector.is_none());
    fails && before.iter().all(prints)
}

/// Whether a `fail` runs none of the project's code to make its message, and so is not where an exception comes from.
pub(super) fn only_describes<'a>(model: &Model<'a>, fail: &Assertion<'a>) -> bool {
    let calls = |part: Node<'a>| part.kind() == Kind::Call && effect_of(model, part) > Effect::MayThrow;
    effect_of_messages(model, fail) < Effect::Any
        && fail.operands.iter().all(|&operand| effect_of(model, operand) < Effect::Any)
        && !fail.message.iter().chain(&fail.operands).flat_map(|it| it.subtree()).any(calls)
}

/// Only in a `catch` does the compiler see that a rethrown `Exception` can be no more than what the `try` throws.
pub(super) fn may_rethrow_checked<'a>(model: &Model<'a>, exception: Node<'a>, handler: Node<'a>) -> bool {
    let mut thrown = handler.subtree_of_kind(Kind::Throw).flat_map(Node::children);
    thrown.any(|value| value.local_variable() == Some(exception))
        && !exception.declared_type().is_some_and(|written| is_unchecked(model, written))
}

/// Whether all that a block calls is known to throw no checked exception, so that it suits a `Consumer`.
pub(super) fn throws_nothing_checked<'a>(test: Method<'a>, block: Node<'a>) -> bool {
    let reads_caught = |call: &Call| {
        let owner = call.node.receiver().and_then(Node::local_variable).and_then(Node::parent);
        owner.is_some_and(|owner| owner.kind() == Kind::Catch)
            && JdkClass::named("Throwable").is_some_and(|class| class.methods(call.name).next().is_some())
    };
    let is_harmless = |call: &Call<'a>| match checked_exceptions(test.model, call.node) {
        Some(thrown) => thrown.is_empty(),
        None => {
            call.callee.meaning.is_some_and(|it| it.is_assertion()) && call.callee.method.is_none()
                || reads_caught(call)
        }
    };
    !block.subtree().any(|node| matches!(node.kind(), Kind::Throw | Kind::Try))
        && test.code().calls_in(block).all(is_harmless)
}
