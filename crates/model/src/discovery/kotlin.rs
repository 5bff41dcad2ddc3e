//! Which of Kotlin's own frameworks a test is written for.

use testsniff_syntax::Modifiers;

use crate::Method;
use crate::library::kotlin::{KOTLIN_TEST, kotest};

/// The name of a test's framework, if that is one of Kotlin's own.
pub fn kotlin_framework_name(test: Method) -> Option<&'static str> {
    if !test.node.is(Modifiers::SPEC) {
        return is_of_kotlin_test(test).then_some(KOTLIN_TEST.packages[0]);
    }
    let is_imported = |package| test.node.file().imports().iter().any(|import| import.path.starts_with(package));
    kotest::SPEC_FRAMEWORKS.into_iter().find_map(|(package, name)| is_imported(package).then_some(name))
}

pub(crate) fn is_of_kotlin_test(test: Method) -> bool {
    let library = test.test_mark().and_then(|mark| test.model.written_type(mark.defining).library);
    library.is_some_and(|library| std::ptr::eq(library, &KOTLIN_TEST))
}
