//! Kotlin's standard library, and the functions of others that take a lambda in the same ways.

use crate::library::Names;

pub const PRINTS: Names = Names(&["print", "println"]);
/// They throw unless their argument is true, or is there.
pub const PRECONDITIONS: Names = Names(&["check", "checkNotNull", "require", "requireNotNull"]);

/// On texts and collections, they only answer a question.
#[rustfmt::skip]
pub const PREDICATES: Names = Names(&[
    "equals", "contentEquals", "contains", "containsAll", "containsKey", "startsWith", "endsWith", "isEmpty", "isNotEmpty",
    "isBlank", "isNotBlank", "isNullOrEmpty", "isNullOrBlank", "any", "all", "none",
]);

/// Their lambda has their receiver as `this`; for `with`, their argument.
pub const LENDS_THIS: Names = Names(&["apply", "run", "with"]);
/// Their lambda is given their receiver.
pub const LENDS_IT: Names = Names(&["let", "also", "use", "takeIf", "takeUnless"]);
/// Their lambda is given each element of their receiver.
pub const LENDS_EACH: Names = Names(&["forEach", "onEach", "map", "forAll"]);
/// Types whose one argument is that of their elements, and the functions that make them from elements.
pub const COLLECTIONS: Names = Names(&["List", "Set", "Collection", "Iterable", "Sequence", "Array", "MutableList"]);
pub const COLLECTORS: Names = Names(&["listOf", "setOf", "arrayOf", "sequenceOf", "mutableListOf"]);
/// Whatever their lambda gives, they give something other than `Unit`.
#[rustfmt::skip]
pub const GIVES_VALUE: Names = Names(&[
    "map", "mapIndexed", "mapNotNull", "flatMap", "filter", "onEach", "toList", "runCatching", "onSuccess", "onFailure",
    "measureTimeMillis", "measureNanoTime", "thread",
]);
/// They give the time that their lambda took, each with the milliseconds in its unit.
pub const TIMERS: &[(&str, Option<f64>)] =
    &[("measureTimeMillis", Some(1.0)), ("measureNanoTime", Some(1e-6)), ("measureTime", None)];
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
/// They run their lambda exactly once before they return, and let its failure through.
#[rustfmt::skip]
pub const RUNS_ONCE: Names = Names(&[
    "apply", "also", "let", "run", "with", "use", "runBlocking", "runTest", "runBlockingTest", "withContext",
    "withTimeout", "coroutineScope", "withClue", "asClue", "test", "all",
]);
/// They may run it any number of times, and let its failure through.
pub const RUNS_REPEATEDLY: Names = Names(&["repeat", "forAll", "onEach"]);
/// It catches whatever its lambda throws.
pub const CATCHING: &str = "runCatching";
/// It runs its lambda only if that one threw.
pub const ON_FAILURE: &str = "onFailure";
/// Calls on its result that still do not bring the failure out.
pub const BLIND_TO_FAILURE: Names = Names(&["getOrNull", "getOrDefault", "onSuccess"]);
/// The delegate whose property holds what its lambda returns.
pub const LAZY: &str = "lazy";
/// It runs its lambda on a new thread.
pub const THREAD: &str = "thread";

/// The JDK's class that one of Kotlin's own stands for, where the two have the same methods.
pub fn jdk_class_for(name: &str) -> Option<&str> {
    match name.strip_prefix("Mutable").unwrap_or(name) {
        class @ ("String" | "List" | "Set" | "Map" | "Collection" | "Iterable") => Some(class),
        _ => None,
    }
}
/// It runs its lambda a number of times, as one does to warm code up or to time it.
pub const REPEATS: Names = Names(&["repeat"]);
