use indoc::indoc;

use crate::checker::Checker;
use crate::{Rule, Severity};

pub(super) static RULE: Rule = Rule {
    id: "conditional-test-logic",
    severity: Severity::Info,
    tsdetect_column: Some("Conditional Test Logic"),
    summary: "A test branches or loops",
    flags: "Each `if`, `switch`, `?:`, `for`, `while` and `do` in a test, in its lambdas too.",
    does_not_flag: "`forEach` and other stream calls. Logic in helpers.",
    why: "An assertion on a path that is not taken checks nothing, and the reader has to run the test in \
        their head to know what it covers.",
    fix: None,
    bad: indoc! {"
        @Test
        void weekendIsClosed() {
            for (Day day : shop.weekend()) {
                assertFalse(shop.isOpen(day));
            }
        }
    "},
    good: indoc! {r#"
        @ParameterizedTest
        @EnumSource(names = {"SATURDAY", "SUNDAY"})
        void weekendIsClosed(Day day) {
            assertFalse(shop.isOpen(day));
        }
    "#},
    check,
};

fn check(checker: &mut Checker) {
    for test in checker.file.tests() {
        for branch in test.branches() {
            let message =
                format!("`{}` makes the test's path vary; write one test per case, or parameterise it", branch.keyword);
            checker.report(test, branch.span, message);
        }
    }
}
