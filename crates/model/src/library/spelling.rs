//! The names that fixes write, and those that make them hold back.

use super::{Framework, Marker, Names, Phase, well_known_marker};

pub const NESTED: &str = "org.junit.jupiter.api.Nested";
pub const JUPITER_ASSERTIONS: &str = "org.junit.jupiter.api.Assertions";
pub const JUNIT4_ASSERTIONS: &str = "org.junit.Assert";
pub const TESTNG_ASSERTIONS: &str = "org.testng.Assert";
pub const ASSERTJ_ASSERTIONS: &str = "org.assertj.core.api.Assertions";
pub const TRUTH_ASSERTIONS: &str = "com.google.common.truth.Truth";

pub const ASSERTJ_PACKAGE: &str = "org.assertj.core.api";
/// The interface through which a class inherits the methods of [`ASSERTJ_ASSERTIONS`].
pub const ASSERTJ_MIXIN: &str = "WithAssertions";

/// A class of AssertJ, and its two ways to expect an exception.
#[derive(Clone, Copy)]
pub struct AssertJEntry {
    pub owner: &'static str,
    pub thrown_by: &'static str,
    pub exception_of_type: &'static str,
}

/// The usual one comes first.
pub const ASSERTJ_ENTRIES: [AssertJEntry; 3] = [
    AssertJEntry {
        owner: ASSERTJ_ASSERTIONS,
        thrown_by: "assertThatThrownBy",
        exception_of_type: "assertThatExceptionOfType",
    },
    AssertJEntry {
        owner: "org.assertj.core.api.AssertionsForClassTypes",
        thrown_by: "assertThatThrownBy",
        exception_of_type: "assertThatExceptionOfType",
    },
    AssertJEntry {
        owner: "org.assertj.core.api.BDDAssertions",
        thrown_by: "thenThrownBy",
        exception_of_type: "thenExceptionOfType",
    },
];

/// The classes that have a static `assertTrue(boolean)`.
pub const CLASSIC_ASSERTIONS: [&str; 6] = [
    JUPITER_ASSERTIONS,
    JUNIT4_ASSERTIONS,
    TESTNG_ASSERTIONS,
    "org.testng.AssertJUnit",
    "junit.framework.Assert",
    "junit.framework.TestCase",
];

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

/// The rules and extensions that never look at a failure's text.
pub const BLIND_RULES: Names = Names(&["TemporaryFolder", "TestName", "Timeout", "MockitoRule"]);

/// The checks that compare by `equals`, as opposed to identity or elements.
pub const BY_EQUALS: Names = Names(&[
    "assertEquals",
    "assertNotEquals",
    "isEqualTo",
    "isNotEqualTo",
    "shouldBe",
    "shouldNotBe",
    "shouldBeEqual",
    "shouldNotBeEqual",
]);
/// The checks and matchers that compare by identity.
pub const BY_IDENTITY: Names = Names(&[
    "*SameInstanceAs",
    "assertSame",
    "assertNotSame",
    "isSameAs",
    "isNotSameAs",
    "isSameInstanceAs",
    "isNotSameInstanceAs",
    "sameInstance",
    "theInstance",
]);
