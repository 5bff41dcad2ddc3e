//! JUnit 3 and 4.

use super::{AssertionLibrary, Claim, Dialect, Entry, Framework, Library, Marker, Meaning, Names, Phase, Shape};

pub static JUNIT4_DIALECT: Dialect =
    Dialect { library: AssertionLibrary::JUnit, message_first: true, expected_first: true };

pub static JUNIT3: Library = Library {
    packages: &["junit"],
    framework: Some(Framework::JUnit3),
    entries: &[Entry::new(&["Assert", "TestCase"], &["assert*", "fail*"], Meaning::Classic(&JUNIT4_DIALECT))],
    ..Library::EMPTY
};

pub(super) static JUNIT4: Library = Library {
    packages: &["org.junit"],
    framework: Some(Framework::JUnit4),
    annotations: &[
        (Names(&["Test", "Theory"]), Marker::Test),
        (Names(&["Before"]), Marker::Lifecycle(Phase::BeforeEach)),
        (Names(&["BeforeClass"]), Marker::Lifecycle(Phase::BeforeAll)),
        (Names(&["After"]), Marker::Lifecycle(Phase::AfterEach)),
        (Names(&["AfterClass"]), Marker::Lifecycle(Phase::AfterAll)),
        (Names(&["Ignore"]), Marker::Disabled),
        (Names(&["RunWith"]), Marker::Runner),
        (Names(&["Rule", "ClassRule"]), Marker::Rule),
        (Names(&["SuiteClasses"]), Marker::Suite),
    ],
    entries: &[
        Entry::new(&["Assert"], &["assertThat"], Meaning::Matcher),
        Entry::new(&["Assert"], &["assert*", "fail"], Meaning::Classic(&JUNIT4_DIALECT)),
        Entry::new(&["Assume"], &["assume*"], Meaning::Assumption).well_known(),
        Entry::new(&["ExpectedException"], &["expect*"], Meaning::Check),
        Entry::new(&["ErrorCollector"], &["check*", "addError"], Meaning::Check),
    ],
    ..Library::EMPTY
};

/// The class that lets a JUnit 3 suite run JUnit 4 tests.
pub const JUNIT4_ADAPTER: &str = "JUnit4TestAdapter";
/// The static method by which a class builds its own suite.
pub const JUNIT3_SUITE: &str = "suite";
/// The methods by which a `TestCase` takes the choice of what to run into its own hands.
pub const OWN_TEST_CASE_RUNS: &[&str] = &[JUNIT3_SUITE, "runTest"];
/// Runners that run the classes nested in theirs, each by its own runner.
pub const ENCLOSING_RUNNERS: Names = Names(&["Enclosed", "Suite"]);
/// What a suite writes to find its classes by their package.
pub const SCANNING_SUITES: &[&str] = &["SelectPackages", "ClasspathSuite", "WildcardPatternSuite"];
/// Calls and constructors that put a class into a JUnit 3 suite.
pub const SUITE_BUILDERS: Names = Names(&["addTestSuite", "TestSuite", JUNIT4_ADAPTER]);

/// The one of the known runners that gives a test arguments.
pub const THEORIES_RUNNER: &str = "Theories";
/// Runners that find tests and fixtures just as JUnit 4 does.
pub const KNOWN_RUNNERS: Names = Names(&[
    "JUnit4",
    "BlockJUnit4ClassRunner",
    "Parameterized",
    THEORIES_RUNNER,
    "MockitoJUnitRunner",
    "Silent",
    "Strict",
    "StrictStubs",
    "SpringRunner",
    "SpringJUnit4ClassRunner",
    "RobolectricTestRunner",
    "AndroidJUnit4",
]);

const fn shape(methods: &'static [&'static str], claim: Claim, operands: usize) -> Shape {
    Shape { methods: Names(methods), claim, operands, takes_tolerance: false }
}

/// The one-call assertions that JUnit began, and that Jupiter and TestNG carry on and extend.
pub(super) static CLASSIC_SHAPES: &[Shape] = &[
    Shape { takes_tolerance: true, ..shape(&["assertEquals", "assertArrayEquals"], Claim::Equal, 2) },
    shape(&["assertTrue"], Claim::True, 1),
    shape(&["assertFalse"], Claim::False, 1),
    shape(&["assertNull"], Claim::Null, 1),
    shape(&["assertNotNull"], Claim::NotNull, 1),
    shape(&["fail"], Claim::Unreachable, 0),
    shape(&["assertSame", "assertIterableEquals", "assertEqualsNoOrder", "assertEqualsDeep"], Claim::Equal, 2),
    Shape { takes_tolerance: true, ..shape(&["assertNotEquals"], Claim::NotEqual, 2) },
    shape(&["assertNotSame", "assertNotEqualsDeep"], Claim::NotEqual, 2),
    shape(&["assertThrows", "assertThrowsExactly", "expectThrows"], Claim::Throws, 2),
    shape(&["assertAll"], Claim::Group, usize::MAX),
    shape(&["assertDoesNotThrow"], Claim::Other, 1),
    shape(&["assertInstanceOf", "assertLinesMatch", "assertTimeout", "assertTimeoutPreemptively"], Claim::Other, 2),
];
