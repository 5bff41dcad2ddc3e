use std::borrow::Cow;

use testsniff_syntax::Span;

/// A change to a finding's file that resolves it. It is complete in itself, imports included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// What it does, as a menu entry: "Remove the print".
    pub title: Cow<'static, str>,
    pub safety: Safety,
    /// Sorted by place. They do not overlap.
    pub edits: Vec<Edit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Safety {
    /// It cannot change whether a test runs or passes, and loses no side effect or comment.
    Safe,
    /// It can change whether a test runs or passes, even if that is its point.
    Unsafe,
}

/// Replaces a span of the file's text. An empty span inserts, and an empty replacement deletes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edit {
    pub span: Span,
    /// With the file's own line ends.
    pub replacement: String,
}
