//! What testsniff knows about Java libraries, as tables: one file per library, and one list of them here.
//!
//! In any list of names, a `*` at one end matches anything there.

mod assertj;
pub mod build_tools;
mod checkers;
pub mod concurrency;
pub mod hamcrest;
pub mod idioms;
pub mod io;
pub mod jdk;
pub mod jdk_table;
mod junit;
mod jupiter;
pub mod kotlin;
pub mod mocking;
mod mockito;
mod names;
mod reactor;
pub mod services;
pub mod shared_state;
pub mod spelling;
mod spring;
mod table;
mod terms;
mod testng;
mod truth;
pub mod values;

use std::sync::LazyLock;

pub use junit::{
    ENCLOSING_RUNNERS, JUNIT3, JUNIT3_SUITE, JUNIT4_ADAPTER, JUNIT4_DIALECT, KNOWN_RUNNERS, OWN_TEST_CASE_RUNS,
    SCANNING_SUITES, SUITE_BUILDERS, THEORIES_RUNNER,
};
pub use jupiter::{
    ARGUMENT_CARRIERS, ARGUMENT_SOURCES, DATA_DRIVEN_TESTS, INJECTED_TYPES, KNOWN_EXTENSIONS, NEUTRAL_ANNOTATIONS,
    READS_ARGUMENTS, REFLECTIVE_CALL, RULE_SUPPORT, TEST_DECORATIONS,
};
pub use names::Names;
pub use table::{CONSTRUCTOR, Dialect, Entry, Fluent, Form, Library, Marker, Meaning, Mocking, Pending, Shape};
pub use terms::{AssertionLibrary, Claim, Framework, MockKind, Phase, Purpose};
pub use testng::{TESTNG_DATA_PROVIDER, TESTNG_DESCRIPTION, TESTNG_PARAMETERS};

pub use assertj::{
    ASSERTJ_CHAIN, ASSERTJ_CHECKS, ASSERTJ_ENTRY_CLASS, ASSERTJ_THEN, STARTS_WITH_EXCEPTION, STARTS_WITH_NO_EXCEPTION,
};
pub use truth::{TRUTH_CHAIN, TRUTH_SOFT_START, TRUTH_VERB};

static UNKNOWN_DIALECT: Dialect =
    Dialect { library: AssertionLibrary::Unknown, message_first: true, expected_first: true };

pub static LIBRARIES: &[&Library] = &[
    &jupiter::JUPITER,
    &jupiter::PLATFORM,
    &jupiter::JQWIK,
    &junit::JUNIT4,
    &junit::JUNIT3,
    &testng::TESTNG,
    &hamcrest::HAMCREST,
    &assertj::ASSERTJ,
    &assertj::FEST,
    &truth::TRUTH,
    &kotlin::assertions::KOTLIN_TEST,
    &kotlin::assertions::ASSERTK,
    &kotlin::assertions::STRIKT,
    &kotlin::assertions::COMPOSE,
    &kotlin::assertions::SCREENSHOTS,
    &kotlin::kotest::KOTEST,
    &kotlin::coroutines::COROUTINES_TEST,
    &kotlin::coroutines::TURBINE,
    &kotlin::mocking::MOCKK,
    &kotlin::mocking::MOCKITO_KOTLIN,
    &mockito::MOCKITO,
    &mocking::EASYMOCK,
    &mocking::JMOCK,
    &mocking::JMOCKIT,
    &mocking::WIREMOCK,
    &mocking::REST_DRIVER,
    &reactor::REACTOR,
    &reactor::RXJAVA,
    &spring::SPRING_WEB,
    &spring::SPRING_CONTEXT,
    &checkers::REST_ASSURED,
    &checkers::AWAITILITY,
    &checkers::ESPRESSO,
    &checkers::SELENIDE,
    &checkers::SELENIUM,
    &checkers::ARCHUNIT,
    &checkers::EQUALS_VERIFIER,
    &checkers::GUAVA_TESTLIB,
    &checkers::APPROVALS,
    &checkers::VERTX,
    &checkers::BEAN_TESTERS,
];

/// The library that a qualified name belongs to. Where packages nest, the first in the list wins.
pub fn library_of(qualified_name: &str) -> Option<&'static Library> {
    /// The byte after `org.` or `com.`, which rules out nearly all packages.
    const TELLING: usize = 4;
    static BY_BYTE: LazyLock<[Vec<(&str, &Library)>; 256]> = LazyLock::new(|| {
        let all = LIBRARIES.iter().flat_map(|&library| library.packages.iter().map(move |&it| (it, library)));
        let fits = |package: &str, byte| package.as_bytes().get(TELLING).is_none_or(|&own| usize::from(own) == byte);
        std::array::from_fn(|byte| all.clone().filter(|(package, _)| fits(package, byte)).collect())
    });
    let is_inside = |package: &str| {
        let following = qualified_name.as_bytes().get(package.len());
        !following.is_some_and(u8::is_ascii_alphanumeric) && qualified_name.starts_with(package)
    };
    let candidates = &BY_BYTE[usize::from(qualified_name.as_bytes().get(TELLING).copied().unwrap_or_default())];
    candidates.iter().find(|(package, _)| is_inside(package)).map(|&(_, library)| library)
}

