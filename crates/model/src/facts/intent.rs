//! What a test's name and comments say that it is for.

use testsniff_syntax::{Node, Span, words};

use super::Method;
use crate::library::{Marker, Names};

const NEGATIONS: Names =
    Names(&["no", "not", "t", "without", "never", "nothing", "doesnt", "dont", "shouldnt", "wont", "didnt", "cannot"]);
const MISHAPS: Names = Names(&[
    "throw*",
    "exception*",
    "error*",
    "fail*",
    "crash*",
    "npe*",
    "blow*",
    "raise*",
    "explode*",
    "hang*",
    "deadlock*",
    "overflow*",
    "barf*",
    "choke*",
    "complain*",
]);
/// How many words may stand between a negation and its mishap, as in "no null pointer exception".
const NEGATION_REACH: usize = 4;

const EQUALITY_WORDS: Names =
    Names(&["equal*", "hashcode", "hash", "compareto", "compare", "reflexiv*", "itself", "self"]);

impl<'a> Method<'a> {
    /// Whether its name, display name or comments say that nothing should be thrown.
    pub fn expects_no_exception(self) -> bool {
        let display_name =
            self.mark(Marker::DisplayName).and_then(|mark| mark.defining.annotation_value("value")?.string_content());
        std::iter::once(self.name()).chain(display_name).chain(self.comments()).any(denies_mishap)
    }

    pub fn is_about_equality(self) -> bool {
        words(self.name()).any(|word| EQUALITY_WORDS.has(&word.to_lowercase()))
    }

    pub fn is_about_to_string(self) -> bool {
        [self.name(), self.class().name()].iter().any(|name| name.replace('_', "").to_lowercase().contains("tostring"))
    }

    /// Whether a test annotation stands in a comment above it.
    pub(super) fn has_commented_out_annotation(self) -> bool {
        let file = self.node.file();
        let header = Span { start: self.leading_gap_start(), end: self.node.name_span().start };
        let names_test = |comment: &str| {
            comment.split('@').skip(1).any(|rest| {
                rest.split(|c: char| !c.is_alphanumeric() && c != '.').next().is_some_and(|name| name.contains("Test"))
            })
        };
        file.comments_in(header).iter().any(|comment| names_test(&file.text()[comment.range()]))
    }

    /// The comments inside it, and between it and the member before.
    fn comments(self) -> impl Iterator<Item = &'a str> {
        let file = self.node.file();
        let span = Span { start: self.leading_gap_start(), end: self.node.span().end };
        file.comments_in(span).iter().map(|comment| &file.text()[comment.range()])
    }

    fn leading_gap_start(self) -> u32 {
        self.node.previous_sibling().map_or(self.class().node.name_span().end, |previous: Node| previous.span().end)
    }
}

fn denies_mishap(text: &str) -> bool {
    let words: Vec<_> = words(text).map(str::to_lowercase).collect();
    let mishap_follows =
        |position: usize| words.iter().skip(position + 1).take(NEGATION_REACH).any(|word| MISHAPS.has(word));
    words.iter().enumerate().any(|(position, word)| NEGATIONS.has(word) && mishap_follows(position))
}
