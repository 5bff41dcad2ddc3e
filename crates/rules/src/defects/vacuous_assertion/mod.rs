mod guards;
mod locals;
mod same_call;
mod tautologies;

use indoc::indoc;
use testsniff_model::checks::{assertion_in, checks_without_assertions, compared_with_itself, has_only_literals};
use testsniff_model::discovery::{is_deliberate, tests_own_mocks};
use testsniff_model::flow::{head_of, origin, statements_between};
use testsniff_model::intent::{expects_no_exception, is_named_for};
use testsniff_model::library::mocking::NO_INTERACTIONS;
use testsniff_model::library::values::{
    CAPTURES, INSTANCE_CHECKS, LOWER_COUNTS, NOT_NULL_CHECKS, NULL_CHECKS, OPTIONALS,
};
use testsniff_model::types::{is_declared_non_null, type_of};
use testsniff_model::{Assertion, Claim, Method, mocks};
use testsniff_syntax::{Kind, Node, Role};

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "vacuous-assertion",
    group: Group::Broken,
    severity: Severity::Error,
    tsdetect_column: None,
    summary: "Types or data flow make a check true",
    flags: "In tests, fixtures and helpers: not-null on a primitive, an `Optional` or a `new`; one getter on both \
        sides; `size() >= 0`; `x || true`; `contains(\"\")`; what the `if` around it has just asked; a check of a \
        local that never changes; an expected value that is copied from the actual one; a loop over a local \
        collection that nothing fills; `verify(mock, atLeast(0))`. It is `info` where it only stands beside the real \
        checks, for a test of a constructor or one that says that it only expects no exception, and for not-null on a Kotlin type without `?`.",
    does_not_flag: "Boxed values. Constants of the code under test. What `redundant-assertion` reports. `atLeast(0)` \
        for a captor or for `verifyNoMoreInteractions`. Deliberate samples.",
    why: "It passes whatever the code under test does, and reads as if it checked something.",
    fix: None,
    bad: indoc! {"
        @Test
        void hasOwner() {
            assertNotNull(cart.owner() != null);
        }
    "},
    good: indoc! {"
        @Test
        void hasOwner() {
            assertNotNull(cart.owner());
        }
    "},
    check,
};

/// Why a check cannot fail.
struct Reason<'a> {
    message: String,
    /// Its severity if the test has real checks too, and if it has none.
    beside_others: Severity,
    alone: Severity,
    source: Option<(Node<'a>, &'static str)>,
}

impl<'a> Reason<'a> {
    fn new(severity: Severity, message: impl Into<String>) -> Self {
        Self { message: message.into(), beside_others: severity, alone: severity, source: None }
    }

    fn unless_beside_others(self) -> Self {
        Self { beside_others: Severity::Info, ..self }
    }

    fn from(self, place: Node<'a>, what: &'static str) -> Self {
        Self { source: Some((place, what)), ..self }
    }
}

fn check(checker: &mut Checker) {
    for method in checker.file.live_methods() {
        let assertions = method.assertions();
        let mut found: Vec<_> = assertions.iter().filter_map(|it| Some((it.node, reason_for(method, it)?))).collect();
        let is_alone = found.len() == assertions.len() && is_only_check(method, &found);
        found.extend(locals::loops_over_nothing(method).chain(empty_verifications(method)));
        for (place, reason) in found.into_iter().filter(|&(place, _)| !is_deliberate(method, place)) {
            let span = if place.kind() == Kind::ForEach { head_of(place) } else { place.span() };
            let report = checker.report(method, span, reason.message);
            let report = report.at_most(if is_alone { reason.alone } else { reason.beside_others });
            let report = report.info_if(expects_no_exception(method));
            if let Some((source, what)) = reason.source {
                report.related(source, what);
            }
        }
    }
}

