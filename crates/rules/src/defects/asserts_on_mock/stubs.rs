//! Assertions on what a stubbed call gives back to the test itself.

use rustc_hash::FxHashMap;
use testsniff_model::checks::makes_check_in;
use testsniff_model::flow::{
    destinations, origin, statements_after, statements_before, stored_in, uses, variable_named,
};
use testsniff_model::library::values::{COLLECTION_LITERALS, WRAPPERS};
use testsniff_model::library::{Names, idioms, mocking};
use testsniff_model::mocks::{self, Access, Purpose, Script, access_during};
use testsniff_model::{Assertion, Claim, Method};
use testsniff_syntax::{Kind, Node};

use super::{Fault, IdleCheck, MAX_NAMESAKES, is_described_by, plain_mock, scripts_in_force};

/// How many getters and variables a value is followed through to the call that gave it.
const MAX_STEPS: usize = 6;

/// The stubbings in force, in order, by the mock's variable and the method's name.
type Stubs<'s, 'a> = FxHashMap<(Node<'a>, &'a str), Vec<&'s Script<'a>>>;

pub(super) fn read_back<'a>(test: Method<'a>) -> Vec<IdleCheck<'a>> {
    let scripts = scripts_in_force(test);
    let mut stubs = Stubs::default();
    for stub in scripts.iter().flat_map(|scripts| &scripts.all) {
        if let (Purpose::Stub | Purpose::Expect, &[mock], &[call]) = (stub.purpose, &*stub.mocks, &*stub.calls)
            && call.receiver().is_none_or(|receiver| receiver == mock || receiver == stub.start)
            && let Some(variable) = variable_named(test.model, mock).or_else(|| variable_given(test, mock))
        {
            stubs.entry((variable, call.name())).or_default().push(stub);
        }
    }
    if stubs.is_empty() {
        return Vec::new();
    }
    test.assertions().iter().filter_map(|assertion| stub_checked_by(test, assertion, &stubs)).collect()
}

/// The variable that the mock of `mock { on { a() } doReturn b }` goes to.
fn variable_given<'a>(test: Method<'a>, creation: Node<'a>) -> Option<Node<'a>> {
    stored_in(creation).map(|place| variable_named(test.model, place).unwrap_or(place))
}

fn stub_checked_by<'a>(test: Method<'a>, assertion: &Assertion<'a>, stubs: &Stubs<'_, 'a>) -> Option<IdleCheck<'a>> {
    let sides = [(assertion.actual, assertion.expected), (assertion.expected, assertion.actual)];
    let (side, other, call, stub) = sides.into_iter().find_map(|(side, other)| {
        let side = side?;
        let value = if assertion.claim == Claim::Throws { only_call_in(side)? } else { side };
        let (call, stub) = sources_of(test, value).find_map(|call| Some((call, stub_for(test, call, stubs)?)))?;
        Some((value, other, call, stub))
    })?;
    let mock = plain_mock(test, call.receiver()?).filter(|_| !test.model.may_be_extension(call))?;
    let mut answers = stub.steps().filter(|&step| step != stub.start && step.arguments().next().is_some());
    let answer = answers.next().filter(|step| answers.next().is_none() && step.arguments().count() == 1)?;
    let is_direct = origin(test.model, side) == call;
    let is_idle = if assertion.claim == Claim::Throws {
        is_direct && mocking::THROWS.has(answer.name())
    } else {
        let value = answer.arguments().next().filter(|_| mocking::RETURNS.has(answer.name()))?;
        let is_given_back =
            is_direct && assertion.steps.len() <= 2 && is_settled_by(test, assertion.claim, other, value);
        let is_all_fixed = || {
            let mut others = assertion.values.iter().filter(|&&operand| operand != side);
            others.all(|&operand| is_fixed(test, operand, value))
        };
        let is_only_read = || {
            let mut calls = destinations(test.model, call).into_iter().filter_map(Node::next_in_chain);
            calls.all(|call| idioms::GETTERS.has(call.name()))
        };
        is_given_back
            || access_during(test, mock) == Access::Called
                && is_all_fixed()
                && is_only_read()
                && is_kept_by_test(test, value)
    };
    is_idle.then(|| IdleCheck {
        check: assertion.node,
        mock,
        cause: stub.node,
        fault: Fault::ReadsStub,
        is_precaution: access_during(test, mock) == Access::HandedOver && comes_before_the_work(test, assertion.node),
    })
}

/// Whether a check is followed by calls of other code, and comes after no other check.
fn comes_before_the_work<'a>(test: Method<'a>, check: Node<'a>) -> bool {
    let is_work = |statement: Node<'a>| {
        let mut calls = statement.subtree_of_kind(Kind::Call);
        !makes_check_in(test, statement) && calls.any(|call| !mocks::is_scripted(test.model, call))
    };
    !statements_before(check, None).any(|it| makes_check_in(test, it)) && statements_after(check, None).any(is_work)
}

