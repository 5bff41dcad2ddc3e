//! Code that is wrong on purpose, on which the rules that report defects stay silent.

use testsniff_syntax::{Kind, Node};

use super::{Class, Method};
use crate::library::Names;
use crate::resolve::Call;

/// Calls that run a lambda in order to see it throw, besides the assertions that claim so.
const EXPECTS_FAILURE: Names = Names(&[
    "assertThrows*",
    "expectThrows",
    "*ThrownBy",
    "catch*",
    "assertThatCode",
    "expectFailure*",
    "expectAssertionError",
    "assertFails*",
]);

impl Class<'_> {
    /// Whether another test class names it, or a class around it, as `X.class` in order to run it.
    pub fn is_sample(self) -> bool {
        self.with_enclosing().any(|class| self.resolver.is_named_as_sample(class.node))
    }
}

impl<'a> Method<'a> {
    /// Whether a part of this method is a deliberate sample, or stands in a lambda that is expected to throw.
    pub fn is_deliberate(self, part: Node<'a>) -> bool {
        let expects_failure = |lambda: Node| {
            lambda.parent().is_some_and(|user| {
                EXPECTS_FAILURE.has(user.name())
                    || user.declared_type().is_some_and(|r#type| r#type.name().starts_with("Throwing"))
            })
        };
        part.ancestors().any(|outer| outer.kind() == Kind::Lambda && expects_failure(outer)) || self.class().is_sample()
    }

    /// Whether the project itself declares the library that a call belongs to, and so tests its misuse.
    pub(super) fn calls_own_library(self, call: &Call<'a>) -> bool {
        call.callee.owner.library.is_some() && call.callee.owner.file().is_some()
    }
}
