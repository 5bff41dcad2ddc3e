//! The names that fixes write, and what they must know about the JDK to be sure of a change.

use super::{Framework, Marker, Names, Phase, jdk, well_known_marker};

pub const NESTED: &str = "org.junit.jupiter.api.Nested";
pub const JUPITER_ASSERTIONS: &str = "org.junit.jupiter.api.Assertions";
pub const JUNIT4_ASSERTIONS: &str = "org.junit.Assert";
pub const TESTNG_ASSERTIONS: &str = "org.testng.Assert";
pub const ASSERTJ_ASSERTIONS: &str = "org.assertj.core.api.Assertions";

/// The classes that have a static `fail(String)`.
pub const FAIL_OWNERS: [&str; 7] = [
    JUPITER_ASSERTIONS,
    JUNIT4_ASSERTIONS,
    TESTNG_ASSERTIONS,
    ASSERTJ_ASSERTIONS,
    "org.testng.AssertJUnit",
    "junit.framework.Assert",
    "junit.framework.TestCase",
];

impl Framework {
    pub fn test_annotation(self) -> Option<&'static str> {
        match self {
            Self::Jupiter => Some("org.junit.jupiter.api.Test"),
            Self::JUnit4 => Some("org.junit.Test"),
            Self::TestNg => Some("org.testng.annotations.Test"),
            Self::JUnit3 | Self::Jqwik => None,
        }
    }

    pub fn fixture_annotation(self, phase: Phase) -> Option<String> {
        let (package, each, all) = match self {
            Self::Jupiter => ("org.junit.jupiter.api", "Each", "All"),
            Self::JUnit4 => ("org.junit", "", "Class"),
            Self::TestNg => ("org.testng.annotations", "Method", "Class"),
            Self::JUnit3 | Self::Jqwik => return None,
        };
        let when = if phase.is_set_up() { "Before" } else { "After" };
        Some(format!("{package}.{when}{}", if phase.is_per_class() { all } else { each }))
    }

    /// The class of assertions that comes with it.
    pub fn assertions(self) -> Option<&'static str> {
        match self {
            Self::Jupiter => Some(JUPITER_ASSERTIONS),
            Self::JUnit4 => Some(JUNIT4_ASSERTIONS),
            Self::TestNg => Some(TESTNG_ASSERTIONS),
            Self::JUnit3 | Self::Jqwik => None,
        }
    }
}

/// Whether a framework has a set-up or tear-down annotation of this name.
pub fn is_fixture_annotation(name: &str) -> bool {
    matches!(well_known_marker(name), Some((Marker::Lifecycle(_), _)))
}

pub const CONSOLE_SETTERS: &[&str] = &["setOut", "setErr"];
/// Parts of the names of libraries' rules, extensions and helpers that read what is printed.
pub const CONSOLE_CAPTURES: &[&str] = &[
    "SystemOut",
    "SystemErr",
    "OutputCapture",
    "CapturedOutput",
    "StdIo",
    "StdOut",
    "StdErr",
    "StandardOutputStreamLog",
    "StandardErrorStreamLog",
    "SystemStubs",
];

/// The JDK's common exceptions and errors that no method need declare.
pub const UNCHECKED: Names = Names(&[
    "RuntimeException",
    "ArithmeticException",
    "ArrayStoreException",
    "ClassCastException",
    "ConcurrentModificationException",
    "IllegalArgumentException",
    "IllegalStateException",
    "*IndexOutOfBoundsException",
    "NegativeArraySizeException",
    "NoSuchElementException",
    "NullPointerException",
    "NumberFormatException",
    "SecurityException",
    "UncheckedIOException",
    "UnsupportedOperationException",
    "Error",
    "AssertionError",
    "AssertionFailedError",
    "OutOfMemoryError",
    "StackOverflowError",
]);

/// The methods of `Throwable` that only read it.
pub const THROWABLE_READERS: Names =
    Names(&["getMessage", "getLocalizedMessage", "getCause", "getClass", "getSuppressed", "*StackTrace", "toString"]);

/// The type that a method without side effects returns, by its name, on a `String`.
pub fn string_reader(method: &str) -> Option<&'static str> {
    match method {
        "length" | "indexOf" | "lastIndexOf" | "compareTo" | "hashCode" => Some("int"),
        "isEmpty" | "isBlank" | "contains" | "startsWith" | "endsWith" | "matches" => Some("boolean"),
        "equals" | "equalsIgnoreCase" => Some("boolean"),
        "charAt" => Some("char"),
        "trim" | "strip" | "substring" | "toLowerCase" | "toUpperCase" | "replace" | "toString" => Some("String"),
        _ => None,
    }
}

/// The primitive or `String` that a method of a class outside the project returns.
pub fn plain_result(owner: &str, method: &str, arguments: usize) -> Option<&'static str> {
    const CONTAINERS: Names = Names(&["*List", "*Set", "*Map", "Collection", "*Queue", "*Deque", "Optional"]);
    match (method, arguments) {
        ("toString", 0) => Some("String"),
        ("hashCode", 0) => Some("int"),
        ("equals", 1) => Some("boolean"),
        ("getMessage", 0) if Names(&["*Exception", "*Error", "Throwable"]).has(owner) => Some("String"),
        ("size", 0) if CONTAINERS.has(owner) => Some("int"),
        ("isEmpty" | "isPresent", 0) | ("contains" | "containsKey" | "containsValue" | "containsAll", 1) => {
            CONTAINERS.has(owner).then_some("boolean")
        }
        ("exists" | "isFile" | "isDirectory", _) if matches!(owner, "File" | "Files") => Some("boolean"),
        ("equals", 2) if matches!(owner, "Objects" | "Arrays") => Some("boolean"),
        ("hasNext", 0) if owner == "Iterator" => Some("boolean"),
        ("length", 0) if matches!(owner, "StringBuilder" | "StringBuffer" | "CharSequence") => Some("int"),
        ("intValue", 0) if jdk::NUMBER_TYPES.has(owner) => Some("int"),
        ("parseInt", _) | ("get", 0) if matches!(owner, "Integer" | "AtomicInteger") => Some("int"),
        ("parseLong", _) | ("get", 0) if matches!(owner, "Long" | "AtomicLong") => Some("long"),
        ("parseBoolean", _) | ("get", 0) if matches!(owner, "Boolean" | "AtomicBoolean") => Some("boolean"),
        ("valueOf" | "format" | "join", _) if owner == "String" => Some("String"),
        _ => None,
    }
}

/// Whether a method of one of the JDK's containers returns its last type argument.
pub fn returns_element(owner: &str, method: &str) -> bool {
    method == "get" && matches!(owner, "List" | "ArrayList" | "LinkedList" | "Map" | "HashMap" | "TreeMap" | "Optional")
}
