//! Verifications that the test satisfies by itself.

use std::cell::LazyCell;

use rustc_hash::FxHashMap;
use testsniff_model::Method;
use testsniff_model::flow::{always_runs_before, frame_of, variable_named};
use testsniff_model::library::mocking;
use testsniff_model::mocks::{self, Access, Mock, Purpose, Script, access_during};
use testsniff_syntax::{Kind, Node};

use super::{Fault, IdleCheck, MAX_NAMESAKES, is_described_by, plain_mock};

/// The calls that a test makes itself, by their receiver's variable and their name.
type OwnCalls<'a> = FxHashMap<(Node<'a>, &'a str), Vec<Node<'a>>>;

pub(super) fn idle_verifications<'a>(test: Method<'a>) -> Vec<IdleCheck<'a>> {
    let scripts = mocks::scripts(test.model, test.node);
    let calls = LazyCell::new(|| own_calls(test));
    let mut found = Vec::new();
    for script in scripts.all.iter().filter(|script| script.purpose == Purpose::Verify) {
        for &named in &script.mocks {
            let Some(mock) = plain_mock(test, named) else { continue };
            let fault = if script.denies_calls() {
                (access_during(test, mock) == Access::None).then_some((mock.creation, Fault::NeverHandedOver))
            } else {
                own_call(test, script, mock, &calls).map(|call| (call, Fault::VerifiesOwnCall))
            };
            let check = if script.mocks.len() > 1 { named } else { script.node };
            let is_precaution = script.denies_calls() && mock.variable.is_some_and(Node::is_field);
            found.extend(fault.map(|(cause, fault)| IdleCheck { check, mock, cause, fault, is_precaution }));
        }
    }
    found
}

fn own_calls<'a>(test: Method<'a>) -> OwnCalls<'a> {
    let mut calls = OwnCalls::default();
    for call in test.body_nodes_of_kind(Kind::Call).filter(|&node| frame_of(node) == Some(test.node)) {
        let variable = call.receiver().and_then(|receiver| variable_named(test.model, receiver));
        let reaches_the_mock = || !mocks::is_scripted(test.model, call) && !test.model.may_be_extension(call);
        if let Some(variable) = variable.filter(|_| reaches_the_mock()) {
            calls.entry((variable, call.name())).or_default().push(call);
        }
    }
    calls
}

/// The test's own call that is enough to satisfy a verification.
fn own_call<'a>(test: Method<'a>, script: &Script<'a>, mock: Mock<'a>, own_calls: &OwnCalls<'a>) -> Option<Node<'a>> {
    let &[described] = &*script.calls else { return None };
    let namesakes = own_calls.get(&(mock.variable?, described.name()))?;
    let earlier = &namesakes[..namesakes.partition_point(|call| call.index() < script.node.index())];
    let mut nearest = earlier.iter().rev().take(MAX_NAMESAKES).copied();
    let call = nearest.find(|&call| is_described_by(call, described) && always_runs_before(call, script.node))?;
    let wants_one = script.count().is_none_or(|count| {
        mocking::AT_LEAST_ONCE.has(count.name())
            || mocking::EXACT_COUNTS.has(count.name()) && count.arguments().all(|number| number.text() == "1")
    });
    // What the test passes to a mock can come from the code under test, and a captor or matcher then checks it.
    let passes_results = call.arguments().any(|argument| argument.subtree().any(|part| part.kind() == Kind::Call));
    let is_reset = || {
        let scripts = mocks::scripts(test.model, test.node);
        scripts.all.iter().any(|other| other.purpose == Purpose::Control && other.node.index() > call.index())
    };
    let is_enough = access_during(test, mock) == Access::Called || wants_one && !passes_results && !is_reset();
    is_enough.then_some(call)
}
