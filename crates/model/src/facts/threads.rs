//! Assertions that run on another thread than their test.

use testsniff_syntax::{Kind, Node, Role};

use super::Method;
use super::statements::{frame_of, is_discarded, stored_in, uses_of};
use crate::library::jdk::{self, TaskLaunch};
use crate::resolve::Code;

impl<'a> Method<'a> {
    /// The assertions in a thread or task whose failure cannot reach this method.
    pub fn off_thread_assertions(self) -> Vec<Node<'a>> {
        let code = self.code();
        if !code.calls.iter().any(|call| jdk::task_launch(call.callee.owner.outside_name(), call.name).is_some()) {
            return Vec::new();
        }
        let assertions = self.assertions();
        let throwing = assertions
            .iter()
            .filter(|assertion| assertion.compares && assertion.collector.is_none())
            .map(|assertion| assertion.node);
        let lost: Vec<_> = throwing.filter(|&assertion| self.is_lost(assertion, &code)).collect();
        if lost.is_empty() || self.class().node.subtree().any(|node| jdk::KEEPS_FAILURES.has(node.name())) {
            return Vec::new();
        }
        lost
    }

    fn is_lost(self, assertion: Node<'a>, code: &Code<'a>) -> bool {
        let Some(frame) = frame_of(assertion).filter(|&frame| frame != self.node) else { return false };
        let task = match frame.kind() {
            Kind::Lambda => Some(frame),
            _ => frame
                .ancestors()
                .nth(1)
                .filter(|creation| creation.kind() == Kind::New && matches!(frame.name(), "run" | "call")),
        };
        let Some(task) = task else { return false };
        // The task is a thread itself, or an argument, directly or through a variable.
        let handed = stored_in(task)
            .filter(|variable| variable.kind() == Kind::Variable)
            .map_or(vec![task], |variable| uses_of(variable).collect());
        let is_launched_blindly = |value: &Node<'a>| {
            value.role() == Role::Argument && value.parent().is_some_and(|launch| loses_failure(launch, code))
        };
        let is_detached = task.kind() == Kind::New && loses_failure(task, code)
            || !handed.is_empty() && handed.iter().all(is_launched_blindly);
        is_detached && self.guard_of(assertion).is_none() && !self.signals_after(assertion, frame)
    }

    /// A signal that is given only after the assertion has held tells the test whether it did.
    fn signals_after(self, assertion: Node<'a>, frame: Node<'a>) -> bool {
        let within = assertion.ancestors().take_while(|outer| *outer != frame);
        let mut later = within
            .filter(|node| node.parent().is_some_and(|parent| parent.kind() == Kind::Block))
            .flat_map(Node::following_siblings);
        later.any(|statement| statement.kind() != Kind::Return && self.records_in(statement))
    }
}

fn loses_failure<'a>(launch: Node<'a>, code: &Code<'a>) -> bool {
    let is_blind = |used: Node| used.next_in_chain().is_some_and(|call| jdk::BLIND_TO_FAILURE.has(call.name()));
    let is_unread =
        |future: Node| future.kind() == Kind::Variable && !future.is_field() && uses_of(future).all(is_blind);
    match code.call_at(launch).and_then(|call| jdk::task_launch(call.callee.owner.outside_name(), call.name)) {
        Some(TaskLaunch::Thread | TaskLaunch::Pool) => true,
        Some(TaskLaunch::Future) => is_discarded(launch) || stored_in(launch).is_some_and(is_unread),
        None => false,
    }
}
