//! Quick searches of a file's text that decide whether it is worth parsing. No verdict rests on them alone.

use std::hash::BuildHasher;

use memchr::memmem::find_iter;
use rustc_hash::FxBuildHasher;
use testsniff_syntax::tokens;

use crate::{Vocabulary, library};

pub(crate) fn imports_test_library(text: &str) -> bool {
    find_iter(text.as_bytes(), "import").any(|at| {
        let before = text[..at].trim_end_matches([' ', '\t']);
        let starts_statement = before.is_empty() || before.ends_with(['\n', '\r', ';', '/']);
        let rest = text[at + "import".len()..].trim_start();
        starts_statement && library::is_test_library(rest.strip_prefix("static").map_or(rest, str::trim_start))
    })
}

pub(crate) fn may_declare_tests(text: &str, vocabulary: &Vocabulary) -> bool {
    let is_annotated_with = |name: &str| {
        let is_name_part = |c: char| c.is_alphanumeric() || c == '.';
        find_iter(text.as_bytes(), name).any(|at| {
            text[..at]
                .rsplitn(2, |c| !is_name_part(c))
                .nth(1)
                .is_some_and(|before| text[before.len()..].starts_with('@'))
        })
    };
    find_iter(text.as_bytes(), "test").any(|at| text[..at].trim_end().ends_with("void"))
        || std::iter::once("Test").chain(vocabulary.test_annotation_names()).any(is_annotated_with)
}

pub(crate) fn mention_hash(class_name: &str) -> u64 {
    FxBuildHasher.hash_one(class_name)
}

/// The sorted hashes of the class names that a text extends, implements, instantiates or writes as `X.class`.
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
    for at in find_iter(text.as_bytes(), "class") {
        if let Some(before) = text[..at].trim_end().strip_suffix('.') {
            let name = before.trim_end().rsplit(|c: char| !c.is_alphanumeric() && c != '_' && c != '$').next();
            names.extend(name.map(mention_hash));
        }
    }
    names.sort_unstable();
    names.dedup();
    names
}
