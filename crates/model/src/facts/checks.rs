//! Whether code states an expected outcome.

use testsniff_syntax::{Kind, Node, Role, words};

use super::Method;
use super::check_names::starts_with_check_word;
use crate::library::{EXPECTING_WORDS, Framework, Meaning, Phase, THROWING_CHECKS, WAITS, jdk};
use crate::resolve::{Call, Code, counterpart_in};

impl<'a> Method<'a> {
    /// Whether it makes a check, itself or through a helper.
    pub fn makes_check(self) -> bool {
        // The later questions parse further files, so they wait until the first has found nothing.
        let asks: [fn(Self) -> bool; 3] = [Self::checks_directly, Self::checks_by_name, Self::checks_indirectly];
        let with_helpers =
            |ask: &fn(Self) -> bool| self.find_with_helpers(|method| ask(method).then_some(())).is_some();
        let compute = || self.expected_exception().is_some() || asks.iter().any(with_helpers);
        self.resolver.facts.makes_check.get_acyclic(self.node, || false, compute)
    }

    /// Whether a test states its outcome in a way that only a test can: it leaves the verdict to its framework or its
    /// tear-down, or it throws on a condition.
    pub fn fails_by_other_means(self) -> bool {
        let is_predicate = self.framework() == Some(Framework::Jqwik) && !self.node.returns_void();
        let is_expectation =
            |annotation: Node| words(annotation.name()).next().is_some_and(|word| EXPECTING_WORDS.has(word));
        is_predicate
            || self.node.annotations().any(is_expectation)
            || self.throws_on_condition()
            || self.records_expectation() && self.is_checked_in_tear_down()
    }

    /// Whether a check is what it is for: it makes one itself, or through a helper that is named for it or comes last.
    pub(super) fn leads_up_to_check(self) -> bool {
        let last = self.node.body().and_then(|body| body.children().last());
        let is_named_check = |call: &Call<'a>| starts_with_check_word(call.name) && self.makes_check_in(call.node);
        self.checks_directly()
            || self.code().calls.iter().any(is_named_check)
            || last.is_some_and(|last| self.makes_check_in(last))
    }

    /// Whether a part of this method makes a check, itself or through a helper.
    pub(super) fn makes_check_in(self, part: Node<'a>) -> bool {
        let code = self.code();
        let is_check = |call: &Call<'a>| {
            is_library_check(call)
                || self.is_named_as_check(call)
                || self.resolver.helpers_called(call).any(|helper| self.with(helper).makes_check())
        };
        code.calls_in(part).any(is_check) || part.subtree().any(|node| self.is_checking_statement(node, &code))
    }

    fn checks_directly(self) -> bool {
        let code = self.code();
        code.calls.iter().any(is_library_check)
            || self.node.subtree().any(|node| self.is_checking_statement(node, &code))
    }

    fn checks_by_name(self) -> bool {
        let is_named_to_throw = || starts_with_check_word(self.name()) || THROWING_CHECKS.has(self.name());
        let is_checking_helper = || is_named_to_throw() && self.throws_on_condition();
        // As with Awaitility, a condition that never comes true fails the test, here by its time limit.
        let polls =
            || WAITS.has(self.name()) && !self.is_test() && self.body_nodes().any(|node| node.kind() == Kind::While);
        self.code().calls.iter().any(|call| self.is_named_as_check(call)) || is_checking_helper() || polls()
    }

    fn checks_indirectly(self) -> bool {
        self.is_checking_hook() || self.uses_checking_callback()
    }

    /// A template method's check stands in the subclasses.
    fn is_checking_hook(self) -> bool {
        let is_hook = self.node.kind() == Kind::Method && (self.is_abstract() || self.is_empty() && !self.is_test());
        let implements_check =
            |subclass: &Node<'a>| counterpart_in(*subclass, self.node).is_some_and(|own| self.with(own).makes_check());
        let is_named_as_check = || self.is_abstract() && starts_with_check_word(self.name());
        is_hook && (is_named_as_check() || self.resolver.subclasses(self.class().node).iter().any(implements_check))
    }

    /// A callback's check stands in the field that holds it.
    fn uses_checking_callback(self) -> bool {
        let is_code = |part: Node| matches!(part.kind(), Kind::Lambda | Kind::AnonymousClass | Kind::MethodReference);
        let holds_check = |field: Node<'a>| {
            field.child(Role::Value).is_some_and(|value| value.subtree().any(is_code) && self.with(field).makes_check())
        };
        self.field_uses().iter().any(|used| holds_check(used.field))
    }

    fn is_checking_statement(self, node: Node<'a>, code: &Code<'a>) -> bool {
        node.kind() == Kind::Assert
            || node.kind() == Kind::Throw && node.children().any(|thrown| self.is_assertion_error(thrown, code))
    }

    fn is_assertion_error(self, thrown: Node<'a>, code: &Code<'a>) -> bool {
        // `new AssertionError(..).initCause(..)`
        let start = std::iter::successors(Some(thrown), |call| call.receiver()).find(|part| part.kind() == Kind::New);
        self.resolver.is_one_of(self.resolver.type_of(start.unwrap_or(thrown), code), jdk::ASSERTION_ERRORS)
    }

    /// A `throw` under an `if`, or for each of some failures, other than to pass on an exception or to skip the test.
    fn throws_on_condition(self) -> bool {
        let skips = |thrown: Node| thrown.declared_type().is_some_and(|r#type| jdk::SKIP_EXCEPTIONS.has(r#type.name()));
        let is_guarded = |statement: Node| {
            let around = || statement.ancestors().take_while(|&outer| outer != self.node);
            around().any(|outer| matches!(outer.kind(), Kind::If | Kind::ForEach))
                && around().all(|outer| outer.kind() != Kind::Catch)
        };
        self.throw_statements().any(|statement| is_guarded(statement) && !statement.children().any(skips))
    }

    fn records_expectation(self) -> bool {
        let records = |call: &Call| matches!(call.callee.meaning, Some(Meaning::Expectation));
        self.find_with_helpers(|method| method.code().calls.iter().any(records).then_some(())).is_some()
    }

    fn is_checked_in_tear_down(self) -> bool {
        let classes = self.class().with_outer_instances().flat_map(|class| class.hierarchy());
        let mut methods = classes.flat_map(|class| class.methods());
        methods.any(|method| method.phase() == Some(Phase::AfterEach) && method.makes_check())
    }
}

fn is_library_check(call: &Call) -> bool {
    use Meaning::*;
    matches!(
        call.callee.meaning,
        Some(Classic(_) | Matcher | Chain(_) | ChainContinued(_) | Check | Pending(_) | CollectSoftly)
    )
}
