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
                let mut in_view = *slot;
                if node.is_kotlin() && in_view.is_some_and(|binding| is_own_value(node, &bindings[binding])) {
                    in_view = still_in_scope(&bindings, in_view.and_then(|binding| bindings[binding].shadowed), node);
                }
                links.extend(in_view.map(|binding| (node.index(), bindings[binding].declaration)));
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

/// Kotlin's `val a = a.b` reads the outer `a`. A local function, which spans its variable, does see itself.
fn is_own_value(name: Node, binding: &Binding) -> bool {
    let variable = name.at(binding.declaration);
    variable.kind() == Kind::Variable
        && variable.contains(name)
        && variable.child(Role::Value).is_some_and(|value| value.span() != variable.span())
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
            let is_member = scope.kind() == Kind::File && node.is_kotlin()
                || scope.role() == Role::Member && scope.kind().is_class();
            (!is_member).then_some((node, scope))
        }
        kind if kind.is_class() && parent.kind() == Kind::Block => Some((node, parent)),
        Kind::InstanceOf if !node.name().is_empty() => Some((node, enclosing_block()?)),
        _ => (parent.kind() == Kind::ForEach && node.role() == Role::Body).then_some((parent, parent)),
    }
}
