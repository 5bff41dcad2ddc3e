//! Calls that no library table explains, but whose names say that they check.

use testsniff_syntax::{Kind, Node, words};

use crate::Method;
use crate::library::kotlin::CHECK_PROPERTIES;
use crate::library::{CHECK_CLASSES, CHECK_WORDS, TEST_DRIVERS};
use crate::mocks::is_scripted;
use crate::resolve::{Call, ClassRef, DeclaredIn, SearchScope, methods_in};

pub fn is_named_as_check<'a>(method: Method<'a>, call: &Call<'a>) -> bool {
    let owner = call.callee.owner;
    if is_listed_as_check(method, call) {
        return true;
    }
    let is_on_check_class =
        !call.is_constructor() && owner.library.is_none() && CHECK_CLASSES.has(owner.outside_name());
    let has_the_name =
        names_check(call.name) || TEST_DRIVERS.has(call.name) || is_on_check_class || follows_check_property(call.node);
    let is_jdk_query = owner.declared_in == DeclaredIn::Jdk && call.name.starts_with("should");
    has_the_name
        && call.callee.meaning.is_none()
        && !is_jdk_query
        && !is_scripted(method.model, call.node)
        && (is_own_assertion(method, call) || is_on_test_support(method, call) || !is_declared_in_project(method, call))
}

/// Kotlin's `total.assert.isZero()`, where an extension property starts the chain.
fn follows_check_property(call: Node) -> bool {
    let mut steps = std::iter::successors(call.receiver(), |step| step.receiver());
    call.is_kotlin() && steps.any(|step| step.kind() == Kind::FieldAccess && CHECK_PROPERTIES.has(step.name()))
}

/// Whether the configuration lists it, for its receiver's class or for one that this inherits from.
fn is_listed_as_check<'a>(method: Method<'a>, call: &Call<'a>) -> bool {
    let model = method.model;
    let owner = call.callee.owner;
    let is_owner = |listed: &str| {
        let is_listed = |supertype: ClassRef, _| (supertype.name == listed).then_some(());
        let inherits = |class| model.find_in_supertypes(class, SearchScope::Project, is_listed).is_some();
        // Where the receiver's class is not known, the method's name must do.
        owner.name.is_empty() || owner.name == listed || model.open(owner).is_some_and(inherits)
    };
    model.vocabulary().classes_with_check(call.name).any(|listed| listed.is_none_or(is_owner))
}

/// In a project that is itself an assertion library, the method under test is the check.
fn is_own_assertion<'a>(method: Method<'a>, call: &Call<'a>) -> bool {
    let owner = call.callee.owner;
    let Some(file) = owner.file().filter(|_| words(call.name).next() == Some("assert")) else { return false };
    let throws_failures = || method.model.content(file).is_ok_and(|text| text.contains("AssertionError"));
    !method.model.supplies_helpers(file)
        && (owner.library.is_some_and(|library| library.is_for_tests) || throws_failures())
}

/// Test support in `src/main` that only delegates imports no test library, so its name has to say what it is.
fn is_on_test_support<'a>(method: Method<'a>, call: &Call<'a>) -> bool {
    let model = method.model;
    call.callee.owner.file().is_some_and(|file| {
        words(model.stem(file)).any(|word| word == "Test")
            && Some(file) != model.production()
            && !model.supplies_helpers(file)
    })
}

fn is_declared_in_project<'a>(method: Method<'a>, call: &Call<'a>) -> bool {
    let model = method.model;
    let declares = |class: Node<'a>| {
        let method_in = |class| methods_in(class, call.name, call.argument_count()).next();
        model.find_in_hierarchy(class, SearchScope::Project, method_in).is_some()
    };
    let is_imported = || {
        let owners = model.static_import_owners(call.node, call.name).into_iter();
        owners.filter_map(|(owner, _)| model.open(owner)).any(declares)
    };
    // A function at the top of a Kotlin file has no class.
    let is_top_level = matches!(call.callee.owner, ClassRef { name: "", declared_in: DeclaredIn::File(_), .. });
    call.callee.method.is_some()
        || is_top_level
        || model.open(call.callee.owner).is_some_and(declares)
        || call.node.receiver().is_none() && is_imported()
}

pub fn starts_with_check_word(name: &str) -> bool {
    words(name).next().is_some_and(|word| CHECK_WORDS.has(word))
}

/// Whether a name starts with a check's word, or goes on to one as `runAndVerify` and `cartAssertThat` do.
fn names_check(name: &str) -> bool {
    let is_check_word = |rest: &str| words(rest).next().is_some_and(|word| CHECK_WORDS.has(&word.to_lowercase()));
    starts_with_check_word(name) || name.ends_with("AssertThat") || name.split("And").skip(1).any(is_check_word)
}
