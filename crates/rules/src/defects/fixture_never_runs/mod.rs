mod fix;
mod kotlin;

use indoc::indoc;
use testsniff_model::discovery::{fixture_fault, ignored_rules, is_sample, tests_own_framework};
use testsniff_model::flow::uses;
use testsniff_model::intent::has_commented_out_annotation;
use testsniff_model::kotlin_faults::kotlin_fixture_fault;
use testsniff_model::library::Meaning;
use testsniff_model::{Class, FixtureFault, Framework, Method, Phase};
use testsniff_syntax::Node;

use crate::checker::Checker;
use crate::wording::lost_annotation;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "fixture-never-runs",
    group: Group::Broken,
    severity: Severity::Error,
    tsdetect_column: None,
    summary: "The framework skips or rejects a set-up or tear-down method",
    flags: "A fixture or `@Rule` of another framework than that of all the tests beside it, such as `@Before` beside \
        Jupiter tests. A fixture whose modifiers or result its framework refuses, such as a non-static `@BeforeAll` \
        without a per-class lifecycle. An override that does not repeat the annotation, under Jupiter or TestNG. Among \
        annotated tests, a `setUp` or `tearDown` with no annotation. In a plain `TestCase`, a misspelt `setup`. It is \
        `info` under a commented-out annotation. In Kotlin, also a companion's fixture without `@JvmStatic`.",
    does_not_flag: "A method that is empty, or that something calls. A class whose base class, runner or extension \
        cannot be seen. A class that another test names as `X.class`, and a framework's tests of itself.",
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
    for class in checker.file.classes() {
        let is_meant_to_run = || !tests_own_framework(class) && !is_sample(class);
        for method in class.methods() {
            if let Some(fault) = kotlin_fixture_fault(method).filter(|_| is_meant_to_run()) {
                kotlin::report(checker, method, fault);
                continue;
            }
            let Some(fault) = fixture_fault(method).filter(|_| is_meant_to_run()) else { continue };
            let is_unannotated = matches!(fault, FixtureFault::NoAnnotation(_) | FixtureFault::Override(_));
            // Code that is handed the test as its base class may call an override of a plain method.
            let has_plain_base = matches!(fault, FixtureFault::NoAnnotation(_)) && method.is_override();
            let report = checker
                .report_method(method, kotlin::own_message(method, fault).unwrap_or_else(|| message(fault)))
                .at_most(if has_plain_base { Severity::Warning } else { Severity::Error })
                .info_if(is_unannotated && has_commented_out_annotation(method))
                .with_fix(|| fix::run_fixture(method, fault));
            if let FixtureFault::Override(lost) = fault {
                report.related(lost.overridden, "the method that it overrides");
            }
        }
        for (rule, tests) in ignored_rules(class).filter(|_| is_meant_to_run()) {
            report_rule(checker, class, rule, tests);
        }
    }
}

/// Where tests check through the rule, each such check is lost. Otherwise the rule may be a mere leftover.
fn report_rule<'a>(checker: &mut Checker<'_, 'a>, class: Class<'a>, rule: Node<'a>, tests: Framework) {
    let ignores = format!("{} runs these tests and ignores JUnit 4's rules", tests.name());
    let mut checking = Vec::new();
    for call in uses(class.model, rule).iter().filter_map(|used| used.at.next_in_chain()) {
        let Some(node) = call.enclosing_callable().filter(|&node| checking.last() != Some(&node)) else { continue };
        let method = Method { model: class.model, node };
        if method.code().call_at(call).is_some_and(|call| matches!(call.callee.meaning, Some(Meaning::Check))) {
            let message = format!("{ignores}, so this checks nothing; use an assertion");
            checker.report(method, call.span(), message).related(rule, "the rule");
            checking.push(node);
        }
    }
    if checking.is_empty() {
        let message = format!("{ignores}; replace this one, or delete it");
        checker.report_class(class, rule.name_span(), message).at_most(Severity::Warning);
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
        FixtureFault::NotPublic => "JUnit 4 refuses a fixture that is not public; make it `public`".into(),
        FixtureFault::ReturnsValue => "JUnit refuses a fixture that returns a value; make it `void`".into(),
        FixtureFault::Override(lost) => lost_annotation(lost),
        FixtureFault::NoAnnotation(phase) => {
            format!("nothing runs this method; annotate it as {}, or delete it", job(phase).0)
        }
        FixtureFault::WrongName(phase) => {
            format!("a `TestCase` runs this only if it is named `{}`; rename it", job(phase).1)
        }
    }
}
