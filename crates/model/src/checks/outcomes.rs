//! What a part of a method does that a test can notice: fail, or leave a trace.

use testsniff_syntax::{Kind, Node, Role};

use crate::flow::frame_of;
use crate::library::{idioms, jdk};
use crate::resolve::Call;
use crate::{Assertion, Method};

impl<'a> Method<'a> {
    /// Whether a part of this method leaves a trace that later code can look at. A returned value is one.
    pub fn records_in(self, part: Node<'a>) -> bool {
        let returns_value = |node: Node| node.kind() == Kind::Return && node.children().next().is_some();
        part.subtree().any(returns_value) || changes_state_in(self, part)
    }

    /// Whether a part of this method calls a helper that leaves a trace, or one whose body cannot be seen.
    pub fn records_through_helper(self, part: Node<'a>) -> bool {
        let records = |helper: Node<'a>| helper.body().is_none() || changes_state_in(self.with(helper), helper);
        self.code().calls_in(part).flat_map(|call| self.model.helpers_called(call)).any(records)
    }

    /// Whether a part of this method can end in `fail` or a `throw`, itself or in a helper that ends so.
    pub fn fails_in(self, part: Node<'a>) -> bool {
        let is_failing = |call: &Call<'a>| {
            // A project's own `assertTrue` takes `false` as JUnit's does.
            idioms::is_failing(call.name)
                || call.name == idioms::ASSERT_TRUE
                    && call.callee.meaning.is_none()
                    && call.node.arguments().any(|it| it.kind() == Kind::False)
                || self.model.helpers_called(call).any(|helper| always_ends_in_failure(self.with(helper), 0))
        };
        part.subtree().any(|node| node.kind() == Kind::Throw && frame_of(node) == frame_of(part))
            || has_failing_assertion(self, part)
            || self.code().calls_in(part).any(is_failing)
    }

    /// The assertions inside a part of this method.
    pub fn assertions_in(self, part: Node<'a>) -> impl Iterator<Item = Assertion<'a>> {
        let all = self.assertions();
        let first = all.partition_point(|assertion| assertion.node.index() < part.index());
        (first..all.len()).map_while(move |at| part.contains(all[at].node).then(|| all[at].clone()))
    }
}

fn changes_state_in<'a>(method: Method<'a>, part: Node<'a>) -> bool {
    let code = method.code();
    let is_outer = |target: Node| target.local_variable().is_none_or(|variable| !part.contains(variable));
    let is_new = |variable: Node| variable.child(Role::Value).is_some_and(|value| value.kind() == Kind::New);
    let is_shared = |object: Node| is_outer(object) || !object.local_variable().is_some_and(is_new);
    let is_recording = |call: &Call| idioms::RECORDING.has(call.name) && !is_logging(call);
    part.subtree().any(|node| match node.kind() {
        Kind::Assignment | Kind::Update => node.children().next().is_some_and(is_outer),
        Kind::Call => code.call_at(node).is_some_and(is_recording) && node.receiver().is_none_or(is_shared),
        _ => false,
    })
}

fn always_ends_in_failure<'a>(method: Method<'a>, depth: usize) -> bool {
    const MAX_DEPTH: usize = 3;
    let calls_failing_helper = |statement: Node<'a>| {
        let code = method.code();
        let call = statement.children().next().filter(|_| depth < MAX_DEPTH).and_then(|it| code.call_at(it));
        call.and_then(Call::only_helper).is_some_and(|helper| always_ends_in_failure(method.with(helper), depth + 1))
    };
    method.node.is_kotlin() && method.node.declared_type().is_some_and(|it| it.name() == "Nothing")
        || !method.body_nodes().any(|node| node.kind() == Kind::Return)
            && method.node.body().and_then(|body| body.children().last()).is_some_and(|last| match last.kind() {
                Kind::Throw => true,
                Kind::ExpressionStatement | Kind::Assert => {
                    has_failing_assertion(method, last) || calls_failing_helper(last)
                }
                _ => false,
            })
}

fn has_failing_assertion<'a>(method: Method<'a>, part: Node<'a>) -> bool {
    method.assertions_in(part).any(|assertion| assertion.always_fails())
}

pub fn is_logging(call: &Call) -> bool {
    let owner = call.callee.owner.name;
    // Lombok's `log` is declared nowhere, so the receiver's name has to say what it is.
    let is_on_logger = || call.node.receiver().is_none_or(|receiver| receiver.name().to_lowercase().contains("log"));
    idioms::LOGGING.has(call.name)
        || idioms::LOGGER_TYPES.has(owner)
        || jdk::is_print(owner, call.name)
        || idioms::LOG_LEVELS.has(call.name) && is_on_logger()
}
