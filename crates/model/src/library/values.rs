//! What the checks of the assertion libraries say about their values, by name.

use super::Names;

/// Checks that hold between any value and itself, besides equality.
pub const REFLEXIVE_CHECKS: Names = Names(&[
    "assertLinesMatch",
    "contains",
    "containsAll",
    "containsAnyElementsOf",
    "containsAtLeastElementsIn",
    "containsExactly*",
    "containsOnly",
    "containsSequence",
    "containsString",
    "containsSubsequence",
    "endsWith",
    "startsWith",
    "hasSame*",
    "isAtLeast",
    "isAtMost",
    "isCloseTo",
    "isEqualTo*",
    "isEquivalentAccordingToCompareTo",
    "isGreaterThanOrEqualTo",
    "isLessThanOrEqualTo",
    "isSubsetOf",
]);
/// Checks that compare with an expected value within a tolerance.
pub const NEAR_CHECKS: Names = Names(&["isCloseTo", "closeTo"]);
/// The JDK's classes and methods that make a collection of their arguments.
pub const COLLECTION_LITERALS: (Names, Names) =
    (Names(&["List", "Set", "Map", "Arrays", "Collections"]), Names(&["of", "asList", "singleton*"]));
