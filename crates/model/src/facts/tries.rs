//! What a `try` does with and without an exception.

use testsniff_syntax::{Kind, Node, Role, Span};

use super::statements::{frame_of, head_of, uses_of};
use super::{Assertion, Method};
use crate::library::{Claim, jdk};
use crate::resolve::Call;

/// A `try` statement with at least one `catch`.
#[derive(Clone, Copy)]
pub struct Try<'a> {
    method: Method<'a>,
    node: Node<'a>,
}

#[derive(Clone, Copy)]
pub struct Catch<'a> {
    method: Method<'a>,
    node: Node<'a>,
}

/// An assertion, with the `catch` that takes its failure.
pub struct Guarded<'a> {
    pub assertion: Node<'a>,
    pub statement: Try<'a>,
    pub catch: Catch<'a>,
}

impl<'a> Method<'a> {
    pub fn tries(self) -> impl Iterator<Item = Try<'a>> {
        let has_catch = |node: &Node| node.kind() == Kind::Try && node.children_of_kind(Kind::Catch).next().is_some();
        self.body_nodes().filter(has_catch).map(move |node| Try { method: self, node })
    }

    /// The assertions whose failure a `catch` of the same method or lambda takes.
    pub fn guarded_assertions(self) -> Vec<Guarded<'a>> {
        if self.tries().next().is_none() {
            return Vec::new();
        }
        let assertions = self.assertions();
        assertions
            .iter()
            .filter(|assertion| assertion.compares && assertion.collector.is_none())
            .filter_map(|assertion| self.guard_of(assertion.node))
            .collect()
    }

    pub(super) fn guard_of(self, assertion: Node<'a>) -> Option<Guarded<'a>> {
        // A lambda that its call runs on the spot fails into the `try` around that call.
        let runs_on_the_spot = |lambda: Node| {
            lambda.parent().is_some_and(|user| user.name().starts_with("forEach") || user.name() == "assertAll")
        };
        let in_frame =
            |outer: &Node| !(outer.kind().is_callable() || outer.kind() == Kind::Lambda && !runs_on_the_spot(*outer));
        let blocks = assertion.ancestors().take_while(in_frame).filter(|outer| outer.role() == Role::Body);
        blocks.filter_map(Node::parent).filter(|node| node.kind() == Kind::Try).find_map(|node| {
            let statement = Try { method: self, node };
            let catch =
                statement.catches().find(|catch| catch.types().any(|name| jdk::CATCHES_ASSERTIONS.has(name)))?;
            Some(Guarded { assertion, statement, catch })
        })
    }

    /// Whether a part of this method leaves a trace that later code can look at.
    pub(super) fn records_in(self, part: Node<'a>) -> bool {
        let code = self.code();
        let is_outer = |target: Node| target.local_variable().is_none_or(|variable| !part.contains(variable));
        part.subtree().any(|node| match node.kind() {
            Kind::Assignment | Kind::Update => node.children().next().is_some_and(is_outer),
            Kind::Return => node.children().next().is_some(),
            Kind::Call => code.call_at(node).is_some_and(|call| jdk::RECORDING.has(call.name) && !is_logging(call)),
            _ => false,
        })
    }

    /// Whether a part of this method can end in `fail` or a `throw`, itself or in a helper that does nothing else.
    fn fails_in(self, part: Node<'a>) -> bool {
        let ends_in_failure = |helper: Node<'a>| {
            let last = helper.body().and_then(|body| body.children().last());
            last.is_some_and(|last| {
                last.kind() == Kind::Throw
                    || last.kind() == Kind::ExpressionStatement && self.with(helper).has_failing_assertion(last)
            })
        };
        let is_failing =
            |call: &Call<'a>| call.name.starts_with("fail") || self.resolver.helpers_called(call).any(ends_in_failure);
        part.subtree().any(|node| node.kind() == Kind::Throw && frame_of(node) == frame_of(part))
            || self.has_failing_assertion(part)
            || self.code().calls_in(part).any(is_failing)
    }

    fn has_failing_assertion(self, part: Node<'a>) -> bool {
        self.assertions().iter().any(|assertion| part.contains(assertion.node) && assertion.always_fails())
    }
}

