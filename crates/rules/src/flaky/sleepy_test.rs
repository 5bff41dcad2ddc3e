use indoc::indoc;
use testsniff_model::Method;
use testsniff_model::library::jdk;
use testsniff_model::resolve::Call;
use testsniff_syntax::{Kind, Node};

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "sleepy-test",
    group: Group::Flaky,
    severity: Severity::Warning,
    tsdetect_column: Some("Sleepy Test"),
    summary: "A test sleeps",
    flags: "`Thread.sleep`, `TimeUnit.X.sleep`, `SystemClock.sleep` and `sleepUninterruptibly`, statically \
        imported too, and a call of a helper that only sleeps and handles the interruption.",
    does_not_flag: "A production method that happens to be named `sleep`.",
    why: "A fixed wait is too short on a busy machine and too long on every other, so the test is both \
        flaky and slow.",
    fix: None,
    bad: indoc! {"
        @Test
        void sendsMail() throws Exception {
            mailer.sendLater(mail);
            Thread.sleep(500);
            assertTrue(outbox.contains(mail));
        }
    "},
    good: indoc! {"
        @Test
        void sendsMail() throws Exception {
            mailer.sendLater(mail).get();
            assertTrue(outbox.contains(mail));
        }
    "},
    check,
};

fn check(checker: &mut Checker) {
    for test in checker.file.tests() {
        for sleep in sleeps(test) {
            checker.report(
                test,
                sleep.span(),
                "the test sleeps, which is slow and flaky; wait for the condition, or control the clock",
            );
        }
    }
}

/// Calls that sleep, or whose helper does nothing else.
pub fn sleeps<'a>(method: Method<'a>) -> Vec<Node<'a>> {
    method.code().calls.iter().filter(|call| is_sleep(method, call, 0)).map(|call| call.node).collect()
}

fn is_sleep<'a>(method: Method<'a>, call: &Call<'a>, depth: usize) -> bool {
    const MAX_DEPTH: usize = 4;
    let owner = call.callee.owner;
    // Guava declares `sleepUninterruptibly` itself, but a project's own `Thread` or `sleep` is something else.
    jdk::is_sleep(owner.outside_name(), call.name) && call.callee.method.is_none()
        || depth < MAX_DEPTH
            && method.model.helpers_called(call).any(|helper| only_sleeps(method.with(helper), depth + 1))
}

fn only_sleeps(method: Method, depth: usize) -> bool {
    let mut statements = Vec::from_iter(method.node.body());
    let mut sleeps = Vec::new();
    while let Some(statement) = statements.pop() {
        match statement.kind() {
            Kind::Block => statements.extend(statement.children()),
            Kind::Try => statements.extend(statement.body()),
            Kind::ExpressionStatement => sleeps.extend(statement.children()),
            _ => return false,
        }
    }
    !sleeps.is_empty()
        && sleeps.iter().all(|&sleep| method.code().call_at(sleep).is_some_and(|call| is_sleep(method, call, depth)))
}
