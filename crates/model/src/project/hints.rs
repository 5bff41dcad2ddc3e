//! Quick searches of a file's text that decide whether it is worth parsing. No verdict rests on them alone.

use std::hash::BuildHasher;

use memchr::memmem::find_iter;
use rustc_hash::FxBuildHasher;
use testsniff_syntax::tokens;

use crate::Vocabulary;
use crate::library::library_of;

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

pub(crate) fn may_declare_tests(text: &str, vocabulary: &Vocabulary) -> bool {
    const LONGEST_NAME: usize = 200;
    let is_in_annotation = |at: usize| {
        let mut before = text.as_bytes()[..at].iter().rev().take(LONGEST_NAME);
        before.find(|byte| !byte.is_ascii_alphanumeric() && **byte != b'.') == Some(&b'@')
    };
    let mut annotations = std::iter::once("Test").chain(vocabulary.test_annotation_names());
    find_iter(text.as_bytes(), "test").any(|at| text[..at].trim_end().ends_with("void"))
        || annotations.any(|name| find_iter(text.as_bytes(), name).any(is_in_annotation))
}

pub(crate) fn mention_hash(class_name: &str) -> u64 {
    FxBuildHasher.hash_one(class_name)
}

/// The sorted hashes of the class names that a text extends, implements, instantiates or writes as `X.class` or `X.setUp`.
pub(crate) fn mentioned_classes(text: &str) -> Vec<u64> {
    const LONGEST_CLAUSE: usize = 60;
    let mut names = Vec::new();
    for keyword in ["extends", "implements", "new"] {
        for at in find_iter(text.as_bytes(), keyword) {
            let rest = &text[at + keyword.len()..];
            if rest.starts_with(char::is_whitespace) {
                let clause = tokens(rest).take(LONGEST_CLAUSE).map(|token| token.text);
                let clause = clause.take_while(|&token| !matches!(token, "{" | "(" | ";" | "[" | "*"));
                names.extend(clause.filter(|token| token.starts_with(char::is_uppercase)).map(mention_hash));
            }
        }
    }
    // A static `setUp` or `tearDown` is the one method that the rules ask about and that needs no instance.
    for member in ["class", "setUp", "setup", "tearDown", "teardown"] {
        for before in find_iter(text.as_bytes(), member).filter_map(|at| text[..at].trim_end().strip_suffix(['.', ':']))
        {
            let name = before
                .trim_end_matches(':')
                .trim_end()
                .rsplit(|c: char| !c.is_alphanumeric() && c != '_' && c != '$')
                .next();
            names.extend(name.map(mention_hash));
        }
    }
    names.sort_unstable();
    names.dedup();
    names
}
