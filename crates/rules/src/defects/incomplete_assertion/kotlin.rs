//! Kotlin's checks that may not happen: those that a null skips, and Compose's finders that nothing follows.

use testsniff_model::checks::{is_dropped_in_kotlin, null_safe_checks, nullable_part};
use testsniff_model::flow::{is_discarded, origin};
use testsniff_model::library::kotlin::{COMPOSE_FINDERS, is_compose};
use testsniff_model::library::library_of;
use testsniff_model::types::{Type, type_of};
use testsniff_model::{AssertionLibrary, Method};
use testsniff_syntax::{Kind, Modifiers, Node, Role, Span};

use super::Incomplete;
use crate::fixes::kotlin::unsafe_fix;
use crate::{Edit, Fix};

pub(super) fn skipped_checks<'a>(method: Method<'a>) -> Vec<Incomplete<'a>> {
    if !method.node.is_kotlin() {
        return Vec::new();
    }
    // A helper's optional argument may well stand for an optional check.
    let mut skipped = if method.is_test() { null_safe_checks(method) } else { Vec::new() };
    skipped.retain(|&check| {
        !only_fails(method, check) && !is_null_allowed(method, check) && !is_null_ruled_out(method, check)
    });
    // Beside other checks, it may be about a part that need not be there.
    let is_skipped = |check: Node<'a>| skipped.iter().any(|call| call.contains(check));
    let has_other_checks = !skipped.is_empty() && method.assertions().iter().any(|it| !is_skipped(it.node));
    let may_be_optional = |at: Node| has_other_checks && nullable_part(at).kind() != Kind::Cast;
    let found = skipped.iter().map(|&at| Incomplete::NullSafe { at, may_be_optional: may_be_optional(at) });
    found.chain(unused_finders(method)).collect()
}

pub(super) fn fix<'a>(method: Method<'a>, incomplete: &Incomplete<'a>) -> Option<Fix> {
    match *incomplete {
        // The other libraries' `isEqualTo` needs an import.
        Incomplete::Equals(end) if end.arguments().all(|other| other.kind() != Kind::Null) => {
            method
                .assertions_in(end)
                .next()
                .filter(|it| matches!(it.library, AssertionLibrary::AssertJ | AssertionLibrary::Truth))?;
            unsafe_fix("Compare with `isEqualTo`", Edit { span: end.name_span(), replacement: "isEqualTo".into() })
        }
        Incomplete::Chain(end) => {
            let assertion = method.assertions_in(end).find(|it| it.node == end && it.steps.len() == 1)?;
            let is_imported = || end.file().imports().iter().any(|import| import.name() == Some("isTrue"));
            let has_check = match assertion.library {
                AssertionLibrary::AssertJ | AssertionLibrary::Truth => !assertion.is_custom,
                library => library == AssertionLibrary::AssertK && is_imported(),
            };
            // As the last expression of a function or lambda, it would change the type.
            let is_statement = end.parent().is_some_and(|statement| !statement.is_result());
            let is_condition =
                end.arguments().count() == 1 && type_of(method.model, assertion.actual?) == Type::BOOLEAN;
            let edit = Edit { span: Span { start: end.span().end, ..end.span() }, replacement: ".isTrue()".into() };
            unsafe_fix("End it with `isTrue()`", edit).filter(|_| has_check && is_statement && is_condition)
        }
        Incomplete::NullSafe { at, .. } => {
            let span = Span { start: at.receiver()?.span().end, end: at.name_span().start };
            let is_plain = &at.file().text()[span.range()] == "?.";
            is_plain.then(|| unsafe_fix("Fail on a null with `!!`", Edit { span, replacement: "!!.".into() }))?
        }
        _ => None,
    }
}

/// `error?.let { fail(it) }` asks for the null.
fn only_fails<'a>(test: Method<'a>, check: Node<'a>) -> bool {
    let mut assertions = test.assertions_in(check).peekable();
    assertions.peek().is_some() && assertions.all(|assertion| assertion.always_fails())
}

/// Whether the value comes with the test's data, in which some rows may have none.
fn is_null_allowed<'a>(test: Method<'a>, check: Node<'a>) -> bool {
    let start = std::iter::successors(Some(nullable_part(check)), |part| part.receiver()).last().unwrap_or(check);
    let is_given = |variable: Node| {
        variable.role() == Role::Parameter || variable.parent().is_some_and(|it| it.kind() == Kind::ForEach)
    };
    let is_repeated = check.ancestors().any(|outer| outer.kind().is_loop() || outer.name().starts_with("forEach"));
    is_repeated || start.local_variable().is_some_and(is_given) && !test.takes_nothing()
}

/// Whether other code of the test looks at the same value, and so may fail on a null.
fn is_null_ruled_out<'a>(test: Method<'a>, check: Node<'a>) -> bool {
    let nullable = nullable_part(check);
    let value = origin(test.model, nullable);
    let is_same = |part: &Node<'a>| {
        part.kind() == nullable.kind()
            && part.name() == nullable.name()
            && !check.contains(*part)
            && part.tokens().filter(|&token| token != "!").eq(nullable.tokens())
    };
    let is_looked_at = |part: Node<'a>| {
        let is_skipped_too = part.role() == Role::Receiver
            && part.parent().is_some_and(|user| {
                user.is(Modifiers::NULL_SAFE) && {
                    let end = std::iter::successors(Some(user), |step| {
                        step.parent().filter(|_| step.role() == Role::Receiver)
                    })
                    .last();
                    end.is_some_and(|end| end.is(Modifiers::NULL_SAFE) && is_dropped_in_kotlin(end))
                }
            });
        !is_skipped_too && part.role() != Role::Left
    };
    value.kind() == Kind::New || test.body_nodes().filter(is_same).any(is_looked_at)
}

fn unused_finders<'a>(method: Method<'a>) -> Vec<Incomplete<'a>> {
    const ADVICE: &str = "end it with a check such as `assertExists()`";
    let mut libraries = method.node.file().imports().iter().filter_map(|import| library_of(&import.path));
    let code = method.code();
    let finders = code.calls.iter().filter(|call| COMPOSE_FINDERS.has(call.name) && call.callee.method.is_none());
    let mut unused: Vec<_> = finders
        .filter(|call| is_discarded(call.node))
        .map(|call| Incomplete::Pending { at: call.node, advice: ADVICE })
        .collect();
    if !unused.is_empty() && !libraries.any(is_compose) {
        unused.clear();
    }
    unused
}
