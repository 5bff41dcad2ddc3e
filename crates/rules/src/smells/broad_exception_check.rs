use indoc::indoc;
use testsniff_model::{Assertion, Claim};
use testsniff_syntax::{Kind, Node};

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "broad-exception-check",
    group: Group::Smell,
    severity: Severity::Info,
    tsdetect_column: None,
    summary: "An expected exception could come from several places",
    flags: "An `assertThrows`, `assertThatThrownBy` or `isThrownBy` lambda of several statements. The first \
        assertion in a test that has `expected` or `expectedExceptions`.",
    does_not_flag: "A trailing `fail`. Statements that only store a literal or a variable, and so cannot throw. \
        `assertThatNoException`.",
    why: "The test passes when any of the statements throws, and whatever follows that statement never \
        runs.",
    fix: None,
    bad: indoc! {"
        @Test
        void refusesSecondPayment() {
            assertThrows(IllegalStateException.class, () -> {
                order.pay();
                order.pay();
            });
        }
    "},
    good: indoc! {"
        @Test
        void refusesSecondPayment() {
            order.pay();
            assertThrows(IllegalStateException.class, () -> order.pay());
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    for test in checker.file.tests() {
        let assertions = test.assertions();
        for assertion in assertions.iter() {
            if count_before_fail(throwing_statements(assertion).collect(), &assertions) > 1 {
                checker.report(
                    test,
                    assertion.node.span(),
                    "any statement in the lambda may throw the exception; keep only the one that should",
                );
            }
        }
        if test.expected_exception().is_some()
            && let Some(assertion) = assertions.iter().find(|assertion| !assertion.always_fails())
        {
            checker.report(
                test,
                assertion.node.span(),
                "the expected exception may skip this assertion; use `assertThrows` around the call that should throw",
            );
        }
    }
}

fn count_before_fail(statements: Vec<Node>, assertions: &[Assertion]) -> usize {
    let is_fail = |last: &Node| {
        assertions.iter().any(|assertion| assertion.always_fails() && assertion.node.parent() == Some(*last))
    };
    statements.len() - usize::from(statements.len() > 1 && statements.last().is_some_and(is_fail))
}

/// The statements of the block lambda that a `Claim::Throws` expects to throw, less those that cannot.
fn throwing_statements<'a>(assertion: &Assertion<'a>) -> impl Iterator<Item = Node<'a>> {
    let lambda = assertion
        .actual
        .map(Node::without_casts)
        .filter(|code| assertion.claim == Claim::Throws && code.kind() == Kind::Lambda);
    let block = lambda.and_then(Node::body).filter(|body| body.kind() == Kind::Block);
    block.into_iter().flat_map(Node::children).filter(|&statement| !only_stores_a_value(statement))
}

/// Whether a statement does no more than put a literal or another variable's value into a variable.
fn only_stores_a_value(statement: Node) -> bool {
    statement.subtree().all(|part| match part.kind() {
        Kind::Declaration | Kind::Variable | Kind::Type | Kind::ExpressionStatement | Kind::Name | Kind::Unary => true,
        Kind::Assignment => part.name() == "=",
        kind => kind.is_literal(),
    })
}
