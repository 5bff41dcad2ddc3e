//! A hash of code that layout, comments and the name of the file's class play no part in.

use testsniff_syntax::Node;
use xxhash_rust::xxh3::Xxh3Default;

/// The digest of a body without code, which says little about whose body it is.
pub(super) const EMPTY_BODY: u64 = 0;

/// Baselines store this value, so how it is made must not change.
pub(crate) fn body_digest(declaration: Node) -> u64 {
    let body = if declaration.kind().is_class() { Some(declaration) } else { declaration.body() };
    let is_head = |token: &&str| declaration.kind().is_class() && *token != "{";
    let tokens = body.into_iter().flat_map(Node::tokens).skip_while(is_head);
    if tokens.clone().all(|token| matches!(token, "{" | "}")) { EMPTY_BODY } else { digest(declaration, tokens) }
}

/// From the inside out, starting with a class itself.
pub(super) fn classes_around(declaration: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::once(declaration).chain(declaration.ancestors()).filter(|node| node.kind().is_class())
}

fn digest<'a>(declaration: Node, tokens: impl Iterator<Item = &'a str>) -> u64 {
    let file_class = classes_around(declaration).last().map(Node::name);
    let mut hasher = Xxh3Default::new();
    // A text block has the checkout's line ends and indentation.
    for part in tokens.filter(|&token| Some(token) != file_class).flat_map(str::lines) {
        hasher.update(part.trim().as_bytes());
        hasher.update(&[0]);
    }
    hasher.digest()
}
