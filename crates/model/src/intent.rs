//! What a test's name and comments say that it is for.

use testsniff_syntax::{Node, Span, words};

use crate::library::{Marker, Names, concurrency, is_spring_context_library, library_of, well_known_marker};
use crate::resolve::Call;
use crate::{Class, Method};

/// `t` is what remains of "n't".
#[rustfmt::skip]
const NEGATIONS: Names = Names(&[
    "no", "not", "t", "without", "never", "nothing", "doesnt", "doesnot", "dont", "shouldnt", "shouldnot", "wont",
    "didnt", "cannot",
]);
#[rustfmt::skip]
const MISHAPS: Names = Names(&[
    "throw*", "exception*", "error*", "fail*", "crash*", "npe*", "blow*", "raise*", "explode*", "hang", "hangs",
    "hanging", "deadlock*", "overflow*", "barf*", "choke*", "complain*", "bail*", "propagate*",
]);
/// How many words may stand between a negation and its mishap, as in "no null pointer exception".
const NEGATION_REACH: usize = 4;
/// Words that start a new clause, which an earlier negation does not reach: "without name throws exception".
const CLAUSE_STARTS: Names = Names(&["throws", "fails", "raises", "should", "must", "then", "but"]);
/// Other ways to say it, as when a comment recalls the exception that a fixed bug threw.
const NO_MISHAP_PHRASES: &[&[&str]] = &[
    &["should", "be", "ok"],
    &["should", "be", "okay"],
    &["should", "be", "fine"],
    &["nothing", "special"],
    &["nothing", "to", "happen"],
    &["nothing", "should", "happen"],
    &["used", "to", "throw"],
    &["used", "to", "fail"],
    &["was", "throwing"],
    &["would", "throw"],
    &["silently", "ignored"],
];

#[rustfmt::skip]
const EXCUSES: Names = Names(&[
    "disabled", "ignored", "skip", "skipped", "flaky", "manual*", "until", "todo", "fixme", "broken", "slow", "unstable", "please",
    "useless", "obsolete",
]);

const EQUALITY_WORDS: Names = Names(&["equal*", "hashcode", "compareto", "comparable", "reflexiv*", "itself", "self"]);
/// What a class's name must have to speak for all of its tests.
const EQUALITY_METHODS: &[&str] = &["equals", "equality", "hashcode", "compareto"];

/// Whether its name, its display name, its class's name or its comments say that nothing should be thrown.
pub fn expects_no_exception(method: Method) -> bool {
    [method.name(), display_name(method), method.class().name()].into_iter().chain(comments(method)).any(denies_mishap)
}

/// Whether an identifier speaks of something that went wrong.
pub fn names_mishap(name: &str) -> bool {
    words(name).any(|word| MISHAPS.has(&word.to_lowercase()))
}

/// Whether its name is that of a method, after any `test` and before any words for the case.
pub fn is_named_after(method: Method, other: &str) -> bool {
    let mut own = words(method.name()).skip_while(|word| word.eq_ignore_ascii_case("test"));
    words(other).all(|word| own.next().is_some_and(|own| own.eq_ignore_ascii_case(word)))
}

/// Whether it is the test by which Spring projects see that their context starts.
pub fn is_context_smoke_test(method: Method) -> bool {
    let starts_context = |class: Class| {
        let mut libraries = class.node.file().imports().iter().filter_map(|import| library_of(&import.path));
        class.has(Marker::SpringContext)
            || class.node.annotations().next().is_some() && libraries.any(is_spring_context_library)
    };
    method.name() == "contextLoads" && method.class().with_enclosing().flat_map(Class::hierarchy).any(starts_context)
}

pub fn is_about_equality(owner: Method) -> bool {
    words(owner.name()).any(|word| EQUALITY_WORDS.has(&word.to_lowercase()))
        || EQUALITY_METHODS.iter().any(|method| is_named_for(owner, method))
}

/// Whether it is named as an example or a measurement, whose output is meant to be read.
pub fn is_for_show(method: Method) -> bool {
    ["example", "demo", "tutorial"].iter().any(|phrase| is_named_for(method, phrase)) || is_no_real_test(method)
}

/// Whether it is named as a measurement, or its class as a piece of documentation and not as a test.
pub fn is_no_real_test(method: Method) -> bool {
    let is_documentation = |class: Class| {
        words(class.name()).last().is_some_and(|last| matches!(last, "Demo" | "Example" | "Examples" | "Samples"))
    };
    ["benchmark", "performance", "perftest"].iter().any(|phrase| is_named_for(method, phrase))
        || method.class().with_enclosing().last().is_some_and(is_documentation)
}

