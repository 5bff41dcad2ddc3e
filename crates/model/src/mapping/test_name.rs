//! What a test file's name says about the class that it tests.

use rustc_hash::FxHashSet;
use testsniff_syntax::{Language, words};

use crate::{FileId, View};

/// Shortest first.
const AFFIXES: &[&str] = &["IT", "Test", "Tests", "ITCase", "TestCase", "IntegrationTest", "IntegrationTests"];
/// Kotlin's tests string several of these together.
#[rustfmt::skip]
const KOTLIN_SUFFIXES: &[&str] = &[
    "Test", "Tests", "Spec", "Kt", "Kotlin", "Fun", "Unit", "Common", "Jvm", "Js", "Native", "Android", "Integration",
    "Instrumented", "Robolectric", "Screenshot",
];
/// Words that two names can share without being about the same thing, in lower case.
const EMPTY_WORDS: &[&str] = &["a", "and", "as", "be", "by", "for", "in", "is", "of", "on", "test", "to", "with"];

#[derive(Clone, Copy)]
pub(super) struct TestName<'a>(&'a str, Language);

impl<'a> TestName<'a> {
    pub fn of(view: &View<'a>, file: FileId) -> Self {
        Self(view.stem(file), view.language(file).unwrap_or_default())
    }

    /// The name without each affix that it has: suffixes first, and the longest result first.
    pub fn bare_forms(self) -> impl Iterator<Item = &'a str> {
        let without_suffix = AFFIXES.iter().filter_map(move |affix| self.0.strip_suffix(affix));
        let without_prefix = AFFIXES.iter().filter_map(move |affix| self.0.strip_prefix(affix));
        let names = without_suffix.chain(without_prefix).chain(self.kotlin_forms());
        names.map(|name| name.trim_matches('_')).filter(|name| !name.is_empty())
    }

    /// `Oven` for `OvenSpec`, `OvenKtTest` and `OvenTestJvm`.
    fn kotlin_forms(self) -> impl Iterator<Item = &'a str> {
        let shorter = |name: &&'a str| KOTLIN_SUFFIXES.iter().find_map(|suffix| name.strip_suffix(suffix));
        let forms = std::iter::successors(Some(self.0).filter(|_| self.1 == Language::Kotlin), shorter).skip(1);
        forms.filter(|name| !name.ends_with("Test"))
    }

    pub fn starts_with_class(self, class: &str) -> bool {
        let mut rests = std::iter::once(self.0).chain(self.bare_forms()).filter_map(|name| name.strip_prefix(class));
        rests.any(|rest| !rest.starts_with(char::is_lowercase))
    }

    pub fn ends_class(self, class: &str) -> bool {
        words(self.subject()).last() == words(class).last()
    }

    pub fn words_shared_with(self, class: &str) -> usize {
        telling_words(self.subject()).intersection(&telling_words(class)).count()
    }

    /// Whether it has several words, and the class's name has them all.
    pub fn is_part_of(self, class: &str) -> bool {
        let own = telling_words(self.subject());
        own.len() > 1 && own.is_subset(&telling_words(class))
    }

    pub fn lacks_words_of(self, class: &str) -> usize {
        telling_words(class).difference(&telling_words(self.subject())).count()
    }

    /// The runs of words in it that have more than `count` telling words.
    pub fn parts_longer_than(self, count: usize) -> impl Iterator<Item = &'a str> {
        let subject = self.subject();
        let starts = subject.match_indices(char::is_uppercase).map(|(start, _)| start);
        let ends = starts.clone().chain([subject.len()]);
        let parts = starts.flat_map(move |start| ends.clone().filter_map(move |end| subject.get(start..end)));
        parts.filter(move |part| telling_words(part).len() > count)
    }

    /// In `Cart_add_with_Coupon_Test`, what follows the first lower-case part describes the case.
    fn subject(self) -> &'a str {
        let name = self.bare_forms().next().unwrap_or(self.0);
        let case = name.match_indices('_').find(|&(at, _)| name[at + 1..].starts_with(char::is_lowercase));
        case.map_or(name, |(at, _)| &name[..at])
    }
}

/// In lower case and without a plural's `s`.
fn telling_words(name: &str) -> FxHashSet<String> {
    let lower = words(name).map(str::to_lowercase).filter(|word| !EMPTY_WORDS.contains(&word.as_str()));
    lower.map(|word| word.trim_end_matches('s').to_owned()).collect()
}
