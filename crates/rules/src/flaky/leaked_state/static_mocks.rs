//! Static mocks that are never closed.

use testsniff_model::discovery::has_unknown_runner_or_extension;
use testsniff_model::flow::{chain_end, is_discarded, stored_in, uses, variable_named};
use testsniff_model::library::kotlin::mocking::UNDOES_MOCKS;
use testsniff_model::library::shared_state::{ENDS_ALL_MOCKS, ENDS_SCOPED_MOCK};
use testsniff_model::library::{Meaning, MockKind};
use testsniff_model::resolve::Call;
use testsniff_model::{Class, Method};
use testsniff_syntax::{Kind, Modifiers, Node, Role};

use super::{classes_around, tear_downs};
use crate::checker::Checker;

pub(super) fn check<'a>(checker: &mut Checker<'_, 'a>, method: Method<'a>, call: &Call<'a>) {
    let ends_all = |other: Method| other.body_nodes().any(|node| ENDS_ALL_MOCKS.has(node.name()));
    if matches!(call.callee.meaning, Some(Meaning::MakeMock(MockKind::Static)))
        && call.callee.owner.file().is_none()
        && is_never_closed(method, call.node)
        && !tear_downs(method.class()).chain([method]).any(ends_all)
    {
        let message = "the static mock is never closed, so it stays on this thread for later tests; open it in a `try` with resources";
        checker.report(method, call.node.span(), message);
    }
}

/// MockK's `mockkStatic(A::class)`, which no variable holds.
pub(super) fn check_lasting<'a>(checker: &mut Checker<'_, 'a>, method: Method<'a>, call: &Call<'a>) {
    let class = method.class();
    let undoes = |class: Class| class.node.root().subtree().any(|node| UNDOES_MOCKS.has(node.name()));
    let may_be_undone =
        || class.answer_once(|| classes_around(class).any(undoes) || has_unknown_runner_or_extension(class));
    if call.node.arguments().last().is_some_and(|argument| argument.kind() != Kind::Lambda) && !may_be_undone() {
        let message = "the mock stays in place for later tests; call `unmockkAll()` in a tear-down";
        checker.report(method, call.node.span(), message);
    }
}

fn is_never_closed<'a>(method: Method<'a>, mock: Node<'a>) -> bool {
    let model = method.model;
    let variable =
        stored_in(mock).and_then(|it| if it.kind() == Kind::Variable { Some(it) } else { variable_named(model, it) });
    let Some(variable) = variable else {
        return is_discarded(chain_end(mock)) && !ENDS_SCOPED_MOCK.has(chain_end(mock).name());
    };
    let is_in_view = || variable.is(Modifiers::PRIVATE) || method.class().subclasses().is_empty();
    variable.role() != Role::Resource
        && (!variable.is_field() || variable.annotations().next().is_none() && is_in_view())
        && uses(model, variable)
            .iter()
            .all(|used| !used.escapes() && used.call().is_none_or(|call| !ENDS_SCOPED_MOCK.has(call.name())))
}
