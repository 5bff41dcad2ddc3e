//! Makes the framework run a test that it skips or rejects.

use testsniff_model::discovery::class_lacking_nested;
use testsniff_model::spelling::NESTED;
use testsniff_model::{Method, TestFault};

use crate::fixes::editor::Editor;
use crate::fixes::names::annotated_framework;
use crate::fixes::signatures::can_be_public;
use crate::{Fix, Safety};

pub(super) fn correct(method: Method, fault: TestFault) -> Option<Fix> {
    let (class, mut editor) = (method.class(), Editor::new(method));
    let title = match fault {
        TestFault::Private | TestFault::Static | TestFault::NotPublic => {
            editor.make_runnable(method, method.framework()?, false)?;
            "Correct the test's modifiers"
        }
        TestFault::ClassNotPublic if can_be_public(class) => {
            editor.make_public(class.node)?;
            "Make the class `public`"
        }
        TestFault::PrivateClass => {
            editor.remove_modifier(class.node, "private");
            "Remove `private` from the class"
        }
        TestFault::NotNested => {
            let inner = class_lacking_nested(class)?.node;
            editor.annotate(inner, NESTED);
            editor.remove_modifier(inner, "private");
            "Add `@Nested` to the class"
        }
        _ => return None,
    };
    editor.finish(title, Safety::Unsafe)
}

pub(super) fn annotate(method: Method) -> Option<Fix> {
    let (class, mut editor) = (method.class(), Editor::new(method));
    if class.is_plain_test_case() || !method.takes_nothing() {
        return None;
    }
    let framework = annotated_framework(class)?;
    editor.annotate(method.node, framework.test_annotation()?);
    editor.make_runnable(method, framework, false)?;
    editor.finish("Add `@Test`", Safety::Unsafe)
}
