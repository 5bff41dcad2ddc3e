//! Functions, constructors, properties and lambdas.

use super::Lowering;
use super::concrete::Part;
use super::draft::Draft;
use super::statements::with_result;
use crate::{Depth, Kind, Modifiers, Role, Span};

/// They run their lambda to its end on the spot, and are how a test gets to call suspending code.
const COROUTINE_BUILDERS: [&str; 3] = ["runBlocking", "runTest", "runBlockingTest"];
/// Annotations that do not make a function a test or a fixture.
const FOR_THE_COMPILER: [&str; 8] =
    ["Suppress", "SuppressLint", "Deprecated", "OptIn", "Throws", "JvmStatic", "JvmName", "JvmOverloads"];
const IMPLICIT_PARAMETER: &str = "it";

impl Lowering<'_> {
    pub(super) fn function(&mut self, part: Part) -> Draft {
        let mut method = self.declaration(Kind::Method, part).named(self.variable(part).name);
        let is_annotated = method.children.iter().any(|it| !FOR_THE_COMPILER.contains(&self.text_at(it.name)));
        let outer_locals = self.callable_locals.len();
        method.children.extend(self.type_parameters(part));
        let returned = self.declared_type(part);
        // Nobody reads what a test or fixture returns.
        let gives_value =
            returned.as_ref().map_or(!is_annotated, |it| !matches!(self.text_at(it.name), "Unit" | "Nothing"));
        let mut method = method
            .with_all(Role::Extended, part.child("receiver_type").map(|written| self.written_type(written)))
            .with_all(Role::Parameter, self.parameters(part))
            .with_all(Role::Type, returned);
        if let Some(written) = part.child("function_body") {
            let mut body = self.function_body(written, gives_value);
            let builder = self.take_builder(&mut body);
            method.modifiers.set(Modifiers::EXPRESSION_BODY, written.has("="));
            method = method.with_all(Role::Builder, builder).with(Role::Body, body);
        }
        self.callable_locals.truncate(outer_locals);
        method
    }

    /// A variable that holds a lambda, as Java would have it.
    pub(super) fn local_function(&mut self, part: Part) -> Draft {
        let variable = Draft { span: part.span(), ..self.variable(part) };
        self.callable_locals.push(self.text_at(variable.name));
        let variable = variable.with(Role::Value, self.anonymous_function(part));
        variable.inside(Kind::Declaration, Role::None).marked(Modifiers::FINAL)
    }

    pub(super) fn anonymous_function(&mut self, part: Part) -> Draft {
        let lambda = Draft::new(Kind::Lambda, part.span()).with_all(Role::Parameter, self.parameters(part));
        lambda.with_all(Role::Body, part.child("function_body").map(|body| self.function_body(body, true)))
    }

    /// An `init` block or a secondary constructor.
    pub(super) fn constructor(&mut self, part: Part) -> Draft {
        let keyword = part.child("init").or_else(|| part.child("constructor")).unwrap_or(part);
        let constructor = self.declaration(Kind::Constructor, part).named(keyword.span());
        constructor.with_all(Role::Parameter, self.parameters(part)).with(Role::Body, self.block(part))
    }

    pub(super) fn property(&mut self, part: Part) -> Draft {
        let mut declaration = self.declaration(Kind::Declaration, part);
        let is_final = !part.inside("binding_pattern_kind").any(|keyword| keyword.symbol() == "var");
        let delegate = part.child("property_delegate").and_then(|delegate| delegate.after("by"));
        declaration.modifiers.set(Modifiers::FINAL, is_final);
        declaration.modifiers.set(Modifiers::DELEGATED, delegate.is_some());
        let mut value = part.after("=").or(delegate).map(|value| self.value(value));
        let single = part.child("variable_declaration");
        let mut variables: Vec<_> = single.into_iter().chain(components(part)).map(|it| self.variable(it)).collect();
        let Some(mut last) = variables.pop() else { return declaration };
        let written = single.and_then(|single| self.declared_type(single));
        if single.is_none() {
            // `val (a, b) = c` holds parts of `c`, not `c`.
            value = value.map(|whole| whole.inside(Kind::ArrayAccess, Role::Receiver));
        }
        last.span.end = part.span().end;
        let accessors: Vec<_> = part.children().filter_map(|accessor| self.accessor_body(accessor)).collect();
        let accessors = accessors.into_iter().map(|body| body.inside(Kind::Lambda, Role::Body));
        variables.push(last.with_all(Role::Value, value).with_all(Role::Body, accessors));
        declaration
            .with_all(Role::Extended, part.child("receiver_type").map(|extended| self.written_type(extended)))
            .with_all(Role::Type, written)
            .with_all(Role::None, variables)
    }

    /// The code of a getter or setter.
    pub(super) fn accessor_body(&mut self, accessor: Part) -> Option<Draft> {
        let body = accessor.child("function_body").filter(|_| matches!(accessor.symbol(), "getter" | "setter"))?;
        Some(self.function_body(body, true))
    }

    /// The variable that a part names, without type or value.
    pub(super) fn variable(&self, part: Part) -> Draft {
        Draft::new(Kind::Variable, part.span()).named(self.name(part.child("simple_identifier").unwrap_or(part)))
    }

    pub(super) fn typed_variable(&mut self, part: Part) -> Draft {
        let variable = self.variable(part).with_all(Role::Type, self.declared_type(part));
        if part.has("function_type") {
            self.callable_locals.push(self.text_at(variable.name));
        }
        variable
    }

    pub(super) fn lambda(&mut self, part: Part) -> Draft {
        let written =
            part.all("lambda_parameters").flat_map(|all| all.all("variable_declaration").chain(components(all)));
        let mut parameters: Vec<_> = written.map(|parameter| self.typed_variable(parameter)).collect();
        parameters.sort_by_key(|parameter| parameter.span);
        let outer_use = self.first_it.take();
        let body = with_result(self.block(part));
        let own_use = std::mem::replace(&mut self.first_it, outer_use);
        if part.has("->") {
            self.first_it = outer_use.or(own_use);
        } else {
            // It is declared nowhere, so its first use lends it the name.
            let start = Span { end: part.span().start, ..part.span() };
            parameters.extend(own_use.map(|name| Draft::new(Kind::Variable, start).named(name)));
        }
        Draft::new(Kind::Lambda, part.span()).with_all(Role::Parameter, parameters).with(Role::Body, body)
    }

    pub(super) fn name_node(&mut self, identifier: Part) -> Draft {
        let name = self.name(identifier);
        if self.text_at(name) == IMPLICIT_PARAMETER {
            self.first_it.get_or_insert(name);
        }
        Draft::new(Kind::Name, identifier.span()).named(name)
    }

    fn parameters(&mut self, function: Part) -> Vec<Draft> {
        let (mut parameters, mut modifiers, mut previous) = (Vec::<Draft>::new(), None::<Part>, "");
        for part in function.inside("function_value_parameters") {
            match part.symbol() {
                "parameter_modifiers" => modifiers = Some(part),
                "parameter" => {
                    let mut parameter = self.typed_variable(part);
                    for modifier in modifiers.take().into_iter().flat_map(Part::children) {
                        parameter.span.start = parameter.span.start.min(modifier.span().start);
                        parameter.modifiers.set(Modifiers::VARARGS, modifier.has("vararg"));
                        parameter.children.splice(..0, self.annotations(modifier));
                    }
                    parameters.push(parameter);
                }
                _ if previous == "=" => {
                    let last = parameters.pop().map(|last| Draft { span: last.span.to(part.span()), ..last });
                    parameters.extend(last.map(|last| last.with(Role::Value, self.value(part))));
                }
                _ => {}
            }
            previous = part.symbol();
        }
        parameters
    }

    fn function_body(&mut self, part: Part, gives_value: bool) -> Draft {
        let Some(value) = part.after("=") else { return self.block(part) };
        let block = Draft::new(Kind::Block, part.span());
        match (self.depth, gives_value) {
            (Depth::Outline, _) => block,
            (_, true) => block.with(Role::None, self.expression(value).inside(Kind::Return, Role::None)),
            (_, false) => with_result(block.with_all(Role::None, self.statement(value))),
        }
    }

    /// Puts the lambda's block in place of a body that only calls a coroutine builder, and returns that call.
    fn take_builder(&self, body: &mut Draft) -> Option<Draft> {
        let [Draft { kind: Kind::ExpressionStatement | Kind::Return, children, .. }] = &mut body.children[..] else {
            return None;
        };
        let is_builder =
            |call: &&mut Draft| call.kind == Kind::Call && COROUTINE_BUILDERS.contains(&self.text_at(call.name));
        let call = children.first_mut().filter(is_builder)?;
        let block = call.take(|argument| argument.kind == Kind::Lambda)?.children.pop()?;
        let call = children.pop();
        *body = block;
        call.map(|call| Draft { span: Span { end: body.span.start, ..call.span }, ..call })
    }

    /// An initial or default value, of which an outline keeps only that there is one.
    fn value(&mut self, part: Part) -> Draft {
        match self.depth {
            Depth::Full => self.expression(part),
            Depth::Outline => Draft::new(Kind::Call, part.span()),
        }
    }
}

/// The variables of each `(a, b)` in a part.
pub(super) fn components(part: Part) -> impl Iterator<Item = Part> {
    part.all("multi_variable_declaration").flat_map(|all| all.all("variable_declaration"))
}
