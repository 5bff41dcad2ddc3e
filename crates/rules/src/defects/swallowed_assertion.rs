use indoc::indoc;
use testsniff_model::checks::{
    assertion_in, has_only_literals, is_logging, is_signal, makes_check_in, starts_with_check_word,
};
use testsniff_model::discovery::{is_deliberate, tests_own_library};
use testsniff_model::flow::{chain_end, failing_frame_of, is_discarded, loops_around, skipped_by_exception, uses};
use testsniff_model::library::kotlin::stdlib;
use testsniff_model::library::{Meaning, idioms, jdk};
use testsniff_model::resolve::Call;
use testsniff_model::{Assertion, AssertionLibrary, Catch, Claim, Guarded, Method, Try};
use testsniff_syntax::{Kind, Node};

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "swallowed-assertion",
    group: Group::Broken,
    severity: Severity::Error,
    tsdetect_column: None,
    summary: "A `catch` swallows an assertion's failure",
    flags: "In tests, fixtures and helpers: an assertion, `fail`, mock verification or `assert*` helper in a \
        `try` whose `catch` takes its failure and neither rethrows, checks, records nor examines it. \
        Printing and logging are none of these. The finding is at the first assertion under each such \
        `catch`. In Kotlin, also one in a \
        `runCatching` whose result is dropped. It is a warning where something else may show the failure, and `info` \
        in a helper that only asks whether something is there.",
    does_not_flag: "A `try` whose path without an exception fails, as in `catch (AssertionError e) { return; } \
        fail();`, or is recorded by a flag, latch or counter. Deliberate samples.",
    why: "A failed assertion is an `AssertionError`. Once that is caught and dropped, the test passes \
        whatever happens.",
    fix: None,
    bad: indoc! {r#"
        @Test
        void refusesLetters() {
            try {
                Amount.parse("ten");
                fail("accepted letters");
            } catch (Throwable expected) {
            }
        }
    "#},
    good: indoc! {r#"
        @Test
        void refusesLetters() {
            assertThrows(NumberFormatException.class, () -> Amount.parse("ten"));
        }
    "#},
    check,
};

fn check(checker: &mut Checker) {
    for method in checker.file.live_methods() {
        for assertion in caught_and_dropped(method) {
            const MESSAGE: &str =
                "`runCatching` swallows this assertion's failure; assert outside it, or use `getOrThrow()`";
            // A later round may still show the failure.
            let is_repeated = assertion.ancestors().any(|outer| outer.kind().is_loop());
            checker.report(method, assertion.span(), MESSAGE).info_if(is_repeated);
        }
        let mut reported = Vec::new();
        for guarded in guarded_checks(method) {
            let clause = guarded.catch.node;
            if !reported.contains(&clause) && is_swallowed(&guarded) && !is_deliberate(method, guarded.assertion) {
                reported.push(clause);
                let line = checker.line_of(clause);
                let message = format!(
                    "the `catch` on line {line} swallows this assertion's failure; catch a narrower type, or rethrow"
                );
                checker.report(method, guarded.assertion.span(), message).at_most(severity(&guarded));
            }
        }
    }
}

fn severity(guarded: &Guarded) -> Severity {
    let Guarded { assertion, statement, catch } = *guarded;
    let own = statement.method.assertions_in(assertion).find(|it| it.node == assertion);
    let is_fail = own.as_ref().is_some_and(Assertion::always_fails);
    // `assertEquals(1, 2)` is there to make a failure.
    if !is_fail && own.as_ref().is_some_and(has_only_literals) && statement.catches().count() > 1 {
        return Severity::Info;
    }
    // A helper that is not named as a check may use an assertion to ask whether something is there.
    if !is_fail && !statement.method.is_test() && !starts_with_check_word(statement.method.name()) && !catch.is_broad()
    {
        return Severity::Info;
    }
    // A later round, what the `catch` does, or a check on what the exception left may still show the failure.
    let acts = !catch.only_logs() && catch.block().children_of_kind(Kind::ExpressionStatement).next().is_some();
    let has_doubt = loops_around(statement.node).any(|round| round.kind() != Kind::ForEach)
        || (acts || catch.makes_check()) && !only_asks_presence(catch)
        || statement.statements_after().next().is_some_and(|it| assertion_in(statement.method, it).is_some());
    if has_doubt { Severity::Warning } else { Severity::Error }
}

/// The first assertion in each of Kotlin's `runCatching` whose result nothing looks at.
fn caught_and_dropped<'a>(method: Method<'a>) -> Vec<Node<'a>> {
    let is_dropped = |catching: &Node| {
        let mut later = std::iter::successors(catching.next_in_chain(), |step| step.next_in_chain());
        later.all(|step| stdlib::BLIND_TO_FAILURE.has(step.name())) && is_discarded(chain_end(*catching))
    };
    let code = method.code();
    let catching = code.calls.iter().filter(|call| call.name == stdlib::CATCHING).map(|call| call.node);
    let first_assertion = |lambda: Node<'a>| {
        let mut own = method.assertions_in(lambda).filter(|it| failing_frame_of(it.node) == Some(lambda));
        own.find(|it| it.compares && !is_deliberate(method, it.node)).map(|it| it.node)
    };
    catching.filter(is_dropped).filter_map(|call| first_assertion(call.arguments().last()?)).collect()
}

