mod chains;
mod dropping;
mod expectations;
mod fix;
mod kotlin;
mod pending;
mod soft;

use indoc::indoc;
use testsniff_model::discovery::is_deliberate;
use testsniff_syntax::{Language, Node};

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "incomplete-assertion",
    group: Group::Broken,
    severity: Severity::Error,
    tsdetect_column: None,
    summary: "An assertion is begun but never compares",
    flags: "Anywhere in test code: `assertThat(x);`, `assertThat(x).equals(y);`, soft assertions that are never \
        collected, `verify(mock);`, `when(mock.call());`, `await().atMost(..);`, a web test client's chain that ends \
        at `expectStatus()` or `jsonPath(..)`, `onView(..);`, and a `StepVerifier`, `EqualsTester` or ArchUnit rule \
        that is never run. As warnings: a step such as `extracting` or `usingComparator` after the last check (a late \
        description is `info`), `verify(mock)` passed as an argument, and expectations on a fake of the \
        project that the test never verifies, and a Kotlin check under `?.`, which a null skips.",
    does_not_flag: "A chain that is returned or handed to a helper. Soft assertions that a rule, an extension or the \
        test reads. Deliberate samples, code that is expected to throw, and a library's tests of its own misuse.",
    why: "It looks like a check and can never fail.",
    fix: Some(
        "Unsafe: adds `isTrue()` to an assertion on a boolean, turns `equals` into `isEqualTo`, and collects \
        soft assertions with `assertAll()`.",
    ),
    bad: indoc! {"
        @Test
        void startsEmpty() {
            assertThat(cart.isEmpty());
        }
    "},
    good: indoc! {"
        @Test
        void startsEmpty() {
            assertThat(cart.isEmpty()).isTrue();
        }
    "},
    check,
};

/// A check that cannot fail as it stands.
enum Incomplete<'a> {
    /// A fluent assertion that stops before it compares.
    Chain(Node<'a>),
    /// A fluent assertion that ends in `Object.equals`.
    Equals(Node<'a>),
    /// A step that only prepares or describes a check, and comes after the last.
    LateStep {
        at: Node<'a>,
        loses_check: bool,
    },
    /// A check that waits for a further call.
    Pending {
        at: Node<'a>,
        advice: &'static str,
    },
    /// A verification that has subscribed, which may be all that the checks after it need.
    Started {
        at: Node<'a>,
        advice: &'static str,
    },
    /// A verification that is an argument, so that whatever is called next gets verified.
    PassedOn {
        at: Node<'a>,
        advice: &'static str,
    },
    Stubbing {
        at: Node<'a>,
        advice: &'static str,
    },
    /// The first expectation on a fake whose `verifier` is never called.
    Unverified {
        at: Node<'a>,
        verifier: Node<'a>,
    },
    /// A Kotlin call with `?.` that a check depends on.
    NullSafe {
        at: Node<'a>,
        may_be_optional: bool,
    },
    /// The first of the soft assertions whose failures nothing collects.
    Soft {
        at: Node<'a>,
        collector: Node<'a>,
    },
}

impl<'a> Incomplete<'a> {
    fn node(&self) -> Node<'a> {
        use Incomplete::*;
        let (Chain(at)
        | Equals(at)
        | LateStep { at, .. }
        | Pending { at, .. }
        | Started { at, .. }
        | PassedOn { at, .. }
        | Stubbing { at, .. }
        | Unverified { at, .. }
        | NullSafe { at, .. }
        | Soft { at, .. }) = *self;
        at
    }

    fn severity(&self) -> Severity {
        match self {
            Self::NullSafe { may_be_optional: true, .. } => Severity::Info,
            Self::NullSafe { .. } => Severity::Warning,
            Self::LateStep { loses_check: false, .. } | Self::Started { .. } => Severity::Info,
            Self::LateStep { .. } | Self::PassedOn { .. } | Self::Unverified { .. } => Severity::Warning,
            _ => Severity::Error,
        }
    }

    fn message(&self) -> String {
        match *self {
            Self::Chain(_) => "this assertion never compares, so it cannot fail; end it with a check such as `isTrue()` or `isEqualTo(..)`".into(),
            Self::Equals(_) => "`equals` compares the assertion object, not the value; use `isEqualTo`".into(),
            Self::LateStep { at, .. } => format!("`{}` has no effect after the last check; move it before the check, or use a step that checks", at.name()),
            Self::Pending { advice, .. } | Self::Started { advice, .. } => format!("this verification is never carried out; {advice}"),
            Self::PassedOn { advice, .. } => format!("this verification is passed on as an argument; {advice}"),
            Self::Stubbing { advice, .. } => format!("this stubbing is never finished; {advice}"),
            Self::Unverified { verifier, .. } => format!("nothing verifies this expectation; end the test with `{}()`", verifier.name()),
            Self::NullSafe { .. } => "a null skips this check, and the test passes; use `!!`, or assert that there is a value".into(),
            Self::Soft { collector, .. } => format!("soft assertions fail only when collected; end with `{}.assertAll()`", collector.name()),
        }
    }
}

fn check(checker: &mut Checker) {
    for method in checker.file.live_methods().chain(checker.file.initialisers()) {
        let mut found = soft::uncollected_assertions(method);
        found.extend(chains::unfinished_chains(method));
        found.extend(pending::unfinished_calls(method));
        found.extend(kotlin::skipped_checks(method));
        found.extend(expectations::unverified_expectation(method));
        for incomplete in found.iter().filter(|incomplete| !is_deliberate(method, incomplete.node())) {
            checker
                .report(method, incomplete.node().span(), incomplete.message())
                .at_most(incomplete.severity())
                .with_fix(|| fix::complete_assertion(method, incomplete))
                .with_fix_in(Language::Kotlin, || kotlin::fix(method, incomplete));
        }
    }
}
