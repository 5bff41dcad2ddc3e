use indoc::indoc;
use testsniff_model::Method;
use testsniff_model::checks::fails_by_other_means;
use testsniff_model::discovery::is_sample;
use testsniff_model::intent::expects_no_exception;

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "unknown-test",
    group: Group::Smell,
    severity: Severity::Warning,
    tsdetect_column: Some("Unknown Test"),
    summary: "A test checks nothing",
    flags: "A test that makes no check, itself or through its helpers. An empty test too. Assertions, mock \
        verifications, expected exceptions and the checks of other test libraries all count. So do a call from \
        outside the project whose first word is `assert`, `verify`, `check`, `expect`, `should` or `fail` (or that is \
        named like `runAndVerify`), a `throw` under an `if` in the test or in a helper that is named as a check or a \
        wait, a `waitFor*` helper that polls, an EasyMock expectation that a tear-down verifies, a jqwik property's \
        result, an annotation named `@Expected...`, an outside method named `doTest*`, `runTest*` or `rewriteRun` or \
        of a class named `Assert`, and the methods that the configuration lists. Production code is no check, but for \
        the `assert` methods of a project that is itself an assertion library, and the methods named as checks in a \
        class with `Test` in its name.",
    does_not_flag: "`contextLoads` in a Spring context test. A `@TestFactory`. An abstract test. An override that is \
        empty or calls `super`'s test. A non-empty test whose name, class name or comment says that nothing should \
        be thrown. A test whose only check is an `incomplete-assertion`. A sample: a class that another \
        test names as `X.class`, to run it and check the outcome there.",
    why: "It passes whatever the code returns, and the reader cannot tell what it was meant to show.",
    fix: None,
    bad: indoc! {"
        @Test
        void addsItem() {
            cart.add(book);
        }
    "},
    good: indoc! {"
        @Test
        void addsItem() {
            cart.add(book);
            assertTrue(cart.contains(book));
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    for test in checker.file.tests() {
        if !test.is_abstract() && !test.makes_check() && !needs_no_check(test) {
            checker.report_method(
                test,
                "the test checks nothing; assert on the outcome, or use `assertDoesNotThrow` if that is the point",
            );
        }
    }
}

fn needs_no_check(test: Method) -> bool {
    let is_excused =
        if test.is_empty() { test.is_override() } else { test.calls_super() || expects_no_exception(test) };
    is_excused
        || test.is_test_factory()
        || test.is_context_smoke_test()
        || fails_by_other_means(test)
        || is_sample(test.class())
}
