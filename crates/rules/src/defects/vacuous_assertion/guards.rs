//! Checks that repeat the condition of the `if` around them, and so are skipped whenever they would fail.

use testsniff_model::flow::{Effect, effect_of, statements_around};
use testsniff_model::{Assertion, Claim, Model};
use testsniff_syntax::{Kind, Node, Role};

use super::Reason;
use crate::Severity;

pub(super) fn reason_for<'a>(model: &Model<'a>, assertion: &Assertion<'a>, actual: Node<'a>) -> Option<Reason<'a>> {
    let first = statements_around(assertion.node, None).next().filter(|it| it.previous_sibling().is_none())?;
    let branch = first.parent().filter(|block| block.role() == Role::Then)?.parent()?;
    // Beside an `else` that checks, it only documents the case.
    let guard = branch.child(Role::Condition).filter(|_| branch.child(Role::Else).is_none())?;
    let is_repeated = match assertion.condition_and_outcome() {
        Some((condition, holds)) => {
            holds && condition.reads_like(guard)
                || !holds && guard.name() == "!" && guard.children().all(|it| it.reads_like(condition))
        }
        None => {
            let is_side = |side: Node| side.kind() == Kind::Null || side.reads_like(actual);
            assertion.claim == Claim::NotNull && guard.name() == "!=" && guard.children().all(is_side)
        }
    };
    let message = "the `if` has just asked this, so a wrong value skips the check; remove the `if`";
    (is_repeated && effect_of(model, guard) < Effect::Any)
        .then(|| Reason::new(Severity::Warning, message).from(guard, "asked here").unless_beside_others())
}
