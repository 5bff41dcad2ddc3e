//! Reads a type as it is written, in the project or in the JDK's table.

use std::iter::Peekable;

use testsniff_syntax::{Kind, Node, Role, tokens};

use super::structure::MAX_DEPTH;
use super::{ClassName, Primitive, Type};
use crate::Model;
use crate::library::jdk_table::JdkClass;
use crate::resolve::{ClassRef, DeclaredIn};

/// The type that a `Type` node names.
pub fn written_type<'a>(model: &Model<'a>, written: Node<'a>) -> Type<'a> {
    read_node(model, written, Use::Value).substituted(&[])
}

/// What `? super X` means depends on where it stands.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Use {
    /// What comes out of it is unknown.
    Value,
    /// It takes an `X`.
    Parameter,
}

/// With its type parameters left in.
pub(super) fn read_node<'a>(model: &Model<'a>, written: Node<'a>, used: Use) -> Type<'a> {
    if written.is_kotlin() {
        return super::kotlin::read_type(model, written);
    }
    Primitive::named(written.text()).map(Type::Primitive).unwrap_or_else(|| {
        model.cache.types.written.get((written, used), || {
            read(written.text(), used, &|parts| name_in_source(model, written, parts)).pop().unwrap_or(Type::Unknown)
        })
    })
}

/// A list of types from the JDK's table, with their type parameters left in.
pub(super) fn read_jdk<'a>(text: &'static str, used: Use) -> Vec<Type<'a>> {
    let named =
        |parts: &[&'a str]| Some(Type::jdk(parts[0])).filter(Type::is_known).unwrap_or(Type::Parameter(parts[0]));
    read(text, used, &named)
}

/// The class that a dotted name stands for at a place.
pub(super) fn class_named<'a>(model: &Model<'a>, place: Node<'a>, parts: &[&'a str]) -> ClassName<'a> {
    let qualifier = parts[..parts.len() - 1].join(".");
    class_of(model, model.dotted_type(place, parts), place, &qualifier)
}

/// `qualifier` is what stands before the simple name at `place`, if anything does.
pub(super) fn class_of<'a>(model: &Model<'a>, found: ClassRef<'a>, place: Node<'a>, qualifier: &str) -> ClassName<'a> {
    let is_meant = |class: &JdkClass| {
        let (container, mut imports) = (class.container(), place.file().imports().iter());
        if !qualifier.is_empty() {
            return container == qualifier || container.rsplit('.').next() == Some(qualifier);
        }
        match imports.clone().find(|import| import.brings_in(found.name)) {
            Some(import) => import.container() == container,
            None => container == "java.lang" || imports.any(|it| it.is_wildcard && *it.path == *container),
        }
    };
    let known = match found.declared_in {
        DeclaredIn::Class(_) | DeclaredIn::File(_) => model.open(found).map(ClassName::Project),
        DeclaredIn::Jdk | DeclaredIn::Unknown => JdkClass::named(found.name).filter(is_meant).map(ClassName::Jdk),
        DeclaredIn::Elsewhere => None,
    };
    known.unwrap_or(ClassName::Other(found.name))
}

pub(super) fn type_parameters(declaration: Node<'_>) -> impl Iterator<Item = &str> {
    let header = declaration.children().take_while(|child| child.role() != Role::Member);
    header.filter(|child| child.kind() == Kind::TypeParameter).map(Node::name)
}

fn name_in_source<'a>(model: &Model<'a>, written: Node<'a>, parts: &[&'a str]) -> Type<'a> {
    if let &[name] = parts {
        let generics = written.ancestors().filter(|outer| outer.kind().is_class() || outer.kind().is_callable());
        if generics.flat_map(type_parameters).any(|parameter| parameter == name) {
            return Type::Parameter(name);
        }
        if let Some(local) = written.local_class().filter(|local| local.name() == name) {
            return Type::of(ClassName::Project(local));
        }
    }
    // A class's header does not see the class's own members.
    let place = written.parent().filter(|parent| parent.kind().is_class()).unwrap_or(written);
    Type::of(class_named(model, place, parts))
}

fn read<'a>(text: &'a str, used: Use, named: &dyn Fn(&[&'a str]) -> Type<'a>) -> Vec<Type<'a>> {
    Reader { words: tokens(text).map(|token| token.text).peekable(), used, named }.list(MAX_DEPTH).unwrap_or_default()
}

struct Reader<'r, 'a, I: Iterator> {
    words: Peekable<I>,
    used: Use,
    named: &'r dyn Fn(&[&'a str]) -> Type<'a>,
}

impl<'a, I: Iterator<Item = &'a str>> Reader<'_, 'a, I> {
    fn list(&mut self, depth: usize) -> Option<Vec<Type<'a>>> {
        let mut types = Vec::new();
        while self.words.peek().is_some_and(|&word| word != ">") && (types.is_empty() || self.take(",")) {
            types.push(self.one(depth.checked_sub(1)?)?);
        }
        Some(types)
    }

    fn one(&mut self, depth: usize) -> Option<Type<'a>> {
        let mut found = match self.word()? {
            "?" if self.take("extends") => return self.one(depth.checked_sub(1)?),
            "?" if self.take("super") => {
                let bound = self.one(depth.checked_sub(1)?)?;
                return Some(if self.used == Use::Parameter { bound } else { Type::Unknown });
            }
            "?" | "var" => Type::Unknown,
            "void" => Type::Void,
            first => Primitive::named(first).map(Type::Primitive).or_else(|| self.class(first, depth))?,
        };
        self.skip_annotations();
        for _ in 0..MAX_DEPTH {
            if self.take("[") && self.take("]") {
                found = Type::Array(found.into());
            }
        }
        Some(found)
    }

    fn class(&mut self, first: &'a str, depth: usize) -> Option<Type<'a>> {
        let mut parts = vec![first];
        loop {
            let arguments = if self.take("<") { self.list(depth).filter(|_| self.take(">"))? } else { Vec::new() };
            if !self.take(".") {
                return Some(match (self.named)(&parts) {
                    Type::Class(class, _) if !arguments.is_empty() => Type::Class(class, arguments.into()),
                    plain => plain,
                });
            }
            parts.push(self.word()?);
        }
    }

    fn word(&mut self) -> Option<&'a str> {
        self.skip_annotations();
        self.words.next()
    }

    fn skip_annotations(&mut self) {
        while self.take("@") {
            while self.words.next().is_some() && self.take(".") {}
            if self.take("(") {
                self.words.find(|&word| word == ")");
            }
        }
    }

    fn take(&mut self, word: &'static str) -> bool {
        self.words.next_if_eq(&word).is_some()
    }
}
