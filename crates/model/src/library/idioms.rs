//! Names that mean much the same in whatever library they stand, for calls whose owner is seldom known.

use super::Names;

/// Calls that only write a message somewhere, whatever their receiver.
pub const LOGGING: Names = Names(&["print*", "log*"]);
/// Calls that write a message if their receiver is a logger. On a sink or a promise, `error` passes a failure on.
pub const LOG_LEVELS: Names =
    Names(&["trace", "debug", "info", "warn", "warning", "error", "severe", "fine*", "fatal"]);
pub const LOGGER_TYPES: Names = Names(&["Log", "*Logger", "Timber"]);

/// Calls that leave a trace that other code can look at.
pub const RECORDING: Names = Names(&[
    "set*",
    "add*",
    "put*",
    "offer*",
    "push",
    "append",
    "increment*",
    "decrement*",
    "getAnd*",
    "compareAnd*",
    "countDown",
    "release",
    "complete*",
    "notify*",
    "signal*",
    "onError",
    "record*",
    "mark*",
    "await",
    "arrive*",
]);
/// Calls on a latch or counter that note that a place was reached.
pub const COUNTING: Names = Names(&["countDown", "incrementAndGet", "getAndIncrement"]);
/// Calls that release something or wait for it to end, whose exception a test may well ignore.
#[rustfmt::skip]
pub const CLEAN_UP: Names = Names(&[
    "close*", "shutdown*", "stop*", "destroy*", "dispose*", "clean*", "delete*", "drop*", "unregister*", "disconnect",
    "release*", "tearDown", "cancel", "join", "sleep", "awaitTermination",
]);
/// Annotations, and their elements, that fix the order of a class's tests.
pub const ORDERS_TESTS: Names = Names(&["TestMethodOrder", "FixMethodOrder", "Order", "dependsOn*", "priority"]);
/// Calls that put something into a collection, and those that need something to be in it.
pub const FILLS: Names = Names(&["add*", "put*", "offer*", "push", "compute*", "merge"]);
pub const NEEDS_CONTENT: Names =
    Names(&["get", "getFirst", "getLast", "peek*", "poll*", "pop", "remove", "contains*", "size"]);
/// How a call of `fail` is written, for text that is not parsed.
pub const FAIL_SPELLINGS: Names = Names(&["fail", "Assert.fail", "Assertions.fail"]);
/// How the checks that are no library's assertion are named.
pub const OWN_ASSERTIONS: Names = Names(&["assert*", "verify*"]);
/// How a project's own fakes name the methods that record an expectation, and those that verify all of them.
pub const RECORDS_EXPECTATION: Names = Names(&["expect*"]);
pub const VERIFIES_EXPECTATIONS: Names = Names(&["verify*"]);
pub const CLEANS_UP: Names = Names(&["close*", "shutdown*", "stop", "destroy*", "dispose"]);
/// Calls that throw unless something is there or has succeeded, so that making them is a check of sorts.
pub const LOOKS_UP_OR_WAITS: Names =
    Names(&["get", "getBean*", "getInstance", "getConnection", "findElement", "orElseThrow"]);
/// Calls that only read a value of their receiver.
pub const GETTERS: Names = Names(&["get*", "is*", "has*", "contains*", "size", "length"]);
/// Types whose objects are there to be called back.
pub const CALLBACK_TYPES: Names =
    Names(&["*Listener", "*Callback", "*Observer", "*Subscriber", "*Consumer", "Runnable"]);
/// `Object.equals`, which an assertion object has too.
pub const EQUALS: &str = "equals";
/// Calls that run a function or a reflected method on their argument.
pub const CALLS_FUNCTION: Names = Names(&["invoke*", "accept", "apply*", "call*", "run*", "test", "forEach*"]);
/// Steps of a pending verification that set its source going, and check nothing yet.
pub const SUBSCRIBES: Names = Names(&["verifyLater"]);
/// Steps of a fluent assertion that say what an exception must not be.
pub const DENIALS: Names = Names(&["isNotInstanceOf*", "isNotExactlyInstanceOf", "isNotIn", "doesNotThrow*"]);
/// Calls that ask a future or task whether it failed.
pub const ASKS_OUTCOME: Names =
    Names(&["isSuccess", "isSuccessful", "isCompletedExceptionally", "isFailed", "succeeded", "failed"]);

/// Calls that run their lambda exactly once, and let its failure through.
pub const RUNS_ONCE: Names = Names(&["assertAll", "assertTimeout*", "assertSoftly", "dynamicTest"]);
/// Calls that run their lambda before they return, and let its failure through.
pub const RUNS_ON_THE_SPOT: Names = Names(&["forEach*", "ifPresent*", "assertAll", "assertSoftly"]);
/// Calls that run a lambda in order to see it throw.
pub const EXPECTS_FAILURE: Names = Names(&[
    "assertThrows*",
    "expectThrows",
    "*ThrownBy",
    "catch*",
    "assertThatCode",
    "expectFailure*",
    "expectAssertionError",
    "assertFails*",
]);
/// The types of such lambdas.
pub const THROWING_CODE: Names = Names(&["ThrowingCallable", "ThrowingRunnable", "Executable"]);
/// Calls that hand their receiver to a function, as in `flux.as(StepVerifier::create)`.
pub const APPLIES_FUNCTION: Names = Names(&["as", "to"]);

/// Calls that add a soft assertion to their receiver, unless they are among those that read its failures.
pub const ASSERTS_SOFTLY: Names = Names(&["assert*", "then*", "fail*"]);
pub const READS_SOFT_FAILURES: Names = Names(&["assertAll", "assertAlso", "assertionErrorsCollected"]);

/// Calls on a class literal that do not run the class.
pub const INSPECTS_CLASS: Names =
    Names(&["getResource*", "getClassLoader", "getSimpleName", "getPackage*", "getLogger", "getLog"]);
/// Calls whose outcome depends on which test is running.
pub const READS_TEST_NAME: Names =
    Names(&["getMethodName", "getTestMethod", "getRequiredTestMethod", "getDisplayName"]);
/// The types of the parameter by which a data provider learns which test it serves.
pub const TEST_DESCRIPTIONS: Names = Names(&["Method", "ITestNGMethod"]);
/// Annotations that find a test's data by its name when they have no value, besides Jupiter's.
pub const FINDS_DATA_BY_NAME: Names = Names(&["Sql", "Parameters", "UseDataProvider", "*Deployment", "*DataSet"]);
/// What stands before a test's name in the name of the method that gives its data.
pub const COMPANION_PREFIXES: &[&str] = &["parametersFor", "initCombosFor", "dataFor", "dataProviderFor"];
/// Calls that give back their first argument unless it is null.
pub const NULL_GUARDS: Names = Names(&["requireNonNull", "checkNotNull", "notNull"]);

pub const ASSERT_TRUE: &str = "assertTrue";

/// Whether a call ends a test as a failure does, besides the assertions that always fail.
pub fn is_failing(method: &str) -> bool {
    let is_cluster_term = const { Names(&["failover*", "failOver*", "failback*", "failBack*"]) }.has(method);
    (const {
        Names(&[
            "fail*",
            "*AndFail",
            "*Unreached",
            "unreachable",
            "shouldNotReach*",
            "shouldNeverReach*",
            "shouldNotHappen",
            "exit",
            "halt",
        ])
    })
    .has(method)
        && !is_cluster_term
}

/// How the comments start by which MkDocs, Asciidoctor, Javadoc and Google's tools find an example.
pub const SNIPPET_MARKERS: Names = Names(&["--8<--*", "tag::*", "@start region*", "[START *"]);
