//! kotlin.test, assertk, Strikt and Compose's test rules.

use super::FUNCTIONS;
use crate::library::{AssertionLibrary, Claim, Dialect, Entry, Fluent, Library, Marker, Meaning, Names, Phase};

static KOTLIN_TEST_DIALECT: Dialect =
    Dialect { library: AssertionLibrary::KotlinTest, message_first: false, expected_first: true };

#[rustfmt::skip]
const KOTLIN_TEST_ASSERTIONS: &[&str] = &[
    "assertEquals", "assertNotEquals", "assertTrue", "assertFalse", "assertNull", "assertNotNull", "assertSame",
    "assertNotSame", "assertIs", "assertIsNot", "assertContains", "assertContentEquals", "assertFails",
    "assertFailsWith", "fail",
];

/// Its annotations are aliases for those of whichever framework the build uses.
pub static KOTLIN_TEST: Library = Library {
    packages: &["kotlin.test"],
    annotations: &[
        (Names(&["Test"]), Marker::Test),
        (Names(&["BeforeTest"]), Marker::Lifecycle(Phase::BeforeEach)),
        (Names(&["AfterTest"]), Marker::Lifecycle(Phase::AfterEach)),
        (Names(&["Ignore"]), Marker::Disabled),
    ],
    entries: &[
        Entry::new(FUNCTIONS, KOTLIN_TEST_ASSERTIONS, Meaning::Classic(&KOTLIN_TEST_DIALECT)),
        Entry::new(FUNCTIONS, &["expect"], Meaning::Check),
    ],
    ..Library::EMPTY
};

const FLUENT_CLAIMS: &[(Names, Claim)] = &[
    (Names(&["isEqualTo", "isSameInstanceAs", "isSameAs"]), Claim::Equal),
    (Names(&["isNotEqualTo", "isNotSameInstanceAs", "isNotSameAs"]), Claim::NotEqual),
    (Names(&["isTrue"]), Claim::True),
    (Names(&["isFalse"]), Claim::False),
    (Names(&["isNull"]), Claim::Null),
    (Names(&["isNotNull"]), Claim::NotNull),
    (Names(&["assertFailure", "expectThrows"]), Claim::Throws),
];

static ASSERTK_CHAIN: Fluent = Fluent {
    library: AssertionLibrary::AssertK,
    types: Names(&["Assert"]),
    subjects: Names(&["assertThat"]),
    messages: Names::NONE,
    preparations: Names(&["prop", "extracting", "length", "size", "message", "cause", "rootCause", "kClass", "equals"]),
    checks: Names::NONE,
    claims: FLUENT_CLAIMS,
    tolerances: Names::NONE,
    soft_types: Names::NONE,
};

static ASSERTK_DIALECT: Dialect = Dialect { library: AssertionLibrary::AssertK, ..KOTLIN_TEST_DIALECT };

pub static ASSERTK: Library = Library {
    packages: &["assertk"],
    entries: &[
        Entry::new(FUNCTIONS, &["assertThat", "assertFailure"], Meaning::Chain(&ASSERTK_CHAIN)),
        Entry::new(FUNCTIONS, &["fail"], Meaning::Classic(&ASSERTK_DIALECT)),
        Entry::new(FUNCTIONS, &["assertAll"], Meaning::Inert),
        // Inside `all { }` or an extension, a check stands without its subject.
        Entry::new(FUNCTIONS, &["all", "prop", "expected", "is*", "has*", "contains*"], Meaning::Check),
    ],
    fluent: Some(&ASSERTK_CHAIN),
    ..Library::EMPTY
};

static STRIKT_CHAIN: Fluent = Fluent {
    library: AssertionLibrary::Strikt,
    types: Names(&["DescribeableBuilder"]),
    subjects: Names(&["expectThat", "expectCatching"]),
    messages: Names(&["describedAs"]),
    preparations: Names(&["get", "map", "not", "equals"]),
    ..ASSERTK_CHAIN
};

pub static STRIKT: Library = Library {
    packages: &["strikt"],
    entries: &[
        Entry::new(FUNCTIONS, &["expectThat", "expectCatching", "expectThrows"], Meaning::Chain(&STRIKT_CHAIN)),
        Entry::new(FUNCTIONS, &["expect", "expectDoesNotThrow", "is*", "has*", "contains*"], Meaning::Check),
    ],
    fluent: Some(&STRIKT_CHAIN),
    ..Library::EMPTY
};

/// They only describe a node, and look for it when a further call needs it.
pub const COMPOSE_FINDERS: Names = Names(&["onNode*", "onAllNodes*", "onChild*"]);

/// They answer where `assertIsDisplayed` would fail.
pub const COMPOSE_PREDICATES: Names = Names(&["isDisplayed", "isNotDisplayed"]);

/// They fail where a picture differs from the recorded one.
pub static SCREENSHOTS: Library = Library {
    packages: &["app.cash.paparazzi", "com.github.takahirom.roborazzi"],
    entries: &[Entry::new(&["*"], &["snapshot", "gif", "capture*"], Meaning::Check)],
    ..Library::EMPTY
};

pub static COMPOSE: Library = Library {
    packages: &["androidx.compose.ui.test"],
    entries: &[Entry::new(&["*"], &["assert*", "waitUntil*"], Meaning::Check)],
    ..Library::EMPTY
};

pub fn is_compose(library: &Library) -> bool {
    std::ptr::eq(library, &COMPOSE)
}

/// Jupiter's, which gives what its lambda does.
pub const PASSES_ON_RESULT: Names = Names(&["assertDoesNotThrow", "assertTimeout*"]);

/// Whether the last call of an assertion surely returns something other than `Unit`.
pub fn gives_value(library: AssertionLibrary, method: &str) -> bool {
    use AssertionLibrary::*;
    let giving: &[&str] = match library {
        AssertJ if const { Names(&["isNull*", "isEmpty*", "isBlank", "doesNotThrow*"]) }.has(method) => &[],
        AssertJ => ASSERTJ_STEPS,
        Strikt => &["expect*", "is*", "has*", "contains*"],
        AssertK => &["assertThat", "assertFailure", "isNotNull", "isInstanceOf", "prop"],
        KotlinTest => &["assertFails*", "assertNotNull", "assertIs"],
        Kotest => &["shouldThrow", "shouldThrowAny", "shouldThrowExactly", "shouldBeInstanceOf", "shouldBeTypeOf"],
        JUnit | Jupiter | TestNg | Unknown => &["assertThrows*", "expectThrows", "assertInstanceOf"],
        _ => &[],
    };
    Names(giving).has(method)
}

/// A project's own extension of a chain may return anything, but is seldom named like these.
#[rustfmt::skip]
const ASSERTJ_STEPS: &[&str] = &[
    "assertThat*", "is*", "has*", "contains*", "doesNot*", "startsWith", "endsWith", "with*", "matches", "satisfies",
    "*Satisfy", "*Match",
];
