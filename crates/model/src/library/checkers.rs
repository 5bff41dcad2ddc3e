//! Libraries that check without being assertion libraries.

use super::{Entry, Library, Marker, Meaning, Names};

const RESPONSE_CHECKERS: &[&str] = &["Validatable*", "ResponseSpecification"];

pub(super) static REST_ASSURED: Library = Library {
    packages: &["io.restassured", "com.jayway.restassured"],
    // `body`, `header` and the like also build a request and read a response: they check only after `then`.
    results: &[
        (Names::ANY, Names(&["extract", "when", "given", "request"]), ""),
        (Names::ANY, Names(&["then", "expect"]), "ValidatableResponse"),
        (Names(RESPONSE_CHECKERS), Names::ANY, "ValidatableResponse"),
    ],
    starters: Names(&["given", "when"]),
    entries: &[
        Entry::new(
            RESPONSE_CHECKERS,
            &["status*", "body", "header*", "cookie*", "contentType", "time", "spec"],
            Meaning::Check,
        ),
        Entry::new(&["*"], &["assertThat"], Meaning::Check),
    ],
    ..Library::EMPTY
};

pub(super) static AWAITILITY: Library = Library {
    packages: &["org.awaitility", "com.jayway.awaitility"],
    starters: Names(&["await"]),
    entries: &[
        Entry::new(&["*"], &["untilAsserted", "untilAtomic", "untilTrue", "untilFalse"], Meaning::Check).well_known(),
        Entry::new(&["*"], &["until*"], Meaning::Check),
    ],
    ..Library::EMPTY
};

pub(super) static ESPRESSO: Library = Library {
    packages: &["androidx.test", "android.support.test"],
    entries: &[
        Entry::new(&["*"], &["intended"], Meaning::Check).well_known(),
        Entry::new(&["*"], &["check", "assert*"], Meaning::Check),
    ],
    ..Library::EMPTY
};

pub(super) static SELENIDE: Library = Library {
    packages: &["com.codeborne.selenide"],
    entries: &[Entry::new(&["*"], &["should*", "until", "waitUntil", "waitWhile"], Meaning::Check)],
    ..Library::EMPTY
};

/// A wait fails the test when its condition never comes true, as Awaitility's does.
pub(super) static SELENIUM: Library = Library {
    packages: &["org.openqa.selenium.support.ui"],
    is_for_tests: false,
    entries: &[Entry::new(&["*"], &["until"], Meaning::Check)],
    ..Library::EMPTY
};

pub(super) static ARCHUNIT: Library = Library {
    packages: &["com.tngtech.archunit"],
    annotations: &[(Names(&["ArchTest"]), Marker::Configuration)],
    entries: &[
        Entry::new(&["*"], &["check"], Meaning::Check),
        // These only describe a rule.
        Entry::new(&["*"], &["should*"], Meaning::Inert),
    ],
    ..Library::EMPTY
};

pub(super) static EQUALS_VERIFIER: Library = Library {
    packages: &["nl.jqno.equalsverifier"],
    entries: &[Entry::new(&["*"], &["verify"], Meaning::Check)],
    ..Library::EMPTY
};

pub(super) static GUAVA_TESTLIB: Library = Library {
    packages: &["com.google.common.testing", "com.google.common.collect.testing"],
    entries: &[
        Entry::new(&["*"], &["testEquals", "testAllPublic*", "testForwarding"], Meaning::Check).well_known(),
        Entry::new(&["*Tester", ""], &["test*", "reserializeAndAssert", "expectCollects"], Meaning::Check),
        Entry::new(&["GcFinalization"], &["awaitClear", "awaitDone", "await"], Meaning::Check),
    ],
    ..Library::EMPTY
};

pub(super) static APPROVALS: Library = Library {
    packages: &["org.approvaltests"],
    entries: &[Entry::new(&["*"], &["verify*"], Meaning::Check)],
    ..Library::EMPTY
};
