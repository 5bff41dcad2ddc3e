//! Signs that a `try` allows an exception rather than expects it.

use testsniff_syntax::{Kind, Node, words};

use testsniff_model::checks::makes_check_in;
use testsniff_model::intent::is_named_for_failure;
use testsniff_model::library::{Claim, Meaning, Names, idioms, jdk};
use testsniff_model::resolve::Call;
use testsniff_model::{Assertion, Catch, Try};

/// Words by which a comment says that an exception is only one of the allowed outcomes.
const TOLERANCE_WORDS: Names =
    Names(&["may", "might", "tolerat*", "acceptable", "optional*", "sometimes", "either", "possibly", "depending"]);
const TOLERANCE_PHRASES: &[[&str; 3]] =
    &[["if", "it", "succeeds"], ["if", "it", "fails"], ["this", "can", "happen"], ["this", "could", "happen"]];
/// Words by which a helper's name says so, as in `deleteIfExists` and `closeQuietly`.
#[rustfmt::skip]
const LENIENT_HELPER_WORDS: Names = Names(&[
    "if", "quietly", "silently", "safe", "safely", "ignor*", "maybe", "ensure", "clean", "cleanup", "wait", "await",
]);
/// With two alternatives, an assertion commonly allows for one message in the wording of two versions.
const ALTERNATIVES_OF_A_GUESS: usize = 3;

/// Whether it accepts both outcomes.
pub fn tolerates_success(statement: Try) -> bool {
    judges_result(statement)
        || statement.method.calls_super()
        || is_said_to_tolerate(statement)
        || statement.catches().any(|catch| is_retried_by(statement, catch) || allows_many_causes(catch))
        || is_beside_the_point(statement)
}

/// Whether its block ends by checking a result.
fn judges_result<'a>(statement: Try<'a>) -> bool {
    let is_verification = |call: &Call| matches!(call.callee.meaning, Some(Meaning::Pending(_)));
    let checks = |last: Node<'a>| {
        statement.method.assertions_in(last).next().is_some()
            || statement.method.code().calls_in(last).any(is_verification)
    };
    // Where failures are caught, the assertion is what is expected to throw.
    statement.last_statement().is_some_and(checks)
        && !statement.catches().flat_map(Catch::types).all(|name| jdk::ASSERTION_ERRORS.has(name))
}

/// Whether a test that is not named for a failure asks next to nothing of the exception: only that there is one, or
/// only its type on the way to other checks.
fn is_beside_the_point(statement: Try) -> bool {
    let is_vacuous = |catch: Catch| catch.types().eq(["Exception"]) && only_asserts(catch, asks_only_presence);
    let is_loose = |catch: Catch| only_asserts(catch, |it| asks_only_presence(it) || asks_only_type(it));
    let is_on_the_way = || statement.catches().all(is_loose) && statement.is_followed_by_check();
    (statement.catches().all(is_vacuous) || is_on_the_way()) && !is_named_for_failure(statement.method)
}

fn is_said_to_tolerate(statement: Try) -> bool {
    let mut comments = statement.node.file().comment_texts_in(statement.node.span());
    let is_lenient = |word: &str| LENIENT_HELPER_WORDS.has(&word.to_lowercase());
    comments.any(|comment| allows_both_outcomes(comment) || is_disabled_fail(comment))
        || !statement.method.is_test() && words(statement.method.name()).any(is_lenient)
}

/// Whether a `catch` ends by making the call again that the block ends with.
fn is_retried_by<'a>(this: Try<'a>, catch: Catch<'a>) -> bool {
    let name_called = |block: Option<Node<'a>>| {
        let statement = block?.children().last().filter(|last| last.kind() == Kind::ExpressionStatement)?;
        let call = statement.children().next().filter(|call| !makes_check_in(this.method, *call))?;
        (call.kind() == Kind::Call).then(|| call.name())
    };
    name_called(this.node.body()).is_some_and(|tried| name_called(catch.node.body()) == Some(tried))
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

fn allows_both_outcomes(comment: &str) -> bool {
    let words: Vec<_> = words(comment).map(str::to_lowercase).collect();
    words.iter().any(|word| TOLERANCE_WORDS.has(word))
        || words.windows(3).any(|window| TOLERANCE_PHRASES.iter().any(|phrase| window == phrase))
}

/// Whoever commented out a `fail` knew that the exception does not always come.
fn is_disabled_fail(comment: &str) -> bool {
    let callee = comment.trim_start_matches(['/', ' ', '\t']).split_once('(').map_or("", |(callee, _)| callee);
    idioms::FAIL_SPELLINGS.has(callee) && comment.trim_end().ends_with(");")
}

fn asks_only_presence(assertion: &Assertion) -> bool {
    assertion.claim == Claim::NotNull && assertion.steps.len() <= 2
}

fn asks_only_type(assertion: &Assertion) -> bool {
    let mut parts = assertion.operands.iter().flat_map(|operand| operand.subtree());
    let names_type = parts.any(|part| matches!(part.kind(), Kind::InstanceOf | Kind::ClassLiteral));
    names_type && assertion.steps.len() <= 2
}
