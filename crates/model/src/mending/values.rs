//! The exact type of a simple expression, and what evaluating it can do.

use testsniff_syntax::{Kind, Modifiers, Node, Role};

use super::operations::{Effect, Sort, Value, operation, unless};
use crate::Method;
use crate::library::spelling::{plain_result, returns_element, string_reader};
use crate::resolve::{Call, ClassRef, Code, methods_in};

/// How many `var`s and calls of a chain a type is followed through.
const MAX_STEPS: usize = 6;

impl<'a> Method<'a> {
    /// Whether it is a `String` whose evaluation does nothing.
    pub fn is_inert_text(self, expression: Node<'a>) -> bool {
        matches!(self.value_of(expression), Value { sort: Sort::Text, effect: Effect::Nothing })
    }

    pub fn is_boolean(self, expression: Node<'a>) -> bool {
        matches!(self.value_of(expression).sort, Sort::BOOLEAN | Sort::Boxed("Boolean"))
    }

    pub(super) fn value_of(self, expression: Node<'a>) -> Value<'a> {
        self.value_within(expression, &self.code(), MAX_STEPS)
    }

    /// Works from the leaves up, since a concatenation can be too deep for recursion.
    fn value_within(self, expression: Node<'a>, code: &Code<'a>, steps: usize) -> Value<'a> {
        let mut values = vec![Value { sort: Sort::Other, effect: Effect::Anything }; expression.subtree().len()];
        for node in expression.subtree().rev() {
            let value = |part: Node| values[part.index() - expression.index()];
            let parts: Vec<_> = node.children().filter(|part| part.kind() != Kind::Type).map(value).collect();
            let (sort, effect) = match node.kind() {
                Kind::Name | Kind::FieldAccess => self.read(node, &parts, code, steps),
                Kind::Call => self.call(node, &parts, code, steps),
                Kind::Cast => {
                    let sort = node.declared_type().map_or(Sort::Other, |written| self.sort_written(written));
                    (sort, unless(sort.is_primitive() && parts.iter().all(|part| part.sort.is_primitive())))
                }
                _ => operation(node, &parts),
            };
            let effect = parts.iter().fold(effect, |most, part| most.max(part.effect));
            values[node.index() - expression.index()] = Value { sort, effect };
        }
        values[0]
    }

    fn read(self, name: Node<'a>, parts: &[Value<'a>], code: &Code<'a>, steps: usize) -> (Sort<'a>, Effect) {
        let Some(variable) = self.model.variable_of(name, code) else {
            let is_length = name.name() == "length" && parts.iter().any(|part| matches!(part.sort, Sort::Array(_)));
            return (if is_length { Sort::Primitive("int") } else { Sort::Other }, Effect::Repeatable);
        };
        let after_name = name_suffix(variable);
        let sort = match variable.declared_type() {
            _ if variable.is(Modifiers::VARARGS) || after_name.starts_with('[') => Sort::Array(""),
            Some(written) if written.name() != "var" => self.sort_written(written),
            Some(_) if variable.kind() == Kind::Variable && steps > 0 => {
                variable.child(Role::Value).map_or(Sort::Other, |value| self.value_within(value, code, steps / 2).sort)
            }
            _ => Sort::Other,
        };
        let is_own = || name.receiver().is_none_or(|owner| owner.kind() == Kind::This) && self.is_own_field(variable);
        match variable.is(Modifiers::VOLATILE) {
            true => (sort, Effect::Anything),
            false => (sort, unless(name.local_variable().is_some() || is_own())),
        }
    }

    /// Whether the field's class has been initialised by the time this method runs.
    fn is_own_field(self, field: Node<'a>) -> bool {
        let mut classes = self.class().with_outer_instances().flat_map(|class| class.hierarchy());
        classes.any(|class| class.node.kind() == Kind::Class && Some(class.node) == field.enclosing_class())
    }

    fn call(self, call: Node<'a>, parts: &[Value<'a>], code: &Code<'a>, steps: usize) -> (Sort<'a>, Effect) {
        let is_on_text = call.receiver().is_some() && parts.first().is_some_and(|part| part.sort == Sort::Text);
        if let Some(result) = string_reader(call.name()).filter(|_| is_on_text) {
            let takes_objects = parts.iter().any(|part| !part.sort.is_plain());
            return (Sort::named(result), if takes_objects { Effect::Converts } else { Effect::Repeatable });
        }
        let owner = self.owner_called(call, code, steps);
        let known = || match owner.outside_name() {
            name if returns_element(name, call.name()) => self.element_type(call.receiver()?, code),
            name => plain_result(name, call.name(), call.arguments().count()),
        };
        let declared = self.type_returned(call, owner).map(|written| self.sort_written(written));
        (declared.or_else(|| known().map(Sort::named)).unwrap_or(Sort::Other), Effect::Anything)
    }

    /// The last type argument of a variable's type, if it is one name: `Integer` for a `Map<String, Integer>`.
    fn element_type(self, container: Node<'a>, code: &Code<'a>) -> Option<&'a str> {
        let written = self.model.variable_of(container, code)?.declared_type()?;
        written.text().strip_suffix('>')?.rsplit(['<', ',']).next().map(str::trim)
    }

    /// The methods or constructors of the project that a call may mean, in test or production code.
    pub(super) fn declarations_called(self, call: &Call<'a>, code: &Code<'a>) -> Vec<Node<'a>> {
        let owner = self.owner_called(call.node, code, MAX_STEPS);
        let name = if call.name == "new" { owner.name } else { call.name };
        let classes = self.model.open(owner).map_or(Vec::new(), |class| self.model.hierarchy(class));
        classes.into_iter().flat_map(|class| methods_in(class, name, call.argument_count())).collect()
    }

    /// Unlike the rules, this looks into any production class that a chain passes through.
    fn owner_called(self, call: Node<'a>, code: &Code<'a>, steps: usize) -> ClassRef<'a> {
        let owner = code.call_at(call).map_or(ClassRef::UNKNOWN, |call| call.callee.owner);
        let previous = call.receiver().filter(|it| it.kind() == Kind::Call && owner.name.is_empty() && steps > 0);
        let written = previous.and_then(|it| self.type_returned(it, self.owner_called(it, code, steps - 1)));
        written.map_or(owner, |written| self.model.written_type(written))
    }

    /// The return type of a method of the project, if all the overloads that may be meant agree on it.
    fn type_returned(self, call: Node<'a>, owner: ClassRef<'a>) -> Option<Node<'a>> {
        let arguments = Some(call.arguments().count());
        let class = self.model.open(owner)?;
        let components = class.parameters().filter(|component| component.name() == call.name() && arguments == Some(0));
        let methods = self.model.hierarchy(class).into_iter().flat_map(|it| methods_in(it, call.name(), arguments));
        let mut types =
            methods.chain(components.filter(|it| !it.is(Modifiers::VARARGS))).filter_map(Node::declared_type);
        let first = types.next()?;
        types.all(|other| other.reads_like(first)).then_some(first)
    }

    fn sort_written(self, written: Node<'a>) -> Sort<'a> {
        match Sort::named(written.name()) {
            _ if written.text().ends_with(']') => Sort::Array(written.text().strip_suffix("[]").unwrap_or_default()),
            Sort::Text | Sort::Boxed(_) if self.model.written_type(written).file().is_some() => Sort::Other,
            sort => sort,
        }
    }
}

/// What follows a variable's name, where C-style brackets stand.
fn name_suffix(variable: Node<'_>) -> &str {
    variable.file().text()[variable.name_span().end as usize..].trim_start()
}
