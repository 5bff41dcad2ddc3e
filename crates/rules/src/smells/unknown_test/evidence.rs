//! Signs that a test without a check was meant to have one. Without any, it may be a smoke test.

use testsniff_model::checks::is_logging;
use testsniff_model::flow::{frame_of, initialiser, is_discarded, uses, variable_named};
use testsniff_model::library::kotlin::kotest;
use testsniff_model::library::{CHECK_CLASSES, Names, idioms, mocking};
use testsniff_model::mocks::{self, Access, Mock, MockKind, Purpose, Script, access_during};
use testsniff_model::types::{Type, callees, type_of};
use testsniff_model::{Method, intent};
use testsniff_syntax::{Kind, Node, Role, tokens, words};

use super::promises::{
    is_described_as_smoke_test, promises_failure, promises_outcome, starts_with_action, starts_with_promise,
};

/// Names by which a variable says that it is not meant to be read.
const UNUSED: Names = Names(&["unused*", "ignore*", "_*", "dummy*"]);
/// Names by which it says that it is there to be checked.
const RESULTS: Names = Names(&["result*", "*Result", "actual*", "underTest"]);
/// The first words of calls that are made to see that something can be built, or is accepted.
#[rustfmt::skip]
const TRIALS: Names = Names(&[
    "create", "new", "build", "make", "load", "open", "connect", "start", "init", "initialize", "parse", "compile",
    "validate", "check", "verify", "assert", "require", "ensure", "close", "of", "for", "join", "block", "await", "wait",
    "match", "compare", "test", "expect",
]);

#[derive(Clone, Copy)]
pub(super) enum Evidence<'a> {
    CommentedOutCheck,
    /// A variable that is never read, or only printed.
    UnreadResult(Node<'a>),
    /// A call whose result is printed or dropped.
    DroppedResult(Node<'a>),
    UnverifiedExpectation(Node<'a>),
    UnverifiedMock(Node<'a>),
    PromisedFailure,
    PromisedOutcome,
}

pub(super) fn evidence<'a>(test: Method<'a>) -> Option<Evidence<'a>> {
    if test.is_empty() {
        return None;
    }
    if has_commented_out_check(test) {
        return Some(Evidence::CommentedOutCheck);
    }
    if promises_failure(test) {
        return Some(Evidence::PromisedFailure);
    }
    if is_described_as_smoke_test(test)
        || intent::measures_time(test)
        || tries_generated_values(test)
        || is_quoted_in_docs(test)
    {
        return None;
    }
    (unverified_expectation(test).map(Evidence::UnverifiedExpectation))
        .or_else(|| unread_result(test).map(Evidence::UnreadResult))
        .or_else(|| printed_result(test).or_else(|| dropped_result(test)).map(Evidence::DroppedResult))
        .or_else(|| unverified_mock(test).map(Evidence::UnverifiedMock))
        .or_else(|| breaks_promise(test).then_some(Evidence::PromisedOutcome))
}

fn has_commented_out_check(test: Method) -> bool {
    let calls_check = |line: &str| {
        let code = line.trim_start_matches([' ', '\t', '/', '*']);
        let mut callee = tokens(code).map(|token| token.text).take_while(|&token| token != "(");
        code.contains('(')
            && !code.split('(').next().is_some_and(|name| name.trim_end().contains(' '))
            && callee.any(|name| idioms::OWN_ASSERTIONS.has(name))
    };
    test.node.file().comment_texts_in(test.node.span()).flat_map(str::lines).any(calls_check)
}

fn tries_generated_values(test: Method) -> bool {
    test.node.is_kotlin() && test.code().calls.iter().any(|call| call.name == kotest::PROPERTY_TEST)
}

/// An example in a manual is kept in a test so that it compiles and runs.
fn is_quoted_in_docs(test: Method) -> bool {
    let is_marker = |comment: &str| idioms::SNIPPET_MARKERS.has(comment.trim_start_matches(['/', '*', ' ']));
    test.node.file().comment_texts_in(test.node.span()).any(is_marker)
}

fn unverified_expectation<'a>(test: Method<'a>) -> Option<Node<'a>> {
    let scripts = mocks::scripts(test.model, test.node);
    let is_only_stub = |step: Node| mocking::OPTIONAL_CALLS.has(step.name());
    let mut expectations = scripts.all.iter().filter(|script| script.purpose == Purpose::Expect);
    expectations.find(|script| !script.steps().any(is_only_stub)).map(|script| script.node)
}

/// A variable that holds the result of the test's last real call, or is named as what should be checked.
fn unread_result<'a>(test: Method<'a>) -> Option<Node<'a>> {
    let last_action = last_call(test).filter(|&call| !test.code().call_at(call).is_some_and(is_logging));
    let is_unread = |variable: &Node<'a>| {
        let uses = uses(test.model, *variable);
        let is_result = |value: Node<'a>| {
            let is_named_so = value.kind() == Kind::Call && RESULTS.has(variable.name());
            is_named_so || is_query(test, value) && last_action.is_none_or(|action| action.index() < value.index())
        };
        initialiser(*variable).map(Node::without_casts).is_some_and(is_result)
            && !UNUSED.has(variable.name())
            && uses.iter().all(|used| is_printed(test, used.at))
    };
    let variables = test.body_nodes_of_kind(Kind::Variable).filter(|node| frame_of(*node) == Some(test.node));
    variables.filter(|variable| variable.parent().is_some_and(|it| it.kind() == Kind::Declaration)).find(is_unread)
}

