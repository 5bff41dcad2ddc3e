mod fix;

use indoc::indoc;
use testsniff_model::Assertion;

use crate::checker::Checker;
use crate::repeats::repeats;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "duplicate-assert",
    group: Group::Smell,
    severity: Severity::Info,
    tsdetect_column: Some("Duplicate Assert"),
    summary: "A test makes the same assertion twice",
    flags: "An assertion that repeats an earlier one of the test, token for token, message aside.",
    does_not_flag: "`fail`, and `assertTrue(false)` in its place. Different conditions that share a message.",
    why: "Either the repeat adds nothing, or the test goes through several scenarios that would be clearer \
        apart.",
    fix: Some(
        "Safe: removes a repeat that comes right after its original and calls nothing. Unsafe if it compares \
        objects, whose `equals` then runs once less.",
    ),
    bad: indoc! {"
        @Test
        void emptyCart() {
            assertTrue(cart.isEmpty());
            cart.clear();
            assertTrue(cart.isEmpty());
        }
    "},
    good: indoc! {"
        @Test
        void staysEmptyWhenCleared() {
            cart.clear();
            assertTrue(cart.isEmpty());
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    for test in checker.file.tests() {
        let assertions = test.assertions();
        let candidates = assertions.iter().filter(|assertion| assertion.compares && !assertion.always_fails());
        for (repeat, first) in repeats(candidates, Assertion::condition_size, Assertion::condition) {
            let message = format!(
                "this repeats the assertion on line {}; remove it, or give each scenario its own test",
                checker.line_of(first.node)
            );
            checker.report(test, repeat.node.span(), message).with_fix(|| fix::remove_repeat(test, repeat));
        }
    }
}
