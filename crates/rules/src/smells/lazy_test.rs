use indoc::indoc;
use rustc_hash::FxHashMap;

use crate::checker::Checker;
use crate::wording::quoted_list;
use crate::{Group, Rule, Severity};
use testsniff_model::mapping::production_calls;

pub(crate) static RULE: Rule = Rule {
    id: "lazy-test",
    group: Group::Smell,
    severity: Severity::Info,
    tsdetect_column: Some("Lazy Test"),
    summary: "Several tests call the same production method",
    flags: "Each test that calls a method of the production class that another test of the file also calls. \
        Without a production file the rule is not applicable.",
    does_not_flag: "Constructors. A method of the same name on another type.",
    why: "What one method should do is spread over several tests, which must all be found and changed \
        together.",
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
            void hasOwner() {
                assertNotNull(new Cart().owner());
            }

            @Test
            void belongsToGuest() {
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
            void belongsToGuest() {
                assertEquals("guest", new Cart().owner());
            }
        }
    "#},
    check,
};

fn check(checker: &mut Checker) {
    let Some(class) = checker.file.production_class() else { return checker.not_applicable() };
    let mut callers: FxHashMap<&str, usize> = FxHashMap::default();
    for test in checker.file.tests() {
        for name in production_calls(test).iter() {
            *callers.entry(name).or_default() += 1;
        }
    }
    for test in checker.file.tests() {
        let shared: Vec<_> = production_calls(test).iter().copied().filter(|name| callers[name] > 1).collect();
        if !shared.is_empty() {
            let message = format!(
                "other tests also call {} of `{class}`; merge or parameterise those that overlap",
                quoted_list(&shared)
            );
            checker.report_method(test, message);
        }
    }
}
