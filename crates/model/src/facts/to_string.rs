//! Assertions that rest on `toString()`.

use testsniff_syntax::{Kind, Node, Role, words};

use super::{Assertion, Method};
use crate::library::AssertionLibrary::{AssertJ, Fest, Truth};
use crate::library::{HAS_TO_STRING, TEXT_CHECKS, jdk};
use crate::resolve::Code;

impl<'a> Method<'a> {
    /// Whether the assertion examines the `toString()` of an object other than a text buffer.
    pub fn rests_on_to_string(self, assertion: &Assertion<'a>) -> bool {
        let code = self.code();
        // In `assertThat(day).isAfter(other.toString())` the text is only a way to pass a value.
        let is_compared = |value: &Node<'a>| {
            let is_chain = matches!(assertion.library, AssertJ | Fest | Truth);
            !is_chain
                || Some(*value) == assertion.actual
                || value.parent().is_some_and(|step| TEXT_CHECKS.has(step.name()))
        };
        let mut pending: Vec<_> = assertion.values.iter().copied().filter(is_compared).collect();
        while let Some(value) = pending.pop() {
            match value.kind() {
                Kind::Call if self.is_to_string(value, &code) => return true,
                Kind::Call if jdk::TEXT_COMPARISONS.has(value.name()) => pending.extend(value.children()),
                Kind::Call => pending.extend(value.receiver()),
                Kind::Binary | Kind::Unary | Kind::Cast => pending.extend(value.children()),
                Kind::Name if self.holds_to_string(value, &code) => return true,
                _ => {}
            }
        }
        let mut calls = assertion.steps.iter().chain(&assertion.operands);
        calls.any(|call| call.name() == HAS_TO_STRING)
            && !assertion.actual.is_some_and(|actual| self.is_text_buffer(actual, &code))
    }

    fn is_to_string(self, node: Node<'a>, code: &Code<'a>) -> bool {
        node.kind() == Kind::Call
            && node.name() == "toString"
            && node.arguments().next().is_none()
            && node.receiver().is_some_and(|receiver| !self.is_text_buffer(receiver, code))
    }

    /// Whether a name is a local that starts as a `toString()`, and is compared as a whole text.
    fn holds_to_string(self, name: Node<'a>, code: &Code<'a>) -> bool {
        let initial = name.local_variable().and_then(|variable| variable.child(Role::Value));
        initial.is_some_and(|initial| self.is_to_string(initial, code))
            && name.next_in_chain().is_none_or(|call| jdk::TEXT_COMPARISONS.has(call.name()))
    }

    fn is_text_buffer(self, value: Node<'a>, code: &Code<'a>) -> bool {
        let resolver = self.resolver;
        let r#type = resolver.type_of(value, code);
        if !r#type.name.is_empty() {
            return resolver.is_one_of(r#type, jdk::TEXT_BUFFERS);
        }
        // A method that is called on a buffer, or is handed one, commonly returns it.
        let is_written_to = |argument| jdk::RETURNED_BUFFERS.has(resolver.type_of(argument, code).name);
        words(value.name()).last().is_some_and(|word| jdk::TEXT_BUFFER_WORDS.has(&word.to_lowercase()))
            || value.children().any(is_written_to)
    }
}
