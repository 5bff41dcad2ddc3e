mod dependencies;

use indoc::indoc;

use self::dependencies::{Dependency, dependencies};
use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "dependent-test",
    group: Group::Flaky,
    severity: Severity::Warning,
    tsdetect_column: Some("Dependent Test"),
    summary: "A test rests on another test",
    flags: "A test that calls another test, names one in `dependsOnMethods`, or reads a static field that only \
        other tests assign (`++` and `+=` too).",
    does_not_flag: "An override that calls `super`'s test. A static field that a fixture, a helper or the test itself \
        also assigns, that is declared with an object as its value, or that belongs to a sample class which a test \
        runs as `X.class`.",
    why: "It cannot be run alone or in another order, and one fault makes several tests fail.",
    fix: None,
    bad: indoc! {"
        static Order order;

        @Test
        void placesOrder() {
            order = shop.order(book);
            assertTrue(order.isOpen());
        }

        @Test
        void cancelsOrder() {
            assertTrue(shop.cancel(order));
        }
    "},
    good: indoc! {"
        @Test
        void placesOrder() {
            assertTrue(shop.order(book).isOpen());
        }

        @Test
        void cancelsOrder() {
            assertTrue(shop.cancel(shop.order(book)));
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    for test in checker.file.tests() {
        for dependency in dependencies(test) {
            let (at, message) = match dependency {
                Dependency::Calls { at, test } => {
                    (at, format!("this calls the test `{test}`; move what they share to a helper"))
                }
                Dependency::Declared { at } => {
                    (at, "the test runs only after others; let it set up what it needs".into())
                }
                Dependency::ReadsField { at, field, test } => {
                    (at, format!("`{field}` is set by the test `{test}`, which may not have run; set it in a fixture"))
                }
            };
            checker.report(test, at.span(), message);
        }
    }
}
