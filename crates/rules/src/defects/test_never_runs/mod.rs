mod fix;
mod forgotten;
mod kotlin;

use indoc::indoc;
use testsniff_model::discovery::{LostMark, is_sample, lost_mark, test_fault, tests_own_framework};
use testsniff_model::intent::{has_commented_out_annotation, is_no_real_test};
use testsniff_model::kotlin_faults::kotlin_test_fault;
use testsniff_model::library::Marker;
use testsniff_model::{Method, TestFault};
use testsniff_syntax::{Language, Modifiers};

use self::forgotten::{is_named_as_switched_off, severity_if_forgotten};
use crate::checker::Checker;
use crate::fixes::annotations::repeat_annotation;
use crate::wording::lost_annotation;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "test-never-runs",
    group: Group::Broken,
    severity: Severity::Error,
    tsdetect_column: None,
    summary: "The framework skips or rejects a test",
    flags: "A test that its framework refuses, for its modifiers, its result, its parameters or its class: a private \
        test, say, or one in an inner class without `@Nested`. An override that does not repeat `@Test`, where the \
        framework does not carry it over, as Jupiter never does. Among tests, a `void` method that nothing marks or \
        calls: an error if it makes a check and is named `test*`, has an annotation such as `@DisplayName`, or \
        implements an abstract method whose siblings are all tests; a warning if it only makes a check; `info` if it \
        makes none, is under a commented-out `@Test`, or is renamed like `xtestPay`. In Kotlin, also a test whose \
        expression body is not `Unit`, a `suspend` test before JUnit 6, a `@Nested` class that is not `inner` (a warning), \
        and the tests that Kotest's focus leaves out.",
    does_not_flag: "An empty override, which switches the inherited test off. A class whose base class, runner or \
        extension cannot be seen. A class that another test names as `X.class`, and a framework's tests of itself.",
    why: "The build stays green while the test does nothing.",
    fix: Some(
        "Unsafe: adds `@Test` or `@Nested`, repeats the annotation on an override, or corrects the modifiers of the test or its class.",
    ),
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
        let is_meant_to_run = || !tests_own_framework(method.class()) && !is_sample(method.class());
        if let Some(fault) = kotlin_test_fault(method) {
            if is_meant_to_run() {
                kotlin::report(checker, method, fault);
            }
        } else if let Some(fault) = test_fault(method) {
            if is_meant_to_run() {
                // A stray annotation on a helper loses no test.
                let is_called = method.model.is_called_in_file(method.node);
                checker
                    .report_method(method, message(fault))
                    .info_if(is_named_as_switched_off(method) || is_no_real_test(method) || is_called)
                    .with_fix(|| fix::correct(method, fault));
            }
        } else if let Some(lost) = lost_mark(method) {
            if !matches!(lost.mark.marker, Marker::Lifecycle(_)) && !method.is_empty() && is_meant_to_run() {
                report_override(checker, method, lost);
            }
        } else if let Some(severity) = severity_if_forgotten(method).filter(|_| is_meant_to_run()) {
            let message = match method.class().is_plain_test_case() {
                true => {
                    "this looks like a test, but a `TestCase` runs only public `test*` methods; make it one, or delete it"
                }
                false => "this looks like a test, but nothing runs it; add `@Test`, or delete it",
            };
            checker
                .report_method(method, message)
                .at_most(severity)
                .with_fix(|| fix::annotate(method))
                .with_fix_in(Language::Kotlin, || kotlin::add_test_annotation(method));
        }
    }
}

fn report_override<'a>(checker: &mut Checker<'_, 'a>, method: Method<'a>, lost: LostMark<'a>) {
    // One that only throws or logs is another way to switch the test off.
    let is_test_still = method.calls_super() || method.makes_check() || method.with(lost.overridden).is_abstract();
    checker
        .report_method(method, lost_annotation(lost))
        .info_if(!is_test_still || has_commented_out_annotation(method))
        .info_if(method.class().node.is(Modifiers::PRIVATE))
        .related(lost.overridden, "the test that it overrides")
        .with_fix(|| repeat_annotation(method, lost));
}

fn message(fault: TestFault) -> &'static str {
    match fault {
        TestFault::Private => "JUnit does not run a private test; remove `private`",
        TestFault::Static => "JUnit does not run a static test; remove `static`",
        TestFault::NotPublic => "JUnit 4 runs only public tests; make it `public`",
        TestFault::ClassNotPublic => "JUnit 3 and 4 run only the tests of public classes; make the class `public`",
        TestFault::PrivateClass => "JUnit does not look into a private class; remove `private` from the class",
        TestFault::DefaultMethod => "JUnit 4 does not run an interface's default methods; move the test to a class",
        TestFault::ReturnsValue => "a test that returns a value is not run; make it `void`",
        TestFault::NotNested => {
            "JUnit does not look into an inner class without `@Nested`; add that annotation to the class"
        }
        TestFault::InnerClass => "JUnit 3 and 4 cannot run an inner class; make it a top-level class",
        TestFault::InTestCase => {
            "in a `TestCase`, only public `test*` methods run, whatever their annotations; rename it, or stop extending `TestCase`"
        }
        TestFault::ReturnsNoTests => "a `@TestFactory` must return dynamic tests; return them, or use `@Test`",
        TestFault::TakesParameters => "JUnit 4 has no arguments for this test; remove its parameters, or name a runner",
    }
}
