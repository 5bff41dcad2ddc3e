use std::rc::Rc;

use testsniff_syntax::{Kind, Node};

use crate::Method;
use crate::checks::classic::classic_assertion;
use crate::checks::fluent::fluent_assertion;
use crate::checks::matcher::matcher_assertion;
use crate::library::{ASSERT_THAT, AssertionLibrary, Claim, Meaning};

/// One call or one fluent chain of an assertion library, or an `assert` statement.
#[derive(Clone, Debug)]
pub struct Assertion<'a> {
    /// The whole of it.
    pub node: Node<'a>,
    pub library: AssertionLibrary,
    pub claim: Claim,
    /// Its calls in order, less those that give a message.
    pub steps: Vec<Node<'a>>,
    /// The arguments of `steps`, less the message.
    pub operands: Vec<Node<'a>>,
    /// The operands and, within those that are matchers or tolerances, their arguments instead.
    pub values: Vec<Node<'a>>,
    /// For `Claim::Throws`, the code that should throw.
    pub actual: Option<Node<'a>>,
    /// What `actual` is compared with, for `Claim::Equal` and `Claim::NotEqual`.
    pub expected: Option<Node<'a>>,
    /// The explanation, even if it is blank.
    pub message: Option<Node<'a>>,
    /// False for a fluent chain that stops before it checks anything.
    pub compares: bool,
    /// Whether its chain or a matcher is not the library's own, and so may run any code.
    pub is_custom: bool,
    /// The object that keeps the failure of a soft assertion.
    pub collector: Option<Node<'a>>,
}

impl<'a> Assertion<'a> {
    pub fn new(node: Node<'a>, library: AssertionLibrary, claim: Claim) -> Self {
        let (steps, operands, values) = Default::default();
        Self {
            node,
            library,
            claim,
            steps,
            operands,
            values,
            actual: None,
            expected: None,
            message: None,
            compares: true,
            is_custom: false,
            collector: None,
        }
    }

    pub fn has_message(&self) -> bool {
        let is_blank = |message: Node| message.string_content().is_some_and(|text| text.trim().is_empty());
        self.message.is_some_and(|message| message.kind() != Kind::Null && !is_blank(message))
    }

    /// Whether it fails whenever it is reached: `fail`, or `assertTrue(false)` and its like.
    pub fn always_fails(&self) -> bool {
        matches!(
            (self.claim, self.actual.map(Node::kind)),
            (Claim::Unreachable, _) | (Claim::True, Some(Kind::False)) | (Claim::False, Some(Kind::True))
        )
    }

    /// The tokens that make up what it states, without its message.
    pub fn condition(&self) -> impl Iterator<Item = &'a str> + Clone {
        let names = self.steps.iter().map(|step| step.name());
        names.chain(self.operands.iter().flat_map(|operand| std::iter::once(",").chain(operand.tokens())))
    }
}

impl<'a> Method<'a> {
    /// The assertions of the own body, in source order: one that holds others comes before them.
    pub fn assertions(self) -> Rc<[Assertion<'a>]> {
        self.model.cache.assertions.get(self.node, || {
            let code = self.code();
            let calls = code.calls.iter().filter(|call| call.node.kind() == Kind::Call);
            let of_calls = calls.filter_map(|call| match call.callee.meaning? {
                Meaning::Classic(dialect) => Some(classic_assertion(self, call, dialect, &code)),
                Meaning::Matcher => Some(matcher_assertion(self, call, &code)),
                // A project's own `assertThat` can have Hamcrest's form too.
                Meaning::Chain(fluent)
                    if call.name == ASSERT_THAT
                        && fluent.library != AssertionLibrary::AssertK
                        && call.node.next_in_chain().is_none()
                        && call.node.arguments().nth(1).is_some() =>
                {
                    Some(matcher_assertion(self, call, &code))
                }
                Meaning::Chain(fluent) | Meaning::ChainContinued(fluent) => fluent_assertion(call, fluent, &code),
                _ => None,
            });
            let of_calls =
                of_calls.map(|read| if self.node.is_kotlin() { super::kotlin::adjust(read, &code) } else { read });
            let statements = self.body_nodes_of_kind(Kind::Assert).map(assert_statement);
            let mut assertions: Vec<_> = of_calls.chain(statements).collect();
            assertions.sort_by_key(|assertion| assertion.node.index());
            assertions.into()
        })
    }
}

fn assert_statement(node: Node) -> Assertion {
    let mut parts = node.children();
    let (actual, message) = (parts.next(), parts.next());
    let operands = Vec::from_iter(actual);
    Assertion {
        values: operands.clone(),
        operands,
        actual,
        message,
        ..Assertion::new(node, AssertionLibrary::Java, Claim::True)
    }
}
