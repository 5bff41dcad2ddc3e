//! Whether the rest of the project still compiles when a declaration changes.

use testsniff_syntax::{Kind, Modifiers, Node};

use testsniff_model::resolve::Call;
use testsniff_model::{Class, FileId, Method};

/// Whether nothing calls or overrides it, and it overrides nothing, so that its signature is free to change.
pub(crate) fn stands_alone(method: Method) -> bool {
    let (model, class) = (method.model, method.class());
    class.node.kind() == Kind::Class
        && !model.overrides(method.node)
        && (method.is_test() || !model.may_override(method.node))
        && !model.is_name_used_in_file(method.node)
        && !model.is_used_elsewhere(method.node)
}

/// Whether other test code may call this static method through its class's name or a static import.
pub(crate) fn may_be_called_statically(method: Method) -> bool {
    let (model, own) = (method.model, FileId::of(method.node));
    let others = model.test_source_files().filter(|&it| it != own);
    let mut texts = others.filter_map(|file| model.content(file).ok());
    !method.node.is(Modifiers::PRIVATE)
        && texts.any(|text| text.contains(method.class().name()) && text.contains(method.name()))
}

/// Whether its body is sure to compile without `this`.
pub(crate) fn can_be_static<'a>(owner: Method<'a>) -> bool {
    let (model, class, code) = (owner.model, owner.class(), owner.code());
    let is_imported =
        |name: &str| model.static_import_owners(owner.node, name).iter().any(|(_, import)| !import.is_wildcard);
    let is_static = |call: &Call<'a>| match call.callee.method {
        Some(method) => {
            method.parent().is_some_and(|it| it.members_named(call.name).all(|it| it.is(Modifiers::STATIC)))
        }
        None => call.callee.meaning.is_some() && call.callee.owner.library.is_some() || is_imported(call.name),
    };
    let needs_instance = |node: Node<'a>| match node.kind() {
        Kind::This | Kind::Super => true,
        Kind::Call if node.receiver().is_none() => !code.call_at(node).is_some_and(is_static),
        Kind::Name if node.local_variable().is_none() => match model.variable_of(node, &code) {
            Some(field) => field.kind() == Kind::Variable && !field.is(Modifiers::STATIC),
            None => !node.name().starts_with(char::is_uppercase) && !is_imported(node.name()),
        },
        Kind::New | Kind::MethodReference => code.call_at(node).is_some_and(|call| {
            call.is_constructor() && model.open(call.callee.owner).is_some_and(|it| class.with(it).is_inner())
        }),
        _ => false,
    };
    // An inner class may have static methods only from Java 16 on.
    !class.is_inner()
        && !owner.is_abstract()
        && class.node.children_of_kind(Kind::TypeParameter).next().is_none()
        && !owner.body_nodes().any(needs_instance)
}

/// Only the class that its file is named after may be public.
pub(crate) fn can_be_public(class: Class) -> bool {
    class.model.stem(FileId::of(class.node)) == class.name()
}
