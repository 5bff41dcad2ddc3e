//! Assertions whose failure a `catch` takes.

use testsniff_syntax::Node;

use crate::flow::tries_around;
use crate::library::jdk;
use crate::{Catch, Method, Try};

/// An assertion, with the `catch` that takes its failure.
pub struct Guarded<'a> {
    pub assertion: Node<'a>,
    pub statement: Try<'a>,
    pub catch: Catch<'a>,
}

impl<'a> Method<'a> {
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
