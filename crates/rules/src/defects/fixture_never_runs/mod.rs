mod fix;

use indoc::indoc;
use testsniff_model::discovery::fixture_fault;
use testsniff_model::{FixtureFault, Phase};

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "fixture-never-runs",
    group: Group::Broken,
    severity: Severity::Error,
    tsdetect_column: None,
    summary: "The framework skips or rejects a set-up or tear-down method",
    flags: "An annotation of another framework than that of all the tests beside it, such as `@Before` \
        beside Jupiter tests. A static `@BeforeEach`, or a non-static `@BeforeAll` without a per-class \
        lifecycle (from `@TestInstance`, `junit-platform.properties` or a build file). Among annotated tests, a `setUp` or `tearDown` with no annotation that overrides \
        nothing. In a plain `TestCase`, a misspelt `setup`, or an `@Before` not named `setUp`.",
    does_not_flag: "A method that something calls. An empty method with no annotation, or one whose annotation is \
        commented out. A class with an unknown base class, runner or extension. A class that another test names as \
        `X.class`, and a framework's tests of itself.",
    why: "The tests run without the state that they were written for, or leave state behind for the next.",
    fix: Some("Unsafe: gives the method the annotation and the modifiers that its tests' framework asks for."),
    bad: indoc! {"
        void setUp() {
            cart.add(book);
        }

        @Test
        void clears() {
            assertTrue(cart.clear().isEmpty());
        }
    "},
    good: indoc! {"
        @BeforeEach
        void setUp() {
            cart.add(book);
        }

        @Test
        void clears() {
            assertTrue(cart.clear().isEmpty());
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    for method in checker.file.methods() {
        if let Some(fault) = fixture_fault(method) {
            checker.report_method(method, message(fault)).with_fix(|| fix::run_fixture(method, fault));
        }
    }
}

fn message(fault: FixtureFault) -> String {
    let job = |phase: Phase| if phase.is_set_up() { ("set-up", "setUp") } else { ("tear-down", "tearDown") };
    match fault {
        FixtureFault::WrongFramework { annotation, phase, tests } => {
            let (framework, job) = (tests.name(), job(phase).0);
            format!(
                "{framework} runs these tests and ignores this `@{}`; use its own way to mark {job}",
                annotation.name()
            )
        }
        FixtureFault::Static => "a method that runs around each test must not be static; remove `static`".into(),
        FixtureFault::NotStatic => "a method that runs once for the class must be static; add `static`".into(),
        FixtureFault::NoAnnotation(phase) => {
            format!("nothing runs this method; annotate it as {}, or delete it", job(phase).0)
        }
        FixtureFault::WrongName(phase) => {
            format!("a `TestCase` runs this only if it is named `{}`; rename it", job(phase).1)
        }
    }
}
