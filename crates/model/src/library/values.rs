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

/// The JDK's classes and methods that put their argument in a wrapper.
pub const WRAPPERS: (Names, Names) =
    (Names(&["Optional", "CompletableFuture", "Stream"]), Names(&["of", "ofNullable", "completedFuture"]));

/// Checks that take a class, and hold for its instances.
pub const INSTANCE_CHECKS: Names = Names(&["assertInstanceOf", "isInstanceOf", "instanceOf", "isA"]);
/// Checks and questions that hold for any text if their argument is empty.
pub const TEXT_PART_CHECKS: Names = Names(&["contains", "containsString", "startsWith", "endsWith"]);
pub const NULL_CHECKS: Names = Names(&["nullValue"]);
pub const NOT_NULL_CHECKS: Names = Names(&["notNullValue"]);
pub const AT_LEAST_CHECKS: Names = Names(&["isGreaterThanOrEqualTo", "isAtLeast", "greaterThanOrEqualTo"]);
pub const GREATER_CHECKS: Names = Names(&["isGreaterThan", "greaterThan"]);
pub const NOT_NEGATIVE_CHECK: &str = "isNotNegative";
pub const SIZE_AT_LEAST_CHECK: &str = "hasSizeGreaterThanOrEqualTo";
pub const LACKS_ELEMENT_CHECK: &str = "doesNotContain";
pub const LACKS_KEY_CHECK: &str = "doesNotContainKey";
/// The types for which AssertJ's `isNotEqualTo` also takes a text or a number.
pub const CONVERTING_SUBJECTS: Names =
    Names(&["Date", "Calendar", "Instant", "Local*", "ZonedDateTime", "Big*", "LongAdder", "Atomic*"]);

/// The counts of a verification that set only a lower limit.
pub const LOWER_COUNTS: Names = Names(&["atLeast"]);
/// The matchers that keep an argument.
pub const CAPTURES: Names = Names(&["capture"]);

/// The checks that hand a value to a lambda, and see only whether it throws.
pub const CHECKING_CONSUMERS: Names = Names(&[
    "satisfies*",
    "*Satisfy",
    "*Satisfying",
    "*Satisfies",
    "assertNext",
    "consumeNextWith",
    "consumeErrorWith",
    "expectErrorSatisfies",
    "assertWith",
    "assertAll",
    "untilAsserted",
]);
/// How the methods are named that answer yes or no.
pub const PREDICATES: Names =
    Names(&["is*", "has*", "can*", "equals*", "contains*", "startsWith", "endsWith", "matches", "exists"]);
/// How the methods are named that only read, but for those in the second list.
pub const GETTERS: Names = Names(&["get*", "is*"]);
pub const CHANGING_GETTERS: Names =
    Names(&["get", "getAnd*", "getNext*", "getOrCreate*", "getOrNull", "getInstance", "getBean", "issue*"]);
/// The predicates of strings and collections.
pub const TEXT_PREDICATES: Names = Names(&["equals*", "contains", "containsKey", "startsWith", "endsWith", "isEmpty"]);
pub const UTILITY_CLASSES: Names = Names(&["*Util", "*Utils"]);

/// The JDK's methods and fields that give a size.
pub const SIZES: Names = Names(&["size", "length"]);
/// The JDK's classes whose objects a test hands to other code in order to see what it puts there.
pub const HOLDERS: [&str; 6] = ["Collection", "Map", "AtomicBoolean", "AtomicInteger", "AtomicLong", "AtomicReference"];
/// Their methods that only hand out elements.
pub const READS_EACH: Names = Names(&["forEach"]);
/// The JDK's classes that stand in for null.
pub const OPTIONALS: Names = Names(&["Optional", "OptionalInt", "OptionalLong", "OptionalDouble"]);
/// The questions about all the elements of a stream.
pub const STREAM_QUESTIONS: Names = Names(&["allMatch", "anyMatch", "noneMatch"]);
