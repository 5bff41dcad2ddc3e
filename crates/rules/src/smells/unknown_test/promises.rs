//! What a test's name promises.

use testsniff_model::Method;
use testsniff_model::intent::{comments, display_name, names_mishap};
use testsniff_model::library::Names;
use testsniff_syntax::words;

/// Words for code that is only meant to be run.
#[rustfmt::skip]
const HARNESS_WORDS: Names = Names(&[
    "smoke", "sanity", "perf", "performance", "benchmark*", "stress", "compil*", "example*", "demo", "sample*", "manual*",
]);

/// Words for input that must only be put up with, or for a bug that stopped a call.
#[rustfmt::skip]
const TOLERANCE_WORDS: Names = Names(&[
    "bug*", "issue*", "regression*", "allow*", "accept*", "tolerat*", "permit*", "ignor*", "valid", "null", "empty",
    "twice", "noop", "leak*", "ok", "succeed*", "skip*", "stack", "support*", "jira", "work", "works", "without",
]);

/// Verbs that promise no more than that a call gets through.
#[rustfmt::skip]
const MODEST_VERBS: Names = Names(&[
    "not", "be", "work", "succeed", "pass", "handle", "support", "run", "start", "load", "complete", "create", "build",
    "execute", "parse", "validate", "successfully", "have",
]);

const FAILING_VERBS: Names = Names(&["throw", "reject", "refuse", "fail", "raise"]);

const OUTCOME_WORDS: Names =
    Names(&["return", "returns", "correctly", "equal", "equals", "calls", "invokes", "yields"]);

/// Whether its name or its comments suggest that getting through without an exception is the point.
pub(super) fn is_described_as_smoke_test(method: Method) -> bool {
    let lower_words = |text| words(text).map(str::to_lowercase);
    let mut names = [method.name(), display_name(method)].into_iter().flat_map(lower_words);
    names.any(|word| HARNESS_WORDS.has(&word) || TOLERANCE_WORDS.has(&word))
        || lower_words(method.class().name()).any(|word| HARNESS_WORDS.has(&word))
        || comments(method)
            .flat_map(str::lines)
            .filter(|line| !line.contains("@throws"))
            .flat_map(lower_words)
            .any(|word| names_mishap(&word))
}

/// Whether its name or display name says what should come of its calls, as `totalIsRounded` does.
pub(super) fn promises_outcome(method: Method) -> bool {
    let has_promise = |words: Vec<String>| {
        let is_promise =
            |pair: &[String]| is_should(pair) || matches!(&*pair[0], "is" | "are") && pair[1].ends_with("ed");
        words.iter().any(|word| OUTCOME_WORDS.has(word)) || words.windows(2).any(is_promise)
    };
    name_words(method).any(has_promise)
}

/// Whether such a promise is what the name starts with, as in `shouldCountPots` and `returnsTotal`.
pub(super) fn starts_with_promise(method: Method) -> bool {
    name_words(method).any(|words| {
        is_should(&words) || words.first().is_some_and(|word| OUTCOME_WORDS.has(word) && word.ends_with('s'))
    })
}

/// Whether its name starts with a verb for what the code does, as `notifiesListener` does.
pub(super) fn starts_with_action(method: Method) -> bool {
    let is_verb = |word: &String| word.ends_with('s') && !word.ends_with("ss");
    name_words(method).any(|words| words.len() > 1 && is_verb(&words[0]))
}

fn is_should(words: &[String]) -> bool {
    matches!(words, [first, verb, ..] if first == "should" && !MODEST_VERBS.has(verb))
}

/// The words of its name, after any `test`, and those of its display name, in lower case.
fn name_words(method: Method) -> impl Iterator<Item = Vec<String>> {
    let lower_words = |name| words(name).map(str::to_lowercase).skip_while(|word| word == "test").collect();
    [method.name(), display_name(method)].into_iter().map(lower_words)
}

/// Whether its name or display name says that its call fails, as `rejectsNull` and `shouldThrowWhenEmpty` do.
pub(super) fn promises_failure(method: Method) -> bool {
    name_words(method).any(|words| {
        let is_failing = |verb: &str| FAILING_VERBS.has(verb);
        words.first().and_then(|first| first.strip_suffix('s')).is_some_and(is_failing)
            || words.windows(2).any(|pair| {
                matches!(&*pair[0], "should" | "must" | "then") && is_failing(pair[1].trim_end_matches('s'))
            })
    })
}