/// The call that a lambda consists of.
fn only_call_in(code: Node) -> Option<Node> {
    let body = code.body().filter(|_| code.kind() == Kind::Lambda)?;
    let mut inner = body.subtree().skip_while(|node| matches!(node.kind(), Kind::Block | Kind::ExpressionStatement));
    inner.next().filter(|_| body.kind() != Kind::Block || body.children().count() == 1)
}

/// The calls whose results a value is, or is read from: `a.b()` and `a.b().c()` for the latter.
fn sources_of<'a>(test: Method<'a>, value: Node<'a>) -> impl Iterator<Item = Node<'a>> {
    let read_from = move |call: &Node<'a>| {
        let takes_constants = call.arguments().all(|argument| argument.kind().is_literal());
        call.receiver()
            .filter(|_| takes_constants && idioms::GETTERS.has(call.name()))
            .map(|object| origin(test.model, object))
    };
    let sources = std::iter::successors(Some(origin(test.model, value)), read_from);
    sources.take(MAX_STEPS).take_while(move |&source| is_call_or_property(source) && test.node.contains(source))
}

fn is_call_or_property(source: Node) -> bool {
    source.kind() == Kind::Call || source.kind() == Kind::FieldAccess && source.is_kotlin()
}

fn stub_for<'s, 'a>(test: Method<'a>, call: Node<'a>, stubs: &Stubs<'s, 'a>) -> Option<&'s Script<'a>> {
    let namesakes = stubs.get(&(variable_named(test.model, call.receiver()?)?, call.name()))?;
    let is_earlier = |stub: &&Script<'a>| !test.node.contains(stub.node) || stub.node.span().end <= call.span().start;
    let earlier = &namesakes[..namesakes.partition_point(is_earlier)];
    earlier.iter().rev().take(MAX_NAMESAKES).find(|stub| is_described_by(call, stub.calls[0])).copied()
}

/// Whether the stubbed value alone decides a claim about it, whatever has happened to the object since.
fn is_settled_by<'a>(test: Method<'a>, claim: Claim, other: Option<Node<'a>>, value: Node<'a>) -> bool {
    let is_literal = |node: Node<'a>| origin(test.model, node).kind().is_literal();
    match (claim, other) {
        (Claim::Equal, Some(other)) => other.reads_like(value) || is_literal(other) && is_literal(value),
        (Claim::NotNull, _) => is_made_by_test(test, value) || contents_of(test, value).is_some(),
        (Claim::True | Claim::False | Claim::Null, _) => is_literal(value),
        _ => false,
    }
}

/// Whether an operand owes nothing to other code: a constant, or a part of the stubbed value.
fn is_fixed<'a>(test: Method<'a>, operand: Node<'a>, stubbed: Node<'a>) -> bool {
    let root = std::iter::successors(Some(operand), |part| part.receiver()).last().unwrap_or(operand);
    let is_constant = || {
        let is_constant_name = |part: Node| part.kind() != Kind::Call && part.name().starts_with(char::is_uppercase);
        root != operand && is_constant_name(root) && root.parent().is_some_and(is_constant_name)
    };
    root.reads_like(stubbed) || origin(test.model, root).kind().is_literal() || is_constant()
}

fn is_made_by_test<'a>(test: Method<'a>, value: Node<'a>) -> bool {
    let made = origin(test.model, value);
    made.kind().is_literal()
        || matches!(made.kind(), Kind::New | Kind::NewArray)
        || mocks::named_by(test.model, value).is_some()
}

/// What one of the JDK's factories wraps or lists, as in `Optional.of(user)`.
fn contents_of<'a>(test: Method<'a>, value: Node<'a>) -> Option<impl Iterator<Item = Node<'a>>> {
    let made = origin(test.model, value);
    let is_factory = |(classes, methods): (Names, Names)| {
        methods.has(made.name()) && made.receiver().is_some_and(|class| classes.has(class.name()))
    };
    (made.kind() == Kind::Call && (is_factory(WRAPPERS) || is_factory(COLLECTION_LITERALS))).then(|| made.arguments())
}

/// Whether the test makes a value, and gives it to nothing but mocks and assertions.
fn is_kept_by_test<'a>(test: Method<'a>, value: Node<'a>) -> bool {
    let is_own = |value| match contents_of(test, value) {
        Some(mut contents) => contents.all(|part| contents_of(test, part).is_none() && is_kept_by_test(test, part)),
        None => is_made_by_test(test, value),
    };
    let Some(variable) = variable_named(test.model, value) else { return is_own(value) };
    let is_harmless = |taker: Node<'a>| {
        mocks::is_scripted(test.model, taker)
            || test.assertions_in(taker).next().is_some_and(|it| it.node == taker)
            || contents_of(test, taker).is_some()
                && destinations(test.model, taker)
                    .iter()
                    .filter_map(|it| it.parent())
                    .all(|it| mocks::is_scripted(test.model, it))
    };
    let uses = uses(test.model, variable);
    let mut takers = uses.iter().filter(|used| used.escapes()).filter_map(|used| used.at.parent());
    !variable.is_field() && is_own(value) && takers.all(is_harmless)
}
