mod kotlin;
mod unthrown;

use indoc::indoc;
use testsniff_model::discovery::is_deliberate;
use testsniff_model::flow::{
    Effect, effect_of_callee, failing_frame_of, frame_of, is_discarded, is_lambda_for, loops_around, statements_after,
    tries_around,
};
use testsniff_model::intent::{expects_no_exception, is_named_for, is_no_real_test};
use testsniff_model::library::jdk::OBJECT_METHODS;
use testsniff_model::library::jdk_table::JdkClass;
use testsniff_model::library::values::{
    CHECKING_CONSUMERS, PREDICATES, STREAM_QUESTIONS, TEXT_PREDICATES, UTILITY_CLASSES,
};
use testsniff_model::resolve::Call;
use testsniff_model::types::{Declared, Type, callees, type_of};
use testsniff_model::{FileId, Method, checks, mocks};
use testsniff_syntax::{Kind, Node, Role};

use crate::checker::Checker;
use crate::fixes::editor::Editor;
use crate::{Fix, Group, Rule, Safety, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "discarded-result",
    group: Group::Broken,
    severity: Severity::Error,
    tsdetect_column: None,
    summary: "A value is computed and dropped where a check was meant",
    flags: "In tests, fixtures and helpers: a statement, or the body of a lambda for `satisfies` and its like, that only \
        computes a value: `equals`, `contains`, `startsWith`, `allMatch`, \
        `Predicate.and`, `String.replace`, or a method of the \
        project that only returns a boolean. An exception that a branch creates and does not throw. \
        In Kotlin, also a comparison \
        such as `a == b` on a line of its own.",
    does_not_flag: "A call that may have an effect, is made on a mock, or is expected to throw. Getters, `hashCode` \
        and `toString` as statements. Deliberate samples.",
    why: "The answer is thrown away, so the test passes whatever it is.",
    fix: Some("Unsafe: asserts that a dropped boolean is true."),
    bad: indoc! {r#"
        @Test
        void greetsByName() {
            String greeting = greeter.greet("Ann");
            greeting.contains("Ann");
        }
    "#},
    good: indoc! {r#"
        @Test
        void greetsByName() {
            String greeting = greeter.greet("Ann");
            assertTrue(greeting.contains("Ann"));
        }
    "#},
    check,
};

fn check(checker: &mut Checker) {
    for method in checker.file.live_methods() {
        kotlin::check_comparisons(checker, method);
        unthrown::check_exceptions(checker, method);
        for call in method.code().calls.iter().filter(|it| it.node.kind() == Kind::Call && it.callee.meaning.is_none())
        {
            let node = call.node;
            if !is_discarded(node) && node.role() != Role::Body || kotlin::may_be_read(method, node) {
                continue;
            }
            let consumer = frame_of(node).filter(|&frame| is_checking_consumer(method, frame));
            let severity = match consumer {
                Some(lambda) => in_consumer(method, call, lambda),
                None if failing_frame_of(node) == Some(method.node) => {
                    as_statement(method, call).or_else(|| kotlin::as_statement(method, call))
                }
                None => None,
            };
            let Some(severity) = severity.filter(|_| !has_other_purpose(method, node)) else { continue };
            let is_answer = type_of(method.model, node).is_boolean() || !type_of(method.model, node).is_known();
            let remedy = if is_answer { "assert on it" } else { "use it, or assert on it" };
            checker
                .report(
                    method,
                    node.span(),
                    format!("the result of `{}` is dropped, so nothing is checked; {remedy}", call.name),
                )
                .at_most(severity)
                .info_if(consumer.is_none() && (expects_no_exception(method) || is_only_exercised(method, call)))
                .with_fix(|| assert_result(method, node));
        }
    }
}

/// A method of the project can have such a name and take a predicate, or hand its lambda an assertion.
fn is_checking_consumer<'a>(method: Method<'a>, frame: Node<'a>) -> bool {
    let takes_other_function = |declared: Node| {
        let mut types = declared.parameters().filter_map(Node::declared_type);
        !types.any(|it| it.name().contains("Consumer") && !it.tokens().any(|part| part.ends_with("Assert")))
    };
    let is_namesake = |call: Node<'a>| {
        let callees = callees(method.model, call);
        callees.iter().any(|it| matches!(it.declared, Declared::Project(declared) if takes_other_function(declared)))
    };
    is_lambda_for(frame, CHECKING_CONSUMERS) && !frame.parent().is_some_and(is_namesake)
}

