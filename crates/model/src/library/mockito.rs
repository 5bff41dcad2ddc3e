//! Mockito, and PowerMock's extension of it.

use super::{Entry, Library, Marker, Meaning, Names, Pending};

static VERIFY: Pending = Pending {
    endings: Names::NONE,
    preparations: Names::NONE,
    advice: "call the expected method on its result, as in `verify(mock).method()`",
};

static THEN_SHOULD: Pending = Pending {
    endings: Names::NONE,
    preparations: Names(&["should"]),
    advice: "call the expected method after `should()`, as in `then(mock).should().method()`",
};

/// Its methods take the call to stub or verify as a lambda.
pub const STATIC_MOCK: &str = "MockedStatic";
const STATIC_CLASSES: &[&str] = &["Mockito", "BDDMockito", "PowerMockito"];
const STUBBER_FACTORIES: &[&str] = &[
    "doReturn",
    "doThrow",
    "doAnswer",
    "doNothing",
    "doCallRealMethod",
    "willReturn",
    "willThrow",
    "willAnswer",
    "willDoNothing",
];

pub(super) static MOCKITO: Library = Library {
    packages: &["org.mockito", "org.powermock"],
    well_known_classes: Names(STATIC_CLASSES),
    annotations: &[(Names(&["Mock", "Spy"]), Marker::Mock), (Names(&["InjectMocks"]), Marker::InjectMocks)],
    entries: &[
        Entry::new(STATIC_CLASSES, &["verify"], Meaning::Pending(&VERIFY)),
        Entry::new(&["BDDMockito"], &["then"], Meaning::Pending(&THEN_SHOULD)),
        Entry::new(STATIC_CLASSES, &["verify*"], Meaning::Check),
        Entry::new(&["InOrder"], &["verify"], Meaning::Pending(&VERIFY)),
        Entry::new(&["InOrder", STATIC_MOCK], &["verify*"], Meaning::Check),
        Entry::new(STATIC_CLASSES, &["mock", "mockStatic", "mockConstruction"], Meaning::MakeMock).well_known(),
        Entry::new(STATIC_CLASSES, &["when", "given"], Meaning::Stubbing),
        Entry::new(STATIC_CLASSES, STUBBER_FACTORIES, Meaning::Inert),
        Entry::new(&["*Stubber", STATIC_MOCK], &["when", "given"], Meaning::Stubbing),
    ],
    results: &[
        (Names::ANY, Names(&["inOrder"]), "InOrder"),
        (Names::ANY, Names(&["mockStatic"]), STATIC_MOCK),
        (Names(STATIC_CLASSES), Names(STUBBER_FACTORIES), "Stubber"),
    ],
    ..Library::EMPTY
};