pub fn library_with(fluent: &Fluent) -> Option<&'static Library> {
    LIBRARIES.iter().copied().find(|library| library.fluent.is_some_and(|own| own.library == fluent.library))
}

/// The library whose chain starts with a method of no parameters, when nothing says where it comes from.
pub fn library_started_by(method: &str) -> Option<&'static Library> {
    LIBRARIES.iter().copied().find(|library| library.starters.has(method))
}

/// The library that a class belongs to when nothing says where it comes from.
pub fn library_declaring(class: &str) -> Option<&'static Library> {
    LIBRARIES.iter().copied().find(|library| library.well_known_classes.has(class))
}

/// Whether objects of this class keep failures until the test itself collects them.
pub fn is_plain_soft_type(name: &str) -> bool {
    name == "SoftAssert" || ASSERTJ_CHAIN.soft_types.has(name)
}

/// Whether the assertions of a class keep their failures for later.
pub fn is_soft_type(name: &str) -> bool {
    name.contains("Soft")
}

/// Whether a method with the name of a one-call assertion is one, on a class that no import explains.
pub fn is_classic_assertion_of(owner: &str, method: &str) -> bool {
    method != "fail" || owner.contains("Assert")
}

/// What a one-call assertion without a listed shape states.
pub fn unlisted_claim(method: &str) -> Claim {
    if method.starts_with("assert") { Claim::Other } else { Claim::Unreachable }
}

/// An approval test compares with a file that is named after it.
pub fn is_approval_library(library: &Library) -> bool {
    std::ptr::eq(library, &checkers::APPROVALS)
}

pub fn is_spring_context_library(library: &Library) -> bool {
    std::ptr::eq(library, &spring::SPRING_CONTEXT)
}

pub fn classic_shapes() -> &'static [Shape] {
    junit::CLASSIC_SHAPES
}

pub fn classic_shape(method: &str) -> Option<&'static Shape> {
    junit::CLASSIC_SHAPES.iter().find(|shape| shape.methods.has(method))
}

/// What a call means when nothing says where its method comes from.
pub fn well_known_meaning(method: &str) -> Option<Meaning> {
    static ENTRIES: LazyLock<Vec<&Entry>> = LazyLock::new(|| {
        LIBRARIES.iter().flat_map(|library| library.entries).filter(|entry| entry.is_well_known).collect()
    });
    let listed = || ENTRIES.iter().find(|entry| entry.methods.has(method)).map(|entry| entry.meaning);
    classic_shape(method).map(|_| Meaning::Classic(&UNKNOWN_DIALECT)).or_else(listed)
}

/// What an annotation means when nothing says where it comes from, and its framework if only one has it.
pub fn well_known_marker(annotation: &str) -> Option<(Marker, Option<Framework>)> {
    let libraries = LIBRARIES.iter().filter(|library| library.framework != Some(Framework::Jqwik));
    // These two share names with others, and are known only by their imports.
    let is_shadowing = |library: &Library| {
        [&kotlin::KOTLIN_TEST, &kotlin::kotest::KOTEST].iter().any(|&own| std::ptr::eq(own, library))
    };
    let libraries = libraries.filter(|library| !is_shadowing(library));
    let mut owners = libraries.filter_map(|library| Some((library.marker(annotation)?, library.framework)));
    let (marker, framework) = owners.next()?;
    Some((marker, framework.filter(|_| owners.next().is_none())))
}

/// The start of Hamcrest's assertion and of most fluent ones.
pub const ASSERT_THAT: &str = "assertThat";
/// The first words that make a check of a call that the project does not declare.
pub const CHECK_WORDS: Names = Names(&["assert", "verify", "check", "expect", "should", "fail"]);
/// How else the helpers are named that check by throwing on a condition.
pub const THROWING_CHECKS: Names = Names(&["validate*", "await*", "wait*"]);
/// How the helpers are named that poll until a condition holds.
pub const WAITS: Names = Names(&["waitFor*", "waitUntil*", "await*"]);
/// Classes from outside the project all of whose methods check, such as Spring's `Assert`.
pub const CHECK_CLASSES: Names = Names(&["*Assert", "*Asserts"]);
/// The methods by which the test kits of IntelliJ, Error Prone, OpenRewrite and others run a case and check it.
pub const TEST_DRIVERS: Names = Names(&["doTest*", "runTest*", "rewriteRun"]);
/// The first words of annotations that state a test's outcome, such as `@ExpectedDatabase`.
pub const EXPECTING_WORDS: Names = Names(&["Expect", "Expected", "Verify", "Should"]);
/// The check of `toString()` in AssertJ and Hamcrest.
pub const HAS_TO_STRING: &str = "hasToString";
/// The checks of a chain that compare their argument as text.
pub const TEXT_CHECKS: Names =
    Names(&["isEqualTo*", "isNotEqualTo*", "contains*", "doesNotContain*", "startsWith", "endsWith"]);
