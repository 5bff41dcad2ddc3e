//! The parts of a `try` that ends in `fail`, as the pieces of an assertion.

use testsniff_model::checks::assertion_in;
use testsniff_model::flow::completes_normally;
use testsniff_model::{Assertion, Method};
use testsniff_syntax::{Kind, Node, Role, Span, words};

use super::handlers::{may_rethrow_checked, only_describes, only_fails};
use crate::fixes::assertions::is_inert_text;
use crate::fixes::layout::{indentation, indentation_step, inside, line_break, reindented, trimmed};
use crate::fixes::moving::{can_leave_block, is_named_after};

/// A comment or message made of these and the exception's name says no more than `assertThrows` does.
const PLAIN_WORDS: &str = "a action an as be been behavior behaviour caused correct did do empty exception expected \
    expecting generated good has have ignore ignored is must no not nothing ok outcome pass raised should success \
    this throw thrown throws to was";

pub(super) struct Expectation<'a> {
    pub test: Method<'a>,
    pub statement: Node<'a>,
    /// The parameter of the `catch`.
    pub exception: Node<'a>,
    /// The block of the `catch`.
    pub handler: Node<'a>,
    fail: Assertion<'a>,
    /// The code before `fail`, with its comments unless it is one expression.
    actions: Span,
}

impl<'a> Expectation<'a> {
    pub fn read(test: Method<'a>, catch: Node<'a>) -> Option<Self> {
        // Its block and this `catch`: no resources, no other clauses.
        let statement = catch.parent().filter(|statement| statement.children().count() == 2)?;
        let (block, handler) = (statement.body()?, catch.body()?);
        let mut statements: Vec<_> = block.children().collect();
        let fail = assertion_in(test, statements.pop()?).filter(|it| it.always_fails() && it.collector.is_none())?;
        let exception = catch.children_of_kind(Kind::Variable).next()?;
        let before_fail = Span { start: inside(block).start, end: fail.node.span().start };
        let actions = match statements[..] {
            [] => return None,
            [only] if sole_expression(only).is_some() => only.span(),
            _ => trimmed(catch.file().text(), before_fail),
        };
        let is_plain = statement.parent()?.kind() == Kind::Block
            && exception.children_of_kind(Kind::Type).count() == 1
            && completes_normally(handler)
            && !only_fails(test, handler)
            && !may_rethrow_checked(test.model, exception, handler)
            && only_describes(test.model, &fail);
        is_plain.then_some(Self { test, statement, exception, handler, fail, actions })
    }

