use std::sync::Arc;

use crate::{Kind, Language, Node, ParsedFile, java, kotlin, tokens};

/// A text that has the same outline as this one, and is as short as can be told without parsing it.
pub fn abridge(text: &Arc<str>, language: Language) -> Arc<str> {
    let shorter = match language {
        Language::Java => java::declarations_in(text),
        Language::Kotlin => kotlin::declarations_in(text),
    };
    shorter.filter(|shorter| shorter.len() < text.len()).map_or_else(|| text.clone(), Arc::from)
}

impl ParsedFile {
    /// Whether two files differ only in layout, comments and what stands inside the bodies of methods and constructors.
    pub fn declares_the_same_as(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.text_around_bodies(), other.text_around_bodies());
        let words = |text| tokens(text).map(|token| token.text);
        ours.len() == theirs.len()
            && ours.iter().zip(theirs).all(|(&our, their)| our == their || words(our).eq(words(their)))
    }

    fn text_around_bodies(&self) -> Vec<&str> {
        let callables = self.root(0).subtree().filter(|node| matches!(node.kind(), Kind::Method | Kind::Constructor));
        let (mut parts, mut start) = (Vec::new(), 0);
        for body in callables.filter_map(Node::body).map(|body| body.span().range()) {
            // A body inside another has been passed already.
            if let Some(before) = self.text.get(start..body.start) {
                parts.push(before);
                start = body.end;
            }
        }
        parts.push(&self.text[start..]);
        parts
    }
}
