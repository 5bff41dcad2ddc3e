mod fix;

use indoc::indoc;
use testsniff_model::{Assertion, Claim};

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "assertion-roulette",
    group: Group::Smell,
    severity: Severity::Info,
    tsdetect_column: Some("Assertion Roulette"),
    summary: "Several assertions in one test have no message",
    flags: "A test with 2 or more assertions that have no message (3 or more with the `spadini` thresholds). \
        A tolerance is not a message, nor is a blank string, `null`, or a description that no check follows.",
    does_not_flag: "Mock verifications. The members of one `assertAll`, which count as one.",
    why: "When the test fails, its report does not say which expectation was broken.",
    fix: Some("Unsafe: groups each run of Jupiter assertions in `assertAll`, if that removes the smell."),
    bad: indoc! {r#"
        @Test
        void parsesName() {
            Name name = Name.parse("Ada Lovelace");
            assertEquals("Ada", name.first());
            assertEquals("Lovelace", name.last());
        }
    "#},
    good: indoc! {r#"
        @Test
        void parsesName() {
            Name name = Name.parse("Ada Lovelace");
            assertEquals("Ada", name.first(), "first name");
            assertEquals("Lovelace", name.last(), "last name");
        }
    "#},
    check,
};

fn check(checker: &mut Checker) {
    let limit = checker.settings.thresholds.max_unexplained_assertions;
    for test in checker.file.tests() {
        let count = count_unexplained(&test.assertions());
        if count > limit {
            let message = format!(
                "{count} assertions have no message, so a failure is hard to place; explain them or split the test"
            );
            checker.report_method(test, message).with_unsafe_fix(|| fix::group_assertions(test, count - limit));
        }
    }
}

fn count_unexplained(assertions: &[Assertion]) -> usize {
    let mut count = 0;
    let mut rest = assertions;
    while let [assertion, following @ ..] = rest {
        let is_member = |inner: &&Assertion| assertion.claim == Claim::Group && assertion.node.contains(inner.node);
        let (members, after) = following.split_at(following.iter().take_while(is_member).count());
        let is_explained = assertion.has_message() || !members.is_empty() && members.iter().all(Assertion::has_message);
        count += usize::from(assertion.compares && !is_explained);
        rest = after;
    }
    count
}
