use std::hash::BuildHasher;
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use crate::error::{Fault, Problem};
use crate::{Import, Kind, Language, Node, Role, Span, kotlin};

/// How much of a file to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Depth {
    /// Declarations only: bodies and values are empty.
    Outline,
    Full,
}

/// A file's text and its syntax tree.
#[derive(Debug, PartialEq, Eq)]
pub struct ParsedFile {
    pub(crate) language: Language,
    pub(crate) text: Arc<str>,
    pub(crate) package: String,
    pub(crate) imports: Vec<Import>,
    pub(crate) comments: Vec<Span>,
    pub(crate) nodes: Box<[RawNode]>,
    /// The kind of each node once more, so that a search for one looks at many at a time.
    pub(crate) kinds: Box<[u8]>,
    /// Sorted, so that finding a member costs the same in a class of any size.
    pub(crate) members: Box<[MemberEntry]>,
    pub(crate) kotlin: Option<Box<kotlin::Extras>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RawNode {
    pub kind: Kind,
    pub role: Role,
    pub name_length: u16,
    pub name_start: u32,
    pub span: Span,
    pub parent: u32,
    /// The index after this node's last descendant.
    pub after: u32,
    /// A declaration's modifiers, or the local declaration that a `Name` or `Type` refers to (0 for none).
    pub detail: u32,
}

impl RawNode {
    pub fn new(kind: Kind, role: Role, span: Span, parent: u32) -> Self {
        Self { kind, role, name_length: 0, name_start: span.start, span, parent, after: 0, detail: 0 }
    }

    pub fn set_name(&mut self, name: Span) -> Result<(), Fault> {
        let too_long = |_| Fault::new(name.start, Problem::Syntax("a name longer than the JVM allows".into()));
        self.name_length = u16::try_from(name.end - name.start).map_err(too_long)?;
        self.name_start = name.start;
        Ok(())
    }

    #[inline]
    pub fn name_span(&self) -> Span {
        Span { start: self.name_start, end: self.name_start + u32::from(self.name_length) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct MemberEntry {
    pub class: u32,
    pub name_hash: u32,
    pub member: u32,
}

pub(crate) fn name_hash(name: &str) -> u32 {
    FxBuildHasher.hash_one(name) as u32
}

impl ParsedFile {
    /// The `File` node. Every node reached from it carries `origin`, which tells the caller's files apart.
    #[inline]
    pub fn root(&self, origin: u32) -> Node<'_> {
        Node { file: self, index: 0, origin }
    }

    #[inline]
    pub fn language(&self) -> Language {
        self.language
    }

    #[inline]
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Empty for the unnamed package.
    #[inline]
    pub fn package(&self) -> &str {
        &self.package
    }

    #[inline]
    pub fn imports(&self) -> &[Import] {
        &self.imports
    }

    /// The comments that lie inside `span`, in order.
    pub fn comments_in(&self, span: Span) -> &[Span] {
        let from = &self.comments[self.comments.partition_point(|comment| comment.start < span.start)..];
        &from[..from.partition_point(|comment| comment.end <= span.end)]
    }

    pub fn comment_texts_in(&self, span: Span) -> impl Iterator<Item = &str> {
        self.comments_in(span).iter().map(|comment| &self.text[comment.range()])
    }

    pub(crate) fn index_nodes(&mut self) {
        self.kinds = self.nodes.iter().map(|node| node.kind as u8).collect();
        let mut members = Vec::new();
        for node in self.root(0).subtree().filter(|node| node.role() == Role::Member) {
            let class = node.raw().parent;
            let entry = |member: Node| MemberEntry { class, name_hash: name_hash(member.name()), member: member.index };
            match node.kind() {
                Kind::Declaration => members.extend(node.children_of_kind(Kind::Variable).map(entry)),
                _ => members.push(entry(node)),
            }
        }
        members.sort_unstable();
        self.members = members.as_slice().into();
    }
}