fn is_only_check<'a>(method: Method<'a>, found: &[(Node<'a>, Reason)]) -> bool {
    !found.is_empty() && method.is_test() && !checks_without_assertions(method)
}

fn reason_for<'a>(method: Method<'a>, assertion: &Assertion<'a>) -> Option<Reason<'a>> {
    if !assertion.compares || assertion.is_custom || !assertion.has_one_check() || has_only_literals(assertion) {
        return None;
    }
    let Some(actual) = assertion.actual else { return of_own_class(method, assertion) };
    never_null(method, assertion, actual)
        .or_else(|| of_own_class(method, assertion))
        .or_else(|| guards::reason_for(method.model, assertion, actual))
        .or_else(|| tautologies::reason_for(method.model, assertion, actual))
        .or_else(|| same_call::reason_for(method, assertion, actual))
        .or_else(|| locals::reason_for(method, assertion, actual))
        .filter(|_| compared_with_itself(assertion).is_none())
}

fn never_null<'a>(method: Method<'a>, assertion: &Assertion<'a>, actual: Node<'a>) -> Option<Reason<'a>> {
    let model = method.model;
    let value = match (assertion.claim, assertion.condition_and_outcome(), assertion.first_check()) {
        (Claim::NotNull, ..) => actual,
        (_, Some((comparison, holds)), _) if comparison.name() == if holds { "!=" } else { "==" } => {
            comparison.children().next().filter(|_| comparison.children().any(|side| side.kind() == Kind::Null))?
        }
        (.., Some((check, holds))) if if holds { NOT_NULL_CHECKS } else { NULL_CHECKS }.has(check.name()) => actual,
        _ => return None,
    };
    let made = origin(model, value);
    let is_mock =
        method.code().call_at(made).and_then(mocks::kind_made_by).is_some() && !tests_own_mocks(method.class());
    if is_mock {
        let reason = Reason::new(Severity::Warning, "a new mock is never null; check what the code under test does");
        return Some(reason.unless_beside_others());
    }
    if made == value && made.kind() == Kind::Binary && type_of(model, made).is_string() && made.name() == "+" {
        return Some(Reason::new(Severity::Warning, "a joined text is never null; check its part"));
    }
    if matches!(made.kind(), Kind::New | Kind::NewArray) && method.node.contains(made) {
        // Some compilers warn of a resource that nothing names.
        let is_resource = value.local_variable().is_some_and(|variable| variable.role() == Role::Resource);
        let severity = if is_resource || is_about_construction(method) { Severity::Info } else { Severity::Warning };
        let reason = Reason::new(severity, "the result of `new` is never null; check the state of the object");
        return Some(Reason {
            source: (made != value).then_some((made, "created here")),
            ..reason.unless_beside_others()
        });
    }
    let r#type = type_of(model, value);
    if OPTIONALS.has(r#type.jdk_name()) {
        return never_null_optional(method, value, made);
    }
    if !r#type.is_primitive() {
        // Reflection and mocks can break the compiler's promise.
        let message = "its type leaves out `null`, so this always passes; compare it with the expected value";
        let opens_block = assertion.operands.iter().any(|operand| operand.kind() == Kind::Lambda);
        let is_cast = made.parent().is_some_and(|it| it.kind() == Kind::Cast);
        return (!opens_block && !is_cast && is_declared_non_null(model, made))
            .then(|| Reason::new(Severity::Info, message));
    }
    let is_checked_again = method.assertions().iter().any(|other| {
        other.node != assertion.node
            && other.claim != Claim::NotNull
            && (value.kind() != Kind::Call || sees_same_state(method, assertion, other))
            && other.values.iter().flat_map(|it| it.subtree()).any(|part| part.reads_like(value))
    });
    let remedy =
        if r#type.is_boolean() { "assert that it is true or false" } else { "compare it with the expected value" };
    // A boolean's check has lost its point. A number's may be a smoke test of the call, and that of `hashCode` is one.
    let highest = if r#type.is_boolean() { Severity::Error } else { Severity::Warning };
    let severity = if is_checked_again || value.name() == "hashCode" { Severity::Info } else { highest };
    Some(Reason::new(severity, format!("a value of type `{type}` is never null; {remedy}")))
}

