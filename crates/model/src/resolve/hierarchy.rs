//! Supertypes and inherited members.

use std::rc::Rc;

use rustc_hash::FxHashSet;
use testsniff_syntax::{Kind, Node, Role};

use super::{ClassRef, DeclaredIn, Resolver};
use crate::FileId;
use crate::library::kotlin::kotest;
use crate::library::{JUNIT3, Names, jdk};
use crate::project::FileKind;

/// Which files a search may parse.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SearchScope {
    /// Test code, and production code that imports a test library.
    TestCode,
    Project,
}

/// Where a class's chain of superclasses ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lineage {
    TestCase,
    /// At a class that cannot be found, and that might do anything.
    Unknown,
    /// At a class of the project or the JDK.
    Plain,
}

/// Far above any real hierarchy; it keeps searches in a generated one short.
const MAX_HIERARCHY: usize = 200;

impl<'a> Resolver<'a> {
    /// A class's direct supertypes, superclass first, each with the node that names it.
    pub fn supertypes(&self, class: Node<'a>) -> Rc<[(Node<'a>, ClassRef<'a>)]> {
        self.supertypes.get_acyclic(class, Rc::default, || match (class.kind(), class.parent()) {
            (Kind::AnonymousClass, Some(creation)) => {
                creation.declared_type().map(|written| (written, self.written_type(written))).into_iter().collect()
            }
            _ => {
                let header = class.children().take_while(|child| child.role() != Role::Member);
                let written = header.filter(|child| child.kind() == Kind::Type && child.role() != Role::Type);
                written.map(|written| (written, self.written_type(written))).collect()
            }
        })
    }

    /// The declaration of a type, if it is in the search's scope.
    pub fn class_within(&self, r#type: ClassRef<'a>, search: SearchScope) -> Option<Node<'a>> {
        match r#type.declared_in {
            DeclaredIn::File(file)
                if search == SearchScope::TestCode && self.file_kind(file) == FileKind::Production =>
            {
                None
            }
            _ => self.open(r#type),
        }
    }

