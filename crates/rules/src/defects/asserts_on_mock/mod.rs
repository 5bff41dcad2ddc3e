mod stubs;
mod verifications;

use std::rc::Rc;

use indoc::indoc;
use rustc_hash::FxHashSet;
use testsniff_model::Method;
use testsniff_model::checks::makes_check_in;
use testsniff_model::discovery::{is_deliberate, set_ups, tests_own_mocks};
use testsniff_model::flow::{statements_around, variable_named};
use testsniff_model::intent::is_named_for;
use testsniff_model::library::mocking;
use testsniff_model::mocks::{self, Mock, MockKind, Script, Scripts};
use testsniff_syntax::{Kind, Node, Role};

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "asserts-on-mock",
    group: Group::Broken,
    severity: Severity::Error,
    tsdetect_column: None,
    summary: "A check sees only what the test itself did to a mock",
    flags: "An assertion on what a stubbed call gives back to the test, a verification of the test's own call, and \
        \"never called\" on a mock that nothing was given; one finding for each test and mock. It is an error if the test has no other check, and \
        `info` if it is a precaution beside real checks: it confirms the set-up, or names a mock that other tests use.",
    does_not_flag: "A spy, or a mock that calls real methods or computes its answer. A stubbed value that the code \
        under test makes or may change. A mock that a container or `@InjectMocks` may have handed over.",
    why: "The check tests the mocking library. It passes whatever the code under test does.",
    fix: None,
    bad: indoc! {r#"
        @Test
        void namesItem() {
            Stock stock = Mockito.mock(Stock.class);
            Mockito.when(stock.name(7)).thenReturn("fig");
            assertEquals("fig", stock.name(7));
        }
    "#},
    good: indoc! {r#"
        @Test
        void namesItem() {
            Stock stock = Mockito.mock(Stock.class);
            Mockito.when(stock.name(7)).thenReturn("fig");
            assertEquals("fig", new Cart(stock).label(7));
        }
    "#},
    check,
};

/// How many earlier calls of the same name are compared with one. Far above real code, it keeps generated tests quick.
const MAX_NAMESAKES: usize = 64;

/// Phrases by which a test's name says that it only shows that a class can be mocked.
const ABOUT_MOCKING: &[&str] = &["shouldmock", "canmock", "tomock", "mockable", "bemocked"];

/// A check that the code under test cannot make fail.
struct IdleCheck<'a> {
    check: Node<'a>,
    mock: Mock<'a>,
    /// The stubbing, call or mock that decides it.
    cause: Node<'a>,
    fault: Fault,
    /// Whether it may be meant only to confirm the set-up, or to guard against what does not happen today.
    is_precaution: bool,
}

#[derive(Clone, Copy)]
enum Fault {
    ReadsStub,
    VerifiesOwnCall,
    NeverHandedOver,
}

fn check(checker: &mut Checker) {
    for test in checker.file.tests() {
        let mut found = stubs::read_back(test);
        found.extend(verifications::idle_verifications(test));
        found.retain(|idle| !is_deliberate(test, idle.check) && !tests_own_mocks(test.class()));
        if !found.is_empty() {
            let partial = mocks_with_real_code(test);
            found.retain(|idle| !idle.mock.variable.is_some_and(|variable| partial.contains(&variable)));
        }
        let has_other_check = !found.is_empty() && has_other_check(test, &found);
        found.sort_by_key(|idle| idle.is_precaution);
        let mut reported = FxHashSet::default();
        for idle in found.iter().filter(|idle| reported.insert(idle.mock.variable)) {
            let (message, cause) = match idle.fault {
                Fault::ReadsStub => (
                    "this checks the test's own stubbing; check what the code under test does with the mock",
                    "the answer is stubbed here",
                ),
                Fault::VerifiesOwnCall => (
                    "this verifies a call that the test made itself; let the code under test make it",
                    "the test makes the call here",
                ),
                Fault::NeverHandedOver => (
                    "nothing is given this mock, so nothing can call it; pass it to the code under test",
                    "the mock is made here",
                ),
            };
            checker
                .report(test, idle.check.span(), message)
                .related(idle.cause, cause)
                .at_most(if has_other_check || idle.is_precaution { Severity::Warning } else { Severity::Error })
                .info_if(has_other_check && idle.is_precaution || is_meant_so(test));
        }
    }
}

