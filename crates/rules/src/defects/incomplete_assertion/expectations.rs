//! Expectations that a test records on one of the project's own fakes, and never verifies.

use testsniff_model::flow::variable_named;
use testsniff_model::library::idioms;
use testsniff_model::resolve::Call;
use testsniff_model::{Method, Phase};
use testsniff_syntax::Node;

use super::Incomplete;

/// The first of them, in a test that has no assertion either.
pub(super) fn unverified_expectation<'a>(test: Method<'a>) -> Option<Incomplete<'a>> {
    if !test.assertions().is_empty() || !test.is_test() || test.expected_exception().is_some() {
        return None;
    }
    let code = test.code();
    let (at, verifier) = code.calls.iter().find_map(|call| Some((call.node, verifier_for(test, call)?)))?;
    let verifies = |method: Method<'a>| {
        let is_check = |call: &Call| idioms::OWN_ASSERTIONS.has(call.name) && call.node.root() != verifier.root();
        method.find_with_helpers(|it| it.code().calls.iter().any(is_check).then_some(())).is_some()
    };
    let mut others = test.class().with_outer_instances().flat_map(|it| it.hierarchy()).flat_map(|it| it.methods());
    let is_verified = verifies(test) || others.any(|it| it.phase() == Some(Phase::AfterEach) && verifies(it));
    (!is_verified).then_some(Incomplete::Unverified { at, verifier })
}

/// The method that verifies what a call records on a local variable.
fn verifier_for<'a>(test: Method<'a>, call: &Call<'a>) -> Option<Node<'a>> {
    let recorder = call.callee.method.filter(|_| idioms::RECORDS_EXPECTATION.has(call.name))?;
    variable_named(test.model, call.node.receiver()?).filter(|fake| !fake.is_field())?;
    let is_verifier = |other: &Node| idioms::VERIFIES_EXPECTATIONS.has(other.name()) && other.accepts(0);
    recorder.parent()?.methods().find(is_verifier).filter(|_| test.with(recorder).assertions().is_empty())
}
