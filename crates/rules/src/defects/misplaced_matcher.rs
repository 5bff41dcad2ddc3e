use indoc::indoc;
use testsniff_model::discovery::{is_deliberate, tests_own_library};
use testsniff_model::flow::{frame_of, origin, variable_named};
use testsniff_model::library::{Meaning, mocking};
use testsniff_model::resolve::Call;
use testsniff_model::{Method, mocks};
use testsniff_syntax::{Kind, Node, Role};

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "misplaced-matcher",
    group: Group::Broken,
    severity: Severity::Warning,
    tsdetect_column: None,
    summary: "An argument matcher is used as a value",
    flags: "One of Mockito's `any..()` matchers as the argument of a real call, or as what a stub returns.",
    does_not_flag: "A matcher in a stubbing or a verification. One that is given to a helper or a mock, or that stands \
        in a lambda, any of which may be part of one.",
    why: "Outside a stubbing or a verification a matcher is just `null`, zero or an empty value, so the test covers one \
        odd input instead of any. Mockito also keeps the matcher, which can fail a later test.",
    fix: None,
    bad: indoc! {r#"
        @Test
        void findsNothingInEmptyCart() {
            Cart cart = new Cart();
            assertFalse(cart.contains(Mockito.anyString()));
        }
    "#},
    good: indoc! {r#"
        @Test
        void findsNothingInEmptyCart() {
            Cart cart = new Cart();
            assertFalse(cart.contains("fig"));
        }
    "#},
    check,
};

fn check(checker: &mut Checker) {
    for method in checker.file.live_methods() {
        let code = method.code();
        let mut reported = None;
        for matcher in code.calls.iter().filter(|call| matches!(call.callee.meaning, Some(Meaning::ArgumentMatcher))) {
            let Some(taker) = taker_of(matcher.node).and_then(|taker| code.call_at(taker)) else { continue };
            if reported != Some(taker.node)
                && takes_values(method, taker)
                && !is_deliberate(method, matcher.node)
                && !tests_own_library(method, matcher.node)
            {
                reported = Some(taker.node);
                let message = format!(
                    "`{}()` matches nothing here, and gives `{}` a null or empty value; pass a real value",
                    matcher.name, taker.name
                );
                checker.report(method, matcher.node.span(), message);
            }
        }
    }
}

fn taker_of(matcher: Node) -> Option<Node> {
    let argument = std::iter::successors(Some(matcher), |inner| inner.parent().filter(|it| it.kind() == Kind::Cast));
    argument.last().filter(|argument| argument.role() == Role::Argument)?.parent()
}

/// Whether a call is sure to be no part of a stubbing's or a verification's description.
fn takes_values<'a>(method: Method<'a>, taker: &Call<'a>) -> bool {
    let (model, code) = (method.model, method.code());
    if mocks::is_scripted(model, taker.node) {
        return mocking::RETURNS.has(taker.name);
    }
    // A variable may hold what `verify` or a helper gave back, and then takes matchers.
    let is_real_object = |object: Node<'a>| {
        let is_from_script = |made: &Call<'a>| {
            made.node.kind() == Kind::Call && (made.callee.method.is_some() || made.callee.owner.library.is_some())
        };
        variable_named(model, object).is_some_and(|variable| variable.role() != Role::Parameter)
            && mocks::named_by(model, object).is_none()
            && !code.call_at(origin(model, object)).is_some_and(is_from_script)
    };
    let is_inside_script = || {
        let mut outer = taker.node.ancestors().filter_map(|outer| code.call_at(outer));
        outer.any(|call| {
            !call.callee.meaning.is_some_and(Meaning::is_assertion)
                && call.node.arguments().any(|it| it.contains(taker.node))
        })
    };
    taker.node.receiver().is_some_and(is_real_object)
        && taker.callee.owner.library.is_none()
        && model.helpers_called(taker).next().is_none()
        && frame_of(taker.node) == Some(method.node)
        && !is_inside_script()
}
