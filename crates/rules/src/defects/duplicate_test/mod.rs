mod own_name;

use indoc::indoc;
use testsniff_model::Method;
use testsniff_model::discovery::{is_sample, tests_own_framework};
use testsniff_model::library::Names;
use testsniff_syntax::{Modifiers, Node, Role, words};

use self::own_name::has_data_by_name;
use crate::checker::Checker;
use crate::repeats::repeats;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "duplicate-test",
    group: Group::Broken,
    severity: Severity::Warning,
    tsdetect_column: None,
    summary: "A test repeats another",
    flags: "A test whose annotations, parameters and non-empty body repeat an earlier test of its class, \
        token for token. It is `info` where the names differ only by a last digit.",
    does_not_flag: "Tests whose data is found by their name: a bare `@MethodSource`, `@Sql` or `@Deployment`, a data \
        provider that takes the `Method`, a method such as `parametersForTestPay`, an approval test, or code that \
        reads the test's name. A class that another test names as `X.class`.",
    why: "It is usually a copy that was never adapted, so the case in its name goes untested.",
    fix: None,
    bad: indoc! {r#"
        @Test
        void refusesBlank() {
            assertFalse(Name.isValid(" "));
        }

        @Test
        void refusesEmpty() {
            assertFalse(Name.isValid(" "));
        }
    "#},
    good: indoc! {r#"
        @Test
        void refusesBlank() {
            assertFalse(Name.isValid(" "));
        }

        @Test
        void refusesEmpty() {
            assertFalse(Name.isValid(""));
        }
    "#},
    check,
};

const ORDINALS: Names = Names(&["first", "second", "third"]);

fn check(checker: &mut Checker) {
    for class in checker.file.classes() {
        let candidates = class.tests().filter(|test| !test.is_abstract() && !test.is_empty());
        let mut copies = repeats(candidates, definition_size, definition);
        copies.retain(|(repeat, _)| !has_data_by_name(*repeat));
        if copies.is_empty() || is_sample(class) {
            continue;
        }
        for (repeat, first) in copies {
            checker
                .report_method(
                    repeat,
                    format!("the test is a copy of `{}`; make it test its own case, or delete it", first.name()),
                )
                .info_if(is_numbered_repeat(repeat, first) || tests_own_framework(class))
                .related(first.node, "the test that it repeats");
        }
    }
}

/// Such a name promises no other case, and running the same test again is a way to see that nothing is left behind.
fn is_numbered_repeat<'a>(repeat: Method<'a>, first: Method<'a>) -> bool {
    // A longer number is a value or a version, which the body should have.
    let without_count =
        |name: &'a str| name.strip_suffix(|c: char| c.is_ascii_digit()).unwrap_or(name).trim_end_matches('_');
    let stem = without_count(repeat.name());
    let without_ordinal = |name: &'a str| words(name).filter(|word| !ORDINALS.has(&word.to_lowercase()));
    stem == without_count(first.name()) && !stem.ends_with(|c: char| c.is_ascii_digit())
        || words(repeat.name()).count() == 2 && without_ordinal(repeat.name()).eq(without_ordinal(first.name()))
}

/// The tokens of its annotations, parameters and body: all but its name and modifiers.
fn definition<'a>(method: Method<'a>) -> impl Iterator<Item = &'a str> + Clone {
    let node = method.node;
    // The annotation of a spec's test has its name in it.
    let is_spec = node.is(Modifiers::SPEC);
    let annotations = node.annotations().filter(move |_| !is_spec);
    let settings =
        node.annotations().filter(move |_| is_spec).flat_map(Node::arguments).chain(node.child(Role::Builder));
    annotations.chain(settings).chain(node.parameters()).chain(node.body()).flat_map(Node::tokens)
}

/// A cheap number that is the same for equal definitions.
fn definition_size(method: Method) -> usize {
    method.node.body().map_or(0, Node::weight)
}