fn printed_result<'a>(test: Method<'a>) -> Option<Node<'a>> {
    let is_in_handler = |node: Node| node.ancestors().any(|outer| outer.kind() == Kind::Catch);
    let is_of_jdk = |call| callees(test.model, call).iter().any(|callee| callee.node().is_none());
    let mut calls = test.body_nodes().filter(|&node| is_query(test, node) && frame_of(node) == Some(test.node));
    calls.find(|&call| is_printed(test, call) && !is_in_handler(call) && !is_of_jdk(call))
}

/// A call that the test is named for, or the last one of a test whose name promises an outcome.
fn dropped_result<'a>(test: Method<'a>) -> Option<Node<'a>> {
    let last = last_call(test).filter(|&call| is_query(test, call))?;
    let has_result = || match (type_of(test.model, last), last.receiver()) {
        (Type::Void, _) => false,
        (Type::Unknown, _) => callees(test.model, last).first().is_some_and(|it| !matches!(it.result, Type::Void)),
        // A fluent setter gives back its receiver.
        (result, receiver) => receiver.is_none_or(|it| {
            it.name().starts_with(char::is_uppercase) || type_of(test.model, it).class() != result.class()
        }),
    };
    ((promises_outcome(test) || intent::is_named_after(test, last.name())) && has_result()).then_some(last)
}

/// A mock that is handed over and gives no answers, so that all it can do is record calls.
fn unverified_mock<'a>(test: Method<'a>) -> Option<Node<'a>> {
    let scripts = mocks::scripts(test.model, test.node);
    let stubs = || scripts.all.iter().filter(|script| script.purpose == Purpose::Stub);
    let only_records = |mock: &Mock<'a>| {
        let is_own = |stub: &&Script<'a>| stub.mocks.iter().any(|&it| variable_named(test.model, it) == mock.variable);
        let does_nothing = |stub: &Script| stub.steps().any(|step| mocking::DOES_NOTHING.has(step.name()));
        // Many a mock only fills in an argument, so its type or the test's name has to say more.
        let awaits_calls = |variable: Node| {
            let is_callback =
                variable.declared_type().is_some_and(|written| idioms::CALLBACK_TYPES.has(written.name()));
            !variable.is_field() && (is_callback || promises_outcome(test) || starts_with_action(test))
        };
        let mut own = stubs().filter(is_own).peekable();
        (own.peek().is_some() || mock.variable.is_some_and(awaits_calls)) && own.all(does_nothing)
    };
    let plain = mocks::used_in(test).into_iter().filter(|mock| mock.kind == MockKind::Plain);
    plain.filter(only_records).find(|&mock| access_during(test, mock) == Access::HandedOver).map(|mock| mock.creation)
}

/// Whether it is named `should..`, and either stubs a mock or ends in a call that is no validation and no wait.
fn breaks_promise(test: Method) -> bool {
    let ends_in_action = || {
        last_call(test)
            .is_some_and(|last| !is_trial(last) && !last.receiver().is_some_and(|it| CHECK_CLASSES.has(it.name())))
    };
    starts_with_promise(test) && (!mocks::scripts(test.model, test.node).all.is_empty() || ends_in_action())
}

/// The last statement that is a call, clean-up aside.
fn last_call<'a>(test: Method<'a>) -> Option<Node<'a>> {
    let is_own_statement = |call: &Node<'a>| is_discarded(*call) && frame_of(*call) == Some(test.node);
    let calls = test.body_nodes_of_kind(Kind::Call).filter(is_own_statement);
    calls.filter(|call| !idioms::CLEANS_UP.has(call.name())).last()
}

fn is_trial(call: Node) -> bool {
    words(call.name()).next().is_some_and(|verb| TRIALS.has(verb)) || idioms::LOOKS_UP_OR_WAITS.has(call.name())
}

/// Whether an expression is a call that is made for its result.
fn is_query<'a>(test: Method<'a>, value: Node<'a>) -> bool {
    let code = test.code();
    code.call_at(value).filter(|_| value.kind() == Kind::Call).is_some_and(|call| {
        call.callee.meaning.is_none()
            && !is_trial(value)
            && !idioms::RECORDING.has(call.name)
            && !is_logging(call)
            && (value.receiver().is_some() || test.model.helpers_called(call).next().is_none())
            && !mocks::is_scripted(test.model, value)
    })
}

fn is_printed<'a>(test: Method<'a>, value: Node<'a>) -> bool {
    let code = test.code();
    let outwards = std::iter::once(value).chain(value.ancestors()).take_while(|outer| outer.kind() != Kind::Block);
    let mut takers =
        outwards.filter(|part| part.role() == Role::Argument).filter_map(|part| code.call_at(part.parent()?));
    takers.next().is_some_and(|taker| is_logging(taker) && taker.callee.owner.file().is_none())
}
