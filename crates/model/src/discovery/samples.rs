//! Code that is wrong on purpose, on which the rules that report defects stay silent.

use testsniff_syntax::{Import, Kind, Node};

use crate::flow::stored_in;
use crate::library::{Marker, idioms, library_of};
use crate::{Class, Method};

/// Whether another test runs it in order to see what happens: itself, a class around it or all of its subclasses.
pub fn is_sample<'a>(this_class: Class<'a>) -> bool {
    let is_named =
        |class: Class<'a>| class.with_enclosing().any(|outer| this_class.model.is_named_as_sample(outer.node));
    let is_base_of_samples = || {
        let subclasses = this_class.subclasses();
        !subclasses.is_empty() && subclasses.into_iter().all(is_named)
    };
    this_class.answer_once(|| is_named(this_class) || is_base_of_samples())
}

/// Whether the project itself declares the framework that runs its tests, and so tests that framework's misuse.
pub fn tests_own_framework(class: Class) -> bool {
    class.answer_once(|| {
        let on_methods = class.hierarchy().flat_map(Class::methods).filter_map(Method::test_mark);
        let mut marks = on_methods.chain(class.model.inherited_mark(class.node, Marker::Test));
        marks.any(|mark| mark.framework.is_some() && class.model.written_type(mark.defining).file().is_some())
    })
}

/// Whether a part of this method is a deliberate sample, or stands in code that is expected to throw.
pub fn is_deliberate<'a>(method: Method<'a>, part: Node<'a>) -> bool {
    // A configuration or a listener is named as `X.class` too, but in order to be used.
    let is_run_as_sample = |class: Class| class.is_test_class() && is_sample(class);
    part.ancestors().any(is_expected_to_throw) || method.class().with_enclosing().any(is_run_as_sample)
}

/// Whether the project itself declares the library of a call or chain, and so tests its misuse.
pub fn tests_own_library<'a>(method: Method<'a>, chain: Node<'a>) -> bool {
    let code = method.code();
    let calls = std::iter::successors(Some(chain), |step| step.receiver()).filter_map(|step| code.call_at(step));
    let mut files =
        calls.map(|call| call.callee.owner).filter(|owner| owner.library.is_some()).filter_map(|owner| owner.file());
    files.any(|file| !method.model.is_in_test_source_set(file))
}

/// Whether it is part of a mocking library, or imports one that the project itself declares, and so tests what mocks do.
pub fn tests_own_mocks(class: Class) -> bool {
    let model = class.model;
    let is_own = |import: &Import| {
        let mut parts = import.path.split('.');
        let Some(name) = parts.find(|part| part.starts_with(char::is_uppercase)) else { return false };
        let package = import.path.split_once(name).map_or("", |(package, _)| package.trim_end_matches('.'));
        model
            .files_named(name)
            .iter()
            .any(|&file| !model.is_in_test_source_set(file) && model.is_in_package(file, package))
    };
    let mocks = |path| library_of(path).is_some_and(|it| it.entries.iter().any(|it| it.meaning.purpose().is_some()));
    let file = class.node.file();
    mocks(file.package()) || file.imports().iter().filter(|import| mocks(&import.path)).any(is_own)
}

fn is_expected_to_throw(code: Node) -> bool {
    let is_function = code.kind() == Kind::Lambda || code.kind() == Kind::New && code.body().is_some();
    let is_handed_over = || code.parent().is_some_and(|user| idioms::EXPECTS_FAILURE.has(user.name()));
    let is_typed_so = || {
        let written = stored_in(code).and_then(Node::declared_type);
        written.is_some_and(|written| idioms::THROWING_CODE.has(written.name()))
    };
    is_function && (is_handed_over() || is_typed_so())
}
