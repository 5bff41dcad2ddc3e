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

const STATIC_CLASSES: &[&str] = &["Mockito", "BDDMockito", "PowerMockito"];

pub(super) static MOCKITO: Library = Library {
    packages: &["org.mockito", "org.powermock"],
    annotations: &[(Names(&["Mock", "Spy"]), Marker::Mock), (Names(&["InjectMocks"]), Marker::InjectMocks)],
    entries: &[
        Entry::new(STATIC_CLASSES, &["verify"], Meaning::Pending(&VERIFY)),
        Entry::new(&["BDDMockito"], &["then"], Meaning::Pending(&THEN_SHOULD)),
        Entry::new(STATIC_CLASSES, &["verify*"], Meaning::Check),
        Entry::new(&["InOrder"], &["verify"], Meaning::Pending(&VERIFY)),
        Entry::new(&["InOrder", "MockedStatic"], &["verify*"], Meaning::Check),
        Entry::new(STATIC_CLASSES, &["mock", "mockStatic", "mockConstruction"], Meaning::MakeMock).well_known(),
        Entry::new(STATIC_CLASSES, &["when", "given", "doReturn", "doThrow", "doAnswer", "doNothing"], Meaning::Inert),
    ],
    results: &[(Names(&["inOrder"]), "InOrder"), (Names(&["mockStatic"]), "MockedStatic")],
    ..Library::EMPTY
};