    pub fn type_written(&self) -> &'a str {
        self.exception.declared_type().map_or("", Node::text)
    }

    pub fn is_examined(&self) -> bool {
        self.exception_uses().next().is_some()
    }

    /// The lambda that is to throw, for a line that is indented by `extra` more than the `try`.
    pub fn action(&self, extra: &str) -> Option<String> {
        lambda("()", self.statement.body()?, self.actions, self.statement, extra)
    }

    /// The same with braces, in which the code is indented as it was in the `try`.
    pub fn action_as_block(&self) -> Option<String> {
        block_lambda("()", self.statement.body()?, self.actions, self.statement, "")
    }

    /// The message of `fail`, if it adds something and can be worked out before the action.
    pub fn message(&self) -> Option<&'a str> {
        let is_local = |part: Node| part.local_variable().is_some_and(|variable| self.statement.contains(variable));
        // Further arguments would be those of a format.
        let is_whole = self.fail.operands.iter().all(|&operand| self.fail.actual == Some(operand));
        let message = self.fail.message.filter(|&it| is_whole && is_inert_text(self.test.model, it))?;
        Some(message.text()).filter(|text| !message.subtree().any(is_local) && !self.is_plain(text))
    }

    /// The comments that neither the action nor the handler's statements take along.
    pub fn remarks(&self) -> impl Iterator<Item = &'a str> {
        let file = self.statement.file();
        let has_code = self.handler.children().next().is_some();
        let is_taken = move |it: Span| self.actions.contains(it) || has_code && self.handler.span().contains(it);
        let left = file.comments_in(self.statement.span()).iter().filter(move |&&comment| !is_taken(comment));
        left.map(|comment| file.text()[comment.range()].trim_end()).filter(|text| !self.is_plain(text))
    }

    /// The exception's name, with a number if it would now clash. The numbers of a method's `catch` clauses differ.
    pub fn free_name(&self) -> String {
        let name = self.exception.name();
        let mut in_action = self.statement.body().into_iter().flat_map(Node::subtree);
        let mut clashes = || is_named_after(self.statement, name) || in_action.any(|node| node.name() == name);
        if !self.is_examined() || !clashes() && !self.ends_series() {
            return name.into();
        }
        let nodes = self.test.node.subtree();
        let namesakes: Vec<_> = nodes.clone().filter(|it| it.kind() == Kind::Variable && it.name() == name).collect();
        let rank = namesakes.iter().take_while(|&&namesake| namesake != self.exception).count() + 1;
        let mut candidates = (rank..).step_by(namesakes.len().max(1)).map(|number| format!("{name}{number}"));
        candidates.find(|candidate| nodes.clone().all(|node| node.name() != candidate)).unwrap_or_default()
    }

    /// The handler's statements as they read after the assertion, if they can stand there.
    pub fn handler_code(&self) -> Option<String> {
        let (text, span, name) = (self.handler.file().text(), inside(self.handler), self.free_name());
        let (mut code, mut copied) = (String::new(), span.start as usize);
        for used in self.exception_uses() {
            code.extend([&text[copied..used.span().start as usize], &name]);
            copied = used.span().end as usize;
        }
        can_leave_block(self.handler, self.statement).then(|| code + &text[copied..span.end as usize])
    }

    /// Whether an earlier `try` in its block gets a numbered variable of this name, so that `e1` is followed by `e2`.
    fn ends_series(&self) -> bool {
        let earlier = std::iter::successors(self.statement.previous_sibling(), |it| it.previous_sibling());
        let mut expectations =
            earlier.flat_map(|it| it.children_of_kind(Kind::Catch)).filter_map(|catch| Self::read(self.test, catch));
        expectations.any(|it| it.exception.name() == self.exception.name() && it.is_examined())
    }

    fn exception_uses(&self) -> impl Iterator<Item = Node<'a>> {
        self.handler.subtree().filter(|node| node.local_variable() == Some(self.exception))
    }

    fn is_plain(&self, text: &str) -> bool {
        let rest = text.replace(self.exception.declared_type().map_or("", Node::name), "").to_lowercase();
        words(&rest).all(|word| PLAIN_WORDS.split(' ').any(|plain| plain == word))
    }
}

/// A lambda of the code at `span` in `block`, for a line that is indented by `extra` more than `statement`.
pub(super) fn lambda(parameters: &str, block: Node, span: Span, statement: Node, extra: &str) -> Option<String> {
    let first = block.children().next()?;
    let own_line = [indentation(statement), extra].concat();
    let is_all =
        |it: &Node| first.span() == span && first.file().comments_in(span) == first.file().comments_in(it.span());
    if let Some(expression) = sole_expression(first).filter(is_all) {
        return Some(format!("{parameters} -> {}", reindented(expression.text(), indentation(first), &own_line)));
    }
    block_lambda(parameters, block, span, statement, extra)
}

pub(super) fn block_lambda(parameters: &str, block: Node, span: Span, statement: Node, extra: &str) -> Option<String> {
    let first = block.children().next()?;
    let step = indentation_step(first);
    let indented = [indentation(statement), extra, step].concat();
    let code = reindented(&block.file().text()[span.range()], indentation(first), &indented);
    let line_break = line_break(statement) + extra;
    Some(format!("{parameters} -> {{{line_break}{step}{code}{line_break}}}"))
}

/// What a statement comes down to if no variable that it declares is needed.
fn sole_expression(statement: Node<'_>) -> Option<Node<'_>> {
    let mut variables = statement.children_of_kind(Kind::Variable);
    match statement.kind() {
        Kind::ExpressionStatement => statement.children().next().filter(|it| it.kind() != Kind::Switch),
        // For a call, the declared type may be what makes it cast or unbox, and so throw. `<>` is inferred from it.
        Kind::Declaration => {
            let value = variables.next()?.child(Role::Value).filter(|value| value.kind() == Kind::New)?;
            let is_diamond = value.declared_type()?.text().trim_end_matches(['>', ' ']).ends_with('<');
            (!is_diamond && variables.next().is_none()).then_some(value)
        }
        _ => None,
    }
}
