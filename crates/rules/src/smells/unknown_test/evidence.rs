//! Signs that a test without a check was meant to have one. Without any, it may be a smoke test.

use testsniff_model::checks::is_logging;
use testsniff_model::flow::{frame_of, initialiser, is_discarded, uses};
use testsniff_model::library::{Names, concurrency, idioms};
use testsniff_model::mocks::{self, Access, MockKind, Purpose, access_during};
use testsniff_model::resolve::Call;
use testsniff_model::types::{Type, type_of};
use testsniff_model::{Method, intent};
use testsniff_syntax::{Kind, Node, Role, tokens, words};

/// Names by which a variable says that it is not meant to be read.
const UNUSED: Names = Names(&["unused*", "ignore*", "_*", "dummy*"]);
/// The first words of calls that are made to see that something can be built, or is accepted.
#[rustfmt::skip]
const TRIALS: Names = Names(&[
    "create", "new", "build", "make", "load", "open", "connect", "start", "init", "initialize", "parse", "compile",
    "validate", "check", "verify", "assert", "require", "ensure", "close", "of", "for", "join", "block", "await", "wait",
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
}

pub(super) fn evidence<'a>(test: Method<'a>) -> Option<Evidence<'a>> {
    if test.is_empty() {
        return None;
    }
    if has_commented_out_check(test) {
        return Some(Evidence::CommentedOutCheck);
    }
    if intent::is_described_as_smoke_test(test) || is_benchmark(test) {
        return None;
    }
    (unverified_expectation(test).map(Evidence::UnverifiedExpectation))
        .or_else(|| unread_result(test).map(Evidence::UnreadResult))
        .or_else(|| printed_result(test).or_else(|| dropped_result(test)).map(Evidence::DroppedResult))
        .or_else(|| unverified_mock(test).map(Evidence::UnverifiedMock))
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

fn is_benchmark(test: Method) -> bool {
    let reads_clock = |call: &Call| concurrency::clock_step(call.callee.owner.outside_name(), call.name).is_some();
    let times = |method: Method| method.code().calls.iter().filter(|call| reads_clock(call)).count() > 1;
    test.find_with_helpers(|method| times(method).then_some(())).is_some()
}

fn unverified_expectation<'a>(test: Method<'a>) -> Option<Node<'a>> {
    let scripts = mocks::scripts(test.model, test.node);
    let is_only_stub = |step: Node| step.name().contains("Stub") || step.name() == "anyTimes";
    let mut expectations = scripts.all.iter().filter(|script| script.purpose == Purpose::Expect);
    expectations.find(|script| !script.steps().any(is_only_stub)).map(|script| script.node)
}

/// A variable that holds the result of the test's last real call.
fn unread_result<'a>(test: Method<'a>) -> Option<Node<'a>> {
    let is_unread = |variable: &Node<'a>| {
        let uses = uses(test.model, *variable);
        initialiser(*variable).map(Node::without_casts).is_some_and(|value| is_query(test, value))
            && !UNUSED.has(variable.name())
            && uses.iter().all(|used| is_printed(test, used.at))
    };
    let variables =
        test.body_nodes().filter(|node| node.kind() == Kind::Variable && frame_of(*node) == Some(test.node));
    variables.filter(|variable| variable.parent().is_some_and(|it| it.kind() == Kind::Declaration)).find(is_unread)
}

fn printed_result<'a>(test: Method<'a>) -> Option<Node<'a>> {
    let is_in_handler = |node: Node| node.ancestors().any(|outer| outer.kind() == Kind::Catch);
    let mut calls = test.body_nodes().filter(|&node| is_query(test, node) && frame_of(node) == Some(test.node));
    calls.find(|&call| is_printed(test, call) && !is_in_handler(call))
}

/// A call that the test is named for, or the last one of a test whose name promises an outcome.
fn dropped_result<'a>(test: Method<'a>) -> Option<Node<'a>> {
    let is_dropped = |call: &Node<'a>| is_discarded(*call) && frame_of(*call) == Some(test.node);
    let calls = test.body_nodes().filter(|node| node.kind() == Kind::Call).filter(is_dropped);
    let last = calls.filter(|call| !idioms::CLEANS_UP.has(call.name())).last().filter(|&call| is_query(test, call))?;
    let has_result = || match (type_of(test.model, last), last.receiver()) {
        (Type::Unknown | Type::Void, _) => false,
        // A fluent setter gives back its receiver.
        (result, receiver) => receiver.is_none_or(|it| {
            it.name().starts_with(char::is_uppercase) || type_of(test.model, it).class() != result.class()
        }),
    };
    ((intent::promises_outcome(test) || intent::is_named_after(test, last.name())) && has_result()).then_some(last)
}

/// A mock that the test stubs and hands over, in a test whose name promises an outcome.
fn unverified_mock<'a>(test: Method<'a>) -> Option<Node<'a>> {
    let scripts = mocks::scripts(test.model, test.node);
    let stubs = scripts.all.iter().filter(|script| script.purpose == Purpose::Stub);
    let mut stubbed = stubs.flat_map(|stub| &stub.mocks).filter_map(|&named| mocks::named_by(test.model, named));
    let mock =
        stubbed.find(|&mock| mock.kind != MockKind::Static && access_during(test, mock) == Access::HandedOver)?;
    intent::promises_outcome(test).then_some(mock.creation)
}

/// Whether an expression is a call that is made for its result.
fn is_query<'a>(test: Method<'a>, value: Node<'a>) -> bool {
    let code = test.code();
    code.call_at(value).filter(|_| value.kind() == Kind::Call).is_some_and(|call| {
        call.callee.meaning.is_none()
            && !words(call.name).next().is_some_and(|verb| TRIALS.has(verb))
            && !idioms::LOOKS_UP_OR_WAITS.has(call.name)
            && !is_logging(call)
            && test.model.helpers_called(call).all(|helper| helper.root() != test.node.root())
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
