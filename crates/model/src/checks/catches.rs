//! What a `catch` clause does with its exception.

use testsniff_syntax::{Kind, Node, Span, words};

use crate::Method;
use crate::checks::{is_logging, makes_check_in};
use crate::flow::{head_of, is_jump};
use crate::library::{Names, jdk};
use crate::resolve::Call;

const EXPECTING: Names = Names(&["expect*", "success", "good", "pass", "passed", "correct", "desired"]);
/// `t` is what remains of "n't".
const NEGATIONS: Names = Names(&["not", "t", "no", "never", "if", "unless", "on"]);

#[derive(Clone, Copy)]
pub struct Catch<'a> {
    pub method: Method<'a>,
    pub node: Node<'a>,
}

impl<'a> Catch<'a> {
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

    pub fn comments(self) -> impl Iterator<Item = &'a str> {
        self.node.file().comment_texts_in(self.node.span())
    }

    /// Whether it has no statement but those that print, log or restore an interruption.
    pub fn only_logs(self) -> bool {
        let code = self.method.code();
        let is_idle = |call: &Call| is_logging(call) || call.name == jdk::RESTORES_INTERRUPTION;
        let mut effects = self
            .block()
            .children()
            .map(|statement| statement.children().next().filter(|_| statement.kind() == Kind::ExpressionStatement));
        effects.all(|effect| effect.and_then(|effect| code.call_at(effect)).is_some_and(is_idle))
    }

    /// Whether its parameter's name or a comment says that the exception is what the test is after.
    pub fn says_expected(self) -> bool {
        let says_so = |comment: &str| {
            let words: Vec<_> = words(comment).map(str::to_lowercase).collect();
            words.iter().any(|word| EXPECTING.has(word)) && !words.iter().any(|word| NEGATIONS.has(word))
        };
        self.parameter_name().starts_with("expect") || self.comments().any(says_so)
    }

    /// Whether it takes whatever can go wrong, and not one kind of fault.
    pub fn is_broad(self) -> bool {
        self.types().any(|name| jdk::BROAD_EXCEPTIONS.has(name))
    }

    /// Whether it is there only because a wait can be interrupted.
    pub fn takes_only_interruption(self) -> bool {
        self.types().all(|name| name == jdk::INTERRUPTION)
    }

    pub fn rethrows_or_fails(self) -> bool {
        self.method.fails_in(self.block())
    }

    pub fn makes_check(self) -> bool {
        makes_check_in(self.method, self.block())
    }

    pub fn records(self) -> bool {
        // A callback reports to whoever called it, by that caller's own means.
        let reports_back = || {
            let code = self.method.code();
            let is_on_parameter = |call: &Call| {
                let receiver = call.node.receiver().and_then(Node::local_variable);
                receiver.is_some_and(|variable| variable.parent() == Some(self.method.node))
            };
            self.method.is_callback() && code.calls_in(self.block()).any(is_on_parameter)
        };
        self.method.records_in(self.block()) || self.method.records_through_helper(self.block()) || reports_back()
    }

    /// Whether it can end with `return`, `break` or `continue`.
    pub fn jumps_away(self) -> bool {
        self.block().subtree().any(is_jump)
    }

    pub fn takes_every_failure(self) -> bool {
        self.types().any(|name| jdk::CATCHES_ASSERTIONS.has(name))
    }

    pub fn parameter(self) -> Option<Node<'a>> {
        self.node.children_of_kind(Kind::Variable).next()
    }

    pub fn block(self) -> Node<'a> {
        self.node.body().unwrap_or(self.node)
    }
}
