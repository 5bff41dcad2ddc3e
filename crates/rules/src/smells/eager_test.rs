use indoc::indoc;

use crate::checker::Checker;
use crate::wording::quoted_list;
use crate::{Group, Rule, Severity};
use testsniff_model::mapping::production_calls;

pub(crate) static RULE: Rule = Rule {
    id: "eager-test",
    group: Group::Smell,
    severity: Severity::Info,
    tsdetect_column: Some("Eager Test"),
    summary: "A test calls many methods of the production class",
    flags: "A test that calls more than 1 distinct method of the production class (4 with the `spadini` \
        thresholds). Accessors of records and fields count, and so do methods inherited inside the project. \
        Without a production file the rule is not applicable.",
    does_not_flag: "Constructors. Overloads and repeats, which count once. A method of the same name on another \
        type.",
    why: "A test of many things fails for many reasons, and its name cannot say what it checks.",
    fix: None,
    bad: indoc! {r#"
        // Cart.java
        class Cart {
            boolean isEmpty() { return true; }
            String owner() { return "guest"; }
        }

        // CartTest.java
        class CartTest {
            @Test
            void newCart() {
                assertTrue(new Cart().isEmpty());
                assertEquals("guest", new Cart().owner());
            }
        }
    "#},
    good: indoc! {r#"
        // Cart.java
        class Cart {
            boolean isEmpty() { return true; }
            String owner() { return "guest"; }
        }

        // CartTest.java
        class CartTest {
            @Test
            void startsEmpty() {
                assertTrue(new Cart().isEmpty());
            }

            @Test
            void belongsToGuest() {
                assertEquals("guest", new Cart().owner());
            }
        }
    "#},
    check,
};

fn check(checker: &mut Checker) {
    let Some(class) = checker.file.production_class() else { return checker.not_applicable() };
    for test in checker.file.tests() {
        let called = production_calls(test);
        if called.len() > checker.settings.thresholds.max_production_methods {
            let message = format!(
                "the test calls {} methods of `{class}` ({}); test one behaviour at a time",
                called.len(),
                quoted_list(&called)
            );
            checker.report_method(test, message);
        }
    }
}
