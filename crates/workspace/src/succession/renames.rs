//! Tells code that only follows a rename from code that was edited.

use rustc_hash::FxHashSet;
use testsniff_report::{RenamedToken, names_and_gaps};
use testsniff_syntax::Node;

use super::Succession;
use super::digest::classes_around;

/// The former and the new name of each class and method that a change renamed.
pub(crate) struct Renames<'a>(FxHashSet<(&'a str, &'a str)>);

impl<'a> Renames<'a> {
    pub fn of(Succession { before, after, .. }: &Succession<'a>) -> Self {
        let pairs = before.declarations.iter().zip(&before.counterparts);
        let names = pairs.filter_map(|(old, &new)| Some((old.node.name(), after.declarations[new?].node.name())));
        Self(names.filter(|(old, new)| old != new).collect())
    }

    /// The tokens in which two versions of a declaration differ. `None` if renames do not explain them all.
    pub fn between(&self, old: Node, new: Node) -> Option<Vec<RenamedToken>> {
        // A method that went to another class names that one where it named its own.
        let homes = [old, new].map(|it| classes_around(it).last().map_or("", Node::name));
        let is_explained = |old: &str, new: &str| {
            let [old, new] =
                [old, new].map(|it| it.lines().map(str::trim).flat_map(names_and_gaps).collect::<Vec<_>>());
            let follows = |(&old, &new)| old == new || [old, new] == homes || self.0.contains(&(old, new));
            old.len() == new.len() && old.iter().zip(&new).all(follows)
        };
        let [old, new] = [old, new].map(|it| code_of(it).collect::<Vec<_>>());
        let differing = old.iter().zip(&new).filter(|(old, new)| old != new);
        let renamed = differing.map(|(&old, &new)| {
            is_explained(old, new).then(|| RenamedToken { former: old.into(), current: new.into() })
        });
        (old.len() == new.len()).then(|| renamed.collect())?
    }
}

/// All of a method but its name, with the annotations of the classes around it: disabling a class changes its tests.
/// Of a class, only those annotations.
fn code_of(declaration: Node<'_>) -> impl Iterator<Item = &str> {
    let annotations = classes_around(declaration).flat_map(Node::annotations).flat_map(Node::tokens);
    let (text, whole, name) = (declaration.file().text(), declaration.span().range(), declaration.name_span().range());
    let parts = [whole.start..name.start, name.end..whole.end].map(|part| text.get(part).unwrap_or_default());
    // A Kotlin name may stand in backticks.
    let own = parts
        .into_iter()
        .filter(move |_| !declaration.kind().is_class())
        .flat_map(move |it| declaration.file().language().tokens(it.trim_matches('`')));
    annotations.chain(own.map(|token| token.text))
}
