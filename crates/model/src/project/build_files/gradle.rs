//! Reads the versions and settings that a Gradle script spells out. A script is a program, so this is all that its
//! tokens can tell.

use testsniff_syntax::{Token, tokens};

use super::{Artifact, BuildFile};
use crate::library::build_tools::{GRADLE_FILLERS, GRADLE_RELEASES};

pub(super) fn read(text: &str) -> BuildFile {
    let mut file = BuildFile::default();
    let all: Vec<_> = tokens(text).collect();
    let words: Vec<_> = all.iter().map(|token| token.text).collect();
    for at in 0..all.len() {
        match words[at..] {
            [key, ..] if GRADLE_RELEASES.has(key) => {
                let value = all[at + 1..].iter().find(|token| !GRADLE_FILLERS.has(token.text));
                file.java_releases.extend(value.map(|&token| value_at(token, text)));
            }
            ["group", ":" | "=", group, ",", "name", ":" | "=", name, ",", "version", ":" | "=", _, ..] => {
                let version = value_at(all[at + 10], text);
                file.libraries.push(Artifact { group: unquoted(group).into(), name: unquoted(name).into(), version });
            }
            [name, "=", value, ..] if all[at].is_word() && is_string(value) => file.define(name, unquoted(value)),
            [string, ref rest @ ..] if is_string(string) => {
                // `systemProperty "key", "value"`, `"key" to "value"` or `"-Dkey=value"`
                std::iter::once(&string).chain(rest.get(1)).for_each(|value| file.note_lifecycle(string, value));
                let library = Artifact::from_coordinates(unquoted(string));
                file.libraries.extend(library.map(|it| Artifact { version: with_braces(&it.version), ..it }));
            }
            _ => {}
        }
    }
    file
}

/// A string's content, a number such as `1.8`, or a reference to a variable.
fn value_at(token: Token, text: &str) -> String {
    let word = token.text.trim_start_matches("VERSION_");
    match token.text.starts_with(|c: char| c.is_ascii_digit()) {
        true => text[token.offset..].chars().take_while(|&c| c.is_ascii_digit() || c == '.').collect(),
        false if is_string(word) => with_braces(unquoted(word)),
        false if word != token.text => word.replace('_', "."),
        false => format!("${{{word}}}"),
    }
}

/// `$name` as `${name}`.
fn with_braces(value: &str) -> String {
    value.strip_prefix('$').filter(|name| !name.starts_with('{')).map_or(value.into(), |name| format!("${{{name}}}"))
}

fn is_string(token: &str) -> bool {
    token.starts_with(['"', '\''])
}

fn unquoted(token: &str) -> &str {
    token.trim_matches(['"', '\''])
}
