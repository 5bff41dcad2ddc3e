//! Follows files, classes and methods through moves and renames. Baselines, `--changed-since` and `history` share it.

mod digest;
mod files;
mod likeness;
mod pairing;
mod renames;

use std::path::Path;

pub(crate) use digest::body_digest;
use likeness::Wording;
pub(crate) use pairing::{Fit, Pairing, Traits};
pub(crate) use renames::Renames;
use rustc_hash::{FxHashMap, FxHashSet};
use testsniff_model::Source;
use testsniff_rules::Owner;
use testsniff_syntax::{Depth, Node};

/// A file on one side of a change.
#[derive(Clone, Copy)]
pub struct Version<'a> {
    pub path: &'a Path,
    pub source: &'a Source,
}

/// A class, method or constructor.
pub struct Declaration<'a> {
    pub path: &'a Path,
    pub owner: Owner,
    pub node: Node<'a>,
}

/// What each file and declaration has become through a change.
pub struct Succession<'a> {
    former_paths: FxHashMap<&'a Path, &'a Path>,
    before: Side<'a>,
    after: Side<'a>,
}

struct Side<'a> {
    declarations: Vec<Declaration<'a>>,
    by_name: FxHashMap<&'a Path, FxHashMap<Owner, usize>>,
    /// For each declaration, its index on the other side.
    counterparts: Vec<Option<usize>>,
}

impl<'a> Succession<'a> {
    /// Takes the files that the change touched. An edited file is on both sides.
    pub fn between(before: &[Version<'a>], after: &[Version<'a>]) -> Self {
        let former_paths = files::renames(&only_in(before, after), &only_in(after, before));
        let mut succession = Self { former_paths, before: Side::of(before), after: Side::of(after) };
        for new in 0..succession.after.declarations.len() {
            let Declaration { path, owner, .. } = &succession.after.declarations[new];
            if let Some(old) = succession.before.find(succession.identity_of(path), owner) {
                succession.link(old, new);
            }
        }
        succession.link_renamed();
        succession
    }

    /// Where an added file was moved from.
    pub fn former_path(&self, path: &Path) -> Option<&'a Path> {
        self.former_paths.get(path).copied()
    }

    /// What a declaration from before the change has become, renamed or not. `None` if it was deleted.
    pub fn successor(&self, path: &Path, owner: &Owner) -> Option<&Declaration<'a>> {
        Some(&self.after.declarations[self.before.counterparts[self.before.find(path, owner)?]?])
    }

    /// What a declaration from after the change was before it. `None` if it is new, as a second copy is.
    pub fn predecessor(&self, path: &Path, owner: &Owner) -> Option<&Declaration<'a>> {
        Some(&self.before.declarations[self.after.counterparts[self.after.find(path, owner)?]?])
    }

    /// The path that a file from after the change had before it.
    fn identity_of(&self, path: &'a Path) -> &'a Path {
        self.former_path(path).unwrap_or(path)
    }

    fn link(&mut self, old: usize, new: usize) {
        (self.before.counterparts[old], self.after.counterparts[new]) = (Some(new), Some(old));
    }

    fn link_renamed(&mut self) {
        let (gone, new) = (self.before.unlinked(), self.after.unlinked());
        if gone.is_empty() || new.is_empty() {
            return;
        }
        let gone_traits = gone.iter().map(|&at| &self.before.declarations[at]).map(|it| it.traits(it.path));
        let new_traits = new.iter().map(|&at| &self.after.declarations[at]);
        let new_traits = new_traits.map(|it| it.traits(self.identity_of(it.path)));
        let mut pairing = Pairing::new(gone_traits, new_traits, |_, _| Fit::Whole);
        // It went to another class, and was edited on the way.
        let (olds, news) = (self.before.wordings(&gone), self.after.wordings(&new));
        pairing.by(|it| Some(it.method).filter(|name| !name.is_empty()), |old, new| olds[old].fit(&news[new]));
        for (old_at, new_at) in pairing.into_pairs() {
            self.link(gone[old_at], new[new_at]);
        }
    }
}

impl<'a> Declaration<'a> {
    /// In source order. A file that does not parse has none.
    pub fn all_in(file: Version<'a>) -> impl Iterator<Item = Self> {
        let root = file.source.syntax(Depth::Full).ok().map(|parsed| parsed.root(0));
        let nodes = root.into_iter().flat_map(Node::subtree);
        let can_own = |node: &Node| node.kind().is_class() || node.kind().is_callable();
        nodes.filter(can_own).map(move |node| Self { path: file.path, owner: Owner::of(node), node })
    }

    /// A class's own method wins over that of an anonymous class in it.
    pub(crate) fn by_owner(file: Version<'a>) -> FxHashMap<Owner, Node<'a>> {
        let mut nodes = FxHashMap::default();
        for Self { owner, node, .. } in Self::all_in(file) {
            if node.enclosing_callable().is_none() || !nodes.contains_key(&owner) {
                nodes.insert(owner, node);
            }
        }
        nodes
    }

    fn traits(&self, file: &'a Path) -> Traits<'_> {
        let Owner { class, method, parameters } = &self.owner;
        Traits { file, class, method, parameters, body: Some(body_digest(self.node)) }
    }
}

impl<'a> Side<'a> {
    /// Of several declarations with one name, as anonymous classes can have, it keeps the first.
    fn of(files: &[Version<'a>]) -> Self {
        let (mut declarations, mut by_name) = (Vec::new(), FxHashMap::default());
        for &file in files {
            let names: &mut FxHashMap<_, _> = by_name.entry(file.path).or_default();
            for declaration in Declaration::all_in(file) {
                if *names.entry(declaration.owner.clone()).or_insert(declarations.len()) == declarations.len() {
                    declarations.push(declaration);
                }
            }
        }
        Self { counterparts: vec![None; declarations.len()], declarations, by_name }
    }

    fn find(&self, path: &Path, owner: &Owner) -> Option<usize> {
        self.by_name.get(path)?.get(owner).copied()
    }

    fn wordings(&self, indexes: &[usize]) -> Vec<Wording<'a>> {
        indexes.iter().map(|&at| Wording::of(self.declarations[at].node)).collect()
    }

    fn unlinked(&self) -> Vec<usize> {
        (0..self.counterparts.len()).filter(|&at| self.counterparts[at].is_none()).collect()
    }
}

fn only_in<'a>(files: &[Version<'a>], others: &[Version<'a>]) -> Vec<Version<'a>> {
    let others: FxHashSet<_> = others.iter().map(|file| file.path).collect();
    files.iter().filter(|file| !others.contains(file.path)).copied().collect()
}
