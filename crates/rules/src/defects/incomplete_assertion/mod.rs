mod fix;
mod soft;
mod unfinished;

use indoc::indoc;

use self::unfinished::{Incomplete, incomplete_checks};
use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "incomplete-assertion",
    group: Group::Broken,
    severity: Severity::Error,
    tsdetect_column: None,
    summary: "An assertion is begun but never compares",
    flags: "In tests, fixtures and helpers: `assertThat(x);`, `assertThat(x).as(\"...\");`, \
        `assertThat(x).equals(y);`, `verify(mock);`, `then(mock).should();`, soft assertions that are \
        never collected, and a `StepVerifier` that is never verified.",
    does_not_flag: "A chain that ends in a step that checks, such as `first` or `rootCause`, or that is stored, \
        passed or returned. Soft assertions that a rule, an extension or the test reads. Deliberate \
        samples: a class that another test names as `X.class`, code in a lambda that is expected to \
        throw, and a library's tests of itself.",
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

fn check(checker: &mut Checker) {
    for method in checker.file.live_methods() {
        for incomplete in incomplete_checks(method) {
            let message = match incomplete {
                Incomplete::Chain(_) => "this assertion never compares, so it cannot fail; end it with a check such as `isTrue()` or `isEqualTo(..)`".into(),
                Incomplete::Equals(_) => "`equals` compares the assertion object, not the value; use `isEqualTo`".into(),
                Incomplete::Verification { advice, .. } => format!("this verification is never carried out; {advice}"),
                Incomplete::Soft { collector, .. } => format!("soft assertions fail only when collected; end with `{}.assertAll()`", collector.name()),
            };
            checker
                .report(method, incomplete.node().span(), message)
                .with_fix(|| fix::complete_assertion(method, &incomplete));
        }
    }
}
