//! Which names a file can use, and which it does use.

use testsniff_model::library::library_of;
use testsniff_model::resolve::{ClassRef, DeclaredIn, Lineage};
use testsniff_model::spelling::{ASSERTJ_ASSERTIONS, ASSERTJ_MIXIN, ASSERTJ_PACKAGE, FAIL_OWNERS};
use testsniff_model::{Class, Framework};
use testsniff_syntax::{Import, Role};

use super::style::style_of;

/// How a library's class or static method can be written at some place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Availability {
    /// Its simple name stands for it.
    InScope,
    /// Its simple name would, after an import.
    Importable,
    /// Its simple name stands for something else, or may.
    Taken,
}

/// The framework whose annotations its tests have, or failing those, the tests around it.
pub(crate) fn annotated_framework(class: Class) -> Option<Framework> {
    *class.model.remember(class.node, || {
        let classes = class.with_enclosing().flat_map(Class::hierarchy);
        let mut methods = classes.chain(class.nested_test_classes()).flat_map(Class::methods);
        methods.find_map(|method| method.test_mark())?.framework
    })
}

/// Whether JUnit 3's assertions are inherited here.
pub(crate) fn inherits_assertions(class: Class) -> bool {
    class.with_enclosing().any(|outer| class.model.lineage(outer.node) == Lineage::TestCase)
}

/// Whether the file imports any of AssertJ's assertions, or the class inherits them.
pub(crate) fn uses_assertj(class: Class) -> bool {
    imports(class).any(|import| import.path.starts_with(ASSERTJ_PACKAGE)) || inherits_assertj(class)
}

fn inherits_assertj(class: Class) -> bool {
    let has_mixin = |it: Class| it.node.children_as(Role::Interface).any(|written| written.name() == ASSERTJ_MIXIN);
    class.with_enclosing().flat_map(Class::hierarchy).any(has_mixin)
}

/// Whether the file imports the class, or any of its members.
pub(crate) fn imports_from(class: Class, owner: &str) -> bool {
    imports(class).any(|import| match import.is_static {
        true => import.container() == owner,
        false => brings_in(import, owner),
    })
}

/// Whether the file calls a static method of the library's class `owner`.
pub(crate) fn calls_static(class: Class, owner: &'static str, method: &'static str) -> bool {
    let calls = |receiver| style_of(class).calls(receiver, method);
    (imports_from(class, owner) || owner == ASSERTJ_ASSERTIONS && inherits_assertj(class))
        && (calls("") && method_availability(class, owner, method) == Availability::InScope
            || calls(simple_name(owner)) && type_availability(class, owner) == Availability::InScope)
}

pub(crate) fn type_availability(class: Class, path: &str) -> Availability {
    let name = simple_name(path);
    let is_declared = |outer: Class| outer.node.members_named(name).any(|member| member.kind().is_class());
    if class.with_enclosing().flat_map(Class::hierarchy).chain([class.with(class.node.root())]).any(is_declared) {
        return Availability::Taken;
    }
    if let Some(import) = imports(class).find(|import| import.name() == Some(name)) {
        return if *import.path == *path { Availability::InScope } else { Availability::Taken };
    }
    let package = class.node.file().package();
    let is_rival = |import: &Import| {
        !import.is_static
            && import.is_wildcard
            && !brings_in(import, path)
            && library_of(&import.path).is_some_and(|it| it.declares(name))
    };
    let namesakes = class.model.files_named(name).iter();
    if namesakes.clone().any(|&file| class.model.is_in_package(file, package)) || imports(class).any(is_rival) {
        return Availability::Taken;
    }
    let is_imported = imports(class).any(|import| !import.is_static && brings_in(import, path));
    if is_imported { Availability::InScope } else { Availability::Importable }
}

pub(crate) fn method_availability<'a>(class: Class<'a>, owner: &str, method: &str) -> Availability {
    let may_declare = |outer: Class<'a>| {
        let is_unseen = |superclass: ClassRef| {
            superclass.file().is_none() && superclass.declared_in != DeclaredIn::Jdk && superclass.name != "TestCase"
        };
        outer.node.members_named(method).next().is_some() || class.model.superclass(outer.node).is_some_and(is_unseen)
    };
    let statics = || imports(class).filter(|import| import.is_static && import.name().is_none_or(|it| it == method));
    // AssertJ shares only `fail` with the others.
    let shares_name = |other: &str| {
        FAIL_OWNERS.contains(&other) && (method == "fail" || other.contains("assertj") == owner.contains("assertj"))
    };
    let is_rival = |it: &Import| it.container() != owner && (!it.is_wildcard || shares_name(it.container()));
    if owner == ASSERTJ_ASSERTIONS && inherits_assertj(class) {
        Availability::InScope
    } else if class.with_enclosing().flat_map(Class::hierarchy).any(may_declare) || statics().any(is_rival) {
        Availability::Taken
    } else if statics().any(|import| import.container() == owner) {
        Availability::InScope
    } else if style_of(class).calls("", method) {
        // It comes from some other wildcard, which an import by name would hide.
        Availability::Taken
    } else {
        Availability::Importable
    }
}

fn imports<'a>(class: Class<'a>) -> impl Iterator<Item = &'a Import> {
    class.node.file().imports().iter()
}

pub(super) fn simple_name(path: &str) -> &str {
    path.rsplit('.').next().unwrap_or(path)
}

fn brings_in(import: &Import, class: &str) -> bool {
    match import.is_wildcard {
        true => class.rsplit_once('.').is_some_and(|(package, _)| *import.path == *package),
        false => *import.path == *class,
    }
}
