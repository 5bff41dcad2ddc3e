//! Fluent assertions that stop before they compare.

use testsniff_model::checks::makes_check_in;
use testsniff_model::discovery::tests_own_library;
use testsniff_model::library::{ASSERTJ_ENTRY_CLASS, Meaning, idioms, library_of};
use testsniff_model::resolve::{Call, Code};
use testsniff_model::{Assertion, Claim, Class, Method};
use testsniff_syntax::{Kind, Node};

use super::Incomplete;
use super::dropping::is_dropped;

pub(super) fn unfinished_chains<'a>(method: Method<'a>) -> Vec<Incomplete<'a>> {
    let code = method.code();
    let assertions = method.assertions();
    let unfinished = assertions.iter().filter_map(|assertion| unfinished_chain(method, assertion, &code));
    unfinished.filter(|incomplete| !tests_own_library(method, incomplete.node())).collect()
}

fn unfinished_chain<'a>(method: Method<'a>, assertion: &Assertion<'a>, code: &Code<'a>) -> Option<Incomplete<'a>> {
    let end = assertion.node;
    let ends_in_equals = end.name() == idioms::EQUALS && assertion.steps.len() > 1;
    let is_finished = assertion.compares && !ends_in_equals;
    let late_step = late_step(assertion, code).filter(|_| is_finished);
    // A function that `map` or `extracting` runs can check, too.
    let holds_check =
        || end.arguments().any(|function| function.kind() == Kind::Lambda && makes_check_in(method, function));
    if is_finished && late_step.is_none() || !is_dropped(end, code) || holds_check() {
        return None;
    }
    if is_finished {
        return late_step;
    }
    let previous = |step: &&Call<'a>| code.call_at(step.node.receiver()?).filter(|call| is_chain(call));
    let head = std::iter::successors(code.call_at(end), previous).last()?;
    // Another library's `assertThat(value, check)` checks by itself.
    if head.callee.owner.library.is_none() && assertion.steps.iter().any(|step| step.arguments().nth(1).is_some()) {
        return None;
    }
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

/// A last step that would only have counted before a check, or that is mistaken for one.
fn late_step<'a>(assertion: &Assertion<'a>, code: &Code<'a>) -> Option<Incomplete<'a>> {
    let at = assertion.node;
    let Some(Meaning::ChainContinued(fluent)) = code.call_at(at)?.callee.meaning else { return None };
    let is_message = fluent.messages.has(at.name());
    let is_idle = is_message || fluent.preparations.has(at.name()) && !fluent.checks.has(at.name());
    // After an expected exception, a message is most likely meant as the exception's.
    let loses_check = !is_message || assertion.claim == Claim::Throws;
    (is_idle && !assertion.is_custom).then_some(Incomplete::LateStep { at, loses_check })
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

fn is_chain(call: &Call) -> bool {
    matches!(call.callee.meaning, Some(Meaning::Chain(_) | Meaning::ChainContinued(_)))
}