/// Whether the call is made to be run: by a class that tests take as input, by a benchmark, twice in a row, or beside the
/// object's other queries.
fn is_only_exercised<'a>(method: Method<'a>, call: &Call<'a>) -> bool {
    let is_input =
        !method.class().is_test_class() && !method.makes_check() && !checks::starts_with_check_word(call.name);
    let is_dropped_object_method =
        |it: &Call| it.name != call.name && OBJECT_METHODS.has(it.name) && is_discarded(it.node);
    let is_other_query = |neighbour: Node<'a>| {
        neighbour.children().next().is_some_and(|other| {
            other.kind() == Kind::Call
                && other.name() != call.name
                && other.receiver().zip(call.node.receiver()).is_some_and(|(one, same)| one.reads_like(same))
                && other.receiver().is_some_and(|it| !type_of(method.model, it).is_plain())
                && !PREDICATES.has(other.name())
                && effect_of_callee(method.model, other) < Effect::Any
        })
    };
    let statement = call.node.parent().filter(|it| it.kind() == Kind::ExpressionStatement);
    let mut neighbours =
        statement.into_iter().flat_map(|it| it.previous_sibling().into_iter().chain(it.following_siblings().next()));
    is_input
        || neighbours
            .any(|it| is_other_query(it) || it.children().next().is_some_and(|same| same.reads_like(call.node)))
        || is_no_real_test(method)
        || OBJECT_METHODS.has(call.name)
            && (method.code().calls.iter().any(is_dropped_object_method) || is_named_for(method, "nullsafe"))
}

/// In a lambda that should check its argument.
fn in_consumer<'a>(method: Method<'a>, call: &Call<'a>, lambda: Node<'a>) -> Option<Severity> {
    let (model, node) = (method.model, call.node);
    let result = type_of(model, node);
    if result.is_known() {
        let is_value =
            result.is_boolean() || node.role() == Role::Body && result != Type::Void && call.callee.method.is_some();
        return (is_value && only_computes(method, call)).then_some(Severity::Error);
    }
    // The library knows the type of the lambda's parameter, and the source does not show it.
    let mut receivers = std::iter::successors(node.receiver(), |step| step.receiver()).map(Node::without_casts);
    let is_parameter_or_getter = |step: Node| match step.kind() {
        Kind::Call => step.name().starts_with("get") && step.receiver().is_some() || step.name() == "toString",
        _ => step.local_variable().is_some_and(|variable| variable.parent() == Some(lambda)),
    };
    let asks_parameter =
        TEXT_PREDICATES.has(call.name) && node.receiver().is_some() && receivers.all(is_parameter_or_getter);
    let asks_utility = PREDICATES.has(call.name) && node.receiver().is_some_and(|it| UTILITY_CLASSES.has(it.name()));
    match (asks_parameter, asks_utility) {
        (true, _) => Some(Severity::Error),
        (_, true) => Some(Severity::Warning),
        _ => None,
    }
}

