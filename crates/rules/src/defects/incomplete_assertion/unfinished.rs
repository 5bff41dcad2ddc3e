//! Checks that are begun and never finished.

use super::soft::uncollected_assertions;
use testsniff_model::discovery::{is_deliberate, tests_own_library};
use testsniff_syntax::{Kind, Node, Role};

use testsniff_model::flow::is_lambda_for;
use testsniff_model::flow::{chain_end, is_discarded, stored_in};
use testsniff_model::library::{ASSERTJ_ENTRY_CLASS, Meaning, Pending, idioms, jdk, library_of};
use testsniff_model::resolve::{Call, Code, Lineage};
use testsniff_model::{Assertion, Class, Method, mocks};

/// A check that cannot fail as it stands.
pub enum Incomplete<'a> {
    /// A fluent assertion that stops before it compares.
    Chain(Node<'a>),
    /// A fluent assertion that ends in `Object.equals`.
    Equals(Node<'a>),
    /// A verification that waits for a further call.
    Verification { at: Node<'a>, advice: &'static str },
    /// Soft assertions whose failures nothing collects; the node is the first of them.
    Soft { at: Node<'a>, collector: Node<'a> },
}

impl<'a> Incomplete<'a> {
    pub fn node(&self) -> Node<'a> {
        match *self {
            Self::Chain(at) | Self::Equals(at) | Self::Verification { at, .. } | Self::Soft { at, .. } => at,
        }
    }
}

pub fn incomplete_checks<'a>(method: Method<'a>) -> Vec<Incomplete<'a>> {
    let code = method.code();
    let mut found = uncollected_assertions(method);
    found.extend(method.assertions().iter().filter_map(|assertion| unfinished_chain(method, assertion, &code)));
    found.extend(code.calls.iter().filter_map(|call| unfinished_verification(method, call, &code)));
    found.retain(|incomplete| {
        !tests_own_library(method, incomplete.node()) && !is_deliberate(method, incomplete.node())
    });
    found
}

fn unfinished_chain<'a>(method: Method<'a>, assertion: &Assertion<'a>, code: &Code<'a>) -> Option<Incomplete<'a>> {
    let end = assertion.node;
    let ends_in_equals = end.name() == "equals" && assertion.steps.len() > 1;
    if assertion.compares && !ends_in_equals || !is_dropped(end, code) {
        return None;
    }
    let previous = |step: &&Call<'a>| code.call_at(step.node.receiver()?).filter(|call| is_chain(call));
    let head = std::iter::successors(code.call_at(end), previous).last()?;
    // Without an import to say so, a lone `assertThat(x)` may be any helper that checks `x`.
    let is_known = head.callee.owner.library.is_some()
        || head.node != end
        || imports_fluent_library(method)
        || has_no_source_for(method, head.node);
    match head.callee.meaning.filter(|_| is_known)? {
        _ if ends_in_equals => Some(Incomplete::Equals(end)),
        Meaning::Chain(_) => Some(Incomplete::Chain(end)),
        _ => None,
    }
}

fn unfinished_verification<'a>(method: Method<'a>, call: &Call<'a>, code: &Code<'a>) -> Option<Incomplete<'a>> {
    let pending = call.callee.meaning.filter(|meaning| meaning.is_check())?.pending()?;
    let start = match call.node.kind() {
        Kind::MethodReference => call.node.parent().filter(|user| idioms::APPLIES_FUNCTION.has(user.name()))?,
        _ => call.node,
    };
    let end = chain_end(start);
    let is_unfinished = !is_completed(start, pending) && is_dropped(end, code) && !describes_call(method, start);
    (is_unfinished && !may_be_namesake(method, call) && !tests_own_library(method, call.node))
        .then_some(Incomplete::Verification { at: end, advice: pending.advice })
}

/// Whether a bare call may be another library's method of the same name, as WireMock's `verify` beside Mockito's.
fn may_be_namesake<'a>(method: Method<'a>, call: &Call<'a>) -> bool {
    if call.node.receiver().is_some() {
        return false;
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

/// Whether no import or base class could supply a helper of this name, as in a snippet without its imports.
fn has_no_source_for<'a>(method: Method<'a>, call: Node<'a>) -> bool {
    let inherits_nothing = |class: Class<'a>| method.model.supertypes(class.node).is_empty();
    method.node.file().imports().is_empty()
        && call.receiver().is_none_or(|owner| owner.name() == ASSERTJ_ENTRY_CLASS)
        && method.class().with_enclosing().all(inherits_nothing)
}

fn imports_fluent_library(method: Method) -> bool {
    let mut libraries = method.node.file().imports().iter().filter_map(|import| library_of(&import.path));
    libraries.any(|library| library.fluent.is_some())
}

/// Whether a chain's result goes nowhere: it is a statement, or the body of a lambda that returns nothing.
fn is_dropped<'a>(end: Node<'a>, code: &Code<'a>) -> bool {
    let lambda = end.parent().filter(|parent| parent.kind() == Kind::Lambda && end.role() == Role::Body);
    is_discarded(end) || lambda.is_some_and(|lambda| returns_nothing(lambda, code))
}

fn describes_call<'a>(method: Method<'a>, start: Node<'a>) -> bool {
    mocks::scripts(method.model, start).all.iter().any(|script| script.start == start && !script.calls.is_empty())
}

fn is_chain(call: &Call) -> bool {
    matches!(call.callee.meaning, Some(Meaning::Chain(_) | Meaning::ChainContinued(_)))
}

fn is_completed(start: Node, pending: &Pending) -> bool {
    let mut later = std::iter::successors(start.next_in_chain(), |step| step.next_in_chain()).map(Node::name);
    later.any(|name| pending.endings.has(name) && !pending.preparations.has(name))
}

fn returns_nothing<'a>(lambda: Node<'a>, code: &Code<'a>) -> bool {
    let parameter = || {
        let user = lambda.parent()?;
        let position = user.arguments().position(|argument| argument == lambda)?;
        code.call_at(user)?.callee.method?.parameters().nth(position)
    };
    match stored_in(lambda).or_else(parameter).and_then(Node::declared_type) {
        Some(written) if jdk::VOID_FUNCTIONS.has(written.name()) => true,
        _ => is_lambda_for(lambda, jdk::TAKES_VOID_FUNCTION),
    }
}
