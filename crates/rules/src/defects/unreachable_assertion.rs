use indoc::indoc;
use testsniff_model::discovery::{is_sample, tests_own_library};
use testsniff_model::flow::{chain_end, is_discarded};
use testsniff_model::library::{idioms, jdk};
use testsniff_model::{Claim, Method};
use testsniff_syntax::{Kind, Node, Role};

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "unreachable-assertion",
    group: Group::Broken,
    severity: Severity::Error,
    tsdetect_column: None,
    summary: "A check comes after the call that is expected to throw",
    flags: "The checks that end an `assertThrows`-like lambda, or a test with `expected` or \
        `expectedExceptions`. It is an error where the check calls nothing that could throw in its place, \
        and `info` where it is on the throwing call's result, or its own argument is the likely source of the exception.",
    does_not_flag: "A trailing `fail`. Checks before the call that throws. Code that is expected to fail an assertion. \
        Deliberate samples.",
    why: "The test passes only if the exception comes first, so the check is never made.",
    fix: None,
    bad: indoc! {"
        @Test
        void staysEmpty() {
            assertThrows(NullPointerException.class, () -> {
                cart.add(null);
                assertTrue(cart.isEmpty());
            });
        }
    "},
    good: indoc! {"
        @Test
        void staysEmpty() {
            assertThrows(NullPointerException.class, () -> cart.add(null));
            assertTrue(cart.isEmpty());
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    for method in checker.file.live_methods() {
        if let Some((expected, body)) = method.expected_exception().zip(method.node.body())
            && !may_be_failure(expected.subtree())
        {
            check_block(checker, method, body);
        }
        for assertion in method.assertions().iter().filter(|assertion| assertion.claim == Claim::Throws) {
            let lambda = assertion.actual.map(Node::without_casts).filter(|code| code.kind() == Kind::Lambda);
            if let Some(block) = lambda.and_then(Node::body).filter(|body| body.kind() == Kind::Block)
                && !may_be_failure(assertion.node.subtree().filter(|&part| !block.contains(part)))
            {
                check_block(checker, method, block);
            }
        }
    }
}

/// Whether the expected type may be that of a failed check. With no type named, it may be anything.
fn may_be_failure<'a>(expectation: impl Iterator<Item = Node<'a>>) -> bool {
    let mut names = expectation.map(Node::name).filter(|name| name.ends_with("Exception") || name.contains("Error"));
    names.next().is_none_or(|name| !name.ends_with("Exception") || jdk::MOCK_MISUSE.has(name))
}

fn check_block<'a>(checker: &mut Checker<'_, 'a>, method: Method<'a>, block: Node<'a>) {
    let mut statements: Vec<_> = block.children().collect();
    statements.pop_if(|last| method.assertions_in(*last).next().is_some_and(|it| it.always_fails()));
    let first_check = statements.iter().rposition(|&statement| !is_check(method, statement)).map_or(0, |last| last + 1);
    let (actions, checks) = statements.split_at(first_check);
    let Some(&last) = checks.last() else { return };
    let acts = actions.last().filter(|action| action.children().all(is_discarded));
    let is_passive = |check: Node<'a>| !may_throw(method, check);
    // Whichever statement throws, the checks after the last one that can are not reached.
    let certain = checks.iter().rev().take_while(|&&check| is_passive(check)).last();
    // Such a check only says what the call would have given, and cannot be moved after it.
    let is_on_result = |check: Node<'a>| {
        let is_result = |variable: Node<'a>| {
            actions.last().is_some_and(|action| {
                action
                    .subtree()
                    .any(|it| it == variable || it.local_variable() == Some(variable) && it.role() == Role::Left)
            })
        };
        check.subtree().filter_map(Node::local_variable).any(is_result)
    };
    let (check, severity) = match (certain, acts) {
        _ if actions.is_empty() && checks.len() == 1 => (last, Severity::Info),
        (Some(&check), _) if is_on_result(check) => (check, Severity::Info),
        (Some(&check), _) => (check, Severity::Error),
        (None, Some(_)) if checks.len() > 1 || !has_action_in_arguments(last) => (last, Severity::Warning),
        (None, _) => (last, Severity::Info),
    };
    if !is_sample(method.class()) && !tests_own_library(method, check.children().next().unwrap_or(check)) {
        let message = "the expected exception comes first, so this check is never made; move it after an `assertThrows` around the call that throws";
        let report = checker.report(method, check.children().next().unwrap_or(check).span(), message).at_most(severity);
        actions.last().map(|&action| report.related(action, "the last statement before the checks"));
    }
}

/// Whether a check's argument hands a value to the code under test, as `assertTrue(cart.add(null))` does.
fn has_action_in_arguments(check: Node) -> bool {
    let steps = std::iter::successors(check.children().next(), |step| step.receiver());
    let mut calls = steps.flat_map(Node::arguments).filter(|argument| argument.kind() == Kind::Call);
    calls
        .any(|call| call.receiver().is_some() && call.arguments().next().is_some() && !idioms::GETTERS.has(call.name()))
}

fn is_check<'a>(method: Method<'a>, statement: Node<'a>) -> bool {
    let Some(whole) = statement.children().next().filter(|&whole| is_discarded(whole)) else { return false };
    let code = method.code();
    let mut steps = std::iter::successors(Some(whole), |step| step.receiver()).filter_map(|step| code.call_at(step));
    method
        .assertions_in(statement)
        .next()
        .is_some_and(|it| it.node == whole && it.compares && it.claim != Claim::Throws)
        || steps.any(|step| {
            step.callee.meaning.is_some_and(|it| it.is_check() && it.pending().is_some())
                && chain_end(step.node) == whole
        })
}

/// Whether a check runs code of the project, which may be where the exception comes from.
fn may_throw<'a>(method: Method<'a>, check: Node<'a>) -> bool {
    let is_action = |part: Node| {
        matches!(
            part.kind(),
            Kind::Call
                | Kind::New
                | Kind::Cast
                | Kind::ArrayAccess
                | Kind::Lambda
                | Kind::MethodReference
                | Kind::Binary
        )
    };
    let steps = std::iter::successors(check.children().next(), |step| step.receiver());
    let is_custom = method.assertions_in(check).any(|assertion| assertion.is_custom);
    let mut arguments = steps.flat_map(Node::arguments).flat_map(Node::subtree);
    let code = method.code();
    // A Kotlin matcher has its value as its receiver, and reading a property runs code too.
    let runs_code = |value: Node| {
        value.text().contains("!!") || value.subtree().any(|it| is_action(it) || it.kind() == Kind::FieldAccess)
    };
    is_custom
        || check.is_kotlin() && method.assertions_in(check).flat_map(|assertion| assertion.values).any(runs_code)
        || arguments.any(|part| {
            is_action(part)
                && !code
                    .call_at(part)
                    .is_some_and(|call| call.callee.owner.library.is_some() && part.receiver().is_none())
        })
}
