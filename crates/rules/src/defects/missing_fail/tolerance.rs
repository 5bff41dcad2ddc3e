//! Signs that a `try` allows an exception rather than expects it.

use testsniff_model::checks::makes_check_in;
use testsniff_model::flow::is_in_finally;
use testsniff_model::intent::{display_name, names_mishap};
use testsniff_model::library::{Names, idioms, jdk};
use testsniff_model::{Assertion, Catch, Claim, Method, Try};
use testsniff_syntax::{Kind, Node, words};

/// Words by which a comment or a `catch` parameter says that an exception is only one of the allowed outcomes.
#[rustfmt::skip]
const TOLERANCE_WORDS: Names = Names(&[
    "may", "might", "tolerat*", "accept*", "allowed", "permitted", "optional*", "sometimes", "either", "possibl*",
    "depending", "can", "could", "if", "also", "some",
]);
/// Words by which a helper's name says so, as in `deleteIfExists` and `closeQuietly`.
#[rustfmt::skip]
const LENIENT_HELPER_WORDS: Names = Names(&[
    "if", "quietly", "silently", "safe", "safely", "ignor*", "maybe", "ensure", "clean", "cleanup", "wait", "await",
]);
#[rustfmt::skip]
const REFUSALS: Names = Names(&[
    "reject*", "refus*", "denie*", "forbid*", "cannot", "invalid", "illegal", "bad", "wrong", "null", "missing", "empty",
    "negative", "unknown", "unsupported", "malformed", "timeout", "too",
]);
/// With two alternatives, an assertion commonly allows for one message in the wording of two versions.
const ALTERNATIVES_OF_A_GUESS: usize = 3;

/// Whether the code has a use for the path without an exception.
pub(super) fn accepts_both_outcomes(statement: Try) -> bool {
    let method = statement.method;
    // A fixture or a callback catches an exception to get on with its work.
    let has_other_work = method.phase().is_some() || !method.is_test() && method.is_callback();
    has_other_work
        || is_in_finally(statement.node)
        || judges_result(statement)
        || method.calls_super()
        || statement.catches().any(|catch| is_retried_by(statement, catch) || allows_many_causes(catch))
        || statement.catches().all(|catch| catch.is_broad() && only_asserts(catch, asks_only_presence))
            && !is_named_for_failure(method)
}

/// Guesses from words, and from how little is asked of the exception.
pub(super) fn seems_to_accept_both_outcomes(statement: Try, catch: Catch) -> bool {
    let method = statement.method;
    let has_word = |text: &str, known: Names| words(text).any(|word| known.has(&word.to_lowercase()));
    let mut comments = statement.node.file().comment_texts_in(statement.node.span());
    let is_on_the_way = || {
        only_asserts(catch, |it| asks_only_presence(it) || asks_only_type(it))
            && statement.is_followed_by_check()
            && !is_named_for_failure(method)
    };
    comments.any(|comment| has_word(&without_dates(comment), TOLERANCE_WORDS) || is_disabled_fail(comment))
        || has_word(catch.parameter_name(), TOLERANCE_WORDS)
        || !method.is_test() && has_word(method.name(), LENIENT_HELPER_WORDS)
        || is_on_the_way()
}

/// Inside a sentence, a capital makes `May` the month.
fn without_dates(comment: &str) -> String {
    let sentence = comment.trim_start_matches(['/', '*', ' ']);
    sentence.replace(" May", " ")
}

/// Whether its block ends by checking a result.
fn judges_result(statement: Try) -> bool {
    let is_for_failure = |catch: Catch| catch.types().all(|name| jdk::ASSERTION_ERRORS.has(name));
    // Where failures are caught, the check is what is expected to throw.
    statement.checking_statements().last().is_some_and(|check| Some(check) == statement.last_statement())
        && !statement.catches().all(is_for_failure)
}

/// Whether a `catch` ends by making the call again that the block ends with.
fn is_retried_by<'a>(statement: Try<'a>, catch: Catch<'a>) -> bool {
    let name_called = |block: Option<Node<'a>>| {
        let last = block?.children().last().filter(|last| last.kind() == Kind::ExpressionStatement)?;
        let call = last.children().next().filter(|call| !makes_check_in(statement.method, *call))?;
        (call.kind() == Kind::Call).then(|| call.name())
    };
    name_called(statement.node.body()).is_some_and(|tried| name_called(catch.node.body()) == Some(tried))
}

/// Whether it has assertions, and they all pass a test.
fn only_asserts(catch: Catch, is_such: impl Fn(&Assertion) -> bool) -> bool {
    let mut assertions = catch.method.assertions_in(catch.node).peekable();
    assertions.peek().is_some() && assertions.all(|assertion| is_such(&assertion))
}

/// Whether it lists whatever the surroundings may throw: refused, or timed out, or unknown host.
fn allows_many_causes(catch: Catch) -> bool {
    let is_or = |node: &Node| node.kind() == Kind::Binary && node.name() == "||";
    let mut assertions = catch.method.assertions_in(catch.node);
    assertions.any(|assertion| assertion.node.subtree().filter(is_or).count() + 1 >= ALTERNATIVES_OF_A_GUESS)
}

/// Whoever commented out a `fail` knew that the exception does not always come.
fn is_disabled_fail(comment: &str) -> bool {
    let callee = comment.trim_start_matches(['/', ' ', '\t']).split_once('(').map_or("", |(callee, _)| callee);
    idioms::FAIL_SPELLINGS.has(callee) && comment.contains(");")
}

fn asks_only_presence(assertion: &Assertion) -> bool {
    assertion.claim == Claim::NotNull && assertion.steps.len() <= 2
}

fn asks_only_type(assertion: &Assertion) -> bool {
    let mut parts = assertion.operands.iter().flat_map(|operand| operand.subtree());
    let names_type = parts.any(|part| matches!(part.kind(), Kind::InstanceOf | Kind::ClassLiteral));
    names_type && assertion.steps.len() <= 2
}

/// Whether its name or display name speaks of an exception, or of input that deserves one.
fn is_named_for_failure(method: Method) -> bool {
    let mut words = words(method.name()).chain(words(display_name(method))).map(str::to_lowercase);
    words.any(|word| names_mishap(&word) || REFUSALS.has(&word))
}
