//! Assertions whose failure a `catch` takes.

use testsniff_syntax::Node;

use crate::checks::is_signal;
use crate::checks::makes_check_in;
use crate::discovery::tests_own_library;
use crate::flow::{chain_end, is_discarded};
use crate::flow::{statements_after, tries_around};
use crate::library::{idioms, jdk};
use crate::resolve::Call;
use crate::{Catch, Method, Try};

/// An assertion, with the `catch` that takes its failure.
pub struct Guarded<'a> {
    pub assertion: Node<'a>,
    pub statement: Try<'a>,
    pub catch: Catch<'a>,
}

impl Guarded<'_> {
    /// Whether the `try` block counts or signals only once the assertion has held, so that a failure shows there.
    pub fn is_followed_by_signal(&self) -> bool {
        let later = statements_after(self.assertion, Some(self.statement.node));
        later.flat_map(Node::subtree).any(is_signal)
    }
}

impl<'a> Method<'a> {
    /// The assertions under a `catch` that takes every failure, in source order. Mock verifications and the project's
    /// own `assert*` helpers count.
    pub fn guarded_assertions(self) -> Vec<Guarded<'a>> {
        if !self.tries().flat_map(Try::catches).any(Catch::takes_every_failure) {
            return Vec::new();
        }
        let code = self.code();
        let is_own_assertion = |call: &&Call<'a>| {
            idioms::OWN_ASSERTIONS.has(call.name)
                && !call.callee.meaning.is_some_and(|meaning| meaning.is_assertion())
                && is_discarded(chain_end(call.node))
                && makes_check_in(self, call.node)
        };
        let own = code.calls.iter().filter(is_own_assertion).map(|call| chain_end(call.node));
        let mut checks: Vec<_> = self.throwing_assertions().into_iter().chain(own).collect();
        checks.retain(|&check| !tests_own_library(self, check));
        checks.sort_by_key(|check| check.index());
        let guarded = checks.into_iter().filter_map(|check| self.guard_of(check));
        guarded.filter(|guarded| guarded.catch.takes_every_failure()).collect()
    }

    /// The assertions that throw when they fail: neither soft nor unfinished.
    pub fn throwing_assertions(self) -> Vec<Node<'a>> {
        let assertions = self.assertions();
        let throwing = assertions.iter().filter(|assertion| assertion.compares && assertion.collector.is_none());
        throwing.map(|assertion| assertion.node).collect()
    }

    /// The first `catch` around an assertion that may take its failure.
    pub fn guard_of(self, assertion: Node<'a>) -> Option<Guarded<'a>> {
        let may_take_failure =
            |catch: &Catch| catch.takes_every_failure() || catch.types().any(|name| jdk::ASSERTION_ERRORS.has(name));
        tries_around(assertion).find_map(|node| {
            let statement = Try { method: self, node };
            Some(Guarded { assertion, statement, catch: statement.catches().find(may_take_failure)? })
        })
    }
}
