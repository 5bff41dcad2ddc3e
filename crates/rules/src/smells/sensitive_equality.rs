use indoc::indoc;

use crate::checker::Checker;
use crate::{Rule, Severity};

pub(super) static RULE: Rule = Rule {
    id: "sensitive-equality",
    severity: Severity::Info,
    tsdetect_column: Some("Sensitive Equality"),
    summary: "An assertion rests on `toString()`",
    flags: "An assertion on the result of an object's `toString()`: directly, through a local variable, or \
        by `hasToString` in AssertJ or Hamcrest.",
    does_not_flag: "`toString()` in the message, or on a text buffer such as `StringBuilder`, `StringWriter` or \
        `ByteArrayOutputStream`. One that only passes a value, as in `parse(x.toString())` or \
        `isAfter(day.toString())`. A test or class named for `toString`.",
    why: "The test breaks when the wording changes, and misses any difference that the text leaves out.",
    fix: None,
    bad: indoc! {r#"
        @Test
        void addsAmounts() {
            assertEquals("EUR 5", two.plus(three).toString());
        }
    "#},
    good: indoc! {"
        @Test
        void addsAmounts() {
            assertEquals(five, two.plus(three));
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    for test in checker.file.tests() {
        for assertion in test.assertions().iter() {
            if test.rests_on_to_string(assertion) && !test.is_about_to_string() {
                checker.report(
                    test,
                    assertion.node.span(),
                    "the assertion rests on `toString()`; compare the objects or their properties",
                );
            }
        }
    }
}
