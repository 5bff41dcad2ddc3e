mod fix;

use indoc::indoc;
use testsniff_model::discovery::is_deliberate;
use testsniff_model::intent::is_about_equality;

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "redundant-assertion",
    group: Group::Smell,
    severity: Severity::Warning,
    tsdetect_column: Some("Redundant Assertion"),
    summary: "An assertion's outcome is fixed",
    flags: "An assertion with the same expression on both sides, or with literals only, such as \
        `assertTrue(true)`, `assertNull(null)` or `assertThat(1).isEqualTo(2)`.",
    does_not_flag: "`fail`. The same call or `new` on both sides, which may answer differently. Self-comparison in a \
        test or class named for `equals`, `hashCode`, `compareTo` or reflexivity. A project's own \
        `assertThat` or matcher, which may run any code. An assertion in a lambda that is expected to \
        throw, or in a sample class that another test runs.",
    why: "It passes or fails whatever the code under test does.",
    fix: Some("Safe: removes an assertion of literals that always passes."),
    bad: indoc! {"
        @Test
        void keepsCurrency() {
            Money doubled = price.times(two);
            assertEquals(doubled.currency, doubled.currency);
        }
    "},
    good: indoc! {"
        @Test
        void keepsCurrency() {
            Money doubled = price.times(two);
            assertEquals(price.currency, doubled.currency);
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    for test in checker.file.tests() {
        for assertion in test.assertions().iter() {
            let message = if assertion.has_only_literals() && assertion.always_fails() {
                "this assertion always fails; say so with `fail`"
            } else if assertion.has_only_literals() {
                "this assertion has only literals, so its outcome is fixed; assert on a result, or remove it"
            } else if assertion.compares_with_itself() && !is_about_equality(test) {
                "this assertion compares a value with itself; compare it with the expected value"
            } else {
                continue;
            };
            if !is_deliberate(test, assertion.node) {
                checker
                    .report(test, assertion.node.span(), message)
                    .with_fix(|| fix::remove_idle_assertion(test, assertion));
            }
        }
    }
}
