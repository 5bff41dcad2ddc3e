//! Ends a `try` that expects an exception with `fail`.

use testsniff_model::flow::{completes_normally, loops_around};
use testsniff_model::spelling::FAIL_OWNERS;
use testsniff_model::{Framework, Method, Try};
use testsniff_syntax::Kind;

use crate::fixes::editor::Editor;
use crate::fixes::names::{Availability, annotated_framework, imports_from, inherits_assertions, method_availability};
use crate::{Fix, Safety};

pub(crate) fn add_fail<'a>(method: Method<'a>, statement: Try<'a>, expected: &str) -> Option<Fix> {
    let last = statement.node.body()?.children().last().filter(|&last| completes_normally(last))?;
    // A loop that counts its rounds may expect the last one to succeed.
    if method.guard_of(last).is_some() || loops_around(statement.node).any(|it| it.kind() != Kind::ForEach) {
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
    if inherits_assertions(class) {
        return Some("fail".into());
    }
    let mut imported = FAIL_OWNERS.into_iter().filter(|owner| imports_from(class, owner));
    let in_scope = imported.clone().find(|owner| method_availability(class, owner, "fail") == Availability::InScope);
    let owner =
        in_scope.or_else(|| imported.next()).or_else(|| annotated_framework(class).and_then(Framework::assertions));
    Some(editor.method_name(owner?, "fail"))
}
