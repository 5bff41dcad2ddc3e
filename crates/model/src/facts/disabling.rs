use testsniff_syntax::{Kind, Node};

use super::{Class, Method};
use crate::library::{Framework, Marker, Meaning};
use crate::resolve::{Call, Lineage};

/// What switches a test off for good.
pub enum Disabling<'a> {
    /// An annotation on the test.
    Annotation(Node<'a>),
    /// An annotation on its class, or on a class around that.
    Class(Class<'a>),
    Assumption(Node<'a>),
}

impl<'a> Method<'a> {
    pub fn disabling(self) -> Option<Disabling<'a>> {
        let class = self.class();
        let framework = self.framework();
        let runs_as_junit3 = || self.resolver.lineage(class.node) == Lineage::TestCase && !class.has(Marker::Runner);
        // One framework's annotation means nothing to another.
        let disabled_mark = |node: Node<'a>| {
            let mark = self.resolver.mark(node, Marker::Disabled)?;
            let is_foreign = match (mark.framework, framework) {
                (Some(Framework::JUnit4), Some(Framework::JUnit3 | Framework::JUnit4)) => runs_as_junit3(),
                (Some(Framework::Jupiter), Some(Framework::JUnit3 | Framework::JUnit4))
                | (Some(Framework::JUnit4), Some(Framework::Jupiter)) => true,
                _ => false,
            };
            (!is_foreign).then_some(mark.written)
        };
        let not_enabled = |node: Node<'a>| {
            let mark = self.resolver.mark(node, Marker::Test)?;
            mark.defining.annotation_value("enabled").filter(|value| value.kind() == Kind::False).map(|_| mark.written)
        };
        let by_class = || {
            let by_testng = self.test_mark().is_none() && not_enabled(class.node).is_some();
            let disabled = class.with_enclosing().find(|outer| disabled_mark(outer.node).is_some());
            disabled.or(by_testng.then_some(class)).map(Disabling::Class)
        };
        let by_assumption = || {
            let code = self.code();
            let mut statements = self.node.body()?.children_of_kind(Kind::ExpressionStatement).flat_map(Node::children);
            statements.find(|&call| code.call_at(call).is_some_and(is_false_assumption)).map(Disabling::Assumption)
        };
        disabled_mark(self.node)
            .or_else(|| not_enabled(self.node))
            .map(Disabling::Annotation)
            .or_else(by_class)
            .or_else(by_assumption)
    }
}

fn is_false_assumption(call: &Call) -> bool {
    let has = |literal: Kind| call.node.arguments().any(|argument| argument.kind() == literal);
    matches!(call.callee.meaning, Some(Meaning::Assumption))
        && match call.name {
            "assumeTrue" => has(Kind::False),
            "assumeFalse" => has(Kind::True),
            name => name == "abort",
        }
}
