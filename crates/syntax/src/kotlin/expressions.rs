//! The expressions that have no operator at their top.

use super::Lowering;
use super::concrete::Part;
use super::draft::Draft;
use super::statements::with_result;
use crate::{Kind, Role};

impl Lowering<'_> {
    pub(super) fn primary(&mut self, part: Part) -> Draft {
        let new = |kind| Draft::new(kind, part.span());
        match part.symbol() {
            "simple_identifier" | "interpolated_identifier" => self.name_node(part),
            "parenthesized_expression" => self.expression(part.after("(").unwrap_or(part)),
            "string_literal" => self.string(part),
            "character_literal" => new(Kind::Character),
            "null_literal" => new(Kind::Null),
            "boolean_literal" => new(if part.has("true") { Kind::True } else { Kind::False }),
            "integer_literal" | "long_literal" | "real_literal" | "hex_literal" | "bin_literal"
            | "unsigned_literal" => new(Kind::Number),
            "this_expression" => new(Kind::This),
            "super_expression" => new(Kind::Super),
            "lambda_literal" => self.lambda(part),
            "anonymous_function" => self.anonymous_function(part),
            "object_literal" => self.object_literal(part),
            "callable_reference" => self.callable_reference(part),
            "collection_literal" => new(Kind::ArrayInitializer).with_all(Role::None, self.listed(part)),
            "if_expression" => as_ternary(with_result(self.if_statement(part))),
            "when_expression" => with_result(self.when(part)),
            "try_expression" => with_result(self.try_statement(part)),
            "jump_expression" => self.jump(part),
            "assignment" => self.assignment(part),
            _ => new(Kind::Name),
        }
    }

    /// The expressions between square brackets.
    pub(super) fn listed(&mut self, part: Part) -> Vec<Draft> {
        part.children()
            .filter(|item| !matches!(item.symbol(), "[" | "," | "]"))
            .map(|item| self.expression(item))
            .collect()
    }

    fn assignment(&mut self, part: Part) -> Draft {
        let (assignment, mut parts) = (Draft::new(Kind::Assignment, part.span()), part.children());
        let (Some(left), Some(operator), Some(right)) = (parts.next(), parts.next(), parts.next()) else {
            return assignment;
        };
        assignment
            .named(operator.span())
            .with(Role::Left, self.expression(left))
            .with(Role::Right, self.expression(right))
    }

    fn string(&mut self, part: Part) -> Draft {
        let mut inserted = Vec::new();
        for piece in part.children() {
            match piece.symbol() {
                "interpolated_identifier" => inserted.push(self.name_node(piece)),
                "interpolated_expression" => inserted.extend(piece.first().map(|inner| self.expression(inner))),
                _ => {}
            }
        }
        // The grammar takes a name in backticks for text.
        let is_template =
            part.children().any(|piece| piece.symbol() != "string_content") || self.text_at(part.span()).contains("$`");
        let kind = if is_template { Kind::Template } else { Kind::String };
        Draft::new(kind, part.span()).with_all(Role::None, inserted)
    }

    fn callable_reference(&mut self, part: Part) -> Draft {
        let owner = part.child("type_identifier").map(|owner| self.name_node(owner));
        self.reference(owner, part.children().last().unwrap_or(part), part.span())
    }
}

/// `if (a) b else c` as Java's `a ? b : c`, where each branch is one expression without braces.
fn as_ternary(mut statement: Draft) -> Draft {
    let is_plain = |branch: &Draft| matches!(&branch.children[..], [only] if only.kind == Kind::ExpressionStatement && only.span == branch.span);
    if matches!(&statement.children[..], [_, then, otherwise] if is_plain(then) && is_plain(otherwise)) {
        statement.kind = Kind::Ternary;
        for branch in &mut statement.children[1..] {
            *branch = Draft { role: branch.role, ..branch.children.remove(0).children.remove(0) };
        }
    }
    statement
}
