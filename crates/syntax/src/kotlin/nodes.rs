//! Questions that only Kotlin's nodes have an answer to.

use crate::{Kind, Node, ParsedFile, Role, Span};

impl ParsedFile {
    /// The declarations that the grammar rejects, and that the tree therefore lacks. In order.
    pub fn left_out(&self) -> &[Span] {
        self.kotlin.as_ref().map_or(&[], |extras| &extras.left_out)
    }
}

impl<'a> Node<'a> {
    /// The `a` of an argument `a = b`.
    pub fn argument_name(self) -> Option<&'a str> {
        let names = &self.file.kotlin.as_ref()?.argument_names;
        let position = names.binary_search_by_key(&self.index, |&(argument, _)| argument).ok()?;
        Some(&self.file.text[names[position].1.range()])
    }

    pub fn argument_named(self, name: &str) -> Option<Self> {
        self.arguments().find(|argument| argument.argument_name() == Some(name))
    }

    /// The `A` of `fun A.f()`.
    pub fn extended_type(self) -> Option<Self> {
        self.is_kotlin().then(|| self.child(Role::Extended))?
    }

    /// Whether a statement comes last in a lambda, or in a branch that has a value: its value may be used.
    pub fn is_result(self) -> bool {
        self.kind() == Kind::ExpressionStatement && self.role() == Role::Value
    }

    /// The last expression of a lambda, or the expression body of a function.
    pub fn result(self) -> Option<Self> {
        let last = self.body()?.children().last()?;
        (last.is_result() || last.kind() == Kind::Return).then(|| last.children().next())?
    }

    /// Whether a function is written as `fun f() = a`.
    pub fn has_expression_body(self) -> bool {
        self.is(crate::Modifiers::EXPRESSION_BODY)
    }
}