fn is_swallowed(guarded: &Guarded) -> bool {
    let Guarded { statement, catch, .. } = *guarded;
    let is_handled = catch.rethrows_or_fails()
        || skips_test(catch)
        || catch.makes_check() && !expects_exception(guarded)
        || catch.records()
        || examines_exception(catch) && !only_asks_presence(catch);
    let paths_differ_later = statement.records_success()
        || skipped_by_exception(guarded.assertion).flat_map(Node::subtree).any(is_signal)
        || ends_in_uncaught_throw(statement)
        || catch.jumps_away() && (statement.is_followed_by_check() || is_counted(statement))
        || gives_answer(statement);
    !is_handled && !paths_differ_later
}

/// Whether the statements after it record that the `catch` did not jump over them.
fn is_counted(statement: Try) -> bool {
    statement.statements_after().flat_map(Node::children).any(|it| matches!(it.kind(), Kind::Update | Kind::Assignment))
}

/// Kotlin's `try { check(); true } catch (e: AssertionError) { false }`.
fn gives_answer(statement: Try) -> bool {
    statement.last_statement().and_then(|last| last.children().next()).is_some_and(|it| it.kind().is_literal())
}

/// A `fail` that ends the block stands for a missing exception, which a check of something else does not notice.
fn expects_exception(guarded: &Guarded) -> bool {
    let method = guarded.statement.method;
    guarded.statement.last_statement() == guarded.assertion.parent()
        && method.assertions_in(guarded.assertion).next().is_some_and(|it| it.always_fails())
        && guarded.catch.block().children().all(|own| method.assertions_in(own).next().is_some())
        && (!examines_exception(guarded.catch) || only_asks_presence(guarded.catch))
}

fn only_asks_presence(catch: Catch) -> bool {
    let asks_presence = |own| {
        catch.method.assertions_in(own).next().is_some_and(|it| {
            it.claim == Claim::NotNull
                && it.steps.len() <= 2
                && it.actual.is_some_and(|actual| actual.kind() == Kind::Name)
        })
    };
    catch.block().children().all(asks_presence)
}

/// The checks under a `catch` that takes their failure, in source order.
fn guarded_checks<'a>(method: Method<'a>) -> Vec<Guarded<'a>> {
    let may_take_failure = |name: &str| jdk::CATCHES_ASSERTIONS.has(name) || jdk::ASSERTION_ERRORS.has(name);
    if !method.tries().flat_map(Try::catches).flat_map(Catch::types).any(may_take_failure) {
        return Vec::new();
    }
    let code = method.code();
    let is_own_assertion = |call: &&Call<'a>| {
        idioms::OWN_ASSERTIONS.has(call.name)
            && !call.callee.meaning.is_some_and(|meaning| meaning.is_assertion())
            && is_discarded(chain_end(call.node))
            && makes_check_in(method, call.node)
    };
    let own = code.calls.iter().filter(is_own_assertion).map(|call| chain_end(call.node));
    let thrown = method.body_nodes().filter(|&node| stands_for_fail(node));
    let mut checks: Vec<_> = method.throwing_assertions().into_iter().chain(own).chain(thrown).collect();
    checks.retain(|&check| !tests_own_library(method, check));
    checks.sort_by_key(|check| check.index());
    let guarded = checks.into_iter().filter_map(|check| method.guard_of(check));
    guarded.filter(|guarded| guarded.catch.takes_every_failure() || takes_its_failure(guarded)).collect()
}

/// A `throw new AssertionError(..)` that follows the code on trial.
fn stands_for_fail(statement: Node) -> bool {
    let is_failure = |thrown: Node| thrown.declared_type().is_some_and(|made| jdk::ASSERTION_ERRORS.has(made.name()));
    statement.kind() == Kind::Throw && statement.children().all(is_failure) && statement.previous_sibling().is_some()
}

/// Whether the `catch` names the very error that the assertion's library throws.
fn takes_its_failure(guarded: &Guarded) -> bool {
    let Guarded { assertion, statement, catch } = *guarded;
    let is_jupiter =
        statement.method.assertions_in(assertion).next().is_some_and(|it| it.library == AssertionLibrary::Jupiter);
    let is_its_error = |written: Node| {
        let mut imports = written.file().imports().iter();
        written.name_parts().eq(jdk::JUPITER_FAILURE.split('.'))
            || imports.any(|it| *it.path == *jdk::JUPITER_FAILURE && written.name_parts().eq(it.name()))
    };
    is_jupiter && catch.node.children().flat_map(|parameter| parameter.children_of_kind(Kind::Type)).any(is_its_error)
}

/// Whether it makes an assumption, which reports the test as skipped instead of passed.
fn skips_test<'a>(catch: Catch<'a>) -> bool {
    catch.method.code().calls_in(catch.block()).any(|call| matches!(call.callee.meaning, Some(Meaning::Assumption)))
}

/// Whether it does anything with the exception but print or log it.
fn examines_exception<'a>(catch: Catch<'a>) -> bool {
    let code = catch.method.code();
    let is_logged = |used: Node<'a>| {
        let around = used.ancestors().take_while(|outer| *outer != catch.node);
        around.filter_map(|outer| code.call_at(outer)).any(is_logging)
    };
    catch
        .parameter()
        .is_some_and(|exception| !uses(catch.method.model, exception).iter().all(|used| is_logged(used.at)))
}

/// Whether its block ends by throwing something that none of its `catch` clauses takes.
fn ends_in_uncaught_throw<'a>(statement: Try<'a>) -> bool {
    let thrown =
        statement.last_statement().filter(|last| last.kind() == Kind::Throw).and_then(|last| last.children().next());
    thrown.is_some_and(|thrown| {
        let thrown = statement.method.model.type_of(thrown, &statement.method.code()).name;
        !statement.catches().flat_map(Catch::types).any(|caught| jdk::is_caught_as(thrown, caught))
    })
}
