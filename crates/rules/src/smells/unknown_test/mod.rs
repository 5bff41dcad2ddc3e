mod evidence;
mod promises;

use indoc::indoc;
use testsniff_model::Method;
use testsniff_model::checks::fails_by_other_means;
use testsniff_model::discovery::is_sample;
use testsniff_model::intent::{expects_no_exception, is_context_smoke_test};

use self::evidence::{Evidence, evidence};
use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "unknown-test",
    group: Group::Smell,
    severity: Severity::Warning,
    tsdetect_column: Some("Unknown Test"),
    summary: "A test checks nothing",
    flags: "A test that makes no check, itself or through its helpers. Assertions, verifications, expected exceptions \
        and the checks of other test libraries count. So do outside methods that are named as checks (`assert*`, \
        `verify*`, `check*`, `expect*`, `should*`, `fail*`, `doTest*`, those of a `*Assert` class), a `throw` under an \
        `if`, a `waitFor*` helper that polls, and the methods that the configuration lists. It is a warning if a \
        result is dropped or only printed, a mock is left unverified, a check is commented out, or the name promises an outcome. A smoke test or a \
        benchmark is `info`.",
    does_not_flag: "A test whose name or comment says that nothing should be thrown. Spring's `contextLoads`. A \
        `@TestFactory`. An override that is empty or calls `super`. A sample that another test runs.",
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
            report(checker, test);
        }
    }
}

fn report<'a>(checker: &mut Checker<'_, 'a>, test: Method<'a>) {
    let evidence = evidence(test);
    let remedy = match evidence {
        None => "assert on the outcome, or use `assertDoesNotThrow` if that is the point".into(),
        Some(Evidence::CommentedOutCheck) => "restore the check that is commented out".into(),
        Some(Evidence::UnreadResult(variable)) => format!("assert on `{}`", variable.name()),
        Some(Evidence::DroppedResult(call)) => format!("assert on the result of `{}`", call.name()),
        Some(Evidence::UnverifiedExpectation(_)) => "verify the expectations that it records".into(),
        Some(Evidence::UnverifiedMock(_)) => "verify what its mock was called with".into(),
        Some(Evidence::PromisedFailure) => "expect the exception that its name promises".into(),
        Some(Evidence::PromisedOutcome) => "assert on the outcome that its name promises".into(),
    };
    let report = checker.report_method(test, format!("the test checks nothing; {remedy}"));
    match evidence {
        None => report.at_most(Severity::Info),
        Some(Evidence::CommentedOutCheck | Evidence::PromisedFailure | Evidence::PromisedOutcome) => report,
        Some(Evidence::UnreadResult(place) | Evidence::DroppedResult(place)) => {
            report.related(place, "this result is not checked")
        }
        Some(Evidence::UnverifiedExpectation(place) | Evidence::UnverifiedMock(place)) => {
            report.related(place, "this is never verified")
        }
    };
}

fn needs_no_check(test: Method) -> bool {
    let is_excused =
        if test.is_empty() { test.is_override() } else { test.calls_super() || expects_no_exception(test) };
    is_excused
        || test.is_test_factory()
        || is_context_smoke_test(test)
        || fails_by_other_means(test)
        || is_sample(test.class())
}
