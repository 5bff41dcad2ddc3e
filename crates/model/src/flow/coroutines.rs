//! Kotlin's coroutines: where time is real, and which failures get lost.

use testsniff_syntax::{Kind, Modifiers, Node, Role};

use super::{destinations, frame_of, is_lambda_for, origin, statements_after};
use crate::Method;
use crate::library::Names;
use crate::library::kotlin::{coroutines, kotest, stdlib};
use crate::resolve::{Call, dotted_parts};

/// Whether a call is a `delay` that is known to take real time.
pub fn is_real_delay<'a>(method: Method<'a>, call: &Call<'a>) -> bool {
    let is_qualified =
        |receiver: Node| dotted_parts(receiver).is_some_and(|parts| parts.join(".") == coroutines::PACKAGE);
    let is_delay =
        call.name == coroutines::DELAY && call.node.receiver().is_none_or(is_qualified) && call.callee.method.is_none();
    if !is_delay || !call.node.is_kotlin() {
        return false;
    }
    let around = call.node.ancestors().filter(|outer| outer.kind() == Kind::Lambda).filter_map(Node::parent);
    let mut runners = around.chain(method.node.child(Role::Builder));
    runners.find_map(|runner| keeps_real_time(method, runner)).unwrap_or_else(|| is_in_real_time_spec(method))
}

/// Whether a lambda runs on a thread or in a coroutine whose failure does not reach the test.
pub fn is_detached_lambda<'a>(method: Method<'a>, lambda: Node<'a>) -> bool {
    let Some(launch) = lambda.parent().filter(|_| lambda.is_kotlin()) else { return false };
    if is_lambda_for(lambda, Names(&[stdlib::THREAD])) {
        return launch.receiver().is_none()
            && method.code().call_at(launch).is_some_and(|it| it.callee.method.is_none());
    }
    is_lambda_for(lambda, coroutines::LAUNCHERS)
        && (starts_detached(method, launch) && !is_waited_for(method, launch) || is_cancelled_unstarted(method, launch))
}

/// Directly under `runTest` or `runBlocking`, a coroutine starts only once the test suspends.
fn is_cancelled_unstarted<'a>(method: Method<'a>, launch: Node<'a>) -> bool {
    let is_queued = launch.receiver().is_none()
        && launch.arguments().count() == 1
        && frame_of(launch) == Some(method.node)
        && method.node.child(Role::Builder).is_some_and(|builder| {
            coroutines::QUEUES_LAUNCHES.has(builder.name())
                && builder.arguments().next().is_none()
                && method.code().call_at(builder).is_some_and(|call| call.callee.method.is_none())
        });
    let next = || statements_after(launch, None).next()?.children().next();
    let cancels = |call: Node<'a>| {
        call.name() == coroutines::CANCEL && call.receiver().is_some_and(|job| origin(method.model, job) == launch)
    };
    is_queued && next().is_some_and(cancels)
}

/// Whether a call starts a thread or a coroutine.
pub fn is_kotlin_launch(call: &Call) -> bool {
    call.node.is_kotlin() && (call.name == stdlib::THREAD || coroutines::LAUNCHERS.has(call.name))
}

/// `None` if a call leaves its lambda the clock that it has itself.
fn keeps_real_time<'a>(method: Method<'a>, runner: Node<'a>) -> Option<bool> {
    let by_name = |name: &str| {
        coroutines::VIRTUAL_TIME.has(name).then_some(false).or(coroutines::REAL_TIME.has(name).then_some(true))
    };
    let is_real_dispatcher =
        |argument: Node| argument.kind() == Kind::FieldAccess && coroutines::REAL_DISPATCHERS.has(argument.name());
    // A project's own `runTest` may well block.
    let by_helper = |helper: Node<'a>| {
        method.with(helper).find_with_helpers(|it| {
            it.code().calls.iter().find_map(|call| by_name(call.name).filter(|_| call.callee.method.is_none()))
        })
    };
    match method.code().call_at(runner)?.callee.method {
        _ if runner.arguments().any(is_real_dispatcher) => Some(true),
        Some(helper) => by_helper(helper),
        None => by_name(runner.name()),
    }
}

/// Kotest runs each test in a coroutine, in real time unless it is told otherwise.
fn is_in_real_time_spec(method: Method) -> bool {
    let has_setting = |part: Node| part.subtree().any(|node| kotest::VIRTUAL_TIME_SETTINGS.has(node.name()));
    // Another test's own configuration does not count.
    let asks_for_virtual_time =
        |class: Node| class.children().filter(|part| !part.is(Modifiers::SPEC)).any(has_setting);
    let mut entries =
        std::iter::once(method.node).chain(method.node.ancestors()).take_while(|it| it.is(Modifiers::SPEC));
    let spec = method.class().with_enclosing().find(|class| !class.node.is(Modifiers::SPEC));
    method.node.is(Modifiers::SPEC)
        && !entries.any(asks_for_virtual_time)
        && spec
            .is_some_and(|spec| spec.answer_once(|| !spec.hierarchy().any(|class| asks_for_virtual_time(class.node))))
}

fn starts_detached<'a>(method: Method<'a>, launch: Node<'a>) -> bool {
    let Some(scope) = launch.receiver().map(|scope| origin(method.model, scope)) else { return false };
    let name = if scope.kind() == Kind::New { scope.declared_type().unwrap_or(scope).name() } else { scope.name() };
    let contexts = scope.arguments().chain(launch.arguments()).filter(|argument| argument.kind() != Kind::Lambda);
    let is_attached = contexts.flat_map(Node::subtree).any(|part| coroutines::ATTACHING_CONTEXTS.has(part.name()));
    let is_idle_test_scope =
        || name == coroutines::TEST_SCOPE && scope.kind() == Kind::New && !is_under_run_test(method);
    !is_attached && (coroutines::DETACHED_SCOPES.has(name) || is_idle_test_scope())
}

/// `join` passes on no failure, but `runTest` notices any that happens before it ends.
fn is_waited_for<'a>(method: Method<'a>, launch: Node<'a>) -> bool {
    let is_blind = |place: &Node<'a>| match place.next_in_chain() {
        Some(next) => coroutines::BLIND_TO_FAILURE.has(next.name()) && !is_under_run_test(method),
        None => super::is_discarded(*place),
    };
    !destinations(method.model, launch).iter().all(is_blind)
}

fn is_under_run_test(method: Method) -> bool {
    let runs = |it: Method| it.code().calls.iter().any(|call| coroutines::VIRTUAL_TIME.has(call.name)).then_some(());
    !method.is_test() || method.find_with_helpers(runs).is_some()
}
