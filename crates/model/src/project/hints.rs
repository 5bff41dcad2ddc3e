//! Quick searches of a file's text that decide whether it is worth parsing. No verdict depends on them alone.

use memchr::memmem::find_iter;
use testsniff_syntax::{Language, tokens};

use crate::Vocabulary;
use crate::library::library_of;

const LINE_ENDS: [char; 2] = ['\n', '\r'];
/// How many comments, or parts of a name, a search steps back over.
const MOST_STEPS: usize = 10;

/// A library's own files, which import one another, do not count.
pub(crate) fn imports_test_library(text: &str) -> bool {
    let imported = |name: &str| library_of(name.strip_prefix("static").map_or(name, str::trim_start));
    let own = || statements_starting(text, "package").next().and_then(library_of);
    statements_starting(text, "import")
        .filter_map(imported)
        .any(|library| library.is_for_tests && !own().is_some_and(|own| std::ptr::eq(own, library)))
}

/// The text after each `keyword` that starts a line or follows another statement.
fn statements_starting<'a>(text: &'a str, keyword: &'static str) -> impl Iterator<Item = &'a str> {
    find_iter(text.as_bytes(), keyword).filter_map(move |at| {
        let before = text[..at].trim_end_matches([' ', '\t']);
        (before.is_empty() || before.ends_with(['\n', '\r', ';', '/'])).then(|| text[at + keyword.len()..].trim_start())
    })
}

pub(crate) fn may_declare_tests<'a>(text: &'a str, vocabulary: &Vocabulary) -> bool {
    let is_in_annotation = |at: usize| {
        let before_part = |text| code_before(without_last_name(text));
        let before_qualifier = |&before: &&'a str| Some(before_part(code_before(before.strip_suffix('.')?)));
        let parts = std::iter::successors(Some(before_part(&text[..at])), before_qualifier);
        parts.take(MOST_STEPS).any(|before| before.ends_with('@'))
    };
    let starts_word = |at: usize| !text[..at].ends_with(char::is_alphanumeric);
    let mut annotations = std::iter::once("Test").chain(vocabulary.test_annotation_names());
    // UTF-16 without its mark hides every word; the parser then says what is wrong with the file.
    let is_unreadable = text.bytes().take(4).any(|byte| byte == 0);
    is_unreadable
        || find_iter(text.as_bytes(), "test").any(|at| starts_word(at) && code_before(&text[..at]).ends_with("void"))
        || annotations.any(|name| find_iter(text.as_bytes(), name).any(is_in_annotation))
}

/// A text without the white space and comments at its end. Reading backwards, a string can pass for a comment.
fn code_before(text: &str) -> &str {
    std::iter::successors(Some(text), |text| without_last_comment(text))
        .take(MOST_STEPS)
        .last()
        .unwrap_or(text)
        .trim_end()
}

fn without_last_comment(text: &str) -> Option<&str> {
    let code = text.trim_end();
    let end = last_bytes(code);
    let (searched, opening) = match end.ends_with("*/") {
        true => (end, "/*"),
        false if text[code.len()..].contains(LINE_ENDS) => (end.rsplit(LINE_ENDS).next()?, "//"),
        false => return None,
    };
    Some(&code[..code.len() - searched.len() + searched.rfind(opening)?])
}

fn without_last_name(text: &str) -> &str {
    &text[..text.len() - last_name(text).len()]
}

fn last_name(text: &str) -> &str {
    let end = last_bytes(text);
    &end[end.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_' || c == '$').len()..]
}

/// As much of a text's end as one name or short comment takes, so that no search here costs more than that.
fn last_bytes(text: &str) -> &str {
    &text[text.floor_char_boundary(text.len().saturating_sub(200))..]
}

/// The names of the classes that a Java text declares, at any depth.
pub(crate) fn declared_names(text: &str) -> impl Iterator<Item = &str> {
    let rests = ["class", "interface", "enum", "record"].into_iter().flat_map(|keyword| texts_after(text, keyword));
    rests.filter_map(|rest| tokens(rest).next()).filter(|name| name.is_word()).map(|name| name.text)
}

/// The class names that a Kotlin text may extend or instantiate, which no keyword points to.
pub(crate) fn capitalised_words(text: &str) -> impl Iterator<Item = &str> {
    Language::Kotlin.tokens(text).map(|token| token.text).filter(|word| word.starts_with(char::is_uppercase))
}

/// The class names that a text extends, implements, instantiates or writes as `X.class` or `X.setUp`.
pub(crate) fn mentioned_classes(text: &str) -> Vec<&str> {
    const LONGEST_CLAUSE: usize = 60;
    let mut names = Vec::new();
    for keyword in ["extends", "implements", "new"] {
        for at in find_iter(text.as_bytes(), keyword) {
            let rest = &text[at + keyword.len()..];
            if rest.starts_with(|c: char| c.is_whitespace() || c == '/') {
                let clause = tokens(rest).take(LONGEST_CLAUSE).map(|token| token.text);
                let clause = clause.take_while(|&token| !matches!(token, "{" | "(" | ";" | "[" | "*"));
                names.extend(clause.filter(|token| token.starts_with(char::is_uppercase)));
            }
        }
    }
    // Static `suite`, `setUp` and `tearDown` are the methods that the rules ask about and that need no instance.
    for member in ["class", "suite", "setUp", "setup", "tearDown", "teardown"] {
        let owners =
            find_iter(text.as_bytes(), member).filter_map(|at| code_before(&text[..at]).strip_suffix(['.', ':']));
        names.extend(owners.map(|owner| last_name(code_before(owner.trim_end_matches(':')))));
    }
    names
}

pub(crate) fn has_word(text: &str, word: &str) -> bool {
    texts_after(text, word).next().is_some()
}

/// Whether the text may have `NAME.class` in it.
pub(crate) fn may_name_class(text: &str, name: &str) -> bool {
    texts_after(text, name).any(|rest| tokens(rest).map(|token| token.text).take(2).eq([".", "class"]))
}

/// Whether the text may declare a class, named or anonymous, that extends or implements `name`.
pub(crate) fn may_extend(text: &str, name: &str) -> bool {
    texts_after(text, name).any(|rest| {
        let mut depth = 0;
        let after_arguments = tokens(rest).map(|token| token.text).find(|&token| {
            let was_outside = depth == 0;
            depth += i32::from(token == "(") - i32::from(token == ")");
            was_outside && token != "("
        });
        matches!(after_arguments, Some("{" | "," | "<" | "implements" | "permits"))
    })
}

/// What follows each occurrence of a whole word.
fn texts_after<'a>(text: &'a str, word: &'a str) -> impl Iterator<Item = &'a str> {
    let is_name_part = |c: char| c.is_alphanumeric() || c == '_';
    let starts = find_iter(text.as_bytes(), word).filter(move |&at| !text[..at].ends_with(is_name_part));
    starts.map(|at| &text[at + word.len()..]).filter(move |rest| !rest.starts_with(is_name_part))
}
