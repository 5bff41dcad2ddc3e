use indoc::indoc;
use testsniff_model::discovery::{disabling, is_sample, tests_own_framework};
use testsniff_model::intent::{is_excuse, is_for_show, is_named_for, leading_comments};
use testsniff_model::library::{Names, TESTNG_DESCRIPTION};
use testsniff_model::resolve::Mark;
use testsniff_model::{Disabling, Method};
use testsniff_syntax::{Kind, Node, Span, words};

use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "ignored-test",
    group: Group::Smell,
    severity: Severity::Warning,
    tsdetect_column: Some("IgnoredTest"),
    summary: "A test is switched off",
    flags: "A test under `@Ignore`, `@Disabled` or TestNG's `enabled = false`, or with an assumption that is \
        always false. On a class, each of the tests that the framework skips for it. It is `info` where a reason or a \
        ticket is given, in the annotation or in a comment, on an override that adds nothing, and on an example, a benchmark or a test that names a server.",
    does_not_flag: "Conditional disabling such as `@DisabledOnOs`. An annotation that the test's framework does not \
        read, such as `@Ignore` on a Jupiter test. `@Test(enabled = false)` on a method that TestNG could not run anyway.",
    why: "It still has to be compiled and maintained, and it suggests a coverage that is not there.",
    fix: None,
    bad: indoc! {"
        @Disabled
        @Test
        void appliesDiscount() {
            assertEquals(reduced, cart.total());
        }
    "},
    good: indoc! {"
        @Test
        void appliesDiscount() {
            assertEquals(reduced, cart.total());
        }
    "},
    check,
};

/// Words that only say that the test is off, or that someone should look at it.
const NO_REASON: Names =
    Names(&["todo", "fixme", "xxx", "ignore", "ignored", "disable", "disabled", "test", "for", "now"]);

const DISABLING: Names = Names(&["disabled", "ignore", "ignored", "manual", "manually"]);

/// How the names start of tests that are too slow for every build, or need another machine.
const RUN_BY_HAND: &[&str] = &["profiled", "profiling", "stress", "manual", "remote"];

fn check(checker: &mut Checker) {
    const MESSAGE: &str = "the test is switched off; fix it and switch it on, or delete it";
    for test in checker.file.tests() {
        let (report, has_reason) = match disabling(test) {
            Some(Disabling::Annotation(mark)) => {
                (checker.report_method(test, MESSAGE), gives_reason(mark) || opens_with_excuse(test.node))
            }
            Some(Disabling::Assumption(call)) => {
                (checker.report(test, call.span(), MESSAGE), is_explained(call, test.node))
            }
            Some(Disabling::Class(mark)) => {
                let class = mark.written.parent().map_or("", Node::name);
                let message = format!("the test is switched off with all of `{class}`; switch it on, or delete it");
                (checker.report_method(test, message).related(mark.written, "switched off here"), gives_reason(mark))
            }
            None => continue,
        };
        report.info_if(
            has_reason
                || leading_comments(test.class().node).any(speaks_of_disabling)
                || test.is_override() && (test.is_empty() || only_calls_super(test))
                || is_for_show(test)
                || test.node.file().package().split('.').any(|part| matches!(part, "samples" | "examples"))
                || names_server(test)
                || RUN_BY_HAND.iter().any(|word| is_named_for(test, word))
                || tests_own_framework(test.class())
                || is_sample(test.class()),
        );
    }
}

/// Whoever reads the address sees why no build can run it.
fn names_server(test: Method) -> bool {
    let is_address = |text: &str| ["http://", "https://", "jdbc:"].iter().any(|scheme| text.starts_with(scheme));
    test.body_nodes().filter_map(Node::string_content).any(is_address)
}

fn speaks_of_disabling(comment: &str) -> bool {
    words(comment).any(|word| DISABLING.has(&word.to_lowercase())) && says_something(comment)
}

fn only_calls_super(test: Method) -> bool {
    test.calls_super() && test.node.body().is_some_and(|body| body.children().nth(1).is_none())
}

fn gives_reason(mark: Mark) -> bool {
    let value = ["value", TESTNG_DESCRIPTION].into_iter().find_map(|element| mark.defining.annotation_value(element));
    let is_remark = |comment: &str| match comment.starts_with("/**") {
        true => is_excuse(comment),
        false => says_something(comment),
    };
    value.is_some_and(|value| value.string_content().is_none_or(says_something))
        || mark.written.file().comment_texts_in(mark.written.span()).any(is_remark)
        || mark.written.parent().is_some_and(|declaration| leading_comments(declaration).any(is_remark))
}

fn opens_with_excuse(test: Node) -> bool {
    let Some(body) = test.body() else { return false };
    let opening =
        Span { end: body.children().next().map_or(body.span().end, |first| first.span().start), ..body.span() };
    test.file().comment_texts_in(opening).any(is_excuse)
}

/// Whether an assumption has a message, or a comment of the test stands before it.
fn is_explained(assumption: Node, test: Node) -> bool {
    let before = Span { start: test.span().start, end: assumption.span().end };
    assumption.subtree().any(|node| node.kind() == Kind::String)
        || test.file().comment_texts_in(before).any(says_something)
}

fn says_something(text: &str) -> bool {
    let is_code = text.trim_start_matches(['/', '*', ' ']).starts_with('@');
    !is_code && words(text).any(|word| !NO_REASON.has(&word.to_lowercase()))
}
