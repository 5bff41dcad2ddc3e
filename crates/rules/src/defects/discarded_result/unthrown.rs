//! `new AssertionError(..);` that has lost its `throw`.

use testsniff_model::Method;
use testsniff_model::discovery::is_deliberate;
use testsniff_model::flow::is_discarded;
use testsniff_model::types::{is_a, type_of};
use testsniff_syntax::{Kind, Node};

use crate::checker::Checker;

pub(super) fn check_exceptions<'a>(checker: &mut Checker<'_, 'a>, method: Method<'a>) {
    let code = method.code();
    let creations = code.calls.iter().map(|call| call.node).filter(|it| it.kind() == Kind::New);
    for creation in creations.filter(|&it| is_discarded(it) && ends_branch(it)) {
        let is_exception = is_a(method.model, &type_of(method.model, creation), "Throwable") == Some(true);
        if is_exception && !is_deliberate(method, creation) {
            checker.report(
                method,
                creation.span(),
                "this exception is created and dropped, so nothing fails; throw it",
            );
        }
    }
}

/// Elsewhere, it may be a test of the exception's constructor.
fn ends_branch(creation: Node) -> bool {
    let Some(statement) = creation.parent() else { return false };
    let owner = statement.ancestors().find(|outer| outer.kind() != Kind::Block);
    match owner.map(Node::kind) {
        Some(Kind::If) if statement.parent() == owner => true,
        Some(Kind::If | Kind::Catch) => statement.following_siblings().next().is_none(),
        _ => false,
    }
}
