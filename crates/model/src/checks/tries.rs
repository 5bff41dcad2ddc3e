//! What a `try` does when no exception is thrown.

use testsniff_syntax::{Kind, Node, Role, Span};

use crate::checks::makes_check_in;
use crate::flow::{frame_of, head_of, is_discarded, is_in_finally, is_jump, is_read_after, statements_after};
use crate::library::{Purpose, idioms};
use crate::resolve::Call;
use crate::{Catch, Method};

/// A `try` statement with at least one `catch`.
#[derive(Clone, Copy)]
pub struct Try<'a> {
    pub method: Method<'a>,
    pub node: Node<'a>,
}

impl<'a> Method<'a> {
    pub fn tries(self) -> impl Iterator<Item = Try<'a>> {
        let has_catch = |node: &Node| node.children_of_kind(Kind::Catch).next().is_some();
        self.body_nodes_of_kind(Kind::Try).filter(has_catch).map(move |node| Try { method: self, node })
    }
}

impl<'a> Try<'a> {
    pub fn head(self) -> Span {
        head_of(self.node)
    }

    pub fn catches(self) -> impl Iterator<Item = Catch<'a>> {
        self.node.children_of_kind(Kind::Catch).map(move |node| Catch { method: self.method, node })
    }

    /// Whether it only releases or waits for something, or stands where a test tidies up.
    pub fn is_clean_up(self) -> bool {
        let outermost = |call: &Node| call.kind() == Kind::Call && is_discarded(*call);
        let mut calls = self.node.body().into_iter().flat_map(Node::subtree).filter(outermost).peekable();
        self.method.phase().is_some_and(|phase| !phase.is_set_up())
            || is_in_finally(self.node)
            || calls.peek().is_some() && calls.all(|call| idioms::CLEAN_UP.has(call.name()))
    }

    /// The statements of its block that surely check: a guess from an outside method's name does not count.
    pub fn checking_statements(self) -> impl Iterator<Item = Node<'a>> {
        let method = self.method;
        let is_sure = move |call: &Call<'a>| match call.callee.meaning {
            Some(meaning) => meaning.is_assertion() || meaning.purpose() == Some(Purpose::Verify),
            None => {
                is_discarded(call.node)
                    && method.model.helpers_called(call).any(|helper| method.with(helper).makes_check())
            }
        };
        let statements = self.node.body().into_iter().flat_map(Node::children);
        statements.filter(move |&own| own.kind() == Kind::Assert || method.code().calls_in(own).any(is_sure))
    }

    /// Whether nothing follows it in its method.
    pub fn ends_method(self) -> bool {
        self.statements_after().next().is_none() && frame_of(self.node) == Some(self.method.node)
    }

    /// Whether its block can end in `fail` or a `throw`, or only by an exception.
    pub fn fails_without_exception(self) -> bool {
        self.last_statement().is_some_and(is_endless_loop)
            || self.node.body().is_some_and(|block| self.method.fails_in(block))
    }

    /// Whether its block records that it got through: with a flag, a latch, a result that is read later, or a jump.
    pub fn records_success(self) -> bool {
        let Some(last) = self.last_statement() else { return false };
        let is_read = |assignment: Node<'a>| {
            assignment.child(Role::Left).is_some_and(|target| match target.local_variable() {
                Some(variable) => is_read_after(self.method.model, variable, last),
                // Any later code may read a field, but a test's last result goes nowhere.
                None => !self.method.is_test() || !self.ends_method() || assignment.children().any(is_boolean),
            })
        };
        let records = |effect: Node<'a>| match effect.kind() {
            Kind::Assignment => {
                (last.contains(effect) || effect.child(Role::Right).is_some_and(is_boolean)) && is_read(effect)
            }
            Kind::Update => last.contains(effect),
            Kind::Call => last.contains(effect) && is_signal(effect),
            _ => false,
        };
        // The first statement is the one on trial, unless it is the only one.
        let statements = self.node.body().into_iter().flat_map(Node::children).skip(1).chain([last]);
        is_jump(last)
            || statements
                .filter(|statement| statement.kind() == Kind::ExpressionStatement)
                .flat_map(Node::children)
                .any(records)
    }

    /// Whether a check follows it in its method.
    pub fn is_followed_by_check(self) -> bool {
        self.statements_after()
            .any(|statement| makes_check_in(self.method, statement) || self.method.fails_in(statement))
    }

    pub fn last_statement(self) -> Option<Node<'a>> {
        self.node.body()?.children().last()
    }

    pub fn statements_after(self) -> impl Iterator<Item = Node<'a>> {
        statements_after(self.node, frame_of(self.node))
    }
}

fn is_boolean(value: Node) -> bool {
    matches!(value.kind(), Kind::True | Kind::False)
}

pub fn is_signal(call: Node) -> bool {
    let sets_flag = call.name() == "set" && call.arguments().count() == 1 && call.arguments().all(is_boolean);
    call.kind() == Kind::Call && (sets_flag || idioms::COUNTING.has(call.name()))
}

fn is_endless_loop(statement: Node) -> bool {
    matches!(statement.kind(), Kind::While | Kind::Do | Kind::For)
        && statement.child(Role::Condition).is_none_or(|condition| condition.kind() == Kind::True)
}
