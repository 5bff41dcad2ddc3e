//! What a file's tokens tell without parsing, which costs many times as much.

use crate::{Language, Token};

/// The package that a Kotlin file declares. Empty for the unnamed package.
pub fn kotlin_package_of(text: &str) -> String {
    let header = Language::Kotlin.tokens(text).map(|token| token.text);
    let mut rest =
        header.take_while(|&word| !matches!(word, "import" | "fun" | "{")).skip_while(|&word| word != "package");
    // No semicolon ends the name: it goes on for as long as dots follow.
    let parts = std::iter::from_fn(|| rest.next().filter(|&before| matches!(before, "package" | ".")).and(rest.next()));
    parts.map(|part| part.trim_matches('`')).collect::<Vec<_>>().join(".")
}

/// The names of the classes, functions and properties at the top level of a Kotlin file.
pub fn kotlin_top_level_names(text: &str) -> impl Iterator<Item = &str> {
    let mut open = 0;
    let mut outside = Language::Kotlin.tokens(text).filter(move |token| {
        let was_outside = open == 0;
        open += nesting(token);
        was_outside
    });
    std::iter::from_fn(move || {
        let keyword =
            outside.find(|token| matches!(token.text, "class" | "interface" | "object" | "fun" | "val" | "var"))?;
        let rest = outside.clone().map(|token| token.text);
        Some(if matches!(keyword.text, "fun" | "val" | "var") {
            name_after_receiver(rest)
        } else {
            rest.clone().next()
        })
    })
    .flatten()
    .map(|name| name.trim_matches('`'))
}

/// The `A` of `@file:JvmName("A")`, by which Java names the file's top level.
pub fn kotlin_jvm_name_of(text: &str) -> Option<&str> {
    let header = Language::Kotlin.tokens(text).map(|token| token.text);
    let header = header.take_while(|&word| !matches!(word, "package" | "import" | "fun" | "class" | "val"));
    Some(header.skip_while(|&word| word != "JvmName").nth(2)?.trim_matches('"'))
}

/// The `c` of `<A> B<A>?.c`.
fn name_after_receiver<'a>(header: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    const LONGEST_HEADER: usize = 60;
    let mut open = 0;
    let mut pairs = header.clone().zip(header.skip(1).chain([""])).take(LONGEST_HEADER);
    pairs.find_map(|(token, next)| {
        open += i32::from(token == "<") - i32::from(token == ">");
        let is_name = token.starts_with(|first: char| first.is_alphabetic() || matches!(first, '_' | '`'));
        (open <= 0 && is_name && !matches!(next, "." | "<" | "?")).then_some(token)
    })
}

/// 1 for an opening bracket, and -1 for a closing one.
pub(super) fn nesting(token: &Token) -> i32 {
    i32::from(matches!(token.text, "(" | "[" | "{")) - i32::from(matches!(token.text, ")" | "]" | "}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_package_ends_without_a_semicolon() {
        assert_eq!(kotlin_package_of("@file:A(B::class)\npackage a.`in`.b\ninternal class C"), "a.in.b");
        assert_eq!(kotlin_package_of("import a.b\nclass C"), "");
    }

    #[test]
    fn only_names_at_the_top_level_count() {
        let text =
            "class A(val b: B) { fun c() {} }\nfun <T : D<T>> List<T>?.e(f: F) = 1\nval G.`h i` get() = 2\nobject J";
        assert_eq!(kotlin_top_level_names(text).collect::<Vec<_>>(), ["A", "e", "h i", "J"]);
    }
}
