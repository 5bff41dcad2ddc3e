//! The mocking libraries other than Mockito.

use super::{Entry, Library, Marker, Meaning, Names};

const EASYMOCK_CLASSES: &[&str] = &["EasyMock", "EasyMockSupport", "IMocksControl", "MockControl"];

pub(super) static EASYMOCK: Library = Library {
    packages: &["org.easymock"],
    annotations: &[(Names(&["Mock"]), Marker::Mock), (Names(&["TestSubject"]), Marker::InjectMocks)],
    entries: &[
        Entry::new(EASYMOCK_CLASSES, &["verify*"], Meaning::Check),
        Entry::new(EASYMOCK_CLASSES, &["expect*"], Meaning::Expectation),
        Entry::new(EASYMOCK_CLASSES, &["checkOrder", "checkIsUsedInOneThread"], Meaning::Inert),
        Entry::new(EASYMOCK_CLASSES, &["mock", "*Mock"], Meaning::MakeMock),
    ],
    ..Library::EMPTY
};

pub(super) static JMOCK: Library = Library {
    packages: &["org.jmock"],
    entries: &[
        Entry::new(&["*Mockery", "MockObjectTestCase"], &["assertIsSatisfied"], Meaning::Check),
        // `allowing` and `ignoring` only stub.
        Entry::new(
            &["Expectations", "AbstractExpectations"],
            &["one", "oneOf", "exactly", "atLeast", "atMost", "between", "never"],
            Meaning::Check,
        ),
        Entry::new(&["Mock"], &["expects", "verify"], Meaning::Check),
        Entry::new(&["*Mockery", "MockObjectTestCase"], &["mock"], Meaning::MakeMock),
    ],
    ..Library::EMPTY
};

pub(super) static JMOCKIT: Library = Library {
    packages: &["mockit"],
    // jMock has `Expectations` too, and they mean much the same there.
    well_known_classes: Names(&["Expectations", "Verifications", "FullVerifications", "VerificationsInOrder"]),
    annotations: &[
        (Names(&["Mocked", "Injectable", "Capturing"]), Marker::Mock),
        (Names(&["Tested"]), Marker::InjectMocks),
    ],
    entries: &[
        Entry::new(&["*Verifications", "*VerificationsInOrder"], &["new"], Meaning::Check),
        // Each recorded call must happen at least once.
        Entry::new(&["Expectations", "StrictExpectations"], &["new"], Meaning::Check),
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
