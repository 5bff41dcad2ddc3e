//! Which fields a method reads and writes, and which of a fixture's fields a test needs.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use testsniff_syntax::{Kind, Node, Role};

use super::{Class, Method};
use crate::library::Phase;

#[derive(Clone, Copy)]
pub(super) struct FieldUse<'a> {
    pub field: Node<'a>,
    pub at: Node<'a>,
    pub reads: bool,
    pub writes: bool,
}

#[derive(Clone, Copy)]
pub(super) struct FieldWrite<'a> {
    /// The method, constructor or initialiser block that writes.
    pub by: Node<'a>,
    pub value: Option<Node<'a>>,
}

/// The fields that a class's own fixtures assign, and how those fixtures tie variables together.
#[derive(Default)]
pub(super) struct Wiring<'a> {
    assigned: Vec<Node<'a>>,
    /// Whoever uses the key also uses the values.
    needs: FxHashMap<Node<'a>, Vec<Node<'a>>>,
}

impl<'a> Method<'a> {
    /// The names of the fields that its class's fixtures assign and that it does not use.
    pub fn unused_fixture_fields(self) -> Vec<&'a str> {
        let wiring = self.class().wiring();
        if wiring.assigned.is_empty() {
            return Vec::new();
        }
        let mut pending = Vec::new();
        self.find_with_helpers(|method| {
            pending.extend(method.field_uses().iter().map(|used| used.field));
            None::<()>
        });
        let mut used = FxHashSet::default();
        while let Some(variable) = pending.pop() {
            if used.insert(variable) {
                pending.extend(wiring.needs.get(&variable).into_iter().flatten());
                // A field's own value may hold code that uses others, such as a listener.
                if variable.is_field() && variable.child(Role::Value).is_some() {
                    pending.extend(self.with(variable).field_uses().iter().map(|used| used.field));
                }
            }
        }
        wiring.assigned.iter().filter(|field| !used.contains(field)).map(|field| field.name()).collect()
    }

    pub(super) fn field_uses(self) -> Rc<[FieldUse<'a>]> {
        self.resolver.facts.field_uses.get(self.node, || {
            let code = self.code();
            // Of `a.b.c` only the start can be a field of the test's classes.
            let is_short = |node: &Node| match node.kind() {
                Kind::Name => node.local_variable().is_none(),
                Kind::FieldAccess => node.receiver().is_some_and(|receiver| receiver.subtree().len() <= 3),
                _ => false,
            };
            let uses = self.node.subtree().filter(is_short).filter_map(|at| {
                let field = self.resolver.variable_of(at, &code).filter(|variable| variable.is_field())?;
                let parent = at.parent()?;
                let is_assigned = parent.kind() == Kind::Assignment && at.role() == Role::Left;
                Some(FieldUse {
                    field,
                    at,
                    reads: !is_assigned || parent.name() != "=",
                    writes: is_assigned || parent.kind() == Kind::Update,
                })
            });
            uses.collect()
        })
    }

    /// The assignments to a field in the file that declares it and in this method's file.
    pub(super) fn writes_to(self, field: Node<'a>) -> Vec<FieldWrite<'a>> {
        let mut roots = vec![field.root(), self.node.root()];
        roots.dedup();
        roots.into_iter().flat_map(|root| self.field_writes_in(root).get(&field).cloned().unwrap_or_default()).collect()
    }

    fn field_writes_in(self, root: Node<'a>) -> Rc<FxHashMap<Node<'a>, Vec<FieldWrite<'a>>>> {
        self.resolver.facts.field_writes.get(root, || {
            let mut writes: FxHashMap<_, Vec<_>> = FxHashMap::default();
            let members = root.member_classes().into_iter().flat_map(Node::children);
            let may_write = |member: &Node| {
                !member.kind().is_class()
                    && member.subtree().any(|node| matches!(node.kind(), Kind::Assignment | Kind::Update))
            };
            for by in members.filter(may_write) {
                for used in self.with(by).field_uses().iter().filter(|used| used.writes) {
                    let value = used.at.parent().and_then(|assignment| assignment.child(Role::Right));
                    writes.entry(used.field).or_default().push(FieldWrite { by, value });
                }
            }
            Rc::new(writes)
        })
    }
}

impl<'a> Class<'a> {
    /// The fixtures that run before its tests, inherited and enclosing ones included.
    pub(super) fn set_ups(self) -> Rc<[Node<'a>]> {
        self.resolver.facts.set_ups.get(self.node, || {
            let classes = self.with_outer_instances().flat_map(Self::hierarchy);
            classes.flat_map(Self::own_set_ups).map(Method::node).collect()
        })
    }

    fn own_set_ups(self) -> impl Iterator<Item = Method<'a>> {
        self.methods().filter(|method| method.phase().is_some_and(Phase::is_set_up))
    }

    fn wiring(self) -> Rc<Wiring<'a>> {
        self.resolver.facts.fixture_wirings.get(self.node, || {
            let mut wiring = Wiring::default();
            for fixture in self.own_set_ups() {
                wiring.add(fixture);
            }
            Rc::new(wiring)
        })
    }
}

impl<'a> Wiring<'a> {
    fn add(&mut self, fixture: Method<'a>) {
        let uses = fixture.field_uses();
        // `other.field = x` sets up another object, not the test's class.
        let is_own = |at: Node| {
            at.receiver()
                .is_none_or(|receiver| receiver.kind() == Kind::This || receiver.name() == fixture.class().name())
        };
        for used in uses.iter().filter(|used| used.writes && !used.reads && is_own(used.at)) {
            if !self.assigned.contains(&used.field) && !fixture.node.contains(used.field) {
                self.assigned.push(used.field);
            }
        }
        for statement in fixture.body_nodes() {
            let (target, source) = match statement.kind() {
                Kind::Variable => (Some(statement), statement.child(Role::Value)),
                Kind::Assignment => (statement.child(Role::Left), statement.child(Role::Right)),
                Kind::ExpressionStatement => {
                    (None, statement.children().find(|call| matches!(call.kind(), Kind::Call | Kind::New)))
                }
                _ => continue,
            };
            let Some(source) = source else { continue };
            let sources = variables_in(fixture, source);
            // A call ties all that it names together; an assignment only its left side to its right.
            let targets = match target {
                Some(variable) if variable.kind() == Kind::Variable => vec![variable],
                Some(left) => variables_in(fixture, left),
                None => sources.clone(),
            };
            for target in targets {
                self.needs.entry(target).or_default().extend(&sources);
            }
        }
    }
}

/// The local variables and fields that a part of a method uses, itself or through helpers. Constants tie nothing.
fn variables_in<'a>(method: Method<'a>, part: Node<'a>) -> Vec<Node<'a>> {
    let mut variables: Vec<_> = part.subtree().filter_map(Node::local_variable).collect();
    variables.extend(method.field_uses().iter().filter(|used| part.contains(used.at)).map(|used| used.field));
    for call in method.code().calls_in(part) {
        for helper in method.resolver.helpers_called(call) {
            method.with(helper).find_with_helpers(|inner| {
                variables.extend(inner.field_uses().iter().map(|used| used.field));
                None::<()>
            });
        }
    }
    variables.retain(|variable| {
        !variable.child(Role::Value).is_some_and(|value| value.kind().is_literal() && value.kind() != Kind::Null)
    });
    variables
}