/// Whether it or a helper reads the wall clock twice, as one does to measure time.
pub fn measures_time(method: Method) -> bool {
    method.holds_with_helpers(|method| method.code().calls.iter().filter(|call| reads_clock(call)).nth(1).is_some())
}

pub fn reads_clock(call: &Call) -> bool {
    concurrency::clock_step(call.callee.owner.outside_name(), call.name).is_some()
}

/// Whether the annotation of a test or fixture starts a line of a comment above it.
pub fn has_commented_out_annotation(method: Method) -> bool {
    let makes_it_run =
        |name: &str| name.contains("Test") || matches!(well_known_marker(name), Some((Marker::Lifecycle(_), _)));
    let lines = leading_comments(method.node).flat_map(|comment| comment.split(['\n', '\r']));
    let annotations = lines.filter_map(|line| line.trim_start_matches(['/', '*', ' ', '\t']).strip_prefix('@'));
    let mut names = annotations.flat_map(|line| line.split('@')).filter_map(|it| it.split(['(', ' ', '*']).next());
    names.any(|name| makes_it_run(name.rsplit('.').next().unwrap_or(name)))
}

/// Whether a comment gives a cause for not running a test, or names a ticket: `SHOP-12`, `#12` or a link.
pub fn is_excuse(comment: &str) -> bool {
    let is_ticket = |word: &str| {
        let key = word.trim_end_matches(|c: char| !c.is_alphanumeric()).trim_end_matches(|c: char| c.is_ascii_digit());
        let is_project = key.len() > 3 && key.ends_with('-') && !key.contains(char::is_lowercase) && key != "UTF-";
        key.len() < word.len() && (key == "#" || is_project) || word.contains("/issues/") || word.contains("/browse/")
    };
    words(comment).any(|word| EXCUSES.has(&word.to_lowercase())) || comment.split_whitespace().any(is_ticket)
}

/// The comments between a method's or class's name and what stands before it.
pub fn leading_comments(declaration: Node<'_>) -> impl Iterator<Item = &str> {
    let header = Span { start: leading_gap_start(declaration), end: declaration.name_span().start };
    declaration.file().comment_texts_in(header)
}

/// Whether its name, its display name or its class's name has a phrase, given in lower case without spaces.
pub fn is_named_for(method: Method, phrase: &str) -> bool {
    let starts_at_a_word = |name: &str| {
        let words: Vec<_> = words(name).map(str::to_lowercase).collect();
        (0..words.len()).any(|first| words[first..words.len().min(first + 2)].concat().starts_with(phrase))
    };
    [method.name(), display_name(method), method.class().name()].into_iter().any(starts_at_a_word)
}

pub fn display_name<'a>(method: Method<'a>) -> &'a str {
    let text = |marker, element| method.mark(marker)?.defining.annotation_value(element)?.string_content();
    text(Marker::DisplayName, "value").or_else(|| text(Marker::Test, "description")).unwrap_or_default()
}

/// The comments inside it, and between it and the member before.
pub fn comments<'a>(method: Method<'a>) -> impl Iterator<Item = &'a str> {
    let file = method.node.file();
    let span = Span { start: leading_gap_start(method.node), end: method.node.span().end };
    file.comment_texts_in(span)
}

fn leading_gap_start(declaration: Node) -> u32 {
    // What stands before a file's first class, and before any import, is its licence.
    let in_file = || declaration.file().imports().last().map_or(declaration.span().start, |import| import.span.end);
    let in_class = || declaration.enclosing_class().map_or_else(in_file, |class| class.name_span().end);
    declaration.previous_sibling().map_or_else(in_class, |previous| previous.span().end)
}

fn denies_mishap(text: &str) -> bool {
    text.split([';', ',']).flat_map(|part| part.split(". ")).any(|clause| {
        let words: Vec<_> = words(clause).map(str::to_lowercase).collect();
        let has_phrase = |phrase: &&[&str]| words.windows(phrase.len()).any(|window| window == *phrase);
        (0..words.len()).any(|at| NEGATIONS.has(&words[at]) && reaches_mishap(&words[at + 1..]))
            || NO_MISHAP_PHRASES.iter().any(has_phrase)
    })
}

/// Whether the words that a negation reaches name a mishap.
fn reaches_mishap(following: &[String]) -> bool {
    let is_same_clause = |&(distance, word): &(usize, &String)| distance == 0 || !CLAUSE_STARTS.has(word);
    following.iter().take(NEGATION_REACH).enumerate().take_while(is_same_clause).any(|(_, word)| MISHAPS.has(word))
}
