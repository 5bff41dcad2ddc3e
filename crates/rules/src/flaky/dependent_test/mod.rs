mod dependencies;

use indoc::indoc;
use testsniff_model::Method;
use testsniff_model::checks::makes_check_in;
use testsniff_model::flow::{frame_of, is_discarded, loops_around, statements_after};
use testsniff_model::library::idioms;
use testsniff_syntax::Node;

use self::dependencies::{Dependency, dependencies};
use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "dependent-test",
    group: Group::Flaky,
    severity: Severity::Warning,
    tsdetect_column: Some("Dependent Test"),
    summary: "A test depends on another test",
    flags: "A test that calls another test, names one in `dependsOnMethods`, or reads a static field that only \
        other tests assign or fill. It is a warning where later steps use what the other test left and no \
        order is declared, and else `info`.",
    does_not_flag: "An override that calls `super`'s test. A static field that a fixture, a helper or the test itself \
        also sets, or that belongs to a sample class.",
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
            match dependency {
                Dependency::Calls { at, test: other } => {
                    let message = format!("this calls the test `{other}`; move what they share to a helper");
                    checker.report(test, at.span(), message).info_if(!is_built_on(test, at))
                }
                Dependency::Declared { at } => {
                    let message = "the test runs only after others; let it set up what it needs";
                    checker.report(test, at.span(), message).at_most(Severity::Info)
                }
                Dependency::ReadsField { at, field, test: other } => {
                    let name = other.name();
                    let message =
                        format!("`{field}` is set by the test `{name}`, which may not have run; set it in a fixture");
                    checker
                        .report(test, at.span(), message)
                        .related(other, "the test that sets it")
                        .info_if(has_declared_order(test))
                }
            };
        }
    }
}

/// Whether the test goes on to check something of its own, as against rerunning the other one.
fn is_built_on<'a>(test: Method<'a>, call: Node<'a>) -> bool {
    let code = test.code();
    let is_rerun = |statement: Node<'a>| {
        let mut callees = code.calls_in(statement).flat_map(|call| test.model.helpers_called(call));
        callees.any(|callee| test.with(callee).is_test())
    };
    is_discarded(call)
        && loops_around(call).next().is_none()
        && call.receiver().is_none_or(|receiver| receiver.text() == "this")
        && statements_after(call, frame_of(call)).any(|later| !is_rerun(later) && makes_check_in(test, later))
}

fn has_declared_order(test: Method) -> bool {
    let classes = test.class().with_outer_instances().flat_map(|class| class.hierarchy()).map(|class| class.node);
    let mut annotations = classes.chain([test.node]).flat_map(Node::annotations).flat_map(Node::subtree);
    annotations.any(|part| idioms::ORDERS_TESTS.has(part.name()))
}
