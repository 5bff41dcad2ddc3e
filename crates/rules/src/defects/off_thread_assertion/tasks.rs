//! Assertions that run on another thread than their test.

use testsniff_model::discovery::{has_unknown_runner, is_deliberate};
use testsniff_syntax::{Kind, Node, Role};

use testsniff_model::checks::{assertion_in, is_signal};
use testsniff_model::flow::{
    destinations, failing_frame_of, is_detached_lambda, is_discarded, is_kotlin_launch, statements_after,
    unread_signal, variable_named,
};
use testsniff_model::library::jdk::{self, TaskLaunch};
use testsniff_model::resolve::{Call, Code};
use testsniff_model::{Catch, Method, Try};

use super::callbacks::{ends_in_callback, takes_callback};

/// The assertions in a thread or task whose failure cannot reach this method.
pub fn off_thread_assertions<'a>(method: Method<'a>) -> Vec<Node<'a>> {
    let code = method.code();
    if !code.calls.iter().any(|call| launch_of(call).is_some() || is_kotlin_launch(call) || takes_callback(call.node))
        && !is_thread_body(method)
    {
        return Vec::new();
    }
    let mut lost = method.throwing_assertions();
    lost.extend(code.calls.iter().filter(|call| is_checking_helper_in_launch(method, call)).map(|call| call.node));
    lost.retain(|&assertion| is_lost(method, assertion, &code) && !is_deliberate(method, assertion));
    if !lost.is_empty() && may_catch_other_threads(method) {
        lost.clear();
    }
    lost
}

fn is_checking_helper_in_launch<'a>(method: Method<'a>, call: &Call<'a>) -> bool {
    let only_checks = |helper: Node<'a>| {
        let mut statements = helper.body().into_iter().flat_map(Node::children).peekable();
        statements.peek().is_some() && statements.all(|it| assertion_in(method.with(helper), it).is_some())
    };
    failing_frame_of(call.node).is_some_and(|frame| is_detached_lambda(method, frame))
        && method.model.helpers_called(call).any(only_checks)
}

fn is_lost<'a>(method: Method<'a>, assertion: Node<'a>, code: &Code<'a>) -> bool {
    let Some(frame) = failing_frame_of(assertion) else { return false };
    // A signal that is given only after the assertion has held tells the test whether it did.
    let signals_afterwards = || {
        let mut later = statements_after(assertion, Some(frame));
        later.any(|statement| {
            statement.kind() != Kind::Return && method.records_in(statement) && !is_unheard(method, statement)
        })
    };
    let signals_inside = || assertion.arguments().filter_map(Node::body).flat_map(Node::subtree).any(is_signal);
    let is_detached = match frame == method.node {
        true => is_thread_body(method),
        false => {
            is_detached_lambda(method, frame) || task_of(frame).is_some_and(|task| is_detached(method, task, code))
        }
    };
    is_detached
        && method.guard_of(assertion).is_none()
        && !signals_afterwards()
        && !signals_inside()
        && !is_on_recorded_path(method, assertion, frame)
}

/// Whether it is the `run` of one of the project's subclasses of `Thread`, which nothing calls directly.
fn is_thread_body(method: Method) -> bool {
    let class = method.class().node;
    let is_direct_run =
        |node: Node| node.kind() == Kind::Call && node.name() == method.name() && node.receiver().is_some();
    method.name() == jdk::THREAD_BODY && is_thread(method, class) && !method.node.root().subtree().any(is_direct_run)
}

/// A class in between may keep what its threads throw.
fn is_thread<'a>(method: Method<'a>, class: Node<'a>) -> bool {
    let model = method.model;
    let classes = model.hierarchy(class);
    let keeps_failures = |class: &Node| class.subtree().any(|node| jdk::KEEPS_FAILURES.has(node.name()));
    let superclasses = classes.iter().filter_map(|&class| model.superclass(class));
    superclasses.into_iter().any(|superclass| superclass.outside_name() == jdk::THREAD)
        && !classes.iter().any(|class| keeps_failures(class) || class.file().package() != method.node.file().package())
}

