//! MockK and mockito-kotlin.

use super::FUNCTIONS;
use crate::library::mockito::{CONTROL, DO_WHEN, STUBBER_FACTORIES, VERIFY, VERIFY_ALL, WHEN};
use crate::library::{Entry, Form, Library, Marker, Meaning, MockKind, Mocking, Names, Pending, Purpose};

const EVERY: Meaning = Meaning::Mocking(&Mocking::new(Purpose::Stub, Form::Block).completed_by(&Pending {
    endings: Names::ANY,
    preparations: Names::NONE,
    advice: "say what the call answers, as in `every { mock.method() } returns value`",
}));
pub const STUB_BLOCK: Meaning = Meaning::Mocking(&Mocking::new(Purpose::Stub, Form::Block));
const VERIFY_BLOCK: Meaning = Meaning::Mocking(&Mocking::new(Purpose::Verify, Form::Block));

/// Their lambda has a mock, or mockito-kotlin's stand-in for it, as `this`.
pub const LENDS_MOCK: Names = Names(&["mock", "spy", "stub", "mockk", "spyk"]);
/// mockito-kotlin's stubbings in such a lambda.
pub const STUBS_RECEIVER: Names = Names(&["on", "onBlocking", "onGeneric"]);
/// MockK's mocks that change a class or object in place. Without a lambda, they last until they are undone.
pub const LASTING_MOCKS: Names = Names(&["mockkStatic", "mockkObject", "mockkConstructor"]);
pub const UNDOES_MOCKS: Names =
    Names(&["unmockk*", "clearAllMocks", "clearMocks", "clearStaticMockk", "MockKRule", "MockKExtension"]);

pub static MOCKK: Library = Library {
    packages: &["io.mockk", "com.ninjasquad.springmockk"],
    annotations: &[
        (Names(&["MockK", "RelaxedMockK"]), Marker::Mock(MockKind::Plain)),
        (Names(&["SpyK"]), Marker::Mock(MockKind::Spy)),
        (Names(&["MockkBean", "SpykBean", "MockkSpyBean"]), Marker::Mock(MockKind::Injected)),
        (Names(&["InjectMockKs", "OverrideMockKs"]), Marker::InjectMocks),
    ],
    entries: &[
        Entry::new(FUNCTIONS, &["mockk", "mockkClass"], Meaning::MakeMock(MockKind::Plain)),
        Entry::new(FUNCTIONS, &["spyk"], Meaning::MakeMock(MockKind::Spy)),
        Entry::new(FUNCTIONS, &["every", "coEvery"], EVERY),
        Entry::new(FUNCTIONS, &["justRun", "coJustRun", "coJustAwait", "excludeRecords"], STUB_BLOCK),
        Entry::new(
            FUNCTIONS,
            &["verify", "verifyAll", "verifyOrder", "verifySequence", "verifyCount", "coVerify*"],
            VERIFY_BLOCK,
        ),
        Entry::new(FUNCTIONS, &["confirmVerified", "checkUnnecessaryStub"], VERIFY_ALL),
        Entry::new(FUNCTIONS, &["clearMocks"], CONTROL),
        Entry::new(FUNCTIONS, LASTING_MOCKS.patterns, Meaning::Inert),
    ],
    ..Library::EMPTY
};

pub static MOCKITO_KOTLIN: Library = Library {
    packages: &["org.mockito.kotlin", "com.nhaarman.mockitokotlin2", "com.nhaarman.mockito_kotlin"],
    entries: &[
        Entry::new(FUNCTIONS, &["mock"], Meaning::MakeMock(MockKind::Plain)),
        Entry::new(FUNCTIONS, &["spy"], Meaning::MakeMock(MockKind::Spy)),
        Entry::new(FUNCTIONS, &["verify"], VERIFY),
        Entry::new(FUNCTIONS, &["verifyBlocking"], VERIFY_BLOCK),
        Entry::new(FUNCTIONS, &["verifyNo*", "verifyZeroInteractions"], VERIFY_ALL),
        Entry::new(FUNCTIONS, &["whenever", "given"], WHEN),
        Entry::new(&["Stubber"], &["whenever", "when"], DO_WHEN),
        Entry::new(FUNCTIONS, &["wheneverBlocking"], STUB_BLOCK),
        Entry::new(FUNCTIONS, STUBBER_FACTORIES, Meaning::Inert),
        Entry::new(FUNCTIONS, &["reset", "clearInvocations"], CONTROL),
    ],
    results: &[(Names::ANY, Names(STUBBER_FACTORIES), "Stubber")],
    ..Library::EMPTY
};
