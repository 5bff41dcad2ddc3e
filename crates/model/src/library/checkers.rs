//! Libraries that check without being assertion libraries.

use super::{CONSTRUCTOR, Entry, Library, Marker, Meaning, Names, Pending};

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

static CONDITION: Pending =
    Pending::new(&["until*"], "end it with `until(..)` or `untilAsserted(..)`, without which it does not wait");

pub(super) static AWAITILITY: Library = Library {
    packages: &["org.awaitility", "com.jayway.awaitility"],
    starters: Names(&["await", "given", "with"]),
    entries: &[
        Entry::new(&["Awaitility"], &["await", "waitAtMost"], Meaning::Lazy(&CONDITION)),
        Entry::new(&["*"], &["untilAsserted", "untilAtomic", "untilTrue", "untilFalse"], Meaning::Check).well_known(),
        Entry::new(&["*"], &["until*"], Meaning::Check),
    ],
    ..Library::EMPTY
};

static VIEW: Pending = Pending {
    preparations: Names(&["inRoot", "noActivity", "withFailureHandler", "inAdapterView", "atPosition", "onChildView"]),
    ..Pending::new(&["*"], "end it with `check(..)`, without which it looks for no view")
};

pub(super) static ESPRESSO: Library = Library {
    packages: &["androidx.test", "android.support.test"],
    entries: &[
        Entry::new(&["Espresso"], &["onView", "onData"], Meaning::Lazy(&VIEW)),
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

static ARCH_RULE: Pending = Pending::new(&["check", "evaluate"], "end the rule with `check(classes)`");

pub(super) static ARCHUNIT: Library = Library {
    packages: &["com.tngtech.archunit"],
    annotations: &[(Names(&["ArchTest"]), Marker::Configuration)],
    entries: &[
        Entry::new(&["*"], &["check"], Meaning::Check),
        // These only describe a rule.
        Entry::new(
            &["ArchRuleDefinition"],
            &["classes", "noClasses", "methods", "noMethods", "fields", "noFields", "constructors", "noConstructors"],
            Meaning::Lazy(&ARCH_RULE),
        ),
        Entry::new(&["*"], &["should*"], Meaning::Inert),
    ],
    ..Library::EMPTY
};

static CONTRACT: Pending = Pending::new(&["verify", "report"], "end it with `verify()`");

pub(super) static EQUALS_VERIFIER: Library = Library {
    packages: &["nl.jqno.equalsverifier"],
    entries: &[
        Entry::new(
            &["EqualsVerifier"],
            &["forClass", "forClasses", "forExamples", "forPackage", "simple"],
            Meaning::Lazy(&CONTRACT),
        ),
        Entry::new(&["*"], &["verify"], Meaning::Check),
    ],
    ..Library::EMPTY
};

static EQUALITY_GROUPS: Pending = Pending::new(&["testEquals"], "end it with `testEquals()`");

pub(super) static GUAVA_TESTLIB: Library = Library {
    packages: &["com.google.common.testing", "com.google.common.collect.testing"],
    entries: &[
        Entry::new(&["EqualsTester"], &[CONSTRUCTOR], Meaning::Lazy(&EQUALITY_GROUPS)),
        Entry::new(&["*"], &["testEquals", "testAllPublic*", "testForwarding"], Meaning::Check).well_known(),
        Entry::new(&["*Tester", ""], &["test*", "reserializeAndAssert", "expectCollects"], Meaning::Check),
        Entry::new(&["GcFinalization"], &["awaitClear", "awaitDone", "await"], Meaning::Check),
    ],
    ..Library::EMPTY
};

static APPROVAL: Pending = Pending::new(&["by*"], "end it with `byFile()` or `byValue(..)`");

/// ApprovalTests, ApproveJ and Java Snapshot Testing.
pub(super) static APPROVALS: Library = Library {
    packages: &["org.approvaltests", "org.approvej", "au.com.origin.snapshots"],
    entries: &[
        Entry::new(&["ApprovalBuilder"], &["approve"], Meaning::Pending(&APPROVAL)),
        Entry::new(&["*"], &["verify*", "toMatchSnapshot"], Meaning::Check),
    ],
    ..Library::EMPTY
};

/// A test that is given one of its contexts fails unless the context is completed in time.
pub(super) static VERTX: Library = Library {
    packages: &["io.vertx.junit5", "io.vertx.ext.unit"],
    entries: &[
        Entry::new(
            &["VertxTestContext"],
            &["succeeding*", "failing*", "checkpoint", "laxCheckpoint", "completeNow", "failNow", "verify", "assert*"],
            Meaning::Check,
        ),
        Entry::new(&["TestContext"], &["async*", "strictAsync", "verify", "assert*", "fail"], Meaning::Check),
    ],
    ..Library::EMPTY
};

/// MeanBean, OpenPojo and ToStringVerifier.
pub(super) static BEAN_TESTERS: Library = Library {
    packages: &["org.meanbean.test", "com.openpojo.validation", "com.jparams.verifier"],
    entries: &[Entry::new(
        &["*Tester", "*Verifier", "Validator", ""],
        &["testBean", "testEqualsMethod", "testHashCodeMethod", "validate*", "verify*"],
        Meaning::Check,
    )],
    ..Library::EMPTY
};
