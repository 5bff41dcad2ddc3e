//! Blocks and what stands in them, with the expressions that Java has only as statements.

use super::Lowering;
use super::concrete::Part;
use super::draft::Draft;
use super::functions::components;
use crate::{Depth, Kind, Role};

impl Lowering<'_> {
    /// The braces among a part's children, and the statements between them.
    pub(super) fn block(&mut self, part: Part) -> Draft {
        let braces = part.child("{").zip(part.child("}"));
        let mut block =
            Draft::new(Kind::Block, braces.map_or(part.span(), |(open, close)| open.span().to(close.span())));
        if self.depth == Depth::Full {
            let outer_locals = self.callable_locals.len();
            block.children = part.inside("statements").filter_map(|statement| self.statement(statement)).collect();
            self.callable_locals.truncate(outer_locals);
        }
        block
    }

    pub(super) fn statement(&mut self, part: Part) -> Option<Draft> {
        let new = |kind| Draft::new(kind, part.span());
        Some(match part.symbol() {
            "label" | "annotation" | "type_alias" | ";" => return None,
            "class_declaration" | "object_declaration" => self.class(part),
            "function_declaration" => self.local_function(part),
            "property_declaration" | "destructuring_declaration" => self.local_variable(part),
            "getter" | "setter" => return self.accessor_body(part),
            "for_statement" => self.for_each(part),
            "while_statement" => {
                new(Kind::While).with_all(Role::Condition, self.condition(part)).with(Role::Body, self.loop_body(part))
            }
            "do_while_statement" => {
                new(Kind::Do).with(Role::Body, self.loop_body(part)).with_all(Role::Condition, self.condition(part))
            }
            "if_expression" => self.if_statement(part),
            _ => self.expression_statement(part),
        })
    }

    pub(super) fn if_statement(&mut self, part: Part) -> Draft {
        let condition = self.condition(part);
        let mut branch =
            |token| part.after(token).filter(|it| it.symbol() == "control_structure_body").map(|it| self.branch(it));
        let (then, otherwise) = (branch(")"), branch("else"));
        let statement = Draft::new(Kind::If, part.span()).with_all(Role::Condition, condition);
        statement.with_all(Role::Then, then).with_all(Role::Else, otherwise)
    }

    pub(super) fn when(&mut self, part: Part) -> Draft {
        let subject = part.child("when_subject").and_then(|subject| match subject.child("variable_declaration") {
            Some(named) => {
                let variable = Draft { span: subject.span(), ..self.typed_variable(named) };
                Some(variable.with(Role::Value, self.expression(subject.after("=")?)))
            }
            None => self.condition(subject),
        });
        let cases: Vec<_> = part.all("when_entry").map(|entry| self.when_entry(entry)).collect();
        Draft::new(Kind::Switch, part.span()).with_all(Role::Condition, subject).with_all(Role::None, cases)
    }

    pub(super) fn try_statement(&mut self, part: Part) -> Draft {
        let mut statement = Draft::new(Kind::Try, part.span()).with(Role::Body, self.block(part));
        for clause in part.all("catch_block") {
            let mut caught = self.variable(clause).with_all(Role::None, self.declared_type(clause));
            caught.span = caught.name.to(caught.children.last().map_or(caught.name, |written| written.span));
            let catch = Draft::new(Kind::Catch, clause.span()).with(Role::None, caught);
            statement.children.push(catch.with(Role::Body, self.block(clause)));
        }
        let finally = |clause: Part| Draft::new(Kind::Finally, clause.span()).with(Role::None, self.block(clause));
        statement.with_all(Role::None, part.child("finally_block").map(finally))
    }

    pub(super) fn jump(&mut self, part: Part) -> Draft {
        let kind = match part.first().map_or("", Part::symbol).trim_end_matches('@') {
            "throw" => Kind::Throw,
            "break" => Kind::Break,
            "continue" => Kind::Continue,
            _ => Kind::Return,
        };
        let value = part.children().skip(1).find(|child| child.symbol() != "label");
        Draft::new(kind, part.span()).with_all(Role::None, value.map(|value| self.expression(value)))
    }

    fn expression_statement(&mut self, part: Part) -> Draft {
        let expression = match part.symbol() {
            "when_expression" => self.when(part),
            "try_expression" => self.try_statement(part),
            _ => self.expression(part),
        };
        use Kind::*;
        match expression.kind {
            Switch | Try | Throw | Return | Break | Continue | Assert => expression,
            _ => Draft::new(ExpressionStatement, part.span()).with(Role::None, expression),
        }
    }

    fn local_variable(&mut self, part: Part) -> Draft {
        let declaration = self.property(part);
        let is_function = part.inside("variable_declaration").any(|written| written.symbol() == "function_type")
            || part.has("lambda_literal");
        let name = declaration.children.last().filter(|_| is_function).map(|variable| self.text_at(variable.name));
        self.callable_locals.extend(name);
        declaration
    }

    fn for_each(&mut self, part: Part) -> Draft {
        let mut statement = Draft::new(Kind::ForEach, part.span());
        if let Some(variable) = part.child("variable_declaration") {
            statement =
                statement.named(self.variable(variable).name).with_all(Role::Type, self.declared_type(variable));
        }
        statement
            .with_all(Role::None, components(part).map(|component| self.variable(component)))
            .with_all(Role::Value, part.after("in").map(|source| self.expression(source)))
            .with(Role::Body, self.loop_body(part))
    }

    fn when_entry(&mut self, entry: Part) -> Draft {
        let mut case = Draft::new(Kind::SwitchCase, entry.span());
        let guard = entry.child("guard_condition").and_then(|guard| guard.after("if"));
        for condition in entry.inside("when_condition").chain(guard) {
            let tested = condition.children().last().unwrap_or(condition);
            let condition = match condition.symbol() {
                "type_test" => self.written_type(tested),
                "range_test" => self.expression(tested),
                _ => self.expression(condition),
            };
            case = case.with(Role::Condition, condition);
        }
        case.with_all(Role::None, entry.child("control_structure_body").map(|body| self.branch(body)))
    }

    fn condition(&mut self, part: Part) -> Option<Draft> {
        part.after("(").map(|condition| self.expression(condition))
    }

    fn loop_body(&mut self, part: Part) -> Draft {
        let empty = || Draft::new(Kind::Block, crate::Span { start: part.span().end, ..part.span() });
        part.child("control_structure_body").map_or_else(empty, |body| self.branch(body))
    }

    fn branch(&mut self, body: Part) -> Draft {
        let single = body.children().last().filter(|_| !body.has("{")).and_then(|statement| self.statement(statement));
        single.unwrap_or_else(|| self.block(body))
    }
}

/// Marks the expressions that give a block, `if`, `when` or `try` its value.
pub(super) fn with_result(mut statement: Draft) -> Draft {
    mark_result(&mut statement);
    statement
}

fn mark_result(statement: &mut Draft) {
    match statement.kind {
        Kind::ExpressionStatement if statement.role == Role::None => statement.role = Role::Value,
        // A branch without braces needs its own role, so it gets a block.
        Kind::ExpressionStatement => {
            let block = Draft { role: statement.role, ..Draft::new(Kind::Block, statement.span) };
            let inner = std::mem::replace(statement, block);
            statement.children.push(Draft { role: Role::Value, ..inner });
        }
        Kind::Block | Kind::SwitchCase | Kind::Catch => statement.children.last_mut().into_iter().for_each(mark_result),
        Kind::If | Kind::Switch | Kind::Try => {
            statement.children.iter_mut().filter(|child| child.role != Role::Condition).for_each(mark_result);
        }
        _ => {}
    }
}
