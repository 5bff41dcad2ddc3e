mod capture;
mod fix;

use indoc::indoc;
use testsniff_model::Method;
use testsniff_model::discovery::is_sample;
use testsniff_model::flow::{failing_frame_of, prints};
use testsniff_model::intent::{is_for_show, measures_time};
use testsniff_model::library::{Names, idioms};
use testsniff_syntax::{Kind, Node, Span, words};

use self::capture::file_captures_console;
use crate::checker::Checker;
use crate::{Group, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    id: "redundant-print",
    group: Group::Smell,
    severity: Severity::Warning,
    tsdetect_column: Some("Print Statement"),
    summary: "A test prints to the console",
    flags: "`print`, `println`, `printf`, `format` and `write` on `System.out` or `System.err`, statically \
        imported or as a method reference too, and `IO.println`. It is `info` in a `catch` or an `if`, as \
        the whole body of a callback, as a banner, where a comment says that the output is wanted, in an example, a benchmark or a test without checks, and where the file captures the output.",
    does_not_flag: "Loggers and other streams.",
    why: "Nobody reads the output of a passing test. It slows the run, and buries the output that matters.",
    fix: Some(
        "Safe: removes a print of literals and of variables that hold primitives or strings. Unsafe if an \
        argument may throw, or calls `toString` or a getter. None if an argument may have an effect, the \
        output may be captured, or a block would be left empty or a variable unread.",
    ),
    bad: indoc! {"
        @Test
        void sumsPrices() {
            System.out.println(total);
            assertEquals(expected, total);
        }
    "},
    good: indoc! {"
        @Test
        void sumsPrices() {
            assertEquals(expected, total);
        }
    "},
    check,
};

const BANNER_WORDS: Names = Names(&["start", "starting", "begin", "running", "end", "ending", "finish", "finished"]);
const OUTPUT_WORDS: Names = Names(&["help*", "output", "report", "print*", "log"]);

fn check(checker: &mut Checker) {
    for test in checker.file.tests() {
        for print in test.code().calls.iter().filter(|call| prints(call)).map(|call| call.node) {
            checker
                .report(test, print.span(), "the test prints to the console; remove this, or assert on the value")
                .info_if(
                    is_aside(test, print)
                        || is_banner(print)
                        || is_explained(print)
                        || is_all_of_function(test, print)
                        || is_output_read(test),
                )
                .with_fix(|| fix::remove_print(test, print));
        }
    }
}

fn is_output_read(test: Method) -> bool {
    file_captures_console(test.class())
        || *test.model.remember(test.node, || is_for_show(test) || measures_time(test) || !test.makes_check())
        || is_sample(test.class())
}

/// Some projects mark where each test starts and ends in the log that all of them share.
fn is_banner(print: Node) -> bool {
    let first_word = print.subtree().find_map(Node::string_content).and_then(|text| words(text).next());
    let is_rule = |text: &str| ["==", "--", "**", "##"].iter().any(|mark| text.trim_start().starts_with(mark));
    first_word.is_some_and(|word| BANNER_WORDS.has(&word.to_lowercase()))
        || print.subtree().find_map(Node::string_content).is_some_and(is_rule)
}

/// Whether a comment right before or after it says that the output is wanted.
fn is_explained(print: Node) -> bool {
    let Some(statement) = print.parent().filter(|it| it.kind() == Kind::ExpressionStatement) else { return false };
    let start = statement.previous_sibling().map_or(statement.span().start, |before| before.span().end);
    let end = statement.following_siblings().next().map_or(statement.span().end, |next| next.span().start);
    let mut said = print.file().comment_texts_in(Span { start, end }).flat_map(words);
    said.any(|word| OUTPUT_WORDS.has(&word.to_lowercase()))
}

/// In a `catch` or a branch it reports something unusual, or waits for a switch such as `DEBUG`.
fn is_aside(test: Method, print: Node) -> bool {
    let mut outwards = print.ancestors().take_while(|outer| outer.index() > test.node.index());
    outwards.any(|outer| matches!(outer.kind(), Kind::Catch | Kind::If))
}

/// Whether it is the placeholder body of a lambda or an anonymous class's method that the test hands to other code.
fn is_all_of_function<'a>(test: Method<'a>, print: Node<'a>) -> bool {
    let is_only_statement = |function: Node| {
        function.body().is_some_and(|body| body.kind() != Kind::Block || body.children().nth(1).is_none())
    };
    match print.kind() {
        Kind::MethodReference => print.parent().is_some_and(|user| !idioms::RUNS_ON_THE_SPOT.has(user.name())),
        _ => failing_frame_of(print).is_some_and(|frame| frame != test.node && is_only_statement(frame)),
    }
}
