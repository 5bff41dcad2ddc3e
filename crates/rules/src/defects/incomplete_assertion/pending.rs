//! Verifications, stubbings and waits that do nothing until a further call completes them.

use testsniff_model::checks::makes_check_in;
use testsniff_model::discovery::tests_own_library;
use testsniff_model::flow::{chain_end, destinations, statements_after};
use testsniff_model::library::{Form, Meaning, Pending, Purpose, idioms};
use testsniff_model::resolve::{Call, Code, Lineage};
use testsniff_model::{Method, mocks};
use testsniff_syntax::{Kind, Node, Role};

use super::Incomplete;
use super::dropping::is_dropped;

pub(super) fn unfinished_calls<'a>(method: Method<'a>) -> Vec<Incomplete<'a>> {
    let code = method.code();
    code.calls.iter().filter_map(|call| unfinished_call(method, call, &code)).collect()
}

fn unfinished_call<'a>(method: Method<'a>, call: &Call<'a>, code: &Code<'a>) -> Option<Incomplete<'a>> {
    let meaning = call.callee.meaning?;
    let pending = meaning.pending()?;
    let start = match call.node.kind() {
        Kind::MethodReference => call.node.parent().filter(|user| idioms::APPLIES_FUNCTION.has(user.name()))?,
        _ => call.node,
    };
    if is_completed(start, pending) || is_complete_script(method, start, meaning) {
        return None;
    }
    let (at, advice) = (chain_end(start), pending.advice);
    let is_abandoned = |place: Node<'a>| !is_completed(place, pending) && is_dropped(chain_end(place), code);
    let incomplete = match meaning.purpose() {
        Some(Purpose::Stub) if is_dropped(at, code) && !is_followed_by_reflection(at) => {
            Incomplete::Stubbing { at, advice }
        }
        Some(Purpose::Verify) if is_passed_to_other_code(at, code) => Incomplete::PassedOn { at, advice },
        Some(Purpose::Verify) if is_dropped(at, code) => Incomplete::Pending { at, advice },
        None if destinations(method.model, at).into_iter().all(is_abandoned) => {
            let is_checked_later = || statements_after(at, Some(method.node)).any(|it| makes_check_in(method, it));
            match idioms::SUBSCRIBES.has(at.name()) && is_checked_later() {
                true => Incomplete::Started { at, advice },
                false => Incomplete::Pending { at, advice },
            }
        }
        _ => return None,
    };
    (!may_be_namesake(method, call) && !is_misused_on_purpose(method, call)).then_some(incomplete)
}

/// The next call on the mock finishes a stubbing, and reflection can make it.
fn is_followed_by_reflection(stubbing: Node) -> bool {
    let next = statements_after(stubbing, None).next().and_then(|statement| statement.children().next());
    next.is_some_and(|call| {
        idioms::CALLS_FUNCTION.has(call.name())
            && call.arguments().next().zip(stubbing.arguments().next()).is_some_and(|(one, mock)| one.reads_like(mock))
    })
}

fn is_completed(start: Node, pending: &Pending) -> bool {
    let mut later = std::iter::successors(start.next_in_chain(), |step| step.next_in_chain()).map(Node::name);
    // An extension function can end the chain in any way.
    let is_extension = |name: &str| {
        let is_imported = || start.file().imports().iter().any(|import| import.name() == Some(name));
        start.is_kotlin() && (is_imported() || start.root().members_named(name).next().is_some())
    };
    later.any(|name| !pending.preparations.has(name) && (pending.endings.has(name) || is_extension(name)))
}

/// Whether a script names its call in another way than by a chain: by a function, a string or the next statement.
fn is_complete_script<'a>(method: Method<'a>, start: Node<'a>, meaning: Meaning) -> bool {
    let Meaning::Mocking(mocking) = meaning else { return false };
    let describes_call = || {
        mocks::scripts(method.model, start).all.iter().any(|script| script.start == start && !script.calls.is_empty())
    };
    start.arguments().any(|argument| matches!(argument.kind(), Kind::String | Kind::ClassLiteral))
        || start.is_kotlin() && start.arguments().skip(1).any(|argument| argument.kind() == Kind::Lambda)
        || mocking.form == Form::Chained && describes_call()
}

/// A helper, a function or reflection may be given a mock in order to call the method to verify.
fn is_passed_to_other_code<'a>(end: Node<'a>, code: &Code<'a>) -> bool {
    let taker = end.parent().filter(|_| end.role() == Role::Argument).and_then(|taker| code.call_at(taker));
    taker.is_some_and(|taker| {
        taker.node.receiver().is_some()
            && taker.callee.method.is_none_or(|declared| declared.root() != end.root())
            && !idioms::CALLS_FUNCTION.has(taker.name)
    })
}

/// A library's own tests leave a call unfinished, and then look at what happened.
fn is_misused_on_purpose<'a>(method: Method<'a>, call: &Call<'a>) -> bool {
    let may_be_observed = || {
        call.callee.meaning.is_some_and(|meaning| meaning.purpose().is_some())
            || !method.is_test()
            || method.expected_exception().is_some()
            || statements_after(call.node, None).next().is_some()
    };
    tests_own_library(method, call.node) && may_be_observed()
}

/// Whether a bare call may be another library's method of the same name, as WireMock's `verify` beside Mockito's.
fn may_be_namesake<'a>(method: Method<'a>, call: &Call<'a>) -> bool {
    if call.node.receiver().is_some() {
        return false;
    }
    // `status { isOk() }` is a member of the receiver of Spring's Kotlin DSL, whatever is imported.
    if call.node.is_kotlin()
        && matches!(call.callee.meaning, Some(Meaning::Lazy(_)))
        && call.node.arguments().any(|it| it.kind() == Kind::Lambda)
    {
        return true;
    }
    let owners = method.model.static_import_owners(call.node, call.name);
    let has_rival = owners.iter().any(|(owner, import)| {
        match owner.library.and_then(|library| library.meaning(owner.name, call.name)) {
            Some(meaning) => meaning.is_check() && meaning.pending().is_none(),
            None => !import.is_wildcard,
        }
    });
    let may_be_inherited = || {
        owners.iter().all(|(_, import)| import.is_wildcard)
            && method.model.lineage(method.class().node) == Lineage::Unknown
    };
    has_rival || may_be_inherited()
}
