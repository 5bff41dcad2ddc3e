use testsniff_syntax::{Kind, Node};

use crate::flow::chain_end;
use crate::library::{Framework, Marker, Meaning};
use crate::resolve::{Call, Mark, SearchScope};
use crate::{Class, Method};

/// What switches a test off for good.
pub enum Disabling<'a> {
    /// An annotation on the test.
    Annotation(Node<'a>),
    /// An annotation on its class, or on a class around that.
    Class(Class<'a>),
    Assumption(Node<'a>),
}

pub fn disabling<'a>(method: Method<'a>) -> Option<Disabling<'a>> {
    let own = disabled_mark(method, method.node).or_else(|| method.mark(Marker::Test).filter(Mark::is_not_enabled));
    own.map(|mark| Disabling::Annotation(mark.written))
        .or_else(|| disabled_class(method).map(Disabling::Class))
        .or_else(|| false_assumption(method).map(Disabling::Assumption))
}

/// The annotation that disables a declaration, if this test's framework reads it.
fn disabled_mark<'a>(method: Method<'a>, declaration: Node<'a>) -> Option<Mark<'a>> {
    let is_read = |mark: &Mark| match (mark.framework, method.framework()) {
        (Some(Framework::JUnit4), Some(Framework::JUnit3 | Framework::JUnit4) | None) => {
            !method.class().is_plain_test_case()
        }
        (Some(own), Some(running)) => own == running,
        _ => true,
    };
    method.model.marks(declaration).iter().copied().filter(|mark| mark.marker == Marker::Disabled).find(is_read)
}

fn disabled_class<'a>(method: Method<'a>) -> Option<Class<'a>> {
    let class = method.class();
    // A TestNG method without its own `@Test` takes the values of the nearest class that has one.
    let by_testng = || {
        let marked = |node| Some((node, method.model.mark(node, Marker::Test)?));
        let (node, mark) = method.model.find_in_hierarchy(class.node, SearchScope::TestCode, marked)?;
        mark.is_not_enabled().then(|| class.with(node))
    };
    let by_annotation = class.with_enclosing().find(|outer| disabled_mark(method, outer.node).is_some());
    by_annotation.or_else(|| (class.profile().is_testng_class && method.test_mark().is_none()).then(by_testng)?)
}

fn false_assumption<'a>(method: Method<'a>) -> Option<Node<'a>> {
    let is_unconditional = |call: &Node| {
        call.parent().is_some_and(|statement| {
            statement.kind() == Kind::ExpressionStatement && statement.parent() == method.node.body()
        })
    };
    method
        .code()
        .calls
        .iter()
        .filter(|call| is_false_assumption(call))
        .map(|call| chain_end(call.node))
        .find(is_unconditional)
}

fn is_false_assumption(call: &Call) -> bool {
    // Jupiter also takes the condition as a lambda.
    let has =
        |literal: Kind| call.node.arguments().any(|argument| argument.body().unwrap_or(argument).kind() == literal);
    matches!(call.callee.meaning, Some(Meaning::Assumption))
        && match chain_end(call.node).name() {
            "assumeTrue" | "isTrue" => has(Kind::False),
            "assumeFalse" | "isFalse" => has(Kind::True),
            name => name == "abort",
        }
}
