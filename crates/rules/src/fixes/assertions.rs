//! What fixes must know about an assertion to change it, and how they write a new one.

use testsniff_model::discovery::tests_own_library;
use testsniff_model::flow::{Effect, effect_of, variable_named};
use testsniff_model::resolve::Call;
use testsniff_model::spelling::{ASSERTJ_ASSERTIONS, CLASSIC_ASSERTIONS, TRUTH_ASSERTIONS};
use testsniff_model::types::type_of;
use testsniff_model::{Assertion, Framework, Method, Model};
use testsniff_syntax::{Kind, Node};

use super::editor::Editor;
use super::layout::{continuation, indentation, line_break};
use super::names::{annotated_framework, calls_static, imports_from, inherits_assertions};
use super::style::style_of;

impl Editor<'_> {
    /// Wraps a boolean expression in an assertion that it is `wanted`, in the file's own library.
    pub fn assert_boolean(&mut self, expression: Node, wanted: bool) -> Option<()> {
        let class = self.class;
        let (classic, fluent) = if wanted { ("assertTrue", ").isTrue()") } else { ("assertFalse", ").isFalse()") };
        let imported = CLASSIC_ASSERTIONS.into_iter().filter(|owner| imports_from(class, owner));
        let called = imported.clone().find(|owner| calls_static(class, owner, classic));
        let chain = [ASSERTJ_ASSERTIONS, TRUTH_ASSERTIONS].into_iter().find(|it| calls_static(class, it, "assertThat"));
        let (start, end) = match (called, chain) {
            (None, Some(owner)) => (self.method_name(owner, "assertThat"), fluent),
            _ if inherits_assertions(class) => (classic.into(), ")"),
            _ => {
                let of_framework = || annotated_framework(class).and_then(Framework::assertions);
                (self.method_name(called.or(imported.clone().next()).or_else(of_framework)?, classic), ")")
            }
        };
        let span = expression.span();
        let before = self.text[..span.start as usize].rsplit(['\n', '\r']).next()?;
        let is_on_one_line = before == indentation(expression) && !expression.text().contains(['\n', '\r']);
        let fits = style_of(class).fits(before, &format!("{start}({}{end};", expression.text()));
        let gap =
            if fits || !is_on_one_line { String::new() } else { line_break(expression) + &continuation(expression) };
        self.insert(span.start, format!("{start}({gap}"));
        self.insert(span.end, end);
        Some(())
    }
}

/// Whether it is a `String` whose evaluation does nothing.
pub(crate) fn is_inert_text<'a>(model: &Model<'a>, expression: Node<'a>) -> bool {
    type_of(model, expression).is_string() && effect_of(model, expression) == Effect::None
}

/// Whether it is a static method of a library outside the project, which fails on the spot.
pub(crate) fn calls_library<'a>(method: Method<'a>, assertion: &Assertion<'a>) -> bool {
    let Some(head) = calls_of(assertion).last() else { return true };
    let is_class = |receiver: Node<'a>| {
        receiver.subtree().all(|part| matches!(part.kind(), Kind::Name | Kind::FieldAccess))
            && variable_named(method.model, receiver).is_none()
    };
    let is_library = |call: &Call<'a>| {
        call.callee.method.is_none()
            && (head.receiver().is_none() || call.callee.owner.file().is_none())
            && !tests_own_library(method, head)
    };
    assertion.collector.is_none()
        && head.receiver().is_none_or(is_class)
        && method.code().call_at(head).is_some_and(is_library)
}

pub(crate) fn effect_of_messages<'a>(model: &Model<'a>, assertion: &Assertion<'a>) -> Effect {
    let arguments = calls_of(assertion).flat_map(Node::arguments).chain(assertion.message);
    let messages = arguments.filter(|argument| !assertion.operands.contains(argument));
    messages.map(|message| effect_of(model, message)).max().unwrap_or(Effect::None)
}

/// From the last call of its chain to the first.
fn calls_of<'a>(assertion: &Assertion<'a>) -> impl Iterator<Item = Node<'a>> {
    std::iter::successors(Some(assertion.node), |step| step.receiver()).take_while(|step| step.kind() == Kind::Call)
}
