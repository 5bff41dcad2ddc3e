//! The JDK's clocks, waits and signals, with their close relatives in other libraries.

use super::Names;

/// Objects by which a callback or another thread tells a test what happened.
#[rustfmt::skip]
pub const SIGNAL_TYPES: Names = Names(&[
    "CountDownLatch", "AtomicBoolean", "AtomicInteger", "AtomicLong", "AtomicReference", "LongAdder", "CompletableFuture",
]);
/// The types by which a signal says whether something happened.
pub const YES_OR_NO: Names = Names(&["CountDownLatch", "AtomicBoolean", "Boolean", "boolean"]);
/// Collections, which are such objects where they hold exceptions.
pub const FAILURE_COLLECTIONS: Names = Names(&["*List", "*Queue", "*Deque", "*Set"]);
/// The calls on them that write and give nothing back.
pub const SIGNAL_WRITES: Names = Names(&["countDown", "set", "lazySet", "increment"]);
/// The calls on them that only write where their result is dropped.
pub const SIGNAL_UPDATES: Names = Names(&["*AndGet", "getAnd*", "compareAndSet", "complete*", "add", "offer"]);

/// Whether a call with a time limit answers `false` when the time is up.
pub fn is_timed_wait(owner: &str, method: &str, arguments: usize) -> bool {
    matches!(
        (owner, method, arguments),
        ("CountDownLatch", "await", 2) | ("Semaphore", "tryAcquire", 2 | 3) | ("Process", "waitFor", 2)
    )
}

/// The words by which a project's own boolean method is such a wait.
pub const WAIT_WORDS: Names = Names(&["wait", "Wait", "await", "Await"]);

/// How many milliseconds a step of the clock is, if the call reads the wall clock.
pub fn clock_step(owner: &str, method: &str) -> Option<f64> {
    match (owner, method) {
        ("System", "currentTimeMillis") | ("SystemClock", "elapsedRealtime" | "uptimeMillis") => Some(1.0),
        ("System", "nanoTime") => Some(1e-6),
        ("Instant" | "LocalDateTime" | "ZonedDateTime" | "OffsetDateTime", "now") | ("Date", "new") => Some(1.0),
        _ => None,
    }
}

/// Calls that give their receiver's or argument's time in milliseconds.
pub const TO_MILLISECONDS: Names = Names(&["toMillis", "toEpochMilli", "getTime"]);
/// Calls that give it in some other unit.
pub const TO_OTHER_UNIT: Names =
    Names(&["toNanos", "toMicros", "toSeconds", "getSeconds", "ofNanos", "ofMillis", "convert"]);
/// Calls that give the time between their two arguments.
pub const TIME_BETWEEN: &str = "between";
pub const STOPWATCHES: Names = Names(&["Stopwatch"]);
pub const STOPWATCH_READINGS: Names = Names(&["elapsed*"]);

/// Steps and matchers whose last argument is the most that a value may be.
#[rustfmt::skip]
pub const UPPER_BOUNDS: Names = Names(&["isLessThan*", "isAtMost", "isBetween", "isStrictlyBetween", "lessThan*", "shouldBeLessThan*", "beLessThan*"]);
/// Those whose last argument is how far it may be from a given value.
pub const NEARNESS: Names = Names(&["isCloseTo", "closeTo", "isWithin"]);

/// Checks that something has not happened, for which there is no event to wait for.
pub const ABSENCE_CHECKS: Names = Names(&["never", "verifyNo*", "verifyZero*", "doesNot*", "isZero", "isEmpty"]);

/// The steps of a `CompletionStage` that run a function, and keep its failure in the stage that they return.
#[rustfmt::skip]
pub const STAGE_STEPS: Names = Names(&[
    "thenAccept*", "thenApply*", "thenRun*", "thenCompose*", "thenCombine*", "whenComplete*", "exceptionally*", "handleAsync",
]);
/// The packages of the reactive streams that hand a callback's failure to a log or a handler.
pub const REACTIVE_PACKAGES: Names = Names(&["reactor.*", "io.reactivex.*", "rx.*"]);
pub const SUBSCRIBE: &str = "subscribe";
/// Their steps that only look at what passes, once something subscribes.
pub const STREAM_CALLBACKS: Names = Names(&["doOn*"]);
