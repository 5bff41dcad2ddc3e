//! Links each use of a local variable, parameter or local class to its declaration.

use rustc_hash::FxHashMap;

use crate::{Kind, Node, ParsedFile, Role};

struct Binding {
    declaration: u32,
    /// The index of the first node that no longer sees it.
    scope_end: u32,
    shadowed: Option<usize>,
}

pub(crate) fn link_variables(file: &mut ParsedFile) {
    let mut bindings: Vec<Binding> = Vec::new();
    let mut innermost: FxHashMap<(&str, bool), Option<usize>> = FxHashMap::default();
    let mut links = Vec::new();
    let mut has_local_classes = false;
    for node in file.root(0).subtree() {
        if node.kind() == Kind::Name || has_local_classes && node.kind() == Kind::Type {
            if let Some(slot) = innermost.get_mut(&(node.name(), node.kind() == Kind::Type)) {
                *slot = still_in_scope(&bindings, *slot, node);
                links.extend(slot.map(|binding| (node.index(), bindings[binding].declaration)));
            }
        } else if let Some((declaration, scope)) = declared_at(node) {
            has_local_classes |= declaration.kind().is_class();
            let slot = innermost.entry((declaration.name(), declaration.kind().is_class())).or_default();
            let shadowed = still_in_scope(&bindings, slot.replace(bindings.len()), node);
            bindings.push(Binding { declaration: declaration.index, scope_end: scope.raw().after, shadowed });
        }
    }
    for (name, declaration) in links {
        file.nodes[name].detail = declaration;
    }
}

fn still_in_scope(bindings: &[Binding], innermost: Option<usize>, node: Node) -> Option<usize> {
    std::iter::successors(innermost, |&binding| bindings[binding].shadowed)
        .find(|&binding| bindings[binding].scope_end > node.index)
}

/// The variable or class that comes into view at `node`, and the node at whose end it goes out of view.
fn declared_at(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let enclosing_block = || node.ancestors().find(|outer| matches!(outer.kind(), Kind::Block | Kind::Lambda));
    let parent = node.parent()?;
    match node.kind() {
        Kind::Variable if !node.name().is_empty() => {
            let scope = match parent.kind() {
                Kind::Declaration => parent.ancestors().find(|outer| outer.kind() != Kind::SwitchCase)?,
                Kind::InstanceOf => enclosing_block()?,
                _ => parent,
            };
            // Fields are looked up through their class, but those of a local class hide the locals around it.
            (scope.role() != Role::Member || !scope.kind().is_class()).then_some((node, scope))
        }
        kind if kind.is_class() && parent.kind() == Kind::Block => Some((node, parent)),
        Kind::InstanceOf if !node.name().is_empty() => Some((node, enclosing_block()?)),
        _ => (parent.kind() == Kind::ForEach && node.role() == Role::Body).then_some((parent, parent)),
    }
}
