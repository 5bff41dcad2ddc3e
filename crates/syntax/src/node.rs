use std::fmt;
use std::hash::{Hash, Hasher};

use crate::file::RawNode;
use crate::{Kind, Language, ParsedFile, Role, Span};

/// A handle on one node of a [`ParsedFile`].
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(crate) file: &'a ParsedFile,
    pub(crate) index: u32,
    pub(crate) origin: u32,
}

impl<'a> Node<'a> {
    #[inline]
    pub(crate) fn raw(self) -> &'a RawNode {
        &self.file.nodes[self.index as usize]
    }

    #[inline]
    pub(crate) fn at(self, index: u32) -> Self {
        Self { index, ..self }
    }

    #[inline]
    pub fn file(self) -> &'a ParsedFile {
        self.file
    }

    #[inline]
    pub fn is_kotlin(self) -> bool {
        self.file.language == Language::Kotlin
    }

    #[inline]
    pub fn root(self) -> Self {
        self.at(0)
    }

    /// The number given to [`ParsedFile::root`].
    #[inline]
    pub fn origin(self) -> u32 {
        self.origin
    }

    /// The node's rank in its file, in source order.
    #[inline]
    pub fn index(self) -> usize {
        self.index as usize
    }

    #[inline]
    pub fn kind(self) -> Kind {
        self.raw().kind
    }

    #[inline]
    pub fn role(self) -> Role {
        self.raw().role
    }

    #[inline]
    pub fn span(self) -> Span {
        self.raw().span
    }

    #[inline]
    pub fn text(self) -> &'a str {
        &self.file.text[self.span().range()]
    }

    /// The declared, called or accessed name, or the operator. Empty for other nodes.
    #[inline]
    pub fn name(self) -> &'a str {
        &self.file.text[self.name_span().range()]
    }

    #[inline]
    pub fn name_span(self) -> Span {
        self.raw().name_span()
    }

    #[inline]
    pub fn parent(self) -> Option<Self> {
        (self.index != 0).then(|| self.at(self.raw().parent))
    }

    /// From the parent outwards.
    #[inline]
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    #[inline]
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        self.siblings_between(self.index + 1, self.raw().after)
    }

    pub fn previous_sibling(self) -> Option<Self> {
        let before = self.at(self.index.checked_sub(1)?);
        let parent = self.raw().parent;
        std::iter::once(before).chain(before.ancestors()).take_while(|node| node.index != parent).last()
    }

    #[inline]
    pub fn following_siblings(self) -> impl Iterator<Item = Self> + Clone {
        self.siblings_between(self.raw().after, self.parent().map_or(0, |parent| parent.raw().after))
    }

    #[inline]
    fn siblings_between(self, mut next: u32, end: u32) -> impl Iterator<Item = Self> + Clone {
        std::iter::from_fn(move || {
            let sibling = (next < end).then(|| self.at(next))?;
            next = sibling.raw().after;
            Some(sibling)
        })
    }

    #[inline]
    pub fn children_as(self, role: Role) -> impl Iterator<Item = Self> + Clone {
        self.children().filter(move |child| child.role() == role)
    }

    #[inline]
    pub fn children_of_kind(self, kind: Kind) -> impl Iterator<Item = Self> + Clone {
        self.children().filter(move |child| child.kind() == kind)
    }

    #[inline]
    pub fn child(self, role: Role) -> Option<Self> {
        self.children_as(role).next()
    }

    /// This node and everything inside it, in source order.
    #[inline]
    pub fn subtree(self) -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
        (self.index..self.raw().after).map(move |index| self.at(index))
    }

    /// Those of [`Node::subtree`] that are of one kind. It is much quicker than a filter.
    #[inline]
    pub fn subtree_of_kind(self, kind: Kind) -> impl Iterator<Item = Self> + Clone {
        let kinds = &self.file.kinds[self.index()..self.raw().after as usize];
        memchr::memchr_iter(kind as u8, kinds).map(move |offset| self.at(self.index + offset as u32))
    }

    /// This node and everything inside it, each node after its children: the order of evaluation.
    pub fn post_order(self) -> impl Iterator<Item = Self> {
        let first_leaf = |node: Self| node.subtree().find(|inner| inner.subtree().len() == 1);
        std::iter::successors(first_leaf(self), move |&node| {
            let parent = node.parent().filter(|_| node.index != self.index)?;
            node.following_siblings().next().map_or(Some(parent), first_leaf)
        })
    }

    /// Whether `other` is this node or lies inside it.
    #[inline]
    pub fn contains(self, other: Self) -> bool {
        self.origin == other.origin && (self.index..self.raw().after).contains(&other.index)
    }

    pub fn tokens(self) -> impl Iterator<Item = &'a str> + Clone {
        self.file.language.tokens(self.text()).map(|token| token.text)
    }

    /// A number that is quick to work out, the same for code that reads alike, and seldom the same otherwise.
    pub fn weight(self) -> usize {
        let (text, nodes) = (self.file.text.as_bytes(), &self.file.nodes[self.index()..self.raw().after as usize]);
        let weight = nodes.iter().fold(0, |weight: usize, node| {
            let word = &text[if node.kind.is_literal() { node.span } else { node.name_span() }.range()];
            // The last two, as a string ends in its quote.
            let end =
                if let [.., before, last] = *word { before ^ last << 1 } else { word.first().copied().unwrap_or(0) };
            weight.wrapping_mul(31).wrapping_add(word.len() + usize::from(end))
        });
        weight % (1 << 24)
    }

    /// Whether both are the same code, token for token.
    pub fn reads_like(self, other: Node) -> bool {
        self.subtree().len() == other.subtree().len() && self.tokens().eq(other.tokens())
    }

    /// What a call, field access or method reference is applied to.
    #[inline]
    pub fn receiver(self) -> Option<Self> {
        self.children().next().filter(|first| first.role() == Role::Receiver)
    }

    #[inline]
    pub fn arguments(self) -> impl Iterator<Item = Self> + Clone {
        self.children_as(Role::Argument)
    }

    /// The call that continues this expression's chain: `b()` for the `a()` in `a().b()`.
    #[inline]
    pub fn next_in_chain(self) -> Option<Self> {
        self.parent().filter(|parent| self.role() == Role::Receiver && parent.kind() == Kind::Call)
    }

    /// The expression inside any casts.
    pub fn without_casts(self) -> Self {
        let inner = |node: &Self| (node.kind() == Kind::Cast).then(|| node.child(Role::Value)).flatten();
        std::iter::successors(Some(self), inner).last().unwrap_or(self)
    }

    /// The local variable or parameter that a `Name` refers to.
    #[inline]
    pub fn local_variable(self) -> Option<Self> {
        let raw = self.raw();
        (raw.kind == Kind::Name && raw.detail != 0).then(|| self.at(raw.detail))
    }

    /// The class declared inside a method that a `Type` refers to.
    #[inline]
    pub fn local_class(self) -> Option<Self> {
        let raw = self.raw();
        (raw.kind == Kind::Type && raw.detail != 0).then(|| self.at(raw.detail))
    }

    /// A string literal's text between its quotes, with escapes as written.
    pub fn string_content(self) -> Option<&'a str> {
        (self.kind() == Kind::String).then(|| without_quotes(self.text()))?
    }
}

pub(crate) fn without_quotes(literal: &str) -> Option<&str> {
    // Kotlin's `$$"a"` says how many dollars start a template.
    let text = literal.trim_start_matches('$');
    let quotes = if text.starts_with("\"\"\"") { 3 } else { 1 };
    text.get(quotes..text.len().checked_sub(quotes)?)
}

impl PartialEq for Node<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        (self.origin, self.index) == (other.origin, other.index)
    }
}

impl Eq for Node<'_> {}

impl Hash for Node<'_> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(u64::from(self.origin) << 32 | u64::from(self.index));
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:?} `{}`", self.kind(), self.text())
    }
}
