//! The JDK's console, clock, threads, text buffers and errors, with their close relatives in Android and Guava.

use super::Names;
use super::jdk_table::JdkClass;

/// The name that stands for the type of `System.out` and `System.err`.
pub const CONSOLE: &str = "System.out";
/// Apache's class of this name, and the JDK's `HttpClient.Builder`.
const HTTP_BUILDER: &str = "HttpClientBuilder";

/// The type of a static field of a class outside the project.
pub fn static_field_type(owner: &str, field: &str) -> Option<&'static str> {
    match (owner, field) {
        ("System", "out" | "err") => Some(CONSOLE),
        ("TimeUnit", unit) if const { Names(&["*SECONDS", "MINUTES", "HOURS", "DAYS"]) }.has(unit) => Some("TimeUnit"),
        _ => None,
    }
}

/// The type that a call outside the project returns, where a rule needs it.
pub fn result_type(owner: &str, method: &str) -> Option<&'static str> {
    const FOLLOWED: Names =
        Names(&["String*", "Thread", "Executors", "ForkJoinPool", "Path", "Paths", "File", "URI", "URL"]);
    let in_table = || {
        let result = JdkClass::named(Some(owner).filter(|owner| FOLLOWED.has(owner))?)?.methods(method).next()?.result;
        JdkClass::named(result).map(JdkClass::name)
    };
    match (owner, method) {
        (_, "toString" | "getMessage") => Some("String"),
        // What the table of Java 17 lacks.
        (_, "getRequestURL") => Some("StringBuffer"),
        ("Thread", "ofVirtual" | "ofPlatform") | ("Thread.Builder", "name" | "daemon") => Some("Thread.Builder"),
        ("Executors", _) if method.ends_with("PerTaskExecutor") => Some("ExecutorService"),
        ("HttpClient", "newHttpClient") | ("HttpClients", "createDefault") | (HTTP_BUILDER, "build") => {
            Some("HttpClient")
        }
        ("HttpClient", "newBuilder") | ("HttpClients", "custom") | (HTTP_BUILDER, _) => Some(HTTP_BUILDER),
        _ => in_table(),
    }
}

pub fn is_print(owner: &str, method: &str) -> bool {
    match owner {
        CONSOLE => matches!(method, "print" | "println" | "printf" | "format" | "write"),
        "IO" => matches!(method, "print" | "println"),
        _ => false,
    }
}

pub fn is_sleep(owner: &str, method: &str) -> bool {
    method == "sleepUninterruptibly" || method == "sleep" && matches!(owner, "Thread" | "TimeUnit" | "SystemClock")
}

/// Whether the JDK's class is known to have the static method, which a wildcard import then brings in.
pub fn has_static_method(owner: &str, method: &str) -> bool {
    is_print(owner, method) || is_sleep(owner, method) && owner != "TimeUnit"
}

/// Types whose `toString` gives back the text that they hold.
pub const TEXT_BUFFERS: Names = Names(&[
    "*Writer",
    "*OutputStream",
    "*StringBuffer",
    "StringJoiner",
    "CharBuffer",
    "CharSequence",
    "*Appendable",
    "CapturedOutput",
    "StringDescription",
    "OutputCapture*",
    "String",
    "*StringBuilder",
    "StrBuilder",
    "Formatter",
    "Editable",
    "Spannable*",
]);
/// The text buffers that methods take and return.
pub const RETURNED_BUFFERS: Names =
    Names(&["*StringBuilder", "StringBuffer", "StrBuilder", "Appendable", "StringJoiner"]);
/// Calls through which a text is still what an assertion is about.
pub const TEXT_COMPARISONS: Names =
    Names(&["equals*", "contains", "startsWith", "endsWith", "contentEquals", "matches"]);
/// How the names of variables and getters that hold a text buffer end, in lower case.
pub const TEXT_BUFFER_WORDS: Names =
    Names(&["writer", "buffer", "buf", "sb", "sw", "stream", "out", "baos", "append", "text"]);

pub const NUMBER_TYPES: Names = Names(&[
    "double", "float", "int", "long", "short", "byte", "Double", "Float", "Integer", "Int", "Long", "Short", "Byte",
]);

/// The supertypes that make no two of their subclasses equal.
pub const NO_SHARED_EQUALS: Names = Names(&[
    "Object",
    "Serializable",
    "Cloneable",
    "Comparable",
    "Number",
    "CharSequence",
    "Enum",
    "Record",
    "Iterable",
    "*Closeable",
    "Throwable",
    "*Exception",
]);
/// The methods of its functional interfaces that take arguments.
pub const FUNCTION_METHODS: [&str; 4] = ["accept", "apply", "test", "compare"];

/// The types whose `catch` takes a failed assertion.
pub const CATCHES_ASSERTIONS: Names = Names(&["AssertionError", "Error", "Throwable"]);
/// The errors that assertions throw.
pub const ASSERTION_ERRORS: Names =
    Names(&["*AssertionError", "AssertionFailedError", "*ComparisonFailure", "MultipleFailuresError"]);
