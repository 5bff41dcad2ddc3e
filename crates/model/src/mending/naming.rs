//! Which names a file can use, and which it does use.

use std::rc::Rc;

use rustc_hash::FxHashSet;
use testsniff_syntax::{Import, Kind, Node};

use crate::library::library_of;
use crate::library::spelling::FAIL_OWNERS;
use crate::resolve::{ClassRef, DeclaredIn, Lineage};
use crate::{Class, Framework};

/// How a library's class or static method can be written at some place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Availability {
    /// Its simple name stands for it.
    InScope,
    /// Its simple name would, after an import.
    Importable,
    /// Its simple name stands for something else, or may.
    Taken,
}

/// What a file's code shows about its language level and style.
pub struct FileHabits<'a> {
    pub has_lambdas: bool,
    /// The methods that it calls, each with the last name of its receiver, or an empty one.
    calls: FxHashSet<(&'a str, &'a str)>,
}

impl<'a> Class<'a> {
    pub fn habits(self) -> Rc<FileHabits<'a>> {
        let root = self.node.root();
        self.model.cache.mending.habits.get(root, || {
            let calls = root.subtree().filter(|node| node.kind() == Kind::Call);
            Rc::new(FileHabits {
                has_lambdas: root.subtree().any(|node| matches!(node.kind(), Kind::Lambda | Kind::MethodReference)),
                calls: calls.map(|call| (call.receiver().map_or("", Node::name), call.name())).collect(),
            })
        })
    }

    /// The framework whose annotations its tests have, or failing those, the tests around it.
    pub fn annotated_framework(self) -> Option<Framework> {
        self.model.cache.mending.frameworks.get(self.node, || {
            let classes = self.with_enclosing().flat_map(Self::hierarchy);
            let mut methods = classes.chain(self.nested_test_classes()).flat_map(Self::methods);
            methods.find_map(|method| method.test_mark())?.framework
        })
    }

    /// Whether JUnit 3's assertions are inherited here.
    pub fn inherits_assertions(self) -> bool {
        self.with_enclosing().any(|class| self.model.lineage(class.node) == Lineage::TestCase)
    }

    /// Whether the file imports the class, or any of its members.
    pub fn imports_from(self, owner: &str) -> bool {
        self.imports().any(|import| match import.is_static {
            true => import.container() == owner,
            false => brings_in(import, owner),
        })
    }

    /// Whether the file calls a static method of the library's class `owner`.
    pub fn calls_static(self, owner: &'static str, method: &'static str) -> bool {
        let calls = |receiver| self.habits().calls.contains(&(receiver, method));
        self.imports_from(owner)
            && (calls("") && self.method_availability(owner, method) == Availability::InScope
                || calls(simple_name(owner)) && self.type_availability(owner) == Availability::InScope)
    }

    pub fn type_availability(self, path: &str) -> Availability {
        let name = simple_name(path);
        let is_declared = |class: Self| class.node.members_named(name).any(|member| member.kind().is_class());
        if self.with_enclosing().flat_map(Self::hierarchy).chain([self.with(self.node.root())]).any(is_declared) {
            return Availability::Taken;
        }
        if let Some(import) = self.imports().find(|import| import.name() == Some(name)) {
            return if *import.path == *path { Availability::InScope } else { Availability::Taken };
        }
        let package = self.node.file().package();
        let is_rival = |import: &Import| {
            !import.is_static
                && import.is_wildcard
                && !brings_in(import, path)
                && library_of(&import.path).is_some_and(|it| it.declares(name))
        };
        let namesakes = self.model.files_named(name).iter();
        if namesakes.clone().any(|&file| self.model.is_in_package(file, package)) || self.imports().any(is_rival) {
            return Availability::Taken;
        }
        let is_imported = self.imports().any(|import| !import.is_static && brings_in(import, path));
        if is_imported { Availability::InScope } else { Availability::Importable }
    }

    pub fn method_availability(self, owner: &str, method: &str) -> Availability {
        let may_declare = |class: Self| {
            let is_unseen = |superclass: ClassRef| {
                superclass.file().is_none()
                    && superclass.declared_in != DeclaredIn::Jdk
                    && superclass.name != "TestCase"
            };
            class.node.members_named(method).next().is_some()
                || self.model.superclass(class.node).is_some_and(is_unseen)
        };
        let statics =
            || self.imports().filter(|import| import.is_static && import.name().is_none_or(|it| it == method));
        // AssertJ shares only `fail` with the others.
        let shares_name = |other: &str| {
            FAIL_OWNERS.contains(&other) && (method == "fail" || other.contains("assertj") == owner.contains("assertj"))
        };
        let is_rival = |it: &Import| it.container() != owner && (!it.is_wildcard || shares_name(it.container()));
        if self.with_enclosing().flat_map(Self::hierarchy).any(may_declare) || statics().any(is_rival) {
            Availability::Taken
        } else if statics().any(|import| import.container() == owner) {
            Availability::InScope
        } else if self.habits().calls.contains(&("", method)) {
            // It comes from some other wildcard, which an import by name would hide.
            Availability::Taken
        } else {
            Availability::Importable
        }
    }

    fn imports(self) -> impl Iterator<Item = &'a Import> {
        self.node.file().imports().iter()
    }
}

fn simple_name(path: &str) -> &str {
    path.rsplit('.').next().unwrap_or(path)
}

fn brings_in(import: &Import, class: &str) -> bool {
    match import.is_wildcard {
        true => class.rsplit_once('.').is_some_and(|(package, _)| *import.path == *package),
        false => *import.path == *class,
    }
}
