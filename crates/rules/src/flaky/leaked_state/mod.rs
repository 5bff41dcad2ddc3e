mod settings;
mod static_mocks;

use indoc::indoc;
use testsniff_model::discovery::{is_sample, tests_own_mocks};
use testsniff_model::library::kotlin::mocking::LASTING_MOCKS;
use testsniff_model::library::shared_state::{SCOPED_MOCKS, SETTERS};
use testsniff_model::{Class, Method};

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "leaked-state",
    group: Group::Flaky,
    severity: Severity::Warning,
    tsdetect_column: None,
    summary: "A test changes the JVM for the tests after it",
    flags: "A system property, default locale or time zone, `System.out`, `System.err` or `System.in` that a \
        test or its fixture sets and nothing restores, and a static mock that nothing closes. It is `info` \
        where a fixture sets a property for its whole class, or an unknown base class, rule or extension \
        may restore it.",
    does_not_flag: "What the test, a tear-down, their helpers, or a rule or extension sets again. Deliberate samples.",
    why: "Other tests in the same JVM then pass or fail by the order in which they run.",
    fix: None,
    bad: indoc! {r#"
        @Test
        void speaksGerman() {
            Locale.setDefault(Locale.GERMANY);
            assertEquals("1,50", price.text());
        }
    "#},
    good: indoc! {r#"
        @Test
        void speaksGerman() {
            Locale before = Locale.getDefault();
            Locale.setDefault(Locale.GERMANY);
            try {
                assertEquals("1,50", price.text());
            } finally {
                Locale.setDefault(before);
            }
        }
    "#},
    check,
};

fn check(checker: &mut Checker) {
    let is_run = |method: &Method| method.is_test() || method.phase().is_some_and(|phase| phase.is_set_up());
    for method in checker.file.live_methods().filter(is_run) {
        let code = method.code();
        for call in &code.calls {
            if SETTERS.has(call.name) && !is_sample(method.class()) {
                settings::check(checker, method, call);
            } else if SCOPED_MOCKS.has(call.name) && !is_sample(method.class()) {
                static_mocks::check(checker, method, call);
            } else if LASTING_MOCKS.has(call.name)
                && call.callee.owner.library.is_some()
                && !tests_own_mocks(method.class())
            {
                static_mocks::check_lasting(checker, method, call);
            }
        }
    }
}

/// The classes whose fixtures, rules and annotations take part in a test of this class.
fn classes_around(class: Class) -> impl Iterator<Item = Class> {
    let subclasses = if class.is_abstract() { class.subclasses() } else { Vec::new() };
    class.with_outer_instances().flat_map(Class::hierarchy).chain(subclasses)
}

fn tear_downs(class: Class) -> impl Iterator<Item = Method> {
    classes_around(class)
        .flat_map(Class::methods)
        .filter(|method| method.phase().is_some_and(|phase| !phase.is_set_up()))
}
