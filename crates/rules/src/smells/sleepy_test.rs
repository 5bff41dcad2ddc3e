use indoc::indoc;

use crate::checker::Checker;
use crate::{Rule, Severity};

pub(super) static RULE: Rule = Rule {
    id: "sleepy-test",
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
        for sleep in test.sleeps() {
            checker.report(
                test,
                sleep.span(),
                "the test sleeps, which is slow and flaky; wait for the condition, or control the clock",
            );
        }
    }
}
