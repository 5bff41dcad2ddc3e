//! TestNG.

use super::{AssertionLibrary, Dialect, Entry, Framework, JUNIT4_DIALECT, Library, Marker, Meaning, Names, Phase};

static TESTNG_DIALECT: Dialect =
    Dialect { library: AssertionLibrary::TestNg, message_first: false, expected_first: false };

/// The annotation by which a test takes its arguments from the suite.
pub const TESTNG_PARAMETERS: &str = "Parameters";
/// The element of `@Test` that names the method which gives a test its arguments.
pub const TESTNG_DATA_PROVIDER: &str = "dataProvider";
pub const TESTNG_DESCRIPTION: &str = "description";

pub(super) static TESTNG: Library = Library {
    packages: &["org.testng"],
    framework: Some(Framework::TestNg),
    annotations: &[
        (Names(&["Test"]), Marker::Test),
        (Names(&["BeforeMethod"]), Marker::Lifecycle(Phase::BeforeEach)),
        (Names(&["BeforeClass", "BeforeTest", "BeforeSuite", "BeforeGroups"]), Marker::Lifecycle(Phase::BeforeAll)),
        (Names(&["AfterMethod"]), Marker::Lifecycle(Phase::AfterEach)),
        (Names(&["AfterClass", "AfterTest", "AfterSuite", "AfterGroups"]), Marker::Lifecycle(Phase::AfterAll)),
        (Names(&["DataProvider", "Factory", "ObjectFactory"]), Marker::Configuration),
        (Names(&["Ignore"]), Marker::Disabled),
        (Names(&["Listeners"]), Marker::Extension),
    ],
    entries: &[
        Entry::new(&["SoftAssert"], &["assertAll"], Meaning::CollectSoftly),
        Entry::new(
            &["Assert", "FileAssert", "SoftAssert", "Assertion", "LoggingAssert"],
            &["assert*", "expectThrows", "fail"],
            Meaning::Classic(&TESTNG_DIALECT),
        ),
        Entry::new(&["AssertJUnit", "ArrayAsserts"], &["assert*", "fail"], Meaning::Classic(&JUNIT4_DIALECT)),
    ],
    ..Library::EMPTY
};
