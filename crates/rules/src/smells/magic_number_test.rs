use indoc::indoc;

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "magic-number-test",
    group: Group::Smell,
    severity: Severity::Info,
    tsdetect_column: Some("Magic Number Test"),
    summary: "An assertion has an unexplained number",
    flags: "An assertion with a numeric literal as a direct argument, its own or its matcher's. 0, 1 and \
        tolerances count, as do signed, cast and boxed literals. The finding is at the first one.",
    does_not_flag: "A literal inside a larger expression, such as `cart.add(3)`, `x > 5` or `a[0]`, or inside a \
        string. Numbers that the configuration allows.",
    why: "The reader cannot tell where the number comes from, nor what it should become when the code \
        changes.",
    fix: None,
    bad: indoc! {"
        @Test
        void shiftLength() {
            assertEquals(28800, shift.seconds());
        }
    "},
    good: indoc! {"
        @Test
        void shiftLength() {
            assertEquals(Duration.ofHours(8).toSeconds(), shift.seconds());
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    let plain = &checker.settings.plain_numbers;
    for test in checker.file.tests() {
        for assertion in test.assertions().iter() {
            let magic = assertion.numbers().filter(|(_, value)| !value.is_some_and(|value| plain.contains(&value)));
            if let Some(span) = magic.map(|(number, _)| number.span()).min() {
                checker.report(
                    test,
                    span,
                    "the number is unexplained; give it a name, or derive it from the test's input",
                );
            }
        }
    }
}
