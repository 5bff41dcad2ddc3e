//! Ends a `try` that expects an exception with `fail`.

use testsniff_model::mending::{Availability, completes_normally};
use testsniff_model::spelling::FAIL_OWNERS;
use testsniff_model::{Framework, Method, Try};

use crate::fixes::editor::Editor;
use crate::{Fix, Safety};

pub(crate) fn add_fail<'a>(method: Method<'a>, statement: Try<'a>, expected: &str) -> Option<Fix> {
    let last = statement.node.body()?.children().last().filter(|&last| completes_normally(last))?;
    if method.would_catch_failure(last) {
        return None;
    }
    let mut editor = Editor::new(method);
    let fail = name_of_fail(&mut editor)?;
    editor.add_statement_after(last, &format!("{fail}(\"Expected {expected}\");"));
    editor.finish("End the `try` block with `fail`", Safety::Unsafe)
}

/// The one that the file can call already, else that of its assertions, else that of its framework.
fn name_of_fail(editor: &mut Editor) -> Option<String> {
    let class = editor.class;
    if class.inherits_assertions() {
        return Some("fail".into());
    }
    let mut imported = FAIL_OWNERS.into_iter().filter(|owner| class.imports_from(owner));
    let in_scope = imported.clone().find(|owner| class.method_availability(owner, "fail") == Availability::InScope);
    let owner =
        in_scope.or_else(|| imported.next()).or_else(|| class.annotated_framework().and_then(Framework::assertions));
    Some(editor.method_name(owner?, "fail"))
}
