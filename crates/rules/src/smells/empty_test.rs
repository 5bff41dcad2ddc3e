use indoc::indoc;
use testsniff_model::intent::is_context_smoke_test;

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "empty-test",
    group: Group::Smell,
    severity: Severity::Warning,
    tsdetect_column: Some("EmptyTest"),
    summary: "A test has no statements",
    flags: "A test whose body has no executable statement. Comments and declarations without a value do not count.",
    does_not_flag: "Abstract methods. An empty override, which switches off an inherited test. `contextLoads` in a \
        Spring context test.",
    why: "It always passes, so the report claims that something works which nobody has tried.",
    fix: None,
    bad: indoc! {"
        @Test
        void appliesDiscount() {
            // assertEquals(price, cart.total());
        }
    "},
    good: indoc! {"
        @Test
        void appliesDiscount() {
            assertEquals(price, cart.total());
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    for test in checker.file.tests() {
        if test.is_empty() && !test.is_override() && !is_context_smoke_test(test) {
            checker.report_method(test, "the test is empty and always passes; write it or delete it");
        }
    }
}
