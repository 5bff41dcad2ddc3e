mod fix;

use indoc::indoc;
use testsniff_model::TestFault;
use testsniff_model::discovery::test_fault;

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "test-never-runs",
    group: Group::Broken,
    severity: Severity::Error,
    tsdetect_column: None,
    summary: "The framework skips or rejects a test",
    flags: "Under JUnit, a test that is private or static, in a private class, or in an inner class without `@Nested` \
        that no running class extends. Under JUnit 4, also one that is not public, is in a class that is not, is a \
        default method, or is not named `test*` in a `TestCase` with no `@RunWith`. Under JUnit and TestNG, one that \
        returns a value. Among annotated tests, a `void` method with no annotation and no parameters that overrides \
        nothing, is called by nothing, and is named `test*` or makes a check, itself or in a helper that is named as \
        a check or comes last.",
    does_not_flag: "TestNG's private, static and inner-class tests, which run. A method under a commented-out \
        `@Test`, or renamed like `xtestPay`. Unless it is named `test*`, a method that is `protected` or calls a \
        test. A class with an unknown base class, runner or extension, or under an enclosing `@RunWith`. A class that \
        another test names as `X.class`, and a framework's tests of itself.",
    why: "The build stays green while the test does nothing.",
    fix: Some("Unsafe: adds `@Test` or `@Nested`, or corrects the modifiers of the test or its class."),
    bad: indoc! {"
        @Test
        void startsEmpty() {
            assertTrue(cart.isEmpty());
        }

        void holdsItem() {
            assertTrue(cart.with(book).contains(book));
        }
    "},
    good: indoc! {"
        @Test
        void startsEmpty() {
            assertTrue(cart.isEmpty());
        }

        @Test
        void holdsItem() {
            assertTrue(cart.with(book).contains(book));
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    for method in checker.file.methods() {
        if let Some(fault) = test_fault(method) {
            checker.report_method(method, message(fault)).with_fix(|| fix::run_test(method, fault));
        }
    }
}

fn message(fault: TestFault) -> &'static str {
    match fault {
        TestFault::Private => "JUnit does not run a private test; remove `private`",
        TestFault::Static => "JUnit does not run a static test; remove `static`",
        TestFault::NotPublic => "JUnit 4 runs only public tests; make it `public`",
        TestFault::ClassNotPublic => "JUnit 4 runs only the tests of public classes; make the class `public`",
        TestFault::PrivateClass => "JUnit does not look into a private class; remove `private` from the class",
        TestFault::DefaultMethod => "JUnit 4 does not run an interface's default methods; move the test to a class",
        TestFault::ReturnsValue => "a test that returns a value is not run; make it `void`",
        TestFault::NotNested => {
            "JUnit does not look into an inner class without `@Nested`; add that annotation to the class"
        }
        TestFault::InnerClass => "JUnit 4 cannot run an inner class; make it a top-level class",
        TestFault::InTestCase => {
            "in a `TestCase`, only public `test*` methods run, whatever their annotations; rename it, or stop extending `TestCase`"
        }
        TestFault::NoAnnotation => "this looks like a test, but nothing runs it; add `@Test`, or delete it",
    }
}