/// Whether a statement gives a signal that nothing reads.
fn is_unheard<'a>(method: Method<'a>, statement: Node<'a>) -> bool {
    let receiver = statement.children().next().and_then(Node::receiver);
    receiver
        .and_then(|name| variable_named(method.model, name))
        .is_some_and(|signal| unread_signal(method.model, signal).is_some())
}

/// Whether it marks one way out of a `try`, and a trace is left that tells the ways apart.
fn is_on_recorded_path<'a>(context: Method<'a>, assertion: Node<'a>, frame: Node<'a>) -> bool {
    let is_fail = || context.assertions_in(assertion).next().is_some_and(|own| own.always_fails());
    let is_recorded = |part: Node<'a>| {
        let Some(node) = part.parent().filter(|owner| owner.kind() == Kind::Try) else { return false };
        let statement = Try { method: context, node };
        match part.kind() {
            Kind::Catch => context.records_in(part) || statement.records_success(),
            _ => {
                is_fail() && statement.last_statement() == assertion.parent() && statement.catches().any(Catch::records)
            }
        }
    };
    assertion.ancestors().take_while(|&outer| outer != frame).any(is_recorded)
}

/// Whether it, or what it shares with the other tests, may see what another thread throws.
fn may_catch_other_threads<'a>(method: Method<'a>) -> bool {
    let class = method.class().with_enclosing().last().filter(|_| !method.is_test()).unwrap_or(method.class());
    let keeps_failures = |member: Node| member.subtree().any(|node| jdk::KEEPS_FAILURES.has(node.name()));
    let is_shared = |member: &Node<'a>| member.kind() != Kind::Method || !method.with(*member).is_test();
    let class_watches = || {
        let classes = class.with_outer_instances().flat_map(|class| class.hierarchy());
        has_unknown_runner(class)
            || classes.flat_map(|class| class.node.children()).filter(is_shared).any(keeps_failures)
    };
    // Any test may watch the threads of a helper.
    keeps_failures(if method.is_test() { method.node } else { class.node }) || class.answer_once(class_watches)
}

fn launch_of(call: &Call) -> Option<TaskLaunch> {
    jdk::task_launch(call.callee.owner.outside_name(), call.name)
}

/// The lambda, or the `new` of the anonymous class whose `run` or `call` is the frame.
fn task_of(frame: Node) -> Option<Node> {
    match frame.kind() {
        Kind::Lambda => Some(frame),
        _ => frame
            .ancestors()
            .nth(1)
            .filter(|creation| creation.kind() == Kind::New && jdk::TASK_METHODS.has(frame.name())),
    }
}

/// Whether a task is a thread itself, or is only ever handed to calls that lose its failure.
fn is_detached<'a>(method: Method<'a>, task: Node<'a>, code: &Code<'a>) -> bool {
    let is_launched_blindly = |value: &Node<'a>| {
        value.role() == Role::Argument && value.parent().is_some_and(|launch| loses_failure(method, launch, code))
    };
    let handed = destinations(method.model, task);
    task.kind() == Kind::New && loses_failure(method, task, code)
        || !handed.is_empty() && handed.iter().all(is_launched_blindly)
}

fn loses_failure<'a>(method: Method<'a>, launch: Node<'a>, code: &Code<'a>) -> bool {
    let next_call = |value: &Node<'a>| value.next_in_chain().map_or("", Node::name);
    let uses = || destinations(method.model, launch);
    match code.call_at(launch).and_then(launch_of) {
        // `run` instead of `start` stays on the caller's thread.
        Some(TaskLaunch::Thread) => !uses().iter().any(|thread| jdk::TASK_METHODS.has(next_call(thread))),
        Some(TaskLaunch::Pool) => true,
        Some(TaskLaunch::Future) => {
            is_discarded(launch) || uses().iter().all(|future| jdk::BLIND_TO_FAILURE.has(next_call(future)))
        }
        None => ends_in_callback(method, launch),
    }
}
