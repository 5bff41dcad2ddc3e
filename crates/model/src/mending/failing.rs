//! Code whose only job is to fail the test.

use testsniff_syntax::{Kind, Node};

use super::Effect;
use crate::library::jdk;
use crate::{Assertion, Method};

impl<'a> Method<'a> {
    /// Whether a block ends in `fail` or a `throw`, and before that only prints.
    pub fn only_fails(self, block: Node<'a>) -> bool {
        let statements: Vec<_> = block.children().collect();
        let Some((&last, before)) = statements.split_last() else { return false };
        let prints = |statement: &Node<'a>| {
            let is_print = |call: Node<'a>| self.is_print(call) || call.name() == "printStackTrace";
            statement.kind() == Kind::ExpressionStatement && statement.children().all(is_print)
        };
        // Other exceptions may mean something to the framework, as one that skips the test does.
        let is_failure = |thrown: Node| {
            let name = thrown.declared_type().filter(|_| thrown.kind() == Kind::New).map_or("", Node::name);
            name == "RuntimeException" || jdk::ASSERTION_ERRORS.has(name)
        };
        let fails = last.kind() == Kind::Throw && last.children().all(is_failure)
            || self.assertion_in(last).is_some_and(|it| it.always_fails() && it.collector.is_none());
        fails && before.iter().all(prints)
    }

    /// Whether a `fail` calls nothing to make its message, and so is not itself where an exception comes from.
    pub fn only_describes(self, fail: &Assertion<'a>) -> bool {
        self.effect_of_messages(fail) < Effect::Anything
            && fail.operands.iter().all(|&operand| self.value_of(operand).effect < Effect::Anything)
    }

    /// Whether a `catch` would take the failure of an assertion that stood where this statement does.
    pub fn would_catch_failure(self, statement: Node<'a>) -> bool {
        self.guard_of(statement).is_some()
    }
}
