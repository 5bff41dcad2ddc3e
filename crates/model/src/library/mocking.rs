//! The mocking libraries other than Mockito, and the words that all of them share.

use super::{CONSTRUCTOR, Entry, Form, Library, Marker, Meaning, MockKind, Mocking, Names, Purpose};

/// The types of static mocks. Their methods take the call to stub or verify as a function.
pub const STATIC_MOCKS: Names = Names(&["MockedStatic"]);

/// Steps of a stubbing whose argument is what the call returns.
pub const RETURNS: Names = Names(&["thenReturn", "doReturn", "willReturn", "andReturn", "andStubReturn", "returns"]);
/// Steps of a stubbing that make the call throw.
pub const THROWS: Names = Names(&["thenThrow", "doThrow", "willThrow", "andThrow", "andStubThrow", "throws"]);
/// Steps of a stubbing that leave a `void` call as it is on any mock.
pub const DOES_NOTHING: Names = Names(&["doNothing", "willDoNothing"]);
/// Calls by which a stubbing runs real code.
pub const CALLS_REAL_CODE: Names = Names(&["*CallRealMethod", "callRealMethod", "callOriginal", "*DelegateTo"]);
/// Steps by which an expectation's call need not happen.
pub const OPTIONAL_CALLS: Names = Names(&["andStub*", "anyTimes", "asStub"]);
/// A mock's default answers that run no real code.
pub const IDLE_ANSWERS: Names = Names(&["RETURNS_*"]);
/// Matchers that take any argument of their type.
pub const ANY_ARGUMENT: Names = Names(&["any*"]);

/// Verifications that a mock had no calls, or no further ones.
pub const NO_INTERACTIONS: Names = Names(&["*NoInteractions", "*ZeroInteractions", "*NoMoreInteractions"]);
pub const NEVER: Names = Names(&["never"]);
/// The name of MockK's argument for a count, and its call for "no calls at all".
pub const EXACTLY: &str = "exactly";
pub const WAS_NOT: &str = "wasNot";
pub const AT_LEAST_ONCE: Names = Names(&["atLeastOnce"]);
/// Counts of a verification that take the number of calls.
pub const EXACT_COUNTS: Names = Names(&["times"]);

const EASYMOCK_CLASSES: &[&str] = &["EasyMock", "EasyMockSupport", "IMocksControl", "MockControl"];

pub(super) static EASYMOCK: Library = Library {
    packages: &["org.easymock"],
    annotations: &[(Names(&["Mock"]), Marker::Mock(MockKind::Plain)), (Names(&["TestSubject"]), Marker::InjectMocks)],
    entries: &[
        Entry::new(EASYMOCK_CLASSES, &["verify*"], Meaning::Mocking(&Mocking::new(Purpose::Verify, Form::Whole))),
        Entry::new(EASYMOCK_CLASSES, &["expect*"], Meaning::Mocking(&Mocking::new(Purpose::Expect, Form::Argument))),
        Entry::new(
            EASYMOCK_CLASSES,
            &["replay", "replayAll", "reset", "resetTo*", "checkOrder", "checkIsUsedInOneThread"],
            Meaning::Mocking(&Mocking::new(Purpose::Control, Form::Whole)),
        ),
        Entry::new(EASYMOCK_CLASSES, &["mock", "*Mock"], Meaning::MakeMock(MockKind::Plain)),
    ],
    ..Library::EMPTY
};

pub(super) static JMOCK: Library = Library {
    packages: &["org.jmock"],
    entries: &[
        Entry::new(&["*Mockery", "MockObjectTestCase"], &["assertIsSatisfied"], Meaning::Check),
        Entry::new(&["Expectations"], &[CONSTRUCTOR], Meaning::Mocking(&Mocking::new(Purpose::Stub, Form::Block))),
        // `allowing` and `ignoring` only stub.
        Entry::new(
            &["Expectations", "AbstractExpectations"],
            &["one", "oneOf", "exactly", "atLeast", "atMost", "between", "never"],
            Meaning::Check,
        ),
        Entry::new(&["Mock"], &["expects", "verify"], Meaning::Check),
        Entry::new(&["*Mockery", "MockObjectTestCase"], &["mock"], Meaning::MakeMock(MockKind::Plain)),
    ],
    ..Library::EMPTY
};

const VERIFY_BLOCK: Meaning = Meaning::Mocking(&Mocking::new(Purpose::Verify, Form::Block));

pub(super) static JMOCKIT: Library = Library {
    packages: &["mockit"],
    // jMock has `Expectations` too, and they mean much the same there.
    well_known_classes: Names(&["Expectations", "Verifications", "FullVerifications", "VerificationsInOrder"]),
    annotations: &[
        (Names(&["Mocked", "Capturing"]), Marker::Mock(MockKind::Injected)),
        (Names(&["Injectable"]), Marker::Mock(MockKind::Plain)),
        (Names(&["Tested"]), Marker::InjectMocks),
    ],
    entries: &[
        Entry::new(&["*Verifications", "*VerificationsInOrder"], &[CONSTRUCTOR], VERIFY_BLOCK),
        // Each recorded call must happen at least once.
        Entry::new(&["Expectations", "StrictExpectations"], &[CONSTRUCTOR], VERIFY_BLOCK),
    ],
    ..Library::EMPTY
};

pub(super) static WIREMOCK: Library = Library {
    packages: &["com.github.tomakehurst.wiremock"],
    entries: &[Entry::new(&["WireMock*"], &["verify*"], Meaning::Check)],
    ..Library::EMPTY
};

/// Its rule verifies each expectation when the test ends.
pub(super) static REST_DRIVER: Library = Library {
    packages: &["com.github.restdriver"],
    entries: &[Entry::new(&["ClientDriver*"], &["addExpectation"], Meaning::Check)],
    ..Library::EMPTY
};
