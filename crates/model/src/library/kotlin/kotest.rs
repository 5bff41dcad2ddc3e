//! Kotest, and the libraries that share its forms: Spek's specs and Kluent's matchers.

use super::{EXTENSIONS, FUNCTIONS};
use crate::library::{AssertionLibrary, Claim, Dialect, Entry, Library, Marker, Meaning, Names, Phase};

static KOTEST_DIALECT: Dialect =
    Dialect { library: AssertionLibrary::Kotest, message_first: false, expected_first: false };

/// Not any `should*`, as a wildcard import must not claim the project's own `shouldRetry`.
#[rustfmt::skip]
const MATCHERS: &[&str] = &[
    "should", "shouldBe*", "shouldNot*", "shouldHave*", "shouldContain*", "shouldEqual*", "shouldMatch*",
    "shouldStartWith", "shouldEndWith", "shouldExist*", "shouldInclude",
];

pub static KOTEST: Library = Library {
    packages: &["io.kotest", "io.kotlintest", "org.amshove.kluent", "org.spekframework"],
    annotations: &[(Names(&["Ignored"]), Marker::Disabled)],
    entries: &[
        Entry::new(EXTENSIONS, MATCHERS, Meaning::Classic(&KOTEST_DIALECT)),
        Entry::new(FUNCTIONS, &["shouldThrow*", "shouldFail*", "fail"], Meaning::Classic(&KOTEST_DIALECT)),
        Entry::new(EXTENSIONS, &["assertSoftly", PROPERTY_TEST], Meaning::Inert),
        // A property's function may give its verdict as a boolean.
        Entry::new(FUNCTIONS, &["forAll", "forNone"], Meaning::Check),
    ],
    ..Library::EMPTY
};

/// The imports that tell whose spec it is. Spek comes first, as its specs may use Kotest's matchers.
pub const SPEC_FRAMEWORKS: [(&str, &str); 4] = [
    ("org.spekframework.", "Spek"),
    ("org.jetbrains.spek.", "Spek"),
    ("io.kotest.", "Kotest"),
    ("io.kotlintest.", "Kotest"),
];

/// The base classes of specs, which run what these declare and nothing else.
#[rustfmt::skip]
pub const STYLES: Names = Names(&[
    "FunSpec", "StringSpec", "ShouldSpec", "DescribeSpec", "BehaviorSpec", "WordSpec", "FreeSpec", "FeatureSpec",
    "ExpectSpec", "Spek",
]);

/// It runs its lambda on generated values, and without a check shows that none makes it throw.
pub const PROPERTY_TEST: &str = "checkAll";
/// Calls that give their first argument as the message of the matchers in their lambda.
pub const CLUES: Names = Names(&["withClue", "asClue"]);
/// The settings that give a test virtual time.
pub const VIRTUAL_TIME_SETTINGS: Names = Names(&["coroutineTestScope", "testCoroutineDispatcher"]);
/// What starts the name of a test that runs alone, and of one that does not run.
pub const FOCUS_PREFIX: &str = "f:";
pub const BANG_PREFIX: &str = "!";
/// The words that declare a test that runs alone.
pub const FOCUS_WORDS: Names =
    Names(&["ftest", "fcontext", "fdescribe", "fit", "fshould", "ffeature", "fscenario", "fexpect"]);

pub fn claim_of(matcher: &str) -> Claim {
    match matcher {
        "shouldBe" | "shouldBeEqual" | "shouldBeEqualTo" | "shouldBeSameInstanceAs" => Claim::Equal,
        "shouldNotBe" | "shouldNotBeEqual" | "shouldNotBeEqualTo" | "shouldNotBeSameInstanceAs" => Claim::NotEqual,
        "shouldBeTrue" => Claim::True,
        "shouldBeFalse" => Claim::False,
        "shouldBeNull" => Claim::Null,
        "shouldNotBeNull" => Claim::NotNull,
        "fail" => Claim::Unreachable,
        _ if const { Names(&["shouldThrow*", "shouldFail*"]) }.has(matcher) => Claim::Throws,
        _ => Claim::Other,
    }
}

/// When the hook that a spec declares with this word runs.
pub fn phase_of(word: &str) -> Option<Phase> {
    match (word.starts_with("before"), word.ends_with("Spec") || word.ends_with("Group")) {
        (true, true) => Some(Phase::BeforeAll),
        (true, false) => Some(Phase::BeforeEach),
        _ if !word.starts_with("after") => None,
        (false, true) => Some(Phase::AfterAll),
        (false, false) => Some(Phase::AfterEach),
    }
}