/// A test of extension functions also shows, by compiling, which calls still go to the member.
fn is_meant_so(test: Method) -> bool {
    ABOUT_MOCKING.iter().any(|it| is_named_for(test, it)) || test.node.is_kotlin() && is_named_for(test, "extensions")
}

fn has_other_check<'a>(test: Method<'a>, found: &[IdleCheck<'a>]) -> bool {
    let idle: FxHashSet<_> = found.iter().flat_map(|idle| statements_around(idle.check, None)).collect();
    let statements = idle.iter().filter_map(|statement| statement.parent()).collect::<FxHashSet<_>>();
    let mut others = statements.into_iter().flat_map(Node::children).filter(|statement| !idle.contains(statement));
    // In `verifyNoInteractions(used, unused)` only the second argument is idle.
    let is_partial = |idle: &IdleCheck<'a>| {
        let is_idle = |mock: Node<'a>| found.iter().any(|other| other.check == mock);
        idle.check.role() == Role::Argument && !idle.check.parent().is_some_and(|call| call.arguments().all(is_idle))
    };
    test.expected_exception().is_some()
        || found.iter().any(is_partial)
        || others.any(|statement| makes_check_in(test, statement))
}

/// The scripts of a test's set-up, then its own.
fn scripts_in_force<'a>(test: Method<'a>) -> Vec<Rc<Scripts<'a>>> {
    let set_ups = set_ups(test.class());
    set_ups.iter().copied().chain([test.node]).map(|member| mocks::scripts(test.model, member)).collect()
}

/// The variables of the mocks that are stubbed to run real code, which may call them again.
fn mocks_with_real_code<'a>(test: Method<'a>) -> FxHashSet<Node<'a>> {
    let scripts = scripts_in_force(test);
    let runs_real_code = |stub: &&Script| stub.node.subtree().any(|step| mocking::CALLS_REAL_CODE.has(step.name()));
    let stubs = scripts.iter().flat_map(|scripts| &scripts.all).filter(runs_real_code);
    stubs.flat_map(|stub| &stub.mocks).filter_map(|&mock| variable_named(test.model, mock)).collect()
}

/// The mock that an expression names, if its default answers run no real code.
fn plain_mock<'a>(test: Method<'a>, expression: Node<'a>) -> Option<Mock<'a>> {
    let mock = mocks::named_by(test.model, expression).filter(|mock| mock.kind == MockKind::Plain)?;
    let is_idle = |setting: Node<'a>| {
        let value = setting.children().last().filter(|_| setting.kind() == Kind::AnnotationElement).unwrap_or(setting);
        let only_stubs = || {
            let is_stubbing = |statement: Node<'a>| statement.children().all(|it| mocks::is_scripted(test.model, it));
            value.body().is_some_and(|block| block.children().all(is_stubbing))
                && !value.subtree().any(|step| mocking::CALLS_REAL_CODE.has(step.name()))
        };
        value.is_kotlin() && only_stubs()
            || value.kind().is_literal()
            || value.kind() == Kind::ClassLiteral
            || mocking::IDLE_ANSWERS.has(value.name())
    };
    mock.creation.arguments().all(is_idle).then_some(mock)
}

/// Whether a call on a script's mock has the name and the arguments that the script describes.
fn is_described_by(call: Node, described: Node) -> bool {
    let fits = |(given, wanted): (Node, Node)| {
        given.reads_like(wanted) || wanted.kind() == Kind::Call && mocking::ANY_ARGUMENT.has(wanted.name())
    };
    call.name() == described.name()
        && call.arguments().count() == described.arguments().count()
        && call.arguments().zip(described.arguments()).all(fits)
}
