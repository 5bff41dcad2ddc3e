//! From a type's name to its declaration or its library.

use testsniff_syntax::{Import, Kind, Node, Role, kotlin_jvm_name_of};

use super::{Resolver, SearchScope};
use crate::FileId;
use crate::library::{Library, library_declaring, library_of};

#[derive(Clone, Copy)]
pub struct ClassRef<'a> {
    /// The simple name; empty where it is not known.
    pub name: &'a str,
    pub declared_in: DeclaredIn<'a>,
    /// Also set when the project is that library.
    pub library: Option<&'static Library>,
}

/// Where a type is declared.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DeclaredIn<'a> {
    Class(Node<'a>),
    /// In a file of the project that there has been no need to parse.
    File(FileId),
    Jdk,
    /// Outside the project, as an import says.
    Elsewhere,
    Unknown,
}

impl<'a> ClassRef<'a> {
    pub const UNKNOWN: Self = Self::named("");

    pub const fn named(name: &'a str) -> Self {
        Self { name, declared_in: DeclaredIn::Unknown, library: None }
    }

    pub fn of_class(class: Node<'a>) -> Self {
        Self { name: class.name(), declared_in: DeclaredIn::Class(class), library: library_of(class.file().package()) }
    }

    pub fn file(self) -> Option<FileId> {
        match self.declared_in {
            DeclaredIn::Class(class) => Some(FileId::of(class)),
            DeclaredIn::File(file) => Some(file),
            _ => None,
        }
    }

    /// The name of a type from outside the project, and an empty one for the project's own namesakes.
    pub fn outside_name(self) -> &'a str {
        if self.file().is_some() { "" } else { self.name }
    }
}

impl<'a> Resolver<'a> {
    /// The type that a `Type` or `Annotation` node names. An array has no known members, so it is unknown.
    pub fn written_type(&self, written: Node<'a>) -> ClassRef<'a> {
        if written.kind() == Kind::Type && written.text().ends_with(']') {
            return ClassRef::UNKNOWN;
        }
        // A class's header does not see its own members, which also keeps this from asking for its supertypes.
        let is_in_header = matches!(written.role(), Role::Superclass | Role::Interface);
        let place = written.parent().filter(|parent| is_in_header || parent.kind().is_class()).unwrap_or(written);
        if let Some(local) = written.local_class() {
            return ClassRef::of_class(local);
        }
        if written.is_qualified() {
            return self.dotted_type(place, &written.name_parts().collect::<Vec<_>>());
        }
        self.type_parameter_bound(written).unwrap_or_else(|| self.type_named(scope_of(place), written.name()))
    }

    /// The type that a simple name stands for inside `scope`, a class or file.
    pub fn type_named(&self, scope: Node<'a>, name: &'a str) -> ClassRef<'a> {
        let compute = || match scope.parent() {
            None => self.type_in_file(scope, name),
            Some(_) => {
                let declared = self.member_type(scope, name, SearchScope::TestCode);
                declared.map_or_else(|| self.type_named(scope_of(scope), name), ClassRef::of_class)
            }
        };
        self.types.get_acyclic((scope, name), || ClassRef::named(name), compute)
    }

