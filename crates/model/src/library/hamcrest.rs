//! Hamcrest.

use super::{Entry, Library, Meaning, Names};

pub(super) static HAMCREST: Library = Library {
    packages: &["org.hamcrest"],
    entries: &[Entry::new(&["MatcherAssert"], &["assertThat"], Meaning::Matcher)],
    ..Library::EMPTY
};

/// Matchers that compare with their one argument, or pass it on if it is a matcher.
pub(crate) const MATCHER_EQUALITY: Names = Names(&["is", "equalTo", "equalToObject", "sameInstance", "theInstance"]);
