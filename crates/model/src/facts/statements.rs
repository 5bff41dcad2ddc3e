//! Plain facts about the statements of a method's own body.

use testsniff_syntax::{Kind, LineIndex, Node, Role, Span, tokens};

use super::Method;
use crate::library::jdk;
use crate::resolve::Call;

/// A statement or expression that chooses a path.
pub struct Branch {
    /// Its head: the keyword and the condition, or the whole of a `?:`.
    pub span: Span,
    pub keyword: &'static str,
}

impl<'a> Method<'a> {
    /// An `else if` belongs to its `if`.
    pub fn branches(self) -> impl Iterator<Item = Branch> {
        self.body_nodes().filter_map(|node| {
            let keyword = match node.kind() {
                Kind::If if node.role() != Role::Else => "if",
                Kind::Switch => "switch",
                Kind::For | Kind::ForEach => "for",
                Kind::While => "while",
                Kind::Do => "do",
                Kind::Ternary => return Some(Branch { span: node.span(), keyword: "?:" }),
                _ => return None,
            };
            Some(Branch { span: head_of(node), keyword })
        })
    }

    /// The heads of its `catch` clauses.
    pub fn catch_clauses(self) -> impl Iterator<Item = Span> {
        self.body_nodes().filter(|node| node.kind() == Kind::Catch).map(head_of)
    }

    /// The `throw` statements that are not inside a lambda or a class.
    pub fn throw_statements(self) -> impl Iterator<Item = Node<'a>> {
        self.body_nodes().filter(move |node| node.kind() == Kind::Throw && frame_of(*node) == Some(self.node))
    }

    pub fn prints(self) -> Vec<Node<'a>> {
        let code = self.code();
        code.calls
            .iter()
            .filter(|call| jdk::is_print(call.callee.owner.outside_name(), call.name))
            .map(|call| call.node)
            .collect()
    }

    /// Calls that sleep, or whose helper does nothing else.
    pub fn sleeps(self) -> Vec<Node<'a>> {
        self.code().calls.iter().filter(|call| self.is_sleep(call, 0)).map(|call| call.node).collect()
    }

    /// The lines of the body that hold code, if there are more than `limit`.
    pub fn lines_of_code_above(self, limit: usize) -> Option<usize> {
        let body = self.node.body()?.text();
        let inside = &body[1..body.len() - 1];
        if memchr::memchr2_iter(b'\n', b'\r', inside.as_bytes()).count() < limit {
            return None;
        }
        let lines = LineIndex::new(inside);
        let (mut count, mut last_line) = (0, 0);
        for token in tokens(inside) {
            let first = lines.line_of(token.offset as u32).max(last_line + 1);
            last_line = lines.line_of((token.offset + token.text.len()) as u32);
            count += (last_line + 1 - first) as usize;
        }
        Some(count).filter(|&count| count > limit)
    }

    /// The tokens of its annotations, parameters and body: all but its name and modifiers.
    pub fn definition(self) -> impl Iterator<Item = &'a str> + Clone {
        self.node.annotations().chain(self.node.parameters()).chain(self.node.body()).flat_map(Node::tokens)
    }

    /// A cheap number that is the same for equal definitions.
    pub fn definition_size(self) -> usize {
        self.node.body().map_or(0, Node::weight)
    }

    fn is_sleep(self, call: &Call<'a>, depth: usize) -> bool {
        const MAX_DEPTH: usize = 4;
        let owner = call.callee.owner;
        // Guava declares `sleepUninterruptibly` itself, but a project's own `Thread` or `sleep` is something else.
        jdk::is_sleep(owner.outside_name(), call.name) && call.callee.method.is_none()
            || depth < MAX_DEPTH
                && self.resolver.helpers_called(call).any(|helper| self.with(helper).only_sleeps(depth + 1))
    }

    fn only_sleeps(self, depth: usize) -> bool {
        let mut statements = Vec::from_iter(self.node.body());
        let mut sleeps = Vec::new();
        while let Some(statement) = statements.pop() {
            match statement.kind() {
                Kind::Block => statements.extend(statement.children()),
                Kind::Try => statements.extend(statement.body()),
                Kind::ExpressionStatement => sleeps.extend(statement.children()),
                _ => return false,
            }
        }
        !sleeps.is_empty()
            && sleeps.iter().all(|&sleep| self.code().call_at(sleep).is_some_and(|call| self.is_sleep(call, depth)))
    }
}

/// The method or lambda whose execution a node is part of.
pub(super) fn frame_of(node: Node) -> Option<Node> {
    node.ancestors().find(|outer| outer.kind() == Kind::Lambda || outer.kind().is_callable() || outer.kind().is_class())
}

/// A statement up to where its body starts.
pub(super) fn head_of(statement: Node) -> Span {
    let is_body = |child: &Node| matches!(child.role(), Role::Body | Role::Then) || child.kind() == Kind::SwitchCase;
    let span = statement.span();
    let end = statement.children().find(is_body).map_or(span.end, |body| body.span().start);
    let head = tokens(&statement.text()[..(end - span.start) as usize]).filter(|token| token.text != "{").last();
    head.map_or(span, |last| Span { start: span.start, end: span.start + (last.offset + last.text.len()) as u32 })
}

/// Whether nothing is done with an expression's value.
pub(super) fn is_discarded(expression: Node) -> bool {
    expression.parent().is_some_and(|parent| {
        // `case X -> value;` is a statement to the grammar, even where the switch has a value.
        let is_switch_value = || {
            parent.ancestors().nth(1).is_some_and(|switch| {
                switch.kind() == Kind::Switch && switch.parent().is_some_and(|user| user.kind() != Kind::Block)
            })
        };
        parent.kind() == Kind::ExpressionStatement && !is_switch_value()
    })
}

/// The last call of the chain that a call belongs to.
pub(super) fn chain_end(call: Node) -> Node {
    std::iter::successors(Some(call), |step| step.next_in_chain()).last().unwrap_or(call)
}

/// The variable that an expression's value is stored in, as a declaration or as the left side of an assignment.
pub(super) fn stored_in(expression: Node) -> Option<Node> {
    let parent = expression.parent()?;
    match (parent.kind(), expression.role()) {
        (Kind::Variable, Role::Value) => Some(parent),
        (Kind::Assignment, Role::Right) => parent.child(Role::Left).map(|left| left.local_variable().unwrap_or(left)),
        _ => None,
    }
}

/// The places that read or write a local variable.
pub(super) fn uses_of(variable: Node) -> impl Iterator<Item = Node> {
    let scope =
        variable.ancestors().find(|outer| outer.kind() != Kind::Declaration && outer.kind() != Kind::SwitchCase);
    scope.into_iter().flat_map(Node::subtree).filter(move |node| node.local_variable() == Some(variable))
}
