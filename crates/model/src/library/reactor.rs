//! The test support of Reactor and RxJava.

use super::{Entry, Library, Meaning, Names, Pending};

static STEP_VERIFIER: Pending = Pending {
    endings: Names(&["verify*"]),
    preparations: Names(&["verifyLater"]),
    advice: "end it with `verify()`, `verifyComplete()` or `verifyError()`, which subscribe and run its steps",
};

pub(super) static REACTOR: Library = Library {
    packages: &["reactor.test"],
    well_known_classes: Names(&["StepVerifier"]),
    entries: &[
        Entry::new(&["StepVerifier"], &["create", "withVirtualTime"], Meaning::Pending(&STEP_VERIFIER)),
        Entry::new(&["*"], &["verify*", "assert*"], Meaning::Check),
    ],
    ..Library::EMPTY
};

pub(super) static RXJAVA: Library = Library {
    packages: &["io.reactivex", "rx"],
    is_for_tests: false,
    entries: &[Entry::new(&["*"], &["assert*"], Meaning::Check)],
    ..Library::EMPTY
};
