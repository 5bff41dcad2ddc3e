//! The ways in which a test depends on other tests.

use rustc_hash::FxHashSet;
use testsniff_syntax::{Kind, Modifiers, Node, Role};

use testsniff_model::Method;
use testsniff_model::flow::{Use, initialiser, member_of, uses};
use testsniff_model::handles::is_on_super;
use testsniff_model::library::idioms;
use testsniff_model::resolve::Call;

/// A way in which a test depends on another.
pub enum Dependency<'a> {
    Calls {
        at: Node<'a>,
        test: &'a str,
    },
    /// TestNG's `dependsOnMethods`.
    Declared {
        at: Node<'a>,
    },
    ReadsField {
        at: Node<'a>,
        field: &'a str,
        test: Node<'a>,
    },
}

pub fn dependencies<'a>(method: Method<'a>) -> Vec<Dependency<'a>> {
    let declared =
        method.test_mark().and_then(|mark| Some((mark.written, mark.defining.annotation_value("dependsOnMethods")?)));
    let declared = declared.filter(|(_, names)| names.tokens().any(|token| token != "{" && token != "}"));
    let mut found = Vec::from_iter(declared.map(|(at, _)| Dependency::Declared { at }));
    found.extend(calls_to_tests(method));
    found.extend(reads_of_other_tests_fields(method));
    found.extend(reads_of_other_tests_collections(method));
    found
}

fn calls_to_tests<'a>(method: Method<'a>) -> Vec<Dependency<'a>> {
    let extends_inherited = |call: &Call| call.name == method.name() && is_on_super(call.node);
    let is_other_test = |callee: Node<'a>| callee != method.node && method.with(callee).is_test();
    let runs_test = |call: &&Call<'a>| {
        let mut overloads = method.model.helpers_called(call).peekable();
        !call.is_constructor() && overloads.peek().is_some() && overloads.all(is_other_test) && !extends_inherited(call)
    };
    let code = method.code();
    code.calls.iter().filter(runs_test).map(|call| Dependency::Calls { at: call.node, test: call.name }).collect()
}

fn reads_of_other_tests_fields<'a>(method: Method<'a>) -> Vec<Dependency<'a>> {
    let uses = method.field_uses();
    // What it assigns itself is passed over, like what it has already read.
    let mut seen: FxHashSet<_> = uses.iter().filter(|used| used.writes).map(|used| used.variable).collect();
    // A literal is only where a counter or flag starts; an object that it starts with serves every test.
    let is_set_up =
        |field: Node| field.child(Role::Value).is_some_and(|value| matches!(value.kind(), Kind::Call | Kind::New));
    let is_shared = |field: Node| field.is(Modifiers::STATIC) && !field.is(Modifiers::FINAL) && !is_set_up(field);
    let first_uses = uses.iter().filter(|used| is_shared(used.variable) && seen.insert(used.variable));
    let dependencies = first_uses.filter_map(|used| {
        let test = test_that_sets(method, used.variable)?;
        Some(Dependency::ReadsField { at: used.at, field: used.variable.name(), test })
    });
    dependencies.collect()
}

/// The first of the tests that assign a field, if nothing else does.
fn test_that_sets<'a>(method: Method<'a>, field: Node<'a>) -> Option<Node<'a>> {
    let writers = method.writers_of(field);
    // A test that runs a sample class has made the sample's tests run.
    let is_sample = |class: Node<'a>| class != method.class().node && method.model.is_named_as_sample(class);
    writers.first_test.filter(|test| writers.others.is_empty() && !test.parent().is_some_and(is_sample))
}

fn reads_of_other_tests_collections<'a>(test: Method<'a>) -> Vec<Dependency<'a>> {
    let starts_empty = |field: Node| {
        let is_empty = |value: Node| value.kind() == Kind::New && value.children().count() == 1;
        field.is(Modifiers::STATIC)
            && field.parent().and_then(Node::parent) == Some(test.class().node)
            && initialiser(field).is_some_and(is_empty)
    };
    let (uses, mut seen) = (test.field_uses(), FxHashSet::default());
    let needs_content = |used: &&Use| used.call().is_some_and(|call| idioms::NEEDS_CONTENT.has(call.name()));
    let reads =
        uses.iter().filter(needs_content).filter(|used| starts_empty(used.variable) && seen.insert(used.variable));
    let dependency = |used: &Use<'a>| {
        Some(Dependency::ReadsField {
            at: used.at,
            field: used.variable.name(),
            test: test_that_fills(test, used.variable)?,
        })
    };
    reads.filter_map(dependency).collect()
}

/// The first of the tests that fill a collection, if this one does not, and only tests use it.
fn test_that_fills<'a>(test: Method<'a>, field: Node<'a>) -> Option<Node<'a>> {
    let mut first = None;
    for used in uses(test.model, field).iter() {
        let user = member_of(used.at);
        let fills = idioms::FILLS.has(used.call()?.name());
        if user.kind() != Kind::Method || !test.with(user).is_test() || fills && user == test.node {
            return None;
        }
        first = first.or(fills.then_some(user));
    }
    first
}
