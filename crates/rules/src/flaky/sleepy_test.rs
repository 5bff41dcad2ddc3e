use indoc::indoc;
use testsniff_model::checks::{is_logging, makes_check_in};
use testsniff_model::flow::{
    failing_frame_of, is_discarded, is_jump, is_real_delay, loops_around, origin, statements_after, statements_before,
};
use testsniff_model::intent::reads_clock;
use testsniff_model::library::concurrency::{ABSENCE_CHECKS, WAIT_WORDS, YES_OR_NO};
use testsniff_model::library::{Names, jdk};
use testsniff_model::resolve::Call;
use testsniff_model::types::{constant_of, type_of};
use testsniff_model::{Assertion, Claim, Method};
use testsniff_syntax::{Kind, Node, Role, Span, words};

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "sleepy-test",
    group: Group::Flaky,
    severity: Severity::Warning,
    tsdetect_column: Some("Sleepy Test"),
    summary: "A test sleeps",
    flags: "`Thread.sleep`, `TimeUnit.X.sleep`, `SystemClock.sleep` and `sleepUninterruptibly`, and a call of \
        a helper that only sleeps. Kotlin's `delay` under `runBlocking`, on a real dispatcher or in a Kotest test. \
        It is a warning where the test sleeps and then checks what has happened \
        meanwhile. It is `info` in a loop that polls or paces, in a task or fake, before a check that nothing \
        happened, and where passing time is what is tested.",
    does_not_flag: "A production method that happens to be named `sleep`. `delay` under `runTest`, which skips it.",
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

/// Words by which a test says that passing time is what it is about.
#[rustfmt::skip]
const TIME_WORDS: Names = Names(&[
    "expir*", "timeout*", "ttl", "elapse*", "time", "timed", "timestamp*", "idle", "window", "interval", "duration", "evict*",
    "stale", "refill*", "clock", "age", "millis*", "delay*", "rate", "lease", "heartbeat*", "period*", "date",
    "recent", "pause*", "backoff", "no",
]);
/// The fewer words by which a comment says so: "some time" is said of any wait.
const LAPSE_WORDS: Names =
    Names(&["expir*", "timeout*", "ttl", "elapse*", "period", "interval", "still", "no", "nothing"]);

fn check(checker: &mut Checker) {
    const MESSAGE: &str = "the test sleeps, which is slow and flaky; wait for the condition, or control the clock";
    for test in checker.file.tests() {
        for sleep in sleeps(test) {
            let is_race = failing_frame_of(sleep) == Some(test.node)
                && !is_polling(sleep)
                && check_after(test, sleep).is_some_and(|check| {
                    loops_around(sleep).all(|round| round.contains(check))
                        && !checks_absence(test, check)
                        && !waits(check)
                })
                && !lets_time_pass(test, sleep);
            checker.report(test, sleep.span(), MESSAGE).info_if(!is_race);
        }
    }
}

/// Whether a loop around it goes on until something has happened.
fn is_polling(sleep: Node) -> bool {
    loops_around(sleep).any(|round| {
        let is_compound = |condition: Node| condition.subtree().any(|part| matches!(part.name(), "&&" | "||"));
        matches!(round.kind(), Kind::While | Kind::Do)
            || round.child(Role::Condition).is_some_and(is_compound)
            || round.subtree().any(is_jump)
    })
}

/// The check that follows with no action in between, and so is about what went on during the sleep.
fn check_after<'a>(test: Method<'a>, sleep: Node<'a>) -> Option<Node<'a>> {
    let code = test.code();
    let only_reads = |statement: &Node<'a>| {
        let is_action =
            |effect: Node<'a>| is_discarded(effect) && code.call_at(effect).is_some_and(|call| !is_logging(call));
        !makes_check_in(test, *statement)
            && matches!(statement.kind(), Kind::Declaration | Kind::ExpressionStatement)
            && !statement.children().any(is_action)
    };
    // After a check, nothing has been set going.
    statements_before(sleep, Some(test.node)).next().filter(|&before| !makes_check_in(test, before))?;
    statements_after(sleep, Some(test.node)).find(|next| !only_reads(next)).filter(|&next| makes_check_in(test, next))
}

fn checks_absence<'a>(test: Method<'a>, check: Node<'a>) -> bool {
    let is_flag = |value: Node<'a>| {
        value
            .receiver()
            .is_some_and(|flag| type_of(test.model, flag).class().is_some_and(|it| YES_OR_NO.has(it.name())))
    };
    let denies_flag = |it: Assertion<'a>| it.claim == Claim::False && it.actual.is_some_and(is_flag);
    test.assertions_in(check).any(|it| it.claim == Claim::Null || denies_flag(it))
        || check.subtree().any(|part| part.kind() == Kind::Call && ABSENCE_CHECKS.has(part.name()))
}

/// A check that waits for its event does not depend on the sleep.
fn waits(check: Node) -> bool {
    check.subtree().any(|part| part.kind() == Kind::Call && words(part.name()).any(|word| WAIT_WORDS.has(word)))
}

/// A few milliseconds only let the clock tick.
fn lets_time_pass<'a>(test: Method<'a>, sleep: Node<'a>) -> bool {
    let is_tick = |length: Node<'a>| {
        let is_in_milliseconds = sleep.receiver().is_none_or(|unit| unit.name() != "SECONDS");
        is_in_milliseconds
            && constant_of(test.model, origin(test.model, length))
                .and_then(|it| it.as_whole())
                .is_some_and(|length| length <= 5)
    };
    let mut names = sleep.arguments().flat_map(Node::subtree).map(Node::name).chain([test.name(), test.class().name()]);
    let before = statements_before(sleep, Some(test.node)).next().map_or(sleep.span(), Node::span);
    let mut remarks = sleep.file().comment_texts_in(Span { start: before.end.min(sleep.span().start), ..sleep.span() });
    let has_word = |text: &str, known: Names| words(text).any(|word| known.has(&word.to_lowercase()));
    sleep.arguments().any(is_tick)
        || names.any(|name| has_word(name, TIME_WORDS))
        || remarks.any(|remark| has_word(remark, LAPSE_WORDS))
        || test.code().calls.iter().any(reads_clock)
}

/// Calls that sleep, or whose helper does nothing else.
fn sleeps<'a>(method: Method<'a>) -> Vec<Node<'a>> {
    method.code().calls.iter().filter(|call| is_sleep(method, call, 0)).map(|call| call.node).collect()
}

fn is_sleep<'a>(method: Method<'a>, call: &Call<'a>, depth: usize) -> bool {
    const MAX_DEPTH: usize = 4;
    let owner = call.callee.owner;
    // Guava declares `sleepUninterruptibly` itself, but a project's own `Thread` or `sleep` is something else.
    jdk::is_sleep(owner.outside_name(), call.name) && call.callee.method.is_none()
        || is_real_delay(method, call)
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
            Kind::ExpressionStatement | Kind::Return => sleeps.extend(statement.children()),
            _ => return false,
        }
    }
    !sleeps.is_empty()
        && sleeps.iter().all(|&sleep| method.code().call_at(sleep).is_some_and(|call| is_sleep(method, call, depth)))
}
