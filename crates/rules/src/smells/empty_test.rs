use indoc::indoc;
use testsniff_model::intent::is_context_smoke_test;

use testsniff_model::Method;
use testsniff_model::discovery::{has_unknown_extension, is_sample, is_unseen, set_ups, tests_own_framework};
use testsniff_model::library::{Marker, Names};
use testsniff_syntax::{Kind, words};

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "empty-test",
    group: Group::Smell,
    severity: Severity::Warning,
    tsdetect_column: Some("EmptyTest"),
    summary: "A test has no statements",
    flags: "A test whose body has no executable statement. Comments and declarations without a value do not count. It is \
        `info` where a comment other than a TODO explains it, where it is named as a placeholder, or where its set-up or its annotations are the test.",
    does_not_flag: "Abstract methods. An empty override, which switches off an inherited test. `contextLoads` in a \
        Spring context test.",
    why: "It always passes, so the report claims that something works which nobody has tried.",
    fix: None,
    bad: indoc! {"
        @Test
        void appliesDiscount() {
            // assertEquals(price, cart.total());
        }
    "},
    good: indoc! {"
        @Test
        void appliesDiscount() {
            assertEquals(price, cart.total());
        }
    "},
    check,
};

/// Words by which a comment says that the test is still to be written.
const UNFINISHED: Names = Names(&["todo", "fixme", "xxx", "tbd", "yet", "implement", "later", "stub"]);

const PLACEHOLDERS: Names = Names(&["dummy", "placeholder", "noop", "nothing"]);

fn check(checker: &mut Checker) {
    for test in checker.file.tests() {
        if test.is_empty() && !test.is_override() && !is_context_smoke_test(test) {
            checker
                .report_method(test, "the test is empty and always passes; write it or delete it")
                .info_if(is_explained(test) || is_placeholder(test) || has_work_elsewhere(test));
        }
    }
}

/// Whether its body has a comment, and that is neither code nor a promise.
fn is_explained(test: Method) -> bool {
    let comments = || test.node.body().into_iter().flat_map(|body| body.file().comment_texts_in(body.span()));
    let is_code = |line: &str| line.trim_end_matches(['*', '/', ' ']).ends_with([';', '{', '}']);
    let is_unfinished = |comment: &str| {
        comment.split(['\n', '\r']).any(is_code) || words(comment).any(|word| UNFINISHED.has(&word.to_lowercase()))
    };
    comments().flat_map(words).nth(1).is_some() && !comments().any(is_unfinished)
}

/// Some builds and suites fail without any test, so they are given one.
fn is_placeholder(test: Method) -> bool {
    [test.name(), test.class().name()].into_iter().flat_map(words).any(|word| PLACEHOLDERS.has(&word.to_lowercase()))
        && test.class().tests().nth(1).is_none()
}

/// Whether it is there to make something else run: a set-up, a context or an extension.
fn has_work_elsewhere(test: Method) -> bool {
    let class = test.class();
    let is_only_test = || class.tests().nth(1).is_none();
    let ends_in = |verb: &str| words(test.name()).last().is_some_and(|word| word.to_lowercase().starts_with(verb));
    let has_set_up = || {
        !set_ups(class).is_empty()
            || class.node.children_of_kind(Kind::Constructor).next().is_some()
            || class.has(Marker::SpringContext)
            || has_unknown_extension(class)
    };
    test.expected_exception().is_some()
        || test.mark(Marker::Extension).is_some()
        || test.node.annotations().any(|annotation| is_unseen(class, annotation))
        || is_only_test() && has_set_up()
        || class.has(Marker::SpringContext) && ["start", "load"].iter().any(|word| ends_in(word))
        || tests_own_framework(class)
        || is_sample(class)
        || test.node.root().subtree().any(|node| node.string_content() == Some(test.name()))
}