    /// The first answer from a class or its supertypes, nearest superclass first. Files are parsed only on the way.
    pub fn find_in_hierarchy<T>(
        &self,
        class: Node<'a>,
        search: SearchScope,
        mut ask: impl FnMut(Node<'a>) -> Option<T>,
    ) -> Option<T> {
        ask(class).or_else(|| self.find_in_supertypes(class, search, |_, declaration| ask(declaration?)))
    }

    /// Like [`Self::find_in_hierarchy`], but without the class itself and with the types that are outside its scope.
    pub fn find_in_supertypes<T>(
        &self,
        class: Node<'a>,
        search: SearchScope,
        mut ask: impl FnMut(ClassRef<'a>, Option<Node<'a>>) -> Option<T>,
    ) -> Option<T> {
        let add_direct = |pending: &mut Vec<_>, class| {
            pending.extend(self.supertypes(class).iter().rev().map(|&(_, r#type)| r#type));
        };
        let (mut pending, mut seen) = (Vec::new(), FxHashSet::default());
        add_direct(&mut pending, class);
        while let Some(supertype) = pending.pop() {
            let declaration = self.class_within(supertype, search);
            if declaration.is_some_and(|found| found == class || seen.contains(&found)) {
                continue;
            }
            if let Some(answer) = ask(supertype, declaration) {
                return Some(answer);
            }
            if let Some(found) = declaration.filter(|_| seen.len() < MAX_HIERARCHY) {
                seen.insert(found);
                add_direct(&mut pending, found);
            }
        }
        None
    }

    /// Whether a type has one of the names, or is in view and has a supertype that does.
    pub fn is_one_of(&self, r#type: ClassRef<'a>, names: Names) -> bool {
        let ask = |supertype: ClassRef, _| names.has(supertype.name).then_some(());
        let inherits = |class| self.find_in_supertypes(class, SearchScope::TestCode, ask).is_some();
        names.has(r#type.name) || self.class_in_view(r#type).is_some_and(inherits)
    }

    /// A class and all its supertypes in the project.
    pub fn hierarchy(&self, class: Node<'a>) -> Vec<Node<'a>> {
        let mut classes = Vec::new();
        self.find_in_hierarchy(class, SearchScope::Project, |class| {
            classes.push(class);
            None::<()>
        });
        classes
    }

    pub fn superclass(&self, class: Node<'a>) -> Option<ClassRef<'a>> {
        self.supertypes(class).first().filter(|(written, _)| written.role() != Role::Interface).map(|&(_, found)| found)
    }

    pub fn lineage(&self, class: Node<'a>) -> Lineage {
        let mut class = class;
        for _ in 0..MAX_HIERARCHY {
            let Some(superclass) = self.superclass(class) else { return Lineage::Plain };
            let is_junit3 = superclass
                .library
                .map_or(superclass.declared_in == DeclaredIn::Unknown, |library| std::ptr::eq(library, &JUNIT3));
            match self.open(superclass) {
                _ if superclass.name == "TestCase" && is_junit3 => return Lineage::TestCase,
                Some(declaration) => class = declaration,
                None if class.is_kotlin() && kotest::STYLES.has(superclass.name) => return Lineage::Plain,
                None if is_opaque(superclass) => return Lineage::Unknown,
                None => return Lineage::Plain,
            }
        }
        Lineage::Unknown
    }

    /// Whether a method overrides another, or may do so because a supertype cannot be seen.
    pub fn may_override(&self, method: Node<'a>) -> bool {
        let is_hidden = |r#type: ClassRef, declaration: Option<Node>| {
            let is_known = matches!(r#type.name, "TestCase" | "Object")
                || !is_opaque(r#type) && jdk::NEVER_DECLARED.has(method.name())
                || r#type.library.is_some_and(|library| library.fluent.is_some());
            (declaration.is_none() && !is_known).then_some(())
        };
        self.overrides(method)
            || method
                .parent()
                .is_some_and(|class| self.find_in_supertypes(class, SearchScope::Project, is_hidden).is_some())
    }

    pub fn overrides(&self, method: Node<'a>) -> bool {
        method.is_marked_override() || jdk::OBJECT_METHODS.has(method.name()) || self.overridden(method).is_some()
    }

    /// The nearest method of the project that this one overrides.
    pub fn overridden(&self, method: Node<'a>) -> Option<Node<'a>> {
        self.find_in_supertypes(method.parent()?, SearchScope::Project, |_, class| counterpart_in(class?, method))
    }

    /// How far to search for the members of a class: production code is parsed only where it is the test's concern.
    pub fn search_scope_for(&self, class: Node<'a>) -> SearchScope {
        let is_production = |file: Option<FileId>| file == self.production() && file.is_some();
        let is_top_level = class.parent().is_some_and(|parent| parent.kind() == Kind::File);
        let concerns_test = is_top_level && FileId::of(class) == self.subject.file
            || !self.supplies_helpers(FileId::of(class))
            || self.supertypes(class).iter().any(|(_, supertype)| is_production(supertype.file()));
        if concerns_test { SearchScope::Project } else { SearchScope::TestCode }
    }

    /// The declaration of a type whose members matter: test code and the production file.
    pub fn class_in_view(&self, r#type: ClassRef<'a>) -> Option<Node<'a>> {
        let is_production = r#type.file().is_some() && r#type.file() == self.production();
        self.class_within(r#type, if is_production { SearchScope::Project } else { SearchScope::TestCode })
    }

    pub fn find_field(&self, class: Node<'a>, name: &str) -> Option<Node<'a>> {
        let is_field = |member: &Node| matches!(member.kind(), Kind::Variable | Kind::EnumConstant);
        self.find_in_hierarchy(class, self.search_scope_for(class), |class| class.members_named(name).find(is_field))
    }

    /// `arguments` is `None` for a method reference, which fits any overload.
    pub fn find_method(&self, class: Node<'a>, name: &str, arguments: Option<usize>) -> Option<Node<'a>> {
        self.find_in_hierarchy(class, self.search_scope_for(class), |class| methods_in(class, name, arguments).next())
    }
}

pub fn methods_in<'a>(class: Node<'a>, name: &str, arguments: Option<usize>) -> impl Iterator<Item = Node<'a>> {
    let fits = move |member: &Node| member.kind().is_callable() && arguments.is_none_or(|count| member.accepts(count));
    class.members_named(name).filter(fits)
}

/// The method of `class` with the same name and number of parameters.
pub fn counterpart_in<'a>(class: Node<'a>, method: Node) -> Option<Node<'a>> {
    let count = method.parameters().count();
    methods_in(class, method.name(), Some(count)).find(|other| other.parameters().count() == count)
}

fn is_opaque(superclass: ClassRef) -> bool {
    superclass.declared_in != DeclaredIn::Jdk
        && !(superclass.declared_in == DeclaredIn::Unknown && jdk::LANG_CLASSES.has(superclass.name))
}
