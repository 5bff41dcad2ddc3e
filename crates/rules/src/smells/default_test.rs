use indoc::indoc;

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "default-test",
    group: Group::Smell,
    severity: Severity::Warning,
    tsdetect_column: Some("Default Test"),
    summary: "An IDE's sample test class was never replaced",
    flags: "A class named `ExampleUnitTest` or `ExampleInstrumentedTest`, as Android Studio generates them. \
        The finding is on the class. It is `info` once the generated test itself is gone.",
    does_not_flag: "Any other name that starts with `Example`.",
    why: "The sample tests nothing of the project, and real tests that are added to it end up under a name \
        that says nothing.",
    fix: None,
    bad: indoc! {"
        class ExampleUnitTest {
            @Test
            void startsEmpty() {
                assertTrue(new Cart().isEmpty());
            }
        }
    "},
    good: indoc! {"
        class CartTest {
            @Test
            void startsEmpty() {
                assertTrue(new Cart().isEmpty());
            }
        }
    "},
    check,
};

const TEMPLATE_NAMES: [&str; 2] = ["ExampleUnitTest", "ExampleInstrumentedTest"];
const TEMPLATE_TESTS: [&str; 2] = ["addition_isCorrect", "useAppContext"];

fn check(checker: &mut Checker) {
    let file = checker.file;
    for class in file.classes().filter(|class| file.is_test_file() && TEMPLATE_NAMES.contains(&class.name())) {
        checker
            .report_class(
                class,
                class.node.name_span(),
                "this is the IDE's sample test class; delete it, or name it after what it tests",
            )
            .info_if(!class.tests().any(|test| TEMPLATE_TESTS.contains(&test.name())));
    }
}
