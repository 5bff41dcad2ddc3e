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

/// Annotations that say how a test runs, but do not make one.
pub const TEST_DECORATIONS: Names = Names(&[
    "DisplayName",
    "Timeout",
    "Tag",
    "Category",
    "EnabledOn*",
    "EnabledFor*",
    "EnabledIf*",
    "DisabledOn*",
    "DisabledFor*",
    "DisabledIf*",
]);
pub const ARGUMENT_SOURCES: Names = Names(&[
    "ValueSource",
    "EnumSource",
    "MethodSource",
    "FieldSource",
    "CsvSource",
    "CsvFileSource",
    "ArgumentsSource",
    "NullSource",
    "EmptySource",
    "NullAndEmptySource",
]);
/// The annotations that fill a test's parameters from data, in Jupiter, JUnit 4 and their add-ons.
pub const DATA_DRIVEN_TESTS: Names = Names(&[
    "ParameterizedTest",
    "CartesianTest",
    "Theory",
    "Property",
    "Parameters",
    "UseDataProvider",
    "TestParameters",
]);
/// The types of the parameters that a framework fills whatever the data.
pub const INJECTED_TYPES: Names =
    Names(&["TestInfo", "TestReporter", "RepetitionInfo", "ITestContext", "ITestResult", "XmlTest"]);
/// The types by which a fixture can learn the arguments of its test. `Object` is TestNG's `Object[]`.
pub const ARGUMENT_CARRIERS: Names = Names(&["TestInfo", "ITestResult", "Object"]);
pub const READS_ARGUMENTS: Names = Names(&["getDisplayName", "getParameters"]);
/// Annotations that have no bearing on whether a method runs.
pub const NEUTRAL_ANNOTATIONS: Names =
    Names(&["Override", "SuppressWarnings", "Suppress", "Deprecated", "SneakyThrows", "Throws"]);
/// The annotations by which Jupiter applies JUnit 4's rules.
pub const RULE_SUPPORT: Names = Names(&["EnableRuleMigrationSupport", "EnableJUnit4MigrationSupport"]);
/// What the text of an extension has if it calls a method by reflection.
pub const REFLECTIVE_CALL: &str = "invoke";

/// Extensions that call no fixture or test of their own accord, and collect no soft assertions.
pub const KNOWN_EXTENSIONS: Names = Names(&["MockitoExtension", "SpringExtension", "OutputCaptureExtension"]);
