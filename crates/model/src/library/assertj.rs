//! AssertJ, and FEST, from which it was forked.

use super::{AssertionLibrary, Claim, Dialect, Entry, Fluent, Library, Meaning, Names};

/// The class whose static methods start a chain.
pub const ASSERTJ_ENTRY_CLASS: &str = "Assertions";

/// The start of a chain in its BDD style.
pub const ASSERTJ_THEN: &str = "then";
/// The starts whose argument, if any, is the exception to expect.
pub const STARTS_WITH_EXCEPTION: Names = Names(&["*Exception", "*ExceptionOfType"]);
/// The starts after which `isThrownBy` expects that nothing is.
pub const STARTS_WITH_NO_EXCEPTION: Names = Names(&["*NoException"]);

const CHAIN: Fluent = Fluent {
    library: AssertionLibrary::AssertJ,
    types: Names(&["*Assert", "ThrowableAssertAlternative"]),
    subjects: Names(&["assertThat*", "then*"]),
    messages: Names(&["as", "describedAs", "withFailMessage", "overridingErrorMessage"]),
    preparations: Names(&[
        "using*",
        "ignoring*",
        "comparing*",
        "withRepresentation",
        "withThreadDumpOnError",
        "withComparatorFor*",
        "withEqualsFor*",
        "withErrorMessageFor*",
        "withStrictTypeChecking",
        "withEnumStringComparison",
        "withDateFormat",
        "withDefaultDateFormatsOnly",
        "*AssertionPolicy",
        "withIntrospectionStrategy",
        "inHexadecimal",
        "inBinary",
        "inUnicode",
        "extracting*",
        "flatExtracting",
        "map",
        "flatMap",
        "filteredOn*",
        "asString",
        "size",
        "actual",
        "descriptionText",
        "equals",
        "hashCode",
        "toString",
    ]),
    checks: Names(&["assertThatThrownBy", "thenThrownBy"]),
    claims: &[
        (Names(&["isEqualTo", "isSameAs", "isEqualByComparingTo"]), Claim::Equal),
        (Names(&["isEqualToIgnoringCase", "containsExactlyElementsOf"]), Claim::Equal),
        (Names(&["isNotEqualTo", "isNotSameAs"]), Claim::NotEqual),
        (Names(&["isTrue"]), Claim::True),
        (Names(&["isFalse"]), Claim::False),
        (Names(&["isNull"]), Claim::Null),
        (Names(&["isNotNull"]), Claim::NotNull),
        (Names(&["assertThatThrownBy", "thenThrownBy", "isThrownBy"]), Claim::Throws),
    ],
    tolerances: Names(&[
        "within",
        "offset",
        "byLessThan",
        "withPrecision",
        "withinPercentage",
        "withPercentage",
        "delta",
    ]),
    soft_types: Names(&["SoftAssertions", "BDDSoftAssertions", "Java6SoftAssertions", "Java6BDDSoftAssertions"]),
};

pub static ASSERTJ_CHAIN: Fluent = CHAIN;
static FEST_CHAIN: Fluent = Fluent { library: AssertionLibrary::Fest, ..CHAIN };

static ASSERTJ_FAIL: Dialect =
    Dialect { library: AssertionLibrary::AssertJ, message_first: true, expected_first: true };
static FEST_FAIL: Dialect = Dialect { library: AssertionLibrary::Fest, message_first: true, expected_first: true };

/// How the names of its checks start, which tells its `then(x)` from Mockito's where no import does.
pub const ASSERTJ_CHECKS: Names = Names(&["is*", "has*", "contains*", "doesNot*", "as", "extracting"]);

const ENTRY_CLASSES: &[&str] = &["*Assertions", "AssertionsFor*", "*SoftAssertionsProvider", "Fail"];

pub(super) static ASSERTJ: Library = Library {
    packages: &["org.assertj"],
    entries: &[
        Entry::new(&["*SoftAssertions", "*SoftAssertionsProvider"], &["assertAll"], Meaning::CollectSoftly),
        Entry::new(ENTRY_CLASSES, &["assertSoftly", "thenSoftly", "assertWith", "thenWith"], Meaning::Check),
        Entry::new(ENTRY_CLASSES, &["assertThat*"], Meaning::Chain(&ASSERTJ_CHAIN)).well_known(),
        Entry::new(&["*BDDAssertions", "*BDDSoftAssertions", "And"], &["then*"], Meaning::Chain(&ASSERTJ_CHAIN)),
        Entry::new(ENTRY_CLASSES, &["fail*", "shouldHaveThrown"], Meaning::Classic(&ASSERTJ_FAIL)),
        Entry::new(&["*Assumptions"], &["assumeThat*", "given*"], Meaning::Assumption),
    ],
    fluent: Some(&ASSERTJ_CHAIN),
    ..Library::EMPTY
};

pub(super) static FEST: Library = Library {
    packages: &["org.fest"],
    entries: &[
        Entry::new(ENTRY_CLASSES, &["assertThat"], Meaning::Chain(&FEST_CHAIN)),
        Entry::new(ENTRY_CLASSES, &["fail*"], Meaning::Classic(&FEST_FAIL)),
    ],
    fluent: Some(&FEST_CHAIN),
    ..Library::EMPTY
};
