//! Kotlin's standard library, and the functions of others that take a lambda in the same ways.

use crate::library::Names;

pub const PRINTS: Names = Names(&["print", "println"]);
/// They throw unless their argument is true, or is there.
pub const PRECONDITIONS: Names = Names(&["check", "checkNotNull", "require", "requireNotNull"]);

/// Their lambda has their receiver as `this`; for `with`, their argument.
pub const LENDS_THIS: Names = Names(&["apply", "run", "with"]);
/// Their lambda is given their receiver.
pub const LENDS_IT: Names = Names(&["let", "also", "use", "takeIf", "takeUnless"]);
pub const RETURNS_RECEIVER: Names = Names(&["apply", "also", "takeIf", "takeUnless"]);
/// They run their lambda once and return what it does.
pub const RETURNS_RESULT: Names =
    Names(&["let", "run", "with", "use", "runBlocking", "withContext", "withTimeout", "coroutineScope", "withClue"]);
/// They make no use of what their lambda returns.
#[rustfmt::skip]
pub const IGNORES_RESULT: Names = Names(&[
    "apply", "also", "forEach*", "onEach", "repeat", "thread", "launch", "runTest", "runBlockingTest", "test",
    "assertAll", "assertSoftly", "assertThrows", "assertFails*", "assertFailure", "shouldThrow*", "expectThrows",
]);
/// The delegate whose property holds what its lambda returns.
pub const LAZY: &str = "lazy";
/// It runs its lambda on a new thread.
pub const THREAD: &str = "thread";