fn as_statement<'a>(method: Method<'a>, call: &Call<'a>) -> Option<Severity> {
    let (model, node) = (method.model, call.node);
    if asks_stream(method, call) {
        return Some(Severity::Warning);
    }
    // Asking for the type of every statement's call would parse most of the project.
    let may_be_answer = match call.callee.method {
        Some(declared) => declared.declared_type().is_some_and(|it| it.name().eq_ignore_ascii_case("boolean")),
        None => PREDICATES.has(call.name) || is_pure_in_jdk(call),
    };
    let [callee] = &*may_be_answer.then(|| callees(model, node))? else { return None };
    let receiver = node.receiver().map_or(Type::Unknown, |receiver| type_of(model, receiver));
    let is_jdk_value = matches!(callee.declared, Declared::Jdk(method) if !method.is_static) && call.name != "toString";
    let makes_changed_copy = is_jdk_value && callee.result.class().is_some_and(|it| Some(it) == receiver.class());
    if !(callee.result.is_boolean() || makes_changed_copy) || !only_computes(method, call) {
        return None;
    }
    Some(match receiver.is_plain() {
        true if callee.result.is_boolean() && method.is_test() => Severity::Error,
        false if !makes_changed_copy && may_be_stimulus(method, call) => Severity::Info,
        _ => Severity::Warning,
    })
}

/// Whether the test may call it in order to see that it has no effect, or that it has a hidden one.
fn may_be_stimulus<'a>(method: Method<'a>, call: &Call<'a>) -> bool {
    let is_subject = || {
        method.name().to_lowercase().ends_with(&call.name.to_lowercase())
            && statements_after(call.node, Some(method.node)).any(|later| checks::makes_check_in(method, later))
    };
    let is_verified = || {
        let scripts = mocks::scripts(method.model, call.node);
        scripts.all.iter().flat_map(|script| &script.calls).any(|described| described.name() == call.name)
    };
    !checks::starts_with_check_word(call.name)
        && (method.phase().is_some()
            || loops_around(call.node).any(|it| it.kind() != Kind::ForEach)
            || is_subject()
            || is_verified())
}

/// `allMatch` and its like, unless their function is there to check or to act.
fn asks_stream<'a>(method: Method<'a>, call: &Call<'a>) -> bool {
    let only_asks = |function: Node<'a>| {
        function.body().is_some_and(|answer| answer.kind() != Kind::Block) && !checks::makes_check_in(method, call.node)
    };
    STREAM_QUESTIONS.has(call.name)
        && call.node.arguments().all(only_asks)
        && matches!(&*callees(method.model, call.node), [only] if matches!(only.declared, Declared::Jdk(_)))
}

fn is_pure_in_jdk(call: &Call) -> bool {
    let owner = Some(call.callee.owner.outside_name()).filter(|name| !name.is_empty()).and_then(JdkClass::named);
    owner.is_some_and(|owner| owner.methods(call.name).any(|method| method.is_pure))
}

fn only_computes<'a>(method: Method<'a>, call: &Call<'a>) -> bool {
    // A helper that is named as a check has no other job, so it is enough that it cannot fail.
    let is_check_in_name_only = |helper: Node<'a>| {
        checks::starts_with_check_word(call.name)
            && method.model.supplies_helpers(FileId::of(helper))
            && type_of(method.model, call.node).is_boolean()
            && helper.body().is_some()
            && !helper.subtree().any(|node| node.kind() == Kind::Throw)
            && !method.with(helper).makes_check()
    };
    effect_of_callee(method.model, call.node) < Effect::Any || call.callee.method.is_some_and(is_check_in_name_only)
}

/// Whether the call is made for a mock to see, or for an exception.
fn has_other_purpose<'a>(method: Method<'a>, call: Node<'a>) -> bool {
    let model = method.model;
    let is_expectation = |it: &Call| it.name.starts_with("expect") && it.callee.meaning.is_some();
    mocks::is_scripted(model, call)
        || call.children().any(|part| mocks::named_by(model, part).is_some())
        || tries_around(call).any(|statement| statement.children_of_kind(Kind::Catch).next().is_some())
        || method.expected_exception().is_some()
        || method.code().calls.iter().any(|it| is_expectation(it) && it.node.span().end <= call.span().start)
        || is_deliberate(method, call)
}

fn assert_result<'a>(method: Method<'a>, call: Node<'a>) -> Option<Fix> {
    let mut editor = Editor::new(method);
    editor.assert_boolean(Some(call).filter(|&call| type_of(method.model, call).is_boolean())?, true)?;
    editor.finish("Assert that it is true", Safety::Unsafe)
}
