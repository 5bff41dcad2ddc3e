//! Whether code states an expected outcome.

use testsniff_syntax::{Kind, Node, Role, words};

use crate::Method;
use crate::checks::{is_named_as_check, starts_with_check_word};
use crate::flow::{failing_frame_of, initialiser, uses};
use crate::library::{EXPECTING_WORDS, Framework, Meaning, Phase, Purpose, THROWING_CHECKS, WAITS, jdk};
use crate::resolve::{Call, Code, counterpart_in};

impl<'a> Method<'a> {
    /// Whether it makes a check, itself or through a helper.
    pub fn makes_check(self) -> bool {
        // The later questions parse further files, so they wait until the first has found nothing.
        let asks: [fn(Method) -> bool; 3] = [checks_directly, checks_by_name, checks_indirectly];
        let with_helpers = |&ask| self.holds_with_helpers(ask);
        let compute = || self.expected_exception().is_some() || asks.iter().any(with_helpers);
        self.model.cache.makes_check.get_acyclic(self.node, || false, compute)
    }
}

/// Whether a test states its outcome in a way that only a test can: it leaves the verdict to its framework or its
/// tear-down, or it throws on a condition.
pub fn fails_by_other_means(method: Method) -> bool {
    let is_predicate = method.framework() == Some(Framework::Jqwik) && !method.node.returns_void();
    let is_expectation =
        |annotation: Node| words(annotation.name()).next().is_some_and(|word| EXPECTING_WORDS.has(word));
    is_predicate
        || method.node.annotations().any(is_expectation)
        || throws_on_condition(method)
        || records_expectation(method) && is_checked_in_tear_down(method)
}

/// Whether a check is what it is for: it makes one itself, or through a helper that is named for it or comes last.
pub fn leads_up_to_check<'a>(method: Method<'a>) -> bool {
    let last = method.node.body().and_then(|body| body.children().last());
    let is_named_check = |call: &Call<'a>| starts_with_check_word(call.name) && makes_check_in(method, call.node);
    checks_directly(method)
        || method.code().calls.iter().any(is_named_check)
        || last.is_some_and(|last| makes_check_in(method, last))
}

/// Whether a part of this method makes a check, itself or through a helper.
pub fn makes_check_in<'a>(method: Method<'a>, part: Node<'a>) -> bool {
    let code = method.code();
    let is_check = |call: &Call<'a>| {
        is_library_check(method, call)
            || is_named_as_check(method, call)
            || method.model.helpers_called(call).any(|helper| method.with(helper).makes_check())
    };
    code.calls_in(part).any(is_check) || part.subtree().any(|node| is_checking_statement(method, node, &code))
}

fn checks_directly(method: Method) -> bool {
    let code = method.code();
    code.calls.iter().any(|call| is_library_check(method, call))
        || method.node.subtree().any(|node| is_checking_statement(method, node, &code))
}

fn checks_by_name(method: Method) -> bool {
    let is_named_to_throw = || starts_with_check_word(method.name()) || THROWING_CHECKS.has(method.name());
    let is_checking_helper = || is_named_to_throw() && throws_on_condition(method);
    // As with Awaitility, a condition that never comes true fails the test, here by its time limit.
    let polls =
        || WAITS.has(method.name()) && !method.is_test() && method.body_nodes().any(|node| node.kind() == Kind::While);
    method.code().calls.iter().any(|call| is_named_as_check(method, call)) || is_checking_helper() || polls()
}

fn checks_indirectly(method: Method) -> bool {
    is_checking_hook(method) || uses_checking_callback(method)
}

