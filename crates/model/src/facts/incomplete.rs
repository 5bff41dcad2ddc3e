//! Checks that are begun and never finished.

use testsniff_syntax::{Kind, Node, Role};

use super::statements::{chain_end, is_discarded, stored_in, uses_of};
use super::{Assertion, Method};
use crate::library::{Meaning, Pending, jdk};
use crate::resolve::{Call, Code, Lineage};

/// A check that cannot fail as it stands.
pub enum Incomplete<'a> {
    /// A fluent assertion that stops before it compares.
    Chain(Node<'a>),
    /// A fluent assertion that ends in `Object.equals`.
    Equals(Node<'a>),
    /// A verification that waits for a further call.
    Verification { at: Node<'a>, advice: &'static str },
    /// Soft assertions whose failures nothing collects; the node is the first of them.
    Soft { at: Node<'a>, collector: Node<'a> },
}

impl<'a> Incomplete<'a> {
    pub fn node(&self) -> Node<'a> {
        match *self {
            Self::Chain(at) | Self::Equals(at) | Self::Verification { at, .. } | Self::Soft { at, .. } => at,
        }
    }
}

impl<'a> Method<'a> {
    pub fn incomplete_checks(self) -> Vec<Incomplete<'a>> {
        let code = self.code();
        let mut found = Vec::new();
        let mut collectors = Vec::new();
        for assertion in self.assertions().iter() {
            found.extend(self.unfinished_chain(assertion, &code));
            let collector = assertion.collector.and_then(|collector| self.resolver.variable_of(collector, &code));
            if let Some(collector) = collector.filter(|collector| !collectors.contains(collector)) {
                collectors.push(collector);
                found.extend(
                    self.is_never_collected(collector, assertion, &code)
                        .then_some(Incomplete::Soft { at: assertion.node, collector }),
                );
            }
        }
        for call in code.calls.iter().filter(|call| call.node.kind() == Kind::Call) {
            if let Some(Meaning::Pending(pending)) = call.callee.meaning
                && is_left_pending(call, pending)
                && !self.calls_own_library(call)
            {
                found.push(Incomplete::Verification { at: chain_end(call.node), advice: pending.advice });
            }
        }
        found.retain(|incomplete| !self.is_deliberate(incomplete.node()));
        found
    }

    fn unfinished_chain(self, assertion: &Assertion<'a>, code: &Code<'a>) -> Option<Incomplete<'a>> {
        let end = assertion.node;
        let ends_in_equals = end.name() == "equals" && assertion.steps.len() > 1;
        if assertion.compares && !ends_in_equals || !is_dropped(end) {
            return None;
        }
        let head = std::iter::successors(Some(end), |step| {
            step.receiver().filter(|previous| code.call_at(*previous).is_some_and(is_chain))
        })
        .last()?;
        let head = code.call_at(head)?;
        // Without an import to say so, a lone `assertThat(x)` may be any helper that checks `x`.
        let is_known = head.callee.owner.library.is_some() || head.node != end || self.imports_fluent_library();
        let is_start = matches!(head.callee.meaning, Some(Meaning::Chain(_)));
        let is_reported = is_known && (is_start || ends_in_equals) && !self.calls_own_library(head);
        is_reported.then_some(if ends_in_equals { Incomplete::Equals(end) } else { Incomplete::Chain(end) })
    }

    fn imports_fluent_library(self) -> bool {
        let is_fluent = |path: &str| crate::library::library_of(path).is_some_and(|library| library.fluent.is_some());
        self.node.file().imports().iter().any(|import| is_fluent(&import.path))
    }

    /// Whether the object is made right there and does nothing but take assertions.
    fn is_never_collected(self, collector: Node<'a>, first: &Assertion<'a>, code: &Code<'a>) -> bool {
        let Some(creation) =
            collector.child(Role::Value).filter(|value| value.kind() == Kind::New && value.body().is_none())
        else {
            return false;
        };
        let created = creation.declared_type().map_or("", Node::name);
        let is_plain = created == "SoftAssert" || crate::library::ASSERTJ_CHAIN.soft_types.has(created);
        let only_asserts = |at: Node| {
            at.next_in_chain().is_some_and(|call| {
                call.name() != "assertAll"
                    && ["assert", "then", "fail"].iter().any(|start| call.name().starts_with(start))
                    && call.name() != "assertionErrorsCollected"
                    && call.name() != "assertAlso"
            })
        };
        let is_own =
            first.steps.first().and_then(|&head| code.call_at(head)).is_some_and(|head| self.calls_own_library(head));
        let is_unread = || match collector.is_field() {
            false => uses_of(collector).all(only_asserts),
            true => {
                let mut uses = collector.root().subtree().filter(|node| {
                    matches!(node.kind(), Kind::Name | Kind::FieldAccess) && node.name() == collector.name()
                });
                let class = self.class();
                collector.annotations().next().is_none()
                    && collector.root() == self.node.root()
                    && uses.all(only_asserts)
                    && self.resolver.lineage(class.node) != Lineage::Unknown
                    && !class.has_unknown_extension()
                    && class.subclasses().is_empty()
            }
        };
        is_plain && !is_own && is_unread()
    }
}

fn is_chain(call: &Call) -> bool {
    matches!(call.callee.meaning, Some(Meaning::Chain(_) | Meaning::ChainContinued(_)))
}

fn is_left_pending(call: &Call, pending: &Pending) -> bool {
    let mut later = std::iter::successors(call.node.next_in_chain(), |step| step.next_in_chain()).map(Node::name);
    let is_completed = match pending.endings.0 {
        [] => later.any(|name| !pending.preparations.has(name)),
        _ => later.any(|name| pending.endings.has(name)),
    };
    !is_completed && is_dropped(chain_end(call.node))
}

/// Whether a chain's result goes nowhere: it is a statement, or the body of a lambda that returns nothing.
fn is_dropped(end: Node) -> bool {
    let lambda = end.parent().filter(|parent| parent.kind() == Kind::Lambda && end.role() == Role::Body);
    let is_consumed = |lambda: Node| match stored_in(lambda) {
        Some(variable) => variable.declared_type().is_some_and(|r#type| jdk::VOID_FUNCTIONS.has(r#type.name())),
        None => lambda.parent().is_some_and(|user| jdk::TAKES_VOID_FUNCTION.has(user.name())),
    };
    is_discarded(end) || lambda.is_some_and(is_consumed)
}