impl<'a> Try<'a> {
    pub fn node(self) -> Node<'a> {
        self.node
    }

    pub fn head(self) -> Span {
        head_of(self.node)
    }

    pub fn catches(self) -> impl Iterator<Item = Catch<'a>> {
        self.node.children_of_kind(Kind::Catch).map(move |node| Catch { method: self.method, node })
    }

    pub fn is_in_loop_or_branch(self) -> bool {
        let mut around = self.node.ancestors().take_while(|outer| *outer != self.method.node);
        around.any(|outer| {
            outer.kind().is_loop()
                || matches!(outer.kind(), Kind::If | Kind::Switch | Kind::Catch | Kind::Finally | Kind::AnonymousClass)
        })
    }

    /// Whether nothing follows it in its method.
    pub fn ends_method(self) -> bool {
        self.statements_after().next().is_none() && frame_of(self.node) == Some(self.method.node)
    }

    /// Whether its block can end in `fail` or a `throw`.
    pub fn fails_without_exception(self) -> bool {
        self.node.body().is_some_and(|block| self.method.fails_in(block))
    }

    /// Whether its block ends by recording that it got there: with a flag, a latch or a jump.
    pub fn records_success(self) -> bool {
        let Some(last) = self.node.body().and_then(|block| block.children().last()) else { return false };
        let sets_flag = |node: Node<'a>| match node.kind() {
            Kind::Assignment => node
                .child(Role::Left)
                .and_then(Node::local_variable)
                .is_none_or(|variable| self.is_read_afterwards(variable)),
            Kind::Update => true,
            Kind::Call => {
                matches!(node.name(), "countDown" | "incrementAndGet" | "getAndIncrement")
                    || node.name() == "set"
                        && node.arguments().count() == 1
                        && node.arguments().all(|value| matches!(value.kind(), Kind::True | Kind::False))
            }
            _ => false,
        };
        is_jump(last) || last.kind() == Kind::ExpressionStatement && last.children().any(sets_flag)
    }

    /// Whether a check follows it in its method.
    pub fn is_followed_by_check(self) -> bool {
        self.statements_after()
            .any(|statement| self.method.makes_check_in(statement) || self.method.fails_in(statement))
    }

    fn is_read_afterwards(self, variable: Node<'a>) -> bool {
        uses_of(variable).any(|used| used.span().start >= self.node.span().end)
    }

    fn statements_after(self) -> impl Iterator<Item = Node<'a>> {
        let frame = frame_of(self.node);
        let within =
            std::iter::once(self.node).chain(self.node.ancestors()).take_while(move |outer| Some(*outer) != frame);
        within
            .filter(|node| node.parent().is_some_and(|parent| parent.kind() == Kind::Block))
            .flat_map(Node::following_siblings)
    }
}

impl<'a> Catch<'a> {
    pub fn node(self) -> Node<'a> {
        self.node
    }

    pub fn head(self) -> Span {
        head_of(self.node)
    }

    /// The simple names of the types that it takes.
    pub fn types(self) -> impl Iterator<Item = &'a str> {
        self.parameter().into_iter().flat_map(|parameter| parameter.children_of_kind(Kind::Type)).map(Node::name)
    }

    pub fn parameter_name(self) -> &'a str {
        self.parameter().map_or("", Node::name)
    }

    /// Whether it holds neither a statement nor a comment.
    pub fn is_blank(self) -> bool {
        self.block().children().next().is_none() && self.node.file().comments_in(self.node.span()).is_empty()
    }

    pub fn rethrows_or_fails(self) -> bool {
        self.method.fails_in(self.block())
    }

    pub fn makes_check(self) -> bool {
        self.method.makes_check_in(self.block())
    }

    pub fn records(self) -> bool {
        let method = self.method;
        let records_in_helper = |call: &Call<'a>| {
            method
                .resolver
                .helpers_called(call)
                .any(|helper| helper.body().is_none_or(|body| method.with(helper).records_in(body)))
        };
        method.records_in(self.block()) || method.code().calls_in(self.block()).any(records_in_helper)
    }

    /// Whether it ends with `return`, `break` or `continue`.
    pub fn jumps_away(self) -> bool {
        self.block().subtree().any(is_jump)
    }

    /// Whether it does anything with the exception but print or log it.
    pub fn examines_exception(self) -> bool {
        let code = self.method.code();
        let is_logged = |used: Node<'a>| {
            used.ancestors()
                .take_while(|outer| *outer != self.node)
                .any(|outer| code.call_at(outer).is_some_and(is_logging))
        };
        self.parameter().is_some_and(|exception| !uses_of(exception).all(is_logged))
    }

    /// Whether it makes an assertion about the exception that a thrown one can satisfy.
    pub fn asserts_on_exception(self) -> bool {
        let Some(exception) = self.parameter() else { return false };
        let is_derived = |node: Node<'a>| {
            node.local_variable().is_some_and(|variable| {
                variable == exception
                    || self.node.contains(variable)
                        && variable.subtree().any(|part| part.local_variable() == Some(exception))
            })
        };
        let is_about_it = |assertion: &Assertion<'a>| {
            self.node.contains(assertion.node)
                && !assertion.always_fails()
                && assertion.claim != Claim::Null
                && assertion.operands.iter().any(|operand| operand.subtree().any(is_derived))
        };
        self.method.assertions().iter().any(is_about_it)
    }

    fn parameter(self) -> Option<Node<'a>> {
        self.node.children_of_kind(Kind::Variable).next()
    }

    fn block(self) -> Node<'a> {
        self.node.body().unwrap_or(self.node)
    }
}

fn is_jump(statement: Node) -> bool {
    matches!(statement.kind(), Kind::Return | Kind::Break | Kind::Continue)
}

fn is_logging(call: &Call) -> bool {
    let owner = call.callee.owner.name;
    jdk::LOGGING.has(call.name) || jdk::LOGGER_TYPES.has(owner) || jdk::is_print(owner, call.name)
}
