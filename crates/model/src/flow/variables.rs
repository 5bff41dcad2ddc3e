//! Who reads and writes a variable, and whether its object escapes.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use testsniff_syntax::{Kind, Modifiers, Node, Role};

use super::member_of;
use crate::Model;

/// One place that names a local variable, parameter or field.
#[derive(Clone, Copy)]
pub struct Use<'a> {
    pub variable: Node<'a>,
    pub at: Node<'a>,
    pub reads: bool,
    pub writes: bool,
}

impl<'a> Use<'a> {
    pub(super) fn new(variable: Node<'a>, at: Node<'a>) -> Self {
        let user = at.parent().unwrap_or(at);
        let is_assigned = user.kind() == Kind::Assignment && at.role() == Role::Left;
        Self {
            variable,
            at,
            reads: !is_assigned || user.name() != "=",
            writes: is_assigned || user.kind() == Kind::Update,
        }
    }

    /// The right side, where it is the left side of an assignment.
    pub fn assigned_value(&self) -> Option<Node<'a>> {
        self.at.parent().filter(|_| self.writes)?.child(Role::Right)
    }

    /// The call or method reference that it is the receiver of.
    pub fn call(&self) -> Option<Node<'a>> {
        let is_call = |user: &Node| matches!(user.kind(), Kind::Call | Kind::MethodReference);
        self.at.parent().filter(|user| self.at.role() == Role::Receiver && is_call(user))
    }

    /// Whether other code gets hold of the object here: it is passed, stored or returned.
    pub fn escapes(&self) -> bool {
        let mut outwards = std::iter::once(self.at).chain(self.at.ancestors());
        let passes_through = |value: &Node| value.parent().is_some_and(|user| user.kind() == Kind::Cast);
        let value = outwards.find(|value| !passes_through(value)).unwrap_or(self.at);
        let only_looks = |user: Node| {
            matches!(user.kind(), Kind::Binary | Kind::Unary | Kind::InstanceOf | Kind::ForEach | Kind::Synchronized)
        };
        !self.writes
            && !matches!(value.role(), Role::Receiver | Role::Condition)
            && !value.parent().is_some_and(only_looks)
    }
}

pub(crate) type UsesByVariable<'a> = FxHashMap<Node<'a>, Rc<[Use<'a>]>>;
pub(crate) type NodesByName<'a> = FxHashMap<&'a str, Vec<Node<'a>>>;

/// In source order. For a field, those in its own file and in the file under analysis: see [`has_all_uses_in_view`].
pub fn uses<'a>(model: &Model<'a>, variable: Node<'a>) -> Rc<[Use<'a>]> {
    if variable.is_field() {
        return model.cache.uses_of_fields.get(variable, || uses_of_field(model, variable));
    }
    let member = member_of(variable);
    let by_variable = model.cache.uses_of_locals.get(member, || {
        let mut all: Vec<_> = member.subtree().filter_map(|at| Some(Use::new(at.local_variable()?, at))).collect();
        all.sort_by_key(|used| used.variable.index());
        let runs = all.chunk_by(|one, next| one.variable == next.variable);
        Rc::new(runs.map(|run| (run[0].variable, run.into())).collect())
    });
    by_variable.get(&variable).cloned().unwrap_or_default()
}

/// Whether no other file, and no injection, can use the variable.
pub fn has_all_uses_in_view(variable: Node) -> bool {
    let is_hidden = || variable.is(Modifiers::PRIVATE) || variable.enclosing_callable().is_some();
    !variable.is_field() || is_hidden() && variable.annotations().next().is_none()
}

/// Its initialiser, then all that is assigned to it.
pub fn values<'a>(model: &Model<'a>, variable: Node<'a>) -> Vec<Node<'a>> {
    let uses = uses(model, variable);
    initialiser(variable).into_iter().chain(uses.iter().filter_map(Use::assigned_value)).collect()
}

pub fn initialiser(variable: Node) -> Option<Node> {
    variable.child(Role::Value).filter(|_| variable.kind() == Kind::Variable)
}

pub fn is_reassigned<'a>(model: &Model<'a>, variable: Node<'a>) -> bool {
    uses(model, variable).iter().any(|used| used.writes)
}

pub fn is_read<'a>(model: &Model<'a>, variable: Node<'a>) -> bool {
    uses(model, variable).iter().any(|used| used.reads)
}

/// Whether code that does not name the variable may get hold of its object.
pub fn escapes<'a>(model: &Model<'a>, variable: Node<'a>) -> bool {
    !has_all_uses_in_view(variable) || uses(model, variable).iter().any(Use::escapes)
}

/// The variable that an expression names, wherever it stands.
pub fn variable_named<'a>(model: &Model<'a>, expression: Node<'a>) -> Option<Node<'a>> {
    match expression.kind() {
        Kind::Name | Kind::FieldAccess => {
            expression.local_variable().or_else(|| model.variable_of(expression, &model.code(member_of(expression))))
        }
        _ => None,
    }
}

fn uses_of_field<'a>(model: &Model<'a>, field: Node<'a>) -> Rc<[Use<'a>]> {
    let subject = model.root(model.subject.file).ok().filter(|&root| root != field.root());
    let mut found = Vec::new();
    for root in std::iter::once(field.root()).chain(subject) {
        let by_name = model.cache.free_names.get(root, || free_names(root));
        let namesakes = by_name.get(field.name()).into_iter().flatten().copied();
        found.extend(namesakes.filter(|&at| variable_named(model, at) == Some(field)).map(|at| Use::new(field, at)));
    }
    found.into()
}

/// What may name a field.
fn free_names(root: Node) -> Rc<NodesByName> {
    let mut by_name = NodesByName::default();
    for node in root.subtree().filter(|node| matches!(node.kind(), Kind::Name | Kind::FieldAccess)) {
        if node.local_variable().is_none_or(Node::is_field) {
            by_name.entry(node.name()).or_default().push(node);
        }
    }
    Rc::new(by_name)
}
