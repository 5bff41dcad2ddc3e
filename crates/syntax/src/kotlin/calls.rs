//! What follows an operand: calls, member accesses, references and indexes.

use super::Lowering;
use super::concrete::Part;
use super::draft::Draft;
use super::operators::Term;
use crate::{Depth, Kind, Modifiers, Role, Span};

impl Lowering<'_> {
    pub(super) fn suffixed(&mut self, Term { mut draft, extent }: Term, suffix: Part) -> Term {
        let span = extent.to(suffix.span());
        let new = |kind| Draft::new(kind, span);
        match suffix.symbol() {
            "call_suffix" => self.call(draft, suffix, span),
            "navigation_suffix" => self.member(draft, suffix, span),
            "indexing_suffix" => {
                new(Kind::ArrayAccess).with(Role::Receiver, draft).with_all(Role::None, self.listed(suffix))
            }
            // `!!` has no node, as Java fails on a null without it.
            "!!" => {
                draft.span = if draft.span == extent && !draft.kind.is_literal() { span } else { draft.span };
                return Term { draft, extent: span };
            }
            _ => new(Kind::Update).named(suffix.span()).with(Role::None, draft),
        }
        .into()
    }

    pub(super) fn arguments(&mut self, list: Part) -> Vec<Draft> {
        let lower = |argument: Part| {
            let argument_name =
                argument.child("simple_identifier").filter(|_| argument.has("=")).map(|name| self.name(name));
            Some(Draft { argument_name, ..self.expression(argument.children().last()?) })
        };
        list.all("value_argument").filter_map(lower).collect()
    }

    /// `a::b` or `A::class`.
    pub(super) fn reference(&self, owner: Option<Draft>, member: Part, span: Span) -> Draft {
        match (member.symbol(), owner) {
            ("class", Some(owner)) if self.names_type(&owner) => {
                Draft::new(Kind::ClassLiteral, span).with(Role::None, as_type(owner))
            }
            ("class", owner) => {
                Draft::new(Kind::FieldAccess, span).named(member.span()).with_all(Role::Receiver, owner)
            }
            (_, owner) => {
                Draft::new(Kind::MethodReference, span).named(self.name(member)).with_all(Role::Receiver, owner)
            }
        }
    }

    fn member(&mut self, receiver: Draft, suffix: Part, span: Span) -> Draft {
        let member = suffix.children().last().unwrap_or(suffix);
        if suffix.has("::") {
            return self.reference(Some(receiver), member, span);
        }
        if receiver.kind == Kind::ClassLiteral && self.text_at(member.span()) == "java" {
            return Draft { span, ..receiver };
        }
        let mut access = Draft::new(Kind::FieldAccess, span).with(Role::Receiver, receiver);
        access.modifiers.set(Modifiers::NULL_SAFE, suffix.has("?."));
        match member.symbol() {
            "parenthesized_expression" => access.with(Role::None, self.expression(member)),
            _ if self.is_check_as_property(&access, member) => {
                Draft { kind: Kind::Call, ..access }.named(self.name(member))
            }
            _ => access.named(self.name(member)),
        }
    }

    /// `assertThat(a).isTrue`, where Kotlin lets Java's `isTrue()` pass for a getter.
    fn is_check_as_property(&self, access: &Draft, member: Part) -> bool {
        const MOST_STEPS: usize = 32;
        let chain =
            std::iter::successors(Some(access), |step| step.children.first().filter(|it| it.role == Role::Receiver));
        self.text_at(member.span()).strip_prefix("is").is_some_and(|rest| rest.starts_with(char::is_uppercase))
            && chain
                .skip(1)
                .take(MOST_STEPS)
                .take_while(|step| step.kind == Kind::Call)
                .any(|step| self.text_at(step.name).starts_with("assertThat"))
    }

    fn call(&mut self, callee: Draft, suffix: Part, span: Span) -> Draft {
        let mut arguments = suffix.child("value_arguments").map(|list| self.arguments(list)).unwrap_or_default();
        let lambda = suffix.inside("annotated_lambda").last().filter(|_| self.depth == Depth::Full);
        arguments.extend(lambda.map(|lambda| self.lambda(lambda)));
        let projections = suffix.inside("type_arguments").filter_map(|projection| projection.children().last());
        let types: Vec<_> = projections.map(|written| self.written_type(written)).collect();
        let (name, is_bare) = (self.text_at(callee.name), callee.kind == Kind::Name);
        // Nobody names the one parameter of the standard library's `assert`.
        let names_arguments = || suffix.inside("value_arguments").any(|argument| argument.has("="));
        let call = match callee.kind {
            _ if self.names_type(&callee) => Draft::new(Kind::New, span).with(Role::Type, as_type(callee)),
            Kind::Name if self.callable_locals.contains(&name) => {
                Draft::new(Kind::Call, span).named(callee.name).with(Role::Receiver, callee)
            }
            Kind::Name if name == "assert" && !names_arguments() => {
                return Draft::new(Kind::Assert, span).with_all(Role::None, arguments);
            }
            Kind::Name | Kind::FieldAccess => Draft { kind: Kind::Call, span, ..callee }.with_all(Role::Type, types),
            // `assertThat(a).isTrue` was taken for a call before its brackets came.
            Kind::Call if callee.span.end == callee.name.end => Draft { span, ..callee }.with_all(Role::Type, types),
            // `f(a) { b }`, where the grammar has ended the call before the lambda.
            Kind::Call | Kind::New if !suffix.has("value_arguments") => Draft { span, ..callee },
            _ => Draft::new(Kind::Call, span).with(Role::Receiver, callee),
        };
        // These two of the standard library are how Kotlin spells a plain `throw`.
        let throws = is_bare && matches!((name, arguments.len()), ("error", 1) | ("TODO", 0 | 1));
        let call = call.with_all(Role::Argument, arguments);
        if throws { call.inside(Kind::Throw, Role::None) } else { call }
    }

    /// Whether an expression is `A`, `A.B` or `a.b.C`. Only convention tells a constructor from a function.
    fn names_type(&self, expression: &Draft) -> bool {
        // A sentence in backticks names a function.
        let is_type_name = |name: &str| name.starts_with(char::is_uppercase) && !name.contains(' ');
        let is_capital = |part: &Draft| is_type_name(self.text_at(part.name));
        if !is_capital(expression) {
            return false;
        }
        let parts = || std::iter::successors(Some(expression), |part| part.children.first());
        let is_on_variable = parts().count() == 2 && !parts().all(is_capital);
        !is_on_variable && parts().all(|part| matches!(part.kind, Kind::Name | Kind::FieldAccess))
    }
}

fn as_type(name: Draft) -> Draft {
    Draft::new(Kind::Type, name.span).named(name.name)
}