/// A template method's check stands in the subclasses.
fn is_checking_hook<'a>(method: Method<'a>) -> bool {
    let is_hook =
        method.node.kind() == Kind::Method && (method.is_abstract() || method.is_empty() && !method.is_test());
    let implements_check =
        |subclass: Node<'a>| counterpart_in(subclass, method.node).is_some_and(|own| method.with(own).makes_check());
    // One that a test declares serves that test alone.
    let is_shared = |subclass: &Node<'a>| !subclass.enclosing_callable().is_some_and(|it| method.with(it).is_test());
    let is_named_as_check = || method.is_abstract() && starts_with_check_word(method.name());
    is_hook
        && (is_named_as_check()
            || method.model.subclasses_one_by_one(method.class().node).filter(is_shared).any(implements_check))
}

/// A callback's check stands in the field that holds it.
fn uses_checking_callback<'a>(method: Method<'a>) -> bool {
    let is_code = |part: Node| matches!(part.kind(), Kind::Lambda | Kind::AnonymousClass | Kind::MethodReference);
    let holds_check = |field: Node<'a>| {
        field.child(Role::Value).is_some_and(|value| value.subtree().any(is_code) && method.with(field).makes_check())
    };
    method.field_uses().iter().any(|used| holds_check(used.variable))
}

fn is_checking_statement<'a>(method: Method<'a>, node: Node<'a>, code: &Code<'a>) -> bool {
    node.kind() == Kind::Assert
        || node.kind() == Kind::Throw && node.children().any(|thrown| is_assertion_error(method, thrown, code))
}

fn is_assertion_error<'a>(method: Method<'a>, thrown: Node<'a>, code: &Code<'a>) -> bool {
    // `new AssertionError(..).initCause(..)`
    let start = std::iter::successors(Some(thrown), |call| call.receiver()).find(|part| part.kind() == Kind::New);
    method.model.is_one_of(method.model.type_of(start.unwrap_or(thrown), code), jdk::ASSERTION_ERRORS)
}

/// A `throw` under an `if`, or for each of some failures, other than to pass on an exception or to skip the test.
fn throws_on_condition(method: Method) -> bool {
    let skips = |thrown: Node| thrown.declared_type().is_some_and(|r#type| jdk::SKIP_EXCEPTIONS.has(r#type.name()));
    let is_kotlin_branch = |outer: Node| outer.is_kotlin() && (outer.name() == "?:" || outer.kind() == Kind::Switch);
    let is_guarded = |statement: Node| {
        let around = || statement.ancestors().take_while(|&outer| outer != method.node);
        around().any(|outer| matches!(outer.kind(), Kind::If | Kind::ForEach) || is_kotlin_branch(outer))
            && around().all(|outer| outer.kind() != Kind::Catch)
    };
    let mut throws = method.body_nodes_of_kind(Kind::Throw).filter(|&it| failing_frame_of(it) == Some(method.node));
    throws.any(|statement| is_guarded(statement) && !statement.children().any(skips))
}

fn records_expectation(owner: Method) -> bool {
    let records = |call: &Call| call.callee.meaning.and_then(Meaning::purpose) == Some(Purpose::Expect);
    owner.find_with_helpers(|method| method.code().calls.iter().any(records).then_some(())).is_some()
}

fn is_checked_in_tear_down(owner: Method) -> bool {
    let classes = owner.class().with_outer_instances().flat_map(|class| class.hierarchy());
    let mut methods = classes.flat_map(|class| class.methods());
    methods.any(|method| method.phase() == Some(Phase::AfterEach) && method.makes_check())
}

fn is_library_check<'a>(method: Method<'a>, call: &Call<'a>) -> bool {
    match call.callee.meaning {
        Some(Meaning::CollectSoftly) => !collects_nothing(method, call.node),
        meaning => meaning.is_some_and(Meaning::is_check),
    }
}

/// Whether `assertAll` is all that is done with a new collector.
fn collects_nothing<'a>(method: Method<'a>, call: Node<'a>) -> bool {
    let collector = call.receiver().and_then(Node::local_variable);
    collector.is_some_and(|it| {
        initialiser(it).is_some_and(|value| value.kind() == Kind::New) && uses(method.model, it).len() == 1
    })
}
