//! The ways in which a test rests on other tests.

use rustc_hash::FxHashSet;
use testsniff_syntax::{Kind, Modifiers, Node, Role};

use super::Method;
use super::method::is_on_super;
use crate::resolve::Call;

/// A way in which a test rests on another.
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
        test: &'a str,
    },
}

impl<'a> Method<'a> {
    pub fn dependencies(self) -> Vec<Dependency<'a>> {
        let declared =
            self.test_mark().and_then(|mark| Some((mark.written, mark.defining.annotation_value("dependsOnMethods")?)));
        let declared = declared.filter(|(_, names)| names.tokens().any(|token| token != "{" && token != "}"));
        let mut found = Vec::from_iter(declared.map(|(at, _)| Dependency::Declared { at }));
        found.extend(self.calls_to_tests());
        found.extend(self.reads_of_other_tests_fields());
        found
    }

    fn calls_to_tests(self) -> Vec<Dependency<'a>> {
        let extends_inherited = |call: &Call| call.name == self.name() && is_on_super(call.node);
        let is_other_test = |callee: Node<'a>| callee != self.node && self.with(callee).is_test();
        let runs_test = |call: &&Call<'a>| {
            let mut overloads = self.resolver.helpers_called(call).peekable();
            call.name != "new" && overloads.peek().is_some() && overloads.all(is_other_test) && !extends_inherited(call)
        };
        let code = self.code();
        code.calls.iter().filter(runs_test).map(|call| Dependency::Calls { at: call.node, test: call.name }).collect()
    }

    fn reads_of_other_tests_fields(self) -> Vec<Dependency<'a>> {
        let uses = self.field_uses();
        // What it assigns itself is passed over, like what it has already read.
        let mut seen: FxHashSet<_> = uses.iter().filter(|used| used.writes).map(|used| used.field).collect();
        // A literal is only where a counter or flag starts; an object that it starts with serves every test.
        let is_set_up =
            |field: Node| field.child(Role::Value).is_some_and(|value| matches!(value.kind(), Kind::Call | Kind::New));
        let is_shared = |field: Node| field.is(Modifiers::STATIC) && !field.is(Modifiers::FINAL) && !is_set_up(field);
        let first_uses = uses.iter().filter(|used| is_shared(used.field) && seen.insert(used.field));
        let dependencies = first_uses.filter_map(|used| {
            let test = self.test_that_sets(used.field)?.name();
            Some(Dependency::ReadsField { at: used.at, field: used.field.name(), test })
        });
        dependencies.collect()
    }

    /// The first of the tests that assign a field, if nothing else does.
    fn test_that_sets(self, field: Node<'a>) -> Option<Node<'a>> {
        let writers = self.writers_of(field);
        // A test that runs a sample class has made the sample's tests run.
        let is_sample = |class: Node<'a>| class != self.class().node && self.resolver.is_named_as_sample(class);
        writers.first_test.filter(|test| writers.others.is_empty() && !test.parent().is_some_and(is_sample))
    }
}
