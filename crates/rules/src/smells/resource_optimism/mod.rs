mod assurance;

use indoc::indoc;

use self::assurance::{CheckedValues, assurances, expects_refusal_at};
use crate::checker::Checker;
use crate::wording::medium_name;
use crate::{Group, Rule, Severity};
use testsniff_model::library::io::Access;
use testsniff_model::resources::{self, Touch, touches};

pub(crate) static RULE: Rule = Rule {
    id: "resource-optimism",
    group: Group::Smell,
    severity: Severity::Info,
    tsdetect_column: Some("Resource Optimism"),
    summary: "A test assumes that a file is there",
    flags: "A test that, itself or through a helper, opens or hands on a file or class-path resource that it \
        neither made nor checked for with `exists`, `isFile`, `Files.exists`, a null check, or an assertion or \
        assumption to that effect. The finding is at the first such place.",
    does_not_flag: "Mocks. Temporary files. A file that the test only writes, or that its fixture makes or \
        checks for, or whose folder either of them does. A `.class` file. A file whose name says that it is meant to \
        be missing (`no-such-file.txt`). A call that is expected to throw an `IOException`, or to reject its \
        arguments. What a helper returns only after checking for it.",
    why: "Where the file is missing, the test fails with an error that points at the code under test \
        instead of at the file.",
    fix: None,
    bad: indoc! {r#"
        @Test
        void readsPrices() throws IOException {
            Path prices = Path.of("data/prices.csv");
            assertEquals(header, Files.readString(prices));
        }
    "#},
    good: indoc! {r#"
        @Test
        void readsPrices() throws IOException {
            Path prices = Path.of("data/prices.csv");
            assertTrue(Files.exists(prices), "sample data");
            assertEquals(header, Files.readString(prices));
        }
    "#},
    check,
};

fn check(checker: &mut Checker) {
    let checked = CheckedValues::default();
    for test in checker.file.tests() {
        let touches = touches(test);
        let mut needed =
            touches.iter().filter(|touch| takes_for_granted(touch) && !expects_refusal_at(test, touch.at)).peekable();
        let assured = needed.peek().map_or(Vec::new(), |_| assurances(test, &checked));
        if let Some(first) =
            resources::first(needed.filter(|touch| !assured.iter().any(|it| it.may_locate_same(&touch.trace))))
        {
            let message = format!(
                "the test assumes that {} is there; make it in the test, or check for it first",
                medium_name(first.medium)
            );
            checker.report(test, first.at.span(), message);
        }
    }
}

fn takes_for_granted(touch: &Touch) -> bool {
    touch.access == Access::Use && touch.medium.is_stored() && !touch.trace.is_beyond_doubt()
}
