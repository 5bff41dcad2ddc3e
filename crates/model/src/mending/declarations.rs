//! Whether the rest of the project still compiles when a declaration changes.

use testsniff_syntax::{Kind, Modifiers, Node};

use crate::resolve::Call;
use crate::{Class, FileId, Method};

impl<'a> Method<'a> {
    /// Whether nothing calls or overrides it, and it overrides nothing, so that its signature is free to change.
    pub fn stands_alone(self) -> bool {
        let (model, class) = (self.model, self.class());
        class.node.kind() == Kind::Class
            && !model.overrides(self.node)
            && (self.is_test() || !model.may_override(self.node))
            && !model.is_name_used_in_file(self.node)
            && !model.is_used_elsewhere(self.node)
    }

    /// Whether other test code may call this static method through its class's name or a static import.
    pub fn may_be_called_statically(self) -> bool {
        let (model, own) = (self.model, FileId::of(self.node));
        let others = model.test_source_files().filter(|&it| it != own);
        let mut texts = others.filter_map(|file| model.content(file).ok());
        !self.node.is(Modifiers::PRIVATE)
            && texts.any(|text| text.contains(self.class().name()) && text.contains(self.name()))
    }

    /// Whether its body is sure to compile without `this`.
    pub fn can_be_static(self) -> bool {
        let (model, class, code) = (self.model, self.class(), self.code());
        let is_imported =
            |name: &str| model.static_import_owners(self.node, name).iter().any(|(_, import)| !import.is_wildcard);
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
                call.name == "new" && model.open(call.callee.owner).is_some_and(|it| class.with(it).is_inner())
            }),
            _ => false,
        };
        // An inner class may have static methods only from Java 16 on.
        !class.is_inner()
            && !self.is_abstract()
            && class.node.children_of_kind(Kind::TypeParameter).next().is_none()
            && !self.body_nodes().any(needs_instance)
    }
}

impl Class<'_> {
    /// Only the class that its file is named after may be public.
    pub fn can_be_public(self) -> bool {
        self.model.stem(FileId::of(self.node)) == self.name()
    }
}
