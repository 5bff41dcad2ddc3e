//! What a test file's name says about the class that it tests.

use rustc_hash::FxHashSet;
use testsniff_syntax::words;

/// Shortest first.
const AFFIXES: &[&str] = &["IT", "Test", "Tests", "ITCase", "TestCase", "IntegrationTest", "IntegrationTests"];
/// Words that two names can share without being about the same thing, in lower case.
const EMPTY_WORDS: &[&str] = &["a", "and", "as", "be", "by", "for", "in", "is", "of", "on", "test", "to", "with"];

#[derive(Clone, Copy)]
pub(super) struct TestName<'a>(pub &'a str);

impl<'a> TestName<'a> {
    /// The name without each affix that it has: suffixes first, and the longest result first.
    pub fn bare_forms(self) -> impl Iterator<Item = &'a str> {
        let without_suffix = AFFIXES.iter().filter_map(move |affix| self.0.strip_suffix(affix));
        let without_prefix = AFFIXES.iter().filter_map(move |affix| self.0.strip_prefix(affix));
        without_suffix.chain(without_prefix).map(|name| name.trim_matches('_')).filter(|name| !name.is_empty())
    }

    pub fn starts_with_class(self, class: &str) -> bool {
        let mut rests = std::iter::once(self.0).chain(self.bare_forms()).filter_map(|name| name.strip_prefix(class));
        rests.any(|rest| !rest.starts_with(char::is_lowercase))
    }

    pub fn words_shared_with(self, class: &str) -> usize {
        telling_words(self.subject()).intersection(&telling_words(class)).count()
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
