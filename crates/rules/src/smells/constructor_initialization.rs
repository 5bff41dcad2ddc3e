use indoc::indoc;

use crate::checker::Checker;
use crate::{Rule, Severity};

pub(super) static RULE: Rule = Rule {
    id: "constructor-initialization",
    severity: Severity::Info,
    tsdetect_column: Some("Constructor Initialization"),
    summary: "A test class sets up in its constructor",
    flags: "A test class's constructor that does set-up work. The finding is on the class.",
    does_not_flag: "A constructor that only calls `super` or `this`, stores its parameters, makes assertions, refuses \
        bad arguments or logs.",
    why: "Frameworks differ in when and how often they construct a test class, and tear-down does not run \
        when a constructor throws. A set-up method has neither problem.",
    fix: None,
    bad: indoc! {"
        class CartTest {
            private final Cart cart;

            CartTest() {
                cart = new Cart();
            }

            @Test
            void startsEmpty() {
                assertTrue(cart.isEmpty());
            }
        }
    "},
    good: indoc! {"
        class CartTest {
            private Cart cart;

            @BeforeEach
            void createCart() {
                cart = new Cart();
            }

            @Test
            void startsEmpty() {
                assertTrue(cart.isEmpty());
            }
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    let file = checker.file;
    for class in file.classes().filter(|_| file.is_test_file()) {
        for constructor in class.working_constructors().filter(|_| class.is_test_class()) {
            checker.report_class(
                class,
                constructor.name_span(),
                "the constructor sets up the tests; move that work to a set-up method",
            );
        }
    }
}