    pub fn dotted_type(&self, place: Node<'a>, parts: &[&'a str]) -> ClassRef<'a> {
        let package_length =
            parts.iter().position(|part| part.starts_with(char::is_uppercase)).unwrap_or(parts.len() - 1);
        let outermost = match package_length {
            0 => self.type_named(scope_of(place), parts[0]),
            _ => self.type_in_package(place, &parts[..package_length].join("."), parts[package_length]),
        };
        parts[package_length + 1..].iter().fold(outermost, |outer, name| self.nested_type(outer, name))
    }

    pub fn nested_type(&self, outer: ClassRef<'a>, name: &'a str) -> ClassRef<'a> {
        match outer.declared_in {
            DeclaredIn::Class(class) => {
                self.member_type(class, name, SearchScope::TestCode).map_or(ClassRef::named(name), ClassRef::of_class)
            }
            _ => ClassRef { name, ..outer },
        }
    }

    /// The declaration of a type of the project, parsing its file if need be.
    pub fn open(&self, r#type: ClassRef<'a>) -> Option<Node<'a>> {
        match r#type.declared_in {
            DeclaredIn::Class(class) => Some(class),
            DeclaredIn::File(file) => {
                let root = self.root(file).ok()?;
                let facade = || {
                    Some(root).filter(|it| it.is_kotlin() && kotlin_jvm_name_of(it.file().text()) == Some(r#type.name))
                };
                let nested = || root.member_classes().into_iter().find(|class| class.name() == r#type.name);
                root.members_named(r#type.name).find(|member| member.kind().is_class()).or_else(nested).or_else(facade)
            }
            _ => None,
        }
    }

    /// The classes from which static imports may bring in a member: by its name first, then by wildcard.
    pub fn static_import_owners(&self, place: Node<'a>, member: &str) -> Vec<(ClassRef<'a>, &'a Import)> {
        let candidates = imports_named(place, member).chain(wildcard_imports(place));
        let owner = |import: &'a Import| (self.imported_type(place, import.container()), import);
        candidates.filter(|import| import.is_static).map(owner).collect()
    }

    fn type_in_file(&self, root: Node<'a>, name: &'a str) -> ClassRef<'a> {
        if let Some(class) = root.members_named(name).find(|member| member.kind().is_class()) {
            return ClassRef::of_class(class);
        }
        if let Some(import) = imports_named(root, name).next() {
            return match import.is_static {
                true => self.nested_type(self.imported_type(root, import.container()), name),
                false => self.imported_type(root, &import.path),
            };
        }
        let in_package =
            |package: &str| Some(self.type_in_package(root, package, name)).filter(|found| found.file().is_some());
        let by_wildcard = |import: &'a Import| {
            let in_class = || {
                let container = self.class_within(self.imported_type(root, &import.path), SearchScope::TestCode)?;
                self.member_type(container, name, SearchScope::TestCode).map(ClassRef::of_class)
            };
            let is_of_class = import.path.contains(char::is_uppercase);
            if is_of_class { in_class() } else { in_package(&import.path) }
        };
        let in_library = |import: &'a Import| {
            let library = library_of(&import.path).filter(|library| !import.is_static && library.declares(name))?;
            Some(ClassRef { name, declared_in: DeclaredIn::Elsewhere, library: Some(library) })
        };
        in_package(root.file().package())
            .or_else(|| wildcard_imports(root).find_map(by_wildcard))
            .or_else(|| wildcard_imports(root).find_map(in_library))
            .unwrap_or_else(|| ClassRef { library: library_declaring(name), ..ClassRef::named(name) })
    }

    fn imported_type(&self, place: Node<'a>, path: &'a str) -> ClassRef<'a> {
        self.types.get_acyclic(
            (place.root(), path),
            || ClassRef::UNKNOWN,
            || match path.rsplit_once('.') {
                Some((package, name)) if is_plain_package(package) => self.type_in_package(place, package, name),
                Some(_) => self.dotted_type(place.root(), &path.split('.').collect::<Vec<_>>()),
                None => self.type_in_package(place, "", path),
            },
        )
    }

    fn type_in_package(&self, place: Node<'a>, package: &str, name: &'a str) -> ClassRef<'a> {
        let library = library_of(package);
        let declared_in = match self.file_of_class(place, package, name) {
            Some(file) => self
                .class_within(ClassRef { name, declared_in: DeclaredIn::File(file), library }, SearchScope::TestCode)
                .map_or(DeclaredIn::File(file), DeclaredIn::Class),
            None if let Some(root) = self.file_facade(package, name) => DeclaredIn::Class(root),
            None if package.starts_with("java.") => DeclaredIn::Jdk,
            None => DeclaredIn::Elsewhere,
        };
        ClassRef { name, declared_in, library }
    }

    fn member_type(&self, class: Node<'a>, name: &str, search: SearchScope) -> Option<Node<'a>> {
        self.find_in_hierarchy(class, search, |class| class.members_named(name).find(|member| member.kind().is_class()))
    }

    fn type_parameter_bound(&self, written: Node<'a>) -> Option<ClassRef<'a>> {
        // Looking at every enclosing declaration pays only for names that look like type parameters.
        let name = Some(written.name()).filter(|name| !name.contains(char::is_lowercase))?;
        let generics = written.ancestors().filter(|outer| outer.kind().is_class() || outer.kind().is_callable());
        let headers = generics.flat_map(|outer| outer.children().take_while(|child| child.role() != Role::Member));
        let parameter =
            headers.filter(|child| child.kind() == Kind::TypeParameter).find(|child| child.name() == name)?;
        let bound = parameter.declared_type().filter(|bound| bound.name().contains(char::is_lowercase));
        Some(bound.map_or(ClassRef::UNKNOWN, |bound| self.written_type(bound)))
    }
}

/// Whether no part of a dotted name can be a class.
fn is_plain_package(name: &str) -> bool {
    name.is_ascii() && !name.bytes().fold(false, |has_capital, byte| has_capital | byte.is_ascii_uppercase())
}

/// The class around a node, or its file.
pub fn scope_of(node: Node) -> Node {
    node.enclosing_class().unwrap_or(node.root())
}

/// Static ones can share a name.
fn imports_named<'a>(place: Node<'a>, name: &str) -> impl Iterator<Item = &'a Import> {
    place.file().imports().iter().filter(move |import| import.brings_in(name))
}

fn wildcard_imports(place: Node<'_>) -> impl Iterator<Item = &Import> {
    place.file().imports().iter().filter(|import| import.is_wildcard)
}
