//! Mockito, and PowerMock's extension of it.

use super::mocking::STATIC_MOCKS;
use super::{Entry, Form, Library, Marker, Meaning, MockKind, Mocking, Names, Pending, Purpose};

pub(super) const VERIFY: Meaning = Meaning::Mocking(
    &Mocking::new(Purpose::Verify, Form::Chained)
        .completed_by(&Pending::new(&["*"], "call the expected method on its result, as in `verify(mock).method()`")),
);

const THEN_SHOULD: Meaning = Meaning::Mocking(&Mocking::new(Purpose::Verify, Form::Chained).completed_by(&Pending {
    endings: Names::ANY,
    preparations: Names(&["should"]),
    advice: "call the expected method after `should()`, as in `then(mock).should().method()`",
}));

pub(super) const WHEN: Meaning =
    Meaning::Mocking(&Mocking::new(Purpose::Stub, Form::Argument).completed_by(&Pending::new(
        &["*"],
        "say what the call answers, as in `when(mock.method()).thenReturn(value)`",
    )));

pub(super) const DO_WHEN: Meaning = Meaning::Mocking(&Mocking::new(Purpose::Stub, Form::Chained).completed_by(
    &Pending::new(&["*"], "call the method to stub on its result, as in `doReturn(value).when(mock).method()`"),
));

pub(super) const VERIFY_ALL: Meaning = Meaning::Mocking(&Mocking::new(Purpose::Verify, Form::Whole));
pub(super) const CONTROL: Meaning = Meaning::Mocking(&Mocking::new(Purpose::Control, Form::Whole));

const MOCKITO_CLASSES: &[&str] = &["Mockito", "BDDMockito"];
const STATIC_CLASSES: &[&str] = &["Mockito", "BDDMockito", "PowerMockito"];
#[rustfmt::skip]
const ANY_MATCHERS: &[&str] = &[
    "any", "anyString", "anyBoolean", "anyByte", "anyChar", "anyShort", "anyInt", "anyLong", "anyFloat", "anyDouble",
    "anyList", "anySet", "anyMap", "anyCollection", "anyIterable",
];
const STUBBERS: &[&str] = &["Stubber", "BDDStubber"];
pub(super) const STUBBER_FACTORIES: &[&str] = &[
    "doReturn",
    "doThrow",
    "doAnswer",
    "doNothing",
    "doCallRealMethod",
    "willReturn",
    "willThrow",
    "willAnswer",
    "willDoNothing",
    "willCallRealMethod",
];

pub(super) static MOCKITO: Library = Library {
    packages: &["org.mockito", "org.powermock"],
    well_known_classes: Names(STATIC_CLASSES),
    annotations: &[
        (Names(&["Mock"]), Marker::Mock(MockKind::Plain)),
        (Names(&["Spy"]), Marker::Mock(MockKind::Spy)),
        (Names(&["InjectMocks"]), Marker::InjectMocks),
    ],
    entries: &[
        Entry::new(MOCKITO_CLASSES, &["verify"], VERIFY),
        Entry::new(&["BDDMockito"], &["then"], THEN_SHOULD),
        Entry::new(STATIC_CLASSES, &["verify*"], VERIFY_ALL),
        Entry::new(&["InOrder"], &["verify"], VERIFY),
        Entry::new(STATIC_MOCKS.patterns, &["verify"], Meaning::Mocking(&Mocking::new(Purpose::Verify, Form::Block))),
        Entry::new(&["InOrder", "MockedStatic"], &["verify*"], VERIFY_ALL),
        Entry::new(STATIC_CLASSES, &["mock"], Meaning::MakeMock(MockKind::Plain)).well_known(),
        Entry::new(STATIC_CLASSES, &["spy"], Meaning::MakeMock(MockKind::Spy)),
        // PowerMock's runner takes its static mocks away again.
        Entry::new(&["PowerMockito", "PowerMock"], &["mockStatic"], Meaning::MakeMock(MockKind::Injected)),
        Entry::new(MOCKITO_CLASSES, &["mockStatic", "mockConstruction*"], Meaning::MakeMock(MockKind::Static))
            .well_known(),
        Entry::new(STATIC_CLASSES, &["when", "given"], WHEN),
        Entry::new(&["LenientStubber", "MockedStatic"], &["when"], WHEN),
        Entry::new(STATIC_CLASSES, STUBBER_FACTORIES, Meaning::Inert),
        Entry::new(STUBBERS, &["when", "given"], DO_WHEN),
        // It can name a private method instead of calling one.
        Entry::new(&["PowerMockitoStubber"], &["when"], Meaning::Mocking(&Mocking::new(Purpose::Stub, Form::Chained))),
        Entry::new(MOCKITO_CLASSES, &["reset", "clearInvocations", "inOrder"], CONTROL),
        Entry::new(&["Mockito", "BDDMockito", "ArgumentMatchers", "Matchers"], ANY_MATCHERS, Meaning::ArgumentMatcher),
        Entry::new(MOCKITO_CLASSES, &["lenient"], Meaning::Inert),
    ],
    results: &[
        (Names::ANY, Names(&["inOrder"]), "InOrder"),
        (Names::ANY, Names(&["mockStatic"]), "MockedStatic"),
        (Names::ANY, Names(&["lenient"]), "LenientStubber"),
        (Names(&["PowerMockito", "PowerMockitoStubber"]), Names(STUBBER_FACTORIES), "PowerMockitoStubber"),
        (Names(&["Mockito", "BDDMockito", "*Stubber"]), Names(STUBBER_FACTORIES), "Stubber"),
    ],
    ..Library::EMPTY
};
