//! Hamcrest.

use super::{Entry, Library, Meaning, Names};

pub(super) static HAMCREST: Library = Library {
    packages: &["org.hamcrest"],
    entries: &[Entry::new(&["MatcherAssert"], &["assertThat"], Meaning::Matcher)],
    ..Library::EMPTY
};

/// The matchers that come with it.
pub const MATCHERS: Names = Names(&[
    "is",
    "isA",
    "isIn",
    "isOneOf",
    "isEmpty*",
    "in",
    "oneOf",
    "not",
    "equalTo*",
    "sameInstance",
    "theInstance",
    "nullValue",
    "notNullValue",
    "instanceOf",
    "any",
    "anything",
    "allOf",
    "anyOf",
    "both",
    "either",
    "and",
    "or",
    "greaterThan*",
    "lessThan*",
    "closeTo",
    "comparesEqualTo",
    "notANumber",
    "contains",
    "containsIn*",
    "containsString*",
    "startsWith*",
    "endsWith*",
    "matchesPattern",
    "matchesRegex",
    "stringContainsInOrder",
    "blankString",
    "blankOrNullString",
    "empty",
    "emptyArray",
    "emptyIterable*",
    "emptyString",
    "emptyOrNullString",
    "everyItem",
    "hasItem*",
    "hasSize",
    "hasLength",
    "hasEntry",
    "hasKey",
    "hasValue",
    "hasProperty",
    "hasToString",
    "array",
    "arrayContaining*",
    "*WithSize",
    "anEmptyMap",
]);
/// The classes that make matchers.
pub const FACTORIES: Names = Names(&["*Matchers", "Is*"]);
/// Matchers whose chain goes on, as in `both(a).and(b)`.
pub const COMBINERS: Names = Names(&["both", "either", "and", "or"]);

pub const NEGATION: &str = "not";
/// Matchers that compare with their one argument, or pass it on if it is a matcher.
pub const EQUALITY: Names = Names(&["is", NEGATION, "equalTo", "equalToObject", "sameInstance", "theInstance"]);