/// `new Cart() instanceof Cart`
fn of_own_class<'a>(method: Method<'a>, assertion: &Assertion<'a>) -> Option<Reason<'a>> {
    let is_instance_check = |class: &&Node<'a>| {
        class.kind() == Kind::ClassLiteral && class.parent().is_some_and(|check| INSTANCE_CHECKS.has(check.name()))
    };
    let (value, class) = match assertion.condition_and_outcome() {
        Some((condition, true)) if condition.kind() == Kind::InstanceOf => (condition.children().next()?, condition),
        _ => {
            let class = *assertion.values.iter().find(is_instance_check)?;
            (assertion.actual.or_else(|| assertion.values.iter().copied().find(|&other| other != class))?, class)
        }
    };
    let made = Some(origin(method.model, value)).filter(|&it| it.kind() == Kind::New && method.node.contains(it))?;
    let asked = class.children().filter(|part| part.kind() == Kind::Type).last()?;
    let severity = if is_about_construction(method) { Severity::Info } else { Severity::Warning };
    let reason = Reason::new(severity, "`new` makes an instance of its own class; check the state of the object");
    (made.declared_type()?.name() == asked.name()).then(|| reason.unless_beside_others())
}

/// Whether only checks stand between two checks, so that a call gives both the same answer.
fn sees_same_state<'a>(method: Method<'a>, one: &Assertion<'a>, other: &Assertion<'a>) -> bool {
    let between = statements_between(one.node, other.node).or_else(|| statements_between(other.node, one.node));
    between.is_none_or(|mut between| {
        between.all(|it| it.kind() == Kind::Declaration || assertion_in(method, it).is_some())
    })
}

/// An empty `Optional` passes too, which matters if nothing else looks into it.
fn never_null_optional<'a>(method: Method<'a>, value: Node<'a>, made: Node<'a>) -> Option<Reason<'a>> {
    let is_returned = made.kind() == Kind::Call && OPTIONALS.has(type_of(method.model, made).jdk_name());
    let is_opened = || method.body_nodes().any(|it| it != value && it.kind() == value.kind() && it.reads_like(value));
    let message = "an empty `Optional` is not null either; assert that it is present, or that it is empty";
    is_returned.then(|| Reason::new(if is_opened() { Severity::Info } else { Severity::Warning }, message))
}

/// `atLeast(0)` has a use where it lets a captor or a later "no more interactions" see the calls.
fn empty_verifications<'a>(method: Method<'a>) -> Vec<(Node<'a>, Reason<'a>)> {
    let is_zero = |count: Node| match count.argument_name() {
        Some(name) => {
            LOWER_COUNTS.has(name)
                && count.text() == "0"
                && count.parent().is_some_and(|it| it.arguments().count() == 2)
        }
        None => LOWER_COUNTS.has(count.name()) && count.arguments().any(|number| number.text() == "0"),
    };
    let calls = &method.code().calls;
    if !calls.iter().any(|call| call.node.arguments().any(is_zero))
        || calls.iter().any(|call| NO_INTERACTIONS.has(call.name))
    {
        return Vec::new();
    }
    let scripts = mocks::scripts(method.model, method.node);
    let empty = scripts.all.iter().filter(|script| script.count().is_some_and(is_zero)).map(|script| script.node);
    let message = "a call happens at least zero times whatever the code does; give the expected count";
    empty
        .filter(|script| !script.subtree().any(|part| CAPTURES.has(part.name())))
        .map(|script| (script, Reason::new(Severity::Warning, message)))
        .collect()
}

fn is_about_construction(method: Method) -> bool {
    ["construct", "ctor", "instantiat", "init"].iter().any(|phrase| is_named_for(method, phrase))
}
