//! Which of the fields that a fixture assigns a test needs.

use rustc_hash::{FxHashMap, FxHashSet};
use testsniff_model::discovery::{own_set_ups, set_ups};
use testsniff_syntax::{Kind, Modifiers, Node, Role};

use testsniff_model::flow::frame_of;
use testsniff_model::resolve::counterpart_in;
use testsniff_model::{Class, Method};

/// The fields that a class's own fixtures assign, and how all its fixtures tie variables together.
#[derive(Default)]
pub(super) struct Wiring<'a> {
    assigned: Vec<Node<'a>>,
    /// Whoever needs the key also needs the values. A statement stands between the variables that it ties.
    needs: FxHashMap<Node<'a>, Vec<Node<'a>>>,
}

/// The names of the fields that its class's fixtures assign and that it does not use.
pub fn unused_fixture_fields<'a>(method: Method<'a>, wiring: &Wiring<'a>) -> Vec<&'a str> {
    if wiring.assigned.is_empty() {
        return Vec::new();
    }
    let mut used = method.fields_with_helpers();
    let mut unused = left_unused(method, wiring, used.clone());
    // This looks into other files, so it waits until there is something to report.
    if !unused.is_empty() && method.class().is_abstract() {
        used.extend(implementations_called(method).into_iter().flat_map(Method::fields_with_helpers));
        unused = left_unused(method, wiring, used);
    }
    unused
}

fn left_unused<'a>(method: Method<'a>, wiring: &Wiring<'a>, mut pending: Vec<Node<'a>>) -> Vec<&'a str> {
    let mut needed = FxHashSet::default();
    while let Some(node) = pending.pop() {
        if needed.insert(node) {
            pending.extend(wiring.needs.get(&node).into_iter().flatten());
            // A field's own value may hold code that uses others, such as a listener.
            if node.is_field() && node.child(Role::Value).is_some() {
                pending.extend(method.with(node).fields_with_helpers());
            }
        }
    }
    wiring.assigned.iter().filter(|field| !needed.contains(field)).map(|field| field.name()).collect()
}

/// The subclasses' versions of the abstract methods of its class that it calls.
fn implementations_called<'a>(method: Method<'a>) -> Vec<Method<'a>> {
    let class = method.class();
    let mut implementations = Vec::new();
    method.find_with_helpers(|helper| {
        if helper.node.parent() == Some(class.node) && helper.is_abstract() {
            let subclasses = class.subclasses().into_iter();
            implementations.extend(subclasses.filter_map(|subclass| counterpart_in(subclass.node, helper.node)));
        }
        None::<()>
    });
    implementations.into_iter().map(|node| method.with(node)).collect()
}

/// The local variables and fields that a part of it uses, itself or through helpers. Constants tie nothing.
fn variables_in<'a>(method: Method<'a>, part: Node<'a>, class: Class<'a>) -> Vec<Node<'a>> {
    let code = method.code();
    let named = part.subtree().filter_map(|node| method.model.variable_of(node, &code));
    let mut variables: Vec<_> = named.collect();
    for helper in code.calls_in(part).flat_map(|call| method.model.helpers_called(call)) {
        let overriding = counterpart_in(class.node, helper).filter(|&own| own != helper && own != method.node);
        // A fixture that another one calls is read statement by statement.
        let run = std::iter::once(helper).chain(overriding).filter(|run| !set_ups(class).contains(run));
        variables.extend(run.flat_map(|run| method.with(run).fields_with_helpers()));
    }
    let is_constant = |value: Node| value.kind().is_literal() && value.kind() != Kind::Null;
    // A helper class's instance field is a different one in each object.
    let is_shared = |variable: &Node<'a>| {
        let is_own =
            |owner: Node<'a>| class.with_outer_instances().flat_map(Class::hierarchy).any(|own| own.node == owner);
        !variable.is_field() || variable.is(Modifiers::STATIC) || variable.enclosing_class().is_some_and(is_own)
    };
    variables.retain(|variable| !variable.child(Role::Value).is_some_and(is_constant) && is_shared(variable));
    variables
}

/// Whether a field is inherited, and an inherited fixture reads it and never assigns it.
fn is_setting_for_base<'a>(class: Class<'a>, field: Node<'a>) -> bool {
    if field.enclosing_class() == Some(class.node) {
        return false;
    }
    let (mut is_read, mut is_written) = (false, false);
    for fixture in class.hierarchy().skip(1).flat_map(own_set_ups) {
        fixture.find_with_helpers(|method| {
            for used in method.field_uses().iter().filter(|used| used.variable == field) {
                is_read |= used.reads;
                is_written |= used.writes;
            }
            None::<()>
        });
    }
    is_read && !is_written
}

pub fn wiring<'a>(class: Class<'a>) -> Wiring<'a> {
    let mut wiring = Wiring::default();
    own_set_ups(class).for_each(|fixture| wiring.add_assigned(fixture));
    let mut seen = FxHashSet::default();
    wiring.assigned.retain(|&field| seen.insert(field) && !is_setting_for_base(class, field));
    if !wiring.assigned.is_empty() {
        for &node in set_ups(class).iter() {
            wiring.add_ties(Method { model: class.model, node }, class);
        }
    }
    wiring
}

impl<'a> Wiring<'a> {
    fn add_assigned(&mut self, fixture: Method<'a>) {
        // `other.field = x` sets up another object, not the test's class.
        let is_own = |owner: Node| owner.kind() == Kind::This || owner.name() == fixture.class().name();
        // What a callback assigns is assigned when a test triggers it.
        let is_in_callback = |at: Node<'a>| frame_of(at) != Some(fixture.node);
        for used in fixture.field_uses().iter().filter(|used| used.writes && !used.reads) {
            if used.at.receiver().is_none_or(is_own) && !is_in_callback(used.at) {
                self.assigned.push(used.variable);
            }
        }
    }

    /// A call ties all that it names together; an assignment only its left side to its right.
    fn add_ties(&mut self, fixture: Method<'a>, class: Class<'a>) {
        let variables_in = |part: Option<Node<'a>>| part.map_or(Vec::new(), |part| variables_in(fixture, part, class));
        for statement in fixture.body_nodes() {
            let (source, targets) = match statement.kind() {
                Kind::Variable | Kind::ForEach => (statement.child(Role::Value), vec![statement]),
                Kind::Assignment => (statement.child(Role::Right), variables_in(statement.child(Role::Left))),
                Kind::ExpressionStatement => {
                    let call = statement.children().find(|call| matches!(call.kind(), Kind::Call | Kind::New));
                    (call, variables_in(call))
                }
                _ => continue,
            };
            let Some(source) = source else { continue };
            targets.into_iter().for_each(|target| self.needs.entry(target).or_default().push(source));
            self.needs.entry(source).or_default().extend(variables_in(Some(source)));
        }
    }
}
