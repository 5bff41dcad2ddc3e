//! JUnit 5 and 6, and jqwik, which runs on their platform.

use super::{AssertionLibrary, Dialect, Entry, Framework, Library, Marker, Meaning, Names, Phase, kotlin};

static JUPITER_DIALECT: Dialect =
    Dialect { library: AssertionLibrary::Jupiter, message_first: false, expected_first: true };

const KOTLIN_ASSERTIONS: &[&str] = &[
    "assertThrows",
    "assertAll",
    "assertDoesNotThrow",
    "assertTimeout*",
    "assertInstanceOf",
    "assertNull",
    "assertNotNull",
    "fail",
];

pub(super) static JUPITER: Library = Library {
    packages: &["org.junit.jupiter", "org.junitpioneer", "io.github.artsok"],
    framework: Some(Framework::Jupiter),
    annotations: &[
        (Names(&["Test", "ParameterizedTest", "RepeatedTest", "TestTemplate"]), Marker::Test),
        // The test templates of JUnit Pioneer and rerunner-jupiter.
        (Names(&["CartesianTest", "RetryingTest", "*RepeatedIfExceptionsTest"]), Marker::Test),
        (Names(&["TestFactory"]), Marker::TestFactory),
        (Names(&["BeforeEach"]), Marker::Lifecycle(Phase::BeforeEach)),
        (Names(&["BeforeAll"]), Marker::Lifecycle(Phase::BeforeAll)),
        (Names(&["AfterEach"]), Marker::Lifecycle(Phase::AfterEach)),
        (Names(&["AfterAll"]), Marker::Lifecycle(Phase::AfterAll)),
        (Names(&["Disabled"]), Marker::Disabled),
        (Names(&["Nested"]), Marker::Nested),
        (Names(&["ExtendWith"]), Marker::Extension),
        (Names(&["RegisterExtension"]), Marker::Rule),
        (Names(&["TestInstance"]), Marker::Lifetime),
        (Names(&["MethodSource", "FieldSource"]), Marker::NamedData),
        (Names(&["DisplayName"]), Marker::DisplayName),
        (Names(&["TempDir"]), Marker::TempDir),
    ],
    entries: &[
        Entry::new(&["Assertions"], &["assert*", "fail"], Meaning::Classic(&JUPITER_DIALECT)),
        Entry::new(kotlin::FUNCTIONS, KOTLIN_ASSERTIONS, Meaning::Classic(&JUPITER_DIALECT)),
        Entry::new(&["Assumptions"], &["assum*", "abort"], Meaning::Assumption),
    ],
    ..Library::EMPTY
};

pub(super) static PLATFORM: Library = Library {
    packages: &["org.junit.platform"],
    annotations: &[(Names(&["SelectClasses"]), Marker::Suite)],
    ..Library::EMPTY
};

pub(super) static JQWIK: Library = Library {
    packages: &["net.jqwik"],
    framework: Some(Framework::Jqwik),
    annotations: &[
        (Names(&["Property", "Example"]), Marker::Test),
        (Names(&["BeforeProperty", "BeforeExample", "BeforeTry"]), Marker::Lifecycle(Phase::BeforeEach)),
        (Names(&["BeforeContainer"]), Marker::Lifecycle(Phase::BeforeAll)),
        (Names(&["AfterProperty", "AfterExample", "AfterTry"]), Marker::Lifecycle(Phase::AfterEach)),
        (Names(&["AfterContainer"]), Marker::Lifecycle(Phase::AfterAll)),
        (Names(&["Disabled"]), Marker::Disabled),
        (Names(&["Group"]), Marker::Nested),
    ],
    ..Library::EMPTY
};

/// Extensions that call no fixture or test of their own accord, and collect no soft assertions.
pub const KNOWN_EXTENSIONS: Names = Names(&["MockitoExtension", "SpringExtension", "OutputCaptureExtension"]);
