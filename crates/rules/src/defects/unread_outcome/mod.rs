mod fix;

use indoc::indoc;
use testsniff_model::Method;
use testsniff_model::checks::makes_check_in;
use testsniff_model::discovery::is_deliberate;
use testsniff_model::flow::{
    frame_of, initialiser, is_discarded, loops_around, member_of, statements_after, unread_signal, uses, variable_named,
};
use testsniff_model::library::{concurrency, idioms};
use testsniff_model::resolve::Call;
use testsniff_syntax::{Kind, Node, words};

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "unread-outcome",
    group: Group::Broken,
    severity: Severity::Warning,
    tsdetect_column: None,
    summary: "A test never looks at the outcome of a wait or a callback",
    flags: "A timed wait, such as `latch.await(1, SECONDS)`, whose result is dropped with no check after it. A \
        latch, flag or failure holder that is written and never read. An unread counter or holder of a \
        value is `info`.",
    does_not_flag: "A wait in clean-up, in a loop or in another thread. A latch that nothing counts down, and so \
        serves as a pause. An object that is handed to other code.",
    why: "The test passes whether or not the awaited thing happens, or the recorded thing goes wrong.",
    fix: Some("Unsafe: asserts that the wait did not time out."),
    bad: indoc! {"
        @Test
        void callsBack() throws Exception {
            CountDownLatch paid = new CountDownLatch(1);
            cart.onPaid(paid::countDown);
            paid.await(1, TimeUnit.SECONDS);
        }
    "},
    good: indoc! {"
        @Test
        void callsBack() throws Exception {
            CountDownLatch paid = new CountDownLatch(1);
            cart.onPaid(paid::countDown);
            assertTrue(paid.await(1, TimeUnit.SECONDS));
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    for test in checker.file.tests() {
        let code = test.code();
        for wait in code.calls.iter().filter(|call| is_discarded(call.node) && is_timed_wait(test, call)) {
            if is_last_word(test, wait.node) && !is_pause(test, wait.node) && !is_deliberate(test, wait.node) {
                checker
                    .report(
                        test,
                        wait.node.span(),
                        "the wait's result is dropped, so a timeout passes the test; assert that it is true",
                    )
                    .with_fix(|| fix::assert_result(test, wait.node));
            }
        }
    }
    for method in checker.file.live_methods() {
        for variable in method.body_nodes_of_kind(Kind::Variable) {
            check_signal(checker, method, variable);
        }
    }
    for class in checker.file.classes() {
        for field in class.node.fields() {
            if let Some(write) = unread_signal(class.model, field) {
                let writer = Method { model: class.model, node: member_of(write) };
                let report = checker.report_class(class, field.name_span(), unread_message(field));
                report.related(write, "it is written here").info_if(!writer.is_test() || !holds_failure(field));
            }
        }
    }
}

fn check_signal<'a>(checker: &mut Checker<'_, 'a>, method: Method<'a>, variable: Node<'a>) {
    if let Some(write) = unread_signal(method.model, variable).filter(|&write| !is_deliberate(method, write)) {
        let is_value = !holds_failure(variable) && !mentions_type(variable, |name| concurrency::YES_OR_NO.has(name));
        let report = checker.report(method, variable.name_span(), unread_message(variable));
        report.related(write, "it is written here").info_if(is_value);
    }
}

fn unread_message(variable: Node) -> String {
    format!(
        "`{}` is written and never read, so what it records cannot fail the test; check it, or remove it",
        variable.name()
    )
}

fn holds_failure(variable: Node) -> bool {
    mentions_type(variable, |name| name == "Throwable" || name.ends_with("Exception") || name.ends_with("Error"))
}

fn mentions_type(variable: Node, is_wanted: impl Fn(&str) -> bool) -> bool {
    variable.declared_type().into_iter().chain(initialiser(variable)).flat_map(Node::tokens).any(is_wanted)
}

fn is_timed_wait<'a>(test: Method<'a>, call: &Call<'a>) -> bool {
    let count = call.node.arguments().count();
    let is_own_wait = |declared: Node<'a>| {
        declared.declared_type().is_some_and(|returned| returned.name() == "boolean")
            && words(call.name).any(|word| concurrency::WAIT_WORDS.has(word))
            && !idioms::CLEAN_UP.has(call.name)
            && !test.with(declared).makes_check()
            && !declared.subtree().any(|node| node.kind() == Kind::Throw)
    };
    concurrency::is_timed_wait(call.callee.owner.outside_name(), call.name, count)
        || call.callee.method.is_some_and(is_own_wait)
}

/// Whether the test itself waits, and nothing afterwards would show a timeout.
fn is_last_word<'a>(test: Method<'a>, wait: Node<'a>) -> bool {
    frame_of(wait) == Some(test.node)
        && loops_around(wait).next().is_none()
        && test.expected_exception().is_none()
        && wait.ancestors().all(|outer| !matches!(outer.kind(), Kind::Finally | Kind::Catch))
        && !statements_after(wait, Some(test.node)).any(|later| makes_check_in(test, later) || test.fails_in(later))
}

fn is_pause<'a>(test: Method<'a>, wait: Node<'a>) -> bool {
    let Some(receiver) = wait.receiver() else { return false };
    let only_waits = |latch: Node<'a>| {
        !latch.is_field()
            && uses(test.model, latch).iter().all(|used| used.call().is_some_and(|call| call.name() == wait.name()))
    };
    let is_made_here = |latch: Node| latch.children().any(|value| value.kind() == Kind::New);
    receiver.kind() == Kind::New
        || variable_named(test.model, receiver).is_some_and(|latch| is_made_here(latch) && only_waits(latch))
}
