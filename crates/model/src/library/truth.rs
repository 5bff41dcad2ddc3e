//! Google Truth.

use super::{AssertionLibrary, Claim, Entry, Fluent, Library, Meaning, Names};

/// The constant at which the chains of early versions start.
pub const TRUTH_VERB: &str = "ASSERT";

/// The start of a chain on an `Expect` rule, which keeps failures until the test ends.
pub const TRUTH_SOFT_START: &str = "that";

pub static TRUTH_CHAIN: Fluent = Fluent {
    library: AssertionLibrary::Truth,
    types: Names(&["*Subject", "*SubjectBuilder"]),
    subjects: Names(&["assertThat", "that"]),
    messages: Names(&["assertWithMessage", "withMessage", "withFailureMessage", "named"]),
    preparations: Names(&[
        "assert_",
        "assertAbout",
        "about",
        "hasMessageThat",
        "hasCauseThat",
        "isWithin",
        "isNotWithin",
        "asList",
        "using*",
        "ignoring*",
        "comparing*",
        "formattingDiffsUsing",
        "displayingDiffsPairedBy",
        "equals",
    ]),
    checks: Names::NONE,
    claims: &[
        (Names(&["isEqualTo", "isSameInstanceAs", "isSameAs"]), Claim::Equal),
        (Names(&["isNotEqualTo", "isNotSameInstanceAs", "isNotSameAs"]), Claim::NotEqual),
        (Names(&["isTrue"]), Claim::True),
        (Names(&["isFalse"]), Claim::False),
        (Names(&["isNull"]), Claim::Null),
        (Names(&["isNotNull"]), Claim::NotNull),
        (Names(&["fail"]), Claim::Unreachable),
    ],
    tolerances: Names::NONE,
    soft_types: Names::NONE,
};

pub(super) static TRUTH: Library = Library {
    packages: &["com.google.common.truth", "org.truth0"],
    entries: &[
        Entry::new(&["TruthJUnit"], &["assume"], Meaning::Assumption),
        Entry::new(
            &["Truth", "Truth8", "*ProtoTruth", "*Subject", "ExpectFailure"],
            &["assertThat"],
            Meaning::Chain(&TRUTH_CHAIN),
        ),
        Entry::new(&["Truth"], &["assertWithMessage", "assertAbout", "assert_"], Meaning::Chain(&TRUTH_CHAIN))
            .well_known(),
        Entry::new(&["ExpectFailure"], &["expectFailure*", "whenTesting"], Meaning::Check),
        Entry::new(&["Expect"], &["that", "withMessage", "about", "fail"], Meaning::Chain(&TRUTH_CHAIN)),
    ],
    fluent: Some(&TRUTH_CHAIN),
    ..Library::EMPTY
};
