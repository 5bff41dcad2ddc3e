//! Collects the edits of one fix.

use std::borrow::Cow;

use testsniff_model::flow::{Use, has_all_uses_in_view, is_discarded, uses, variable_named};
use testsniff_model::{Class, Method};
use testsniff_syntax::{Kind, Node, Span};

use super::layout::{after_remark, ends_in_line_comment, has_comment, line_break, separator, with_surroundings};
use crate::{Edit, Fix, Safety};

pub(crate) struct Editor<'a> {
    /// Where the new code's names are looked up.
    pub class: Class<'a>,
    pub text: &'a str,
    edits: Vec<Edit>,
}

impl<'a> Editor<'a> {
    pub fn new(method: Method<'a>) -> Self {
        Self { class: method.class(), text: method.node.file().text(), edits: Vec::new() }
    }

    pub fn replace(&mut self, span: Span, replacement: impl Into<String>) {
        self.edits.push(Edit { span, replacement: replacement.into() });
    }

    pub fn insert(&mut self, offset: u32, code: impl Into<String>) {
        self.replace(Span { start: offset, end: offset }, code);
    }

    pub fn swap(&mut self, one: Node, other: Node) {
        self.replace(one.span(), other.text());
        self.replace(other.span(), one.text());
    }

    pub fn delete(&mut self, span: Span) {
        self.replace(with_surroundings(self.text, span), "");
    }

    /// Refuses where a comment would go with it, or where the grammar needs a statement.
    pub fn delete_statement(&mut self, statement: Node) -> Option<()> {
        let parent = statement.parent()?;
        let is_statement = |child: &Node| child.role() == statement.role();
        let is_one_of_several = parent.kind() == Kind::SwitchCase && parent.children().filter(is_statement).count() > 1;
        let can_go = (parent.kind() == Kind::Block || is_one_of_several) && !has_comment(statement);
        can_go.then(|| self.delete(statement.span()))
    }

    /// Whether a variable is read only by the statement, and by other code that `may_go` as well.
    pub fn would_leave_variable_unread(&self, statement: Node<'a>, may_go: impl Fn(Node<'a>) -> bool) -> bool {
        let model = self.class.model;
        // `count++;` reads its variable only to write it.
        let takes_value = |used: &Use| used.reads && !(used.writes && used.at.parent().is_some_and(is_discarded));
        let is_read_elsewhere = |variable| {
            uses(model, variable)
                .iter()
                .any(|used| takes_value(used) && !statement.contains(used.at) && !may_go(used.at))
        };
        let is_caught = |variable: Node| variable.parent().is_some_and(|owner| owner.kind() == Kind::Catch);
        let mut variables = statement.subtree().filter_map(|node| variable_named(model, node));
        variables
            .any(|it| !statement.contains(it) && has_all_uses_in_view(it) && !is_caught(it) && !is_read_elsewhere(it))
    }

    pub fn add_statement_after(&mut self, statement: Node, code: &str) {
        let offset = after_remark(self.text, statement.span().end);
        let is_after_comment = ends_in_line_comment(statement, Span { start: statement.span().end, end: offset });
        self.insert(offset, if is_after_comment { line_break(statement) } else { separator(statement) } + code);
    }

    /// Replaces a statement with statements and comments, each of which starts a line.
    pub fn replace_statement(&mut self, statement: Node, parts: &[String], ends_in_comment: bool) {
        let line_break = line_break(statement);
        let is_followed = after_remark(self.text, statement.span().end) == statement.span().end
            && !self.text[statement.span().end as usize..].starts_with(['\n', '\r']);
        let end = if ends_in_comment && is_followed { &*line_break } else { "" };
        self.replace(statement.span(), parts.join(&line_break) + end);
    }

    pub fn finish(mut self, title: impl Into<Cow<'static, str>>, safety: Safety) -> Option<Fix> {
        self.edits.sort_unstable();
        self.edits.dedup();
        (!self.edits.is_empty()).then(|| Fix { title: title.into(), safety, edits: self.edits })
    }
}

/// The statement that consists of this call, or the `assert` statement itself.
pub(crate) fn statement_of(code: Node<'_>) -> Option<Node<'_>> {
    match code.kind() {
        Kind::Assert => Some(code),
        _ => code.parent().filter(|parent| parent.kind() == Kind::ExpressionStatement),
    }
}
