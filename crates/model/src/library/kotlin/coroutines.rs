//! kotlinx.coroutines, its test library, and Turbine.

use super::EXTENSIONS;
use crate::library::{Entry, Library, Meaning, Names};

pub static COROUTINES_TEST: Library = Library {
    packages: &["kotlinx.coroutines.test"],
    entries: &[Entry::new(EXTENSIONS, VIRTUAL_TIME.patterns, Meaning::Inert)],
    ..Library::EMPTY
};

pub static TURBINE: Library = Library {
    packages: &["app.cash.turbine"],
    // `test` fails on any event that its lambda has not taken.
    entries: &[Entry::new(&["*"], &["test", "awaitItem", "awaitComplete", "awaitError", "expect*"], Meaning::Check)],
    ..Library::EMPTY
};

pub const PACKAGE: &str = "kotlinx.coroutines";
pub const DELAY: &str = "delay";
/// In their lambdas, a delay is skipped.
pub const VIRTUAL_TIME: Names = Names(&["runTest", "runBlockingTest"]);
pub const REAL_TIME: Names = Names(&["runBlocking"]);
/// Whatever runs on one of these waits in real time, even within `runTest`.
pub const REAL_DISPATCHERS: Names = Names(&["Default", "IO"]);
/// They start a coroutine and return at once.
pub const LAUNCHERS: Names = Names(&["launch", "async"]);
/// In their lambdas, a launched coroutine waits until the lambda suspends.
pub const QUEUES_LAUNCHES: Names = Names(&["runTest", "runBlocking"]);
pub const CANCEL: &str = "cancel";
/// Scopes that no test waits for, and whose failures reach none: the object, and the functions that make one.
pub const DETACHED_SCOPES: Names = Names(&["GlobalScope", "CoroutineScope", "MainScope"]);
/// It runs and reports its coroutines only under `runTest`.
pub const TEST_SCOPE: &str = "TestScope";
/// What makes a new scope a part of the test after all.
pub const ATTACHING_CONTEXTS: Names = Names(&[
    "coroutineContext",
    "currentCoroutineContext",
    "*Handler",
    "handler",
    "*TestDispatcher",
    "testScheduler",
    "job",
]);
/// Calls on a job that do not pass on its failure.
pub const BLIND_TO_FAILURE: Names = Names(&["join", "cancel", "cancelAndJoin", "start"]);
