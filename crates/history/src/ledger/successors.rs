//! Which method or class of a file's new version each one of the old version has become.

use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use testsniff_model::Source;
use testsniff_rules::Owner;
use testsniff_syntax::{Depth, Kind, Node, words};

pub(super) struct Successors {
    renamed: FxHashMap<Owner, Arc<Owner>>,
    /// Everything in the new version, and whether it was in the old one under any name.
    present: FxHashMap<Owner, bool>,
}

type Declaration<'a> = (Owner, Node<'a>);

impl Successors {
    pub fn new(before: Option<&Source>, after: Option<&Source>) -> Self {
        let (mut gone, after) = (declarations(before), declarations(after));
        let old: FxHashSet<_> = gone.iter().map(|(owner, _)| owner).collect();
        let present: FxHashMap<_, _> = after.iter().map(|(owner, _)| (owner.clone(), old.contains(owner))).collect();
        gone.retain(|(owner, _)| !present.contains_key(owner));
        let mut new: Vec<_> = after.into_iter().filter(|(owner, _)| !present[owner]).collect();

        let mut successors = Self { renamed: FxHashMap::default(), present };
        // The file's class was renamed; the parameters changed; the same body has another name or class;
        // the name lost its `test`, or went to another class of the file.
        successors.pair(&mut gone, &mut new, |(owner, _)| hash((inner_class(owner), &owner.method, &owner.parameters)));
        successors.pair(&mut gone, &mut new, |(owner, _)| hash((inner_class(owner), &owner.method)));
        successors.pair(&mut gone, &mut new, |&(_, node)| hash(body_of(node)));
        successors.pair(&mut gone, &mut new, |&(_, node)| hash((node.kind().is_class(), bare_name(node))));
        successors
    }

    /// The new name of something in the old version, if it has one.
    pub fn renamed(&self, old: &Owner) -> Option<&Arc<Owner>> {
        self.renamed.get(old)
    }

    pub fn has(&self, new: &Owner) -> bool {
        self.present.contains_key(new)
    }

    /// Whether something in the new version was in the old one.
    pub fn had(&self, new: &Owner) -> bool {
        self.present.get(new) == Some(&true)
    }

    /// Pairs the declarations that alone on each side have some key, and takes them out of both lists.
    fn pair(&mut self, gone: &mut Vec<Declaration>, new: &mut Vec<Declaration>, key: impl Fn(&Declaration) -> u64) {
        if gone.is_empty() || new.is_empty() {
            return;
        }
        let mut groups = FxHashMap::<u64, (Vec<&Owner>, Vec<&Owner>)>::default();
        gone.iter().for_each(|declaration| groups.entry(key(declaration)).or_default().0.push(&declaration.0));
        new.iter().for_each(|declaration| groups.entry(key(declaration)).or_default().1.push(&declaration.0));
        for (gone, new) in groups.values() {
            if let (&[old], &[new]) = (&gone[..], &new[..]) {
                self.renamed.insert(old.clone(), Arc::new(new.clone()));
                self.present.insert(new.clone(), true);
            }
        }
        gone.retain(|(owner, _)| !self.renamed.contains_key(owner));
        new.retain(|(owner, _)| !self.present[owner]);
    }
}

/// Of several with one name, as anonymous classes can have, the first.
fn declarations(source: Option<&Source>) -> Vec<Declaration<'_>> {
    let root = source.and_then(|source| source.syntax(Depth::Full).ok()).map(|file| file.root(0));
    let can_own = |node: &Node| node.kind().is_class() || matches!(node.kind(), Kind::Method | Kind::Constructor);
    let nodes = root.into_iter().flat_map(Node::subtree).filter(can_own);
    let mut seen = FxHashSet::default();
    nodes.map(|node| (Owner::of(node), node)).filter(|(owner, _)| seen.insert(hash(owner))).collect()
}

/// The owner's class without the top-level one.
fn inner_class(owner: &Owner) -> &str {
    owner.class.split_once('.').map_or("", |(_, inner)| inner)
}

fn bare_name(declaration: Node) -> String {
    words(declaration.name()).map(str::to_lowercase).filter(|word| word != "test").collect()
}

fn body_of(declaration: Node<'_>) -> Vec<&str> {
    match declaration.kind().is_class() {
        true => declaration.tokens().skip_while(|&token| token != "{").collect(),
        false => declaration.body().into_iter().flat_map(Node::tokens).collect(),
    }
}

fn hash(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}
