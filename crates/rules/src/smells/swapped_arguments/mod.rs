mod fix;

use indoc::indoc;
use testsniff_model::Claim;
use testsniff_model::intent::is_about_equality;

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "swapped-arguments",
    group: Group::Smell,
    severity: Severity::Info,
    tsdetect_column: None,
    summary: "Expected and actual values are swapped",
    flags: "A literal (`null` and signed numbers too) as the actual value and a non-literal as the expected \
        one, by that library's order. Fluent and Hamcrest forms too.",
    does_not_flag: "A named constant as the actual value. `assertNotEquals` in a test named for `equals`, where the \
        order decides whose `equals` is called. A project's own `assertThat`.",
    why: "A failure reports the wrong value as the expected one, and sends the reader the wrong way.",
    fix: Some(
        "Safe: swaps the two values where they are primitives, their boxes or strings. Unsafe where the other \
        value's type is anything else or unknown, since the order decides whose `equals` is called.",
    ),
    bad: indoc! {r#"
        @Test
        void belongsToGuest() {
            assertEquals(cart.owner(), "guest");
        }
    "#},
    good: indoc! {r#"
        @Test
        void belongsToGuest() {
            assertEquals("guest", cart.owner());
        }
    "#},
    check,
};

fn check(checker: &mut Checker) {
    for test in checker.file.tests() {
        for assertion in test.assertions().iter().filter(|assertion| assertion.has_literal_as_actual()) {
            let tests_equals = assertion.claim == Claim::NotEqual && is_about_equality(test);
            if !tests_equals {
                checker
                    .report(
                        test,
                        assertion.node.span(),
                        "the literal stands as the actual value, so a failure reads backwards; swap the two values",
                    )
                    .with_fix(|| fix::swap_arguments(test, assertion));
            }
        }
    }
}
