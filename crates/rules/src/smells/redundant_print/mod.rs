mod fix;

use indoc::indoc;

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "redundant-print",
    group: Group::Smell,
    severity: Severity::Warning,
    tsdetect_column: Some("Print Statement"),
    summary: "A test prints to the console",
    flags: "`print`, `println`, `printf`, `format` and `write` on `System.out` or `System.err`, statically \
        imported or as a method reference too, and `IO.println`.",
    does_not_flag: "Loggers and other streams.",
    why: "Nobody reads the output of a passing test. It slows the run, and buries the output that matters.",
    fix: Some(
        "Safe: removes a print of literals and of variables that hold primitives or strings. Unsafe if an \
        argument may throw or call `toString`. None if an argument calls a method other than one of `String`'s, \
        the output may be captured, or a block would be left empty.",
    ),
    bad: indoc! {"
        @Test
        void sumsPrices() {
            System.out.println(total);
            assertEquals(expected, total);
        }
    "},
    good: indoc! {"
        @Test
        void sumsPrices() {
            assertEquals(expected, total);
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    for test in checker.file.tests() {
        for print in test.prints() {
            checker
                .report(test, print.span(), "the test prints to the console; remove this, or assert on the value")
                .with_fix(|| fix::remove_print(test, print));
        }
    }
}
