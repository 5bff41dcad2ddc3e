use indoc::indoc;
use testsniff_model::Disabling;
use testsniff_model::discovery::disabling;

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "ignored-test",
    group: Group::Smell,
    severity: Severity::Warning,
    tsdetect_column: Some("IgnoredTest"),
    summary: "A test is switched off",
    flags: "A test under `@Ignore`, `@Disabled` or TestNG's `enabled = false`, or with an assumption that is \
        always false. On a class, each of its tests, nested ones included.",
    does_not_flag: "Conditional disabling such as `@DisabledOnOs`. A subclass's own tests under an inherited \
        `@Disabled`. A method with its own `@Test` in a disabled TestNG class. An annotation that the test's \
        framework does not read, such as `@Ignore` in a plain `TestCase`. `@Test(enabled = false)` on a method that \
        TestNG could not run anyway, as is done to keep a helper from counting as a test.",
    why: "It still has to be compiled and maintained, and it suggests a coverage that is not there.",
    fix: None,
    bad: indoc! {"
        @Disabled
        @Test
        void appliesDiscount() {
            assertEquals(reduced, cart.total());
        }
    "},
    good: indoc! {"
        @Test
        void appliesDiscount() {
            assertEquals(reduced, cart.total());
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    const MESSAGE: &str = "the test is switched off; fix it and switch it on, or delete it";
    for test in checker.file.tests() {
        match disabling(test) {
            Some(Disabling::Annotation(_)) => checker.report_method(test, MESSAGE),
            Some(Disabling::Assumption(call)) => checker.report(test, call.span(), MESSAGE),
            Some(Disabling::Class(class)) => {
                let message =
                    format!("the test is switched off with all of `{}`; switch it on, or delete it", class.name());
                checker.report_method(test, message)
            }
            None => continue,
        };
    }
}
