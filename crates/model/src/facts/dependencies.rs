use testsniff_syntax::{Modifiers, Node};

use super::Method;
use super::method::is_on_super;
use crate::FileId;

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
        let code = self.code();
        let calls = code
            .calls
            .iter()
            .filter(|call| call.callee.method.is_some_and(|method| self.resolver.supplies_helpers(FileId::of(method))));
        let calls = calls.filter(|call| call.name != "new" && !(call.name == self.name() && is_on_super(call.node)));
        calls
            .filter(|call| {
                self.resolver.helpers_called(call).all(|callee| callee != self.node && self.with(callee).is_test())
            })
            .map(|call| Dependency::Calls { at: call.node, test: call.name })
            .collect()
    }

    fn reads_of_other_tests_fields(self) -> Vec<Dependency<'a>> {
        let mut seen = Vec::new();
        let mut found = Vec::new();
        for used in
            self.field_uses().iter().filter(|used| used.field.is(Modifiers::STATIC) && !used.field.is(Modifiers::FINAL))
        {
            if seen.contains(&used.field) {
                continue;
            }
            seen.push(used.field);
            let writes = self.writes_to(used.field);
            if let Some(first) = writes.first()
                && writes.iter().all(|write| write.by != self.node && self.with(write.by).is_test())
            {
                found.push(Dependency::ReadsField { at: used.at, field: used.field.name(), test: first.by.name() });
            }
        }
        found
    }
}
