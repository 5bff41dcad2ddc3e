mod wiring;

use indoc::indoc;

use self::wiring::{unused_fixture_fields, wiring};
use crate::checker::Checker;
use crate::wording::quoted_list;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "general-fixture",
    group: Group::Smell,
    severity: Severity::Info,
    tsdetect_column: Some("General Fixture"),
    summary: "A test does not need all that its fixture sets up",
    flags: "A test that leaves unused a field that a fixture declared in its own class assigns. Use in tear-down \
        alone is not use.",
    does_not_flag: "A field that the test uses through a helper, or through a subclass's version of an abstract \
        helper. A field that a fixture passes to, or names in one call with, a field that the test does use. A field \
        that only a callback in the fixture assigns. An inherited field that is set for an inherited fixture to read. \
        Empty and abstract tests.",
    why: "Every test pays for the whole set-up, and the reader cannot tell which part of it matters.",
    fix: None,
    bad: indoc! {r#"
        Cart cart;
        Coupon coupon;

        @BeforeEach
        void setUp() {
            cart = new Cart();
            coupon = Coupon.of("SPRING");
        }

        @Test
        void startsEmpty() {
            assertTrue(cart.isEmpty());
        }
    "#},
    good: indoc! {"
        Cart cart;

        @BeforeEach
        void setUp() {
            cart = new Cart();
        }

        @Test
        void startsEmpty() {
            assertTrue(cart.isEmpty());
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    for class in checker.file.classes().filter(|class| class.tests().next().is_some()) {
        let wiring = wiring(class);
        for test in class.tests().filter(|test| !test.is_abstract() && !test.is_empty()) {
            let unused = unused_fixture_fields(test, &wiring);
            if !unused.is_empty() {
                let message = format!(
                    "the fixture sets up {}, which this test does not use; move that to the tests that need it",
                    quoted_list(&unused)
                );
                checker.report_method(test, message);
            }
        }
    }
}