pub const JUPITER_FAILURE: &str = "org.opentest4j.AssertionFailedError";
/// The exceptions that mocking libraries throw from their own checks.
pub const MOCK_MISUSE: Names = Names(&["Mockito*", "NotAMockException", "NullInsteadOfMockException"]);
/// The exceptions by which a test skips itself.
pub const SKIP_EXCEPTIONS: Names = Names(&["*SkipException", "AssumptionViolatedException", "TestAbortedException"]);
/// Calls that return an instance of the class that they are given.
pub const INSTANCE_LOOKUPS: Names = Names(&["getBean", "getInstance", "spy"]);

pub const BROAD_EXCEPTIONS: Names = Names(&["Throwable", "Exception", "RuntimeException"]);
/// Unchecked exceptions by which code refuses a call.
#[rustfmt::skip]
pub const REFUSALS: Names = Names(&[
    "IllegalArgumentException", "IllegalStateException", "UnsupportedOperationException", "NullPointerException",
    "NoSuchElementException", "*OutOfBoundsException", "NumberFormatException", "ClassCastException", "ArithmeticException",
]);
/// Checked exceptions that tests catch because the compiler asks for it.
#[rustfmt::skip]
pub const ROUTINE_EXCEPTIONS: Names = Names(&[
    "IOException", "SQLException", "ExecutionException", "URISyntaxException", "MalformedURLException", "ParseException",
    "UnsupportedEncodingException", "IllegalAccessException", "InvocationTargetException", "NoSuchFieldException",
]);
pub const RESTORES_INTERRUPTION: &str = "interrupt";
pub const GET_CLASS: &str = "getClass";
pub const INTERRUPTION: &str = "InterruptedException";

/// Whether a `catch` of one type may take what is thrown as another, going by their names.
pub fn is_caught_as(thrown: &str, caught: &str) -> bool {
    match caught {
        "Throwable" => true,
        "Error" => thrown.ends_with("Error") || ASSERTION_ERRORS.has(thrown),
        "AssertionError" => ASSERTION_ERRORS.has(thrown),
        "Exception" | "RuntimeException" => thrown.ends_with("Exception"),
        _ => thrown == caught,
    }
}

pub const THREAD: &str = "Thread";
pub const THREAD_BODY: &str = "run";
/// The methods that hold a task's code.
pub const TASK_METHODS: Names = Names(&["run", "call"]);

/// Calls that run their task on another thread, and whether they return a future that carries its failure.
pub fn task_launch(owner: &str, method: &str) -> Option<TaskLaunch> {
    let is_pool =
        const { Names(&["*ExecutorService", "*ThreadPoolExecutor", "ForkJoinPool", "ThreadPoolTaskExecutor"]) }
            .has(owner);
    match (owner, method) {
        ("Thread", "new" | "startVirtualThread") | ("Thread.Builder", "start" | "unstarted") => {
            Some(TaskLaunch::Thread)
        }
        ("CompletableFuture", "runAsync" | "supplyAsync") => Some(TaskLaunch::Future),
        ("Timer", "schedule" | "scheduleAtFixedRate") => Some(TaskLaunch::Pool),
        (_, "execute") if is_pool => Some(TaskLaunch::Pool),
        (_, "submit" | "schedule" | "scheduleAtFixedRate" | "scheduleWithFixedDelay") if is_pool => {
            Some(TaskLaunch::Future)
        }
        _ => None,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TaskLaunch {
    Thread,
    Pool,
    Future,
}

/// Calls on a future or thread that do not bring out its failure.
pub const BLIND_TO_FAILURE: Names = Names(&["cancel", "isDone", "isCancelled"]);
/// Calls that catch what a thread throws, or that run a task on the caller's thread.
pub const KEEPS_FAILURES: Names = Names(&[
    "*UncaughtExceptionHandler",
    "uncaughtException*",
    "catchUncaughtExceptions*",
    "*irectExecutor",
    "*irectExecutorService",
    "sameThread*",
]);

/// The methods that every class has, which any class may override without saying so.
pub const OBJECT_METHODS: Names = Names(&["finalize", "toString", "equals", "hashCode", "clone"]);

/// Names of tests and fixtures that no type of the JDK gives to a method.
pub const NEVER_DECLARED: Names = Names(&["test*", "setUp", "setup", "tearDown", "teardown", "should*"]);

/// Classes of `java.lang` that tests extend, and that are therefore no unknown base class.
pub const LANG_CLASSES: Names =
    Names(&["Object", "Thread", "*Exception", "ClassLoader", "Runnable", "Cloneable", "Comparable"]);

/// Functional interfaces whose method returns nothing.
pub const VOID_FUNCTIONS: Names = Names(&["*Consumer", "*Runnable", "Executable"]);
/// Calls, in the JDK and in test libraries, that ignore what their lambda returns.
pub const TAKES_VOID_FUNCTION: Names = Names(&[
    "forEach*",
    "ifPresent*",
    "peek",
    "thenAccept*",
    "whenComplete",
    "runAsync",
    "assertDoesNotThrow",
    "execute",
    "run",
    "*Satisfy",
    "satisfies*",
    "*Satisfying",
    "assertAll",
    "assertSoftly",
    "assertNext",
    "assertWith",
    "consume*With",
    "*Satisfies",
    "untilAsserted",
    "dynamicTest",
    "doOn*",
    "value",
    "subscribe",
]);
