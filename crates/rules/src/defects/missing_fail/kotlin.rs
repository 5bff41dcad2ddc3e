//! `runCatching { a() }.onFailure { check }`, which is a `try` without its `fail`.

use testsniff_model::Method;
use testsniff_model::checks::makes_check_in;
use testsniff_model::discovery::is_deliberate;
use testsniff_model::flow::{is_discarded, statements_after};
use testsniff_model::library::kotlin::stdlib;

use crate::Severity;
use crate::checker::Checker;

pub(super) fn check_results<'a>(checker: &mut Checker<'_, 'a>, test: Method<'a>) {
    if !test.node.is_kotlin() || !test.is_test() {
        return;
    }
    for attempt in test.code().calls.iter().filter(|call| call.name == stdlib::CATCHING).map(|call| call.node) {
        let Some(handler) = attempt.next_in_chain().filter(|it| it.name() == stdlib::ON_FAILURE) else { continue };
        let assertions = test.assertions();
        let expects_failure = !assertions.is_empty()
            && assertions
                .iter()
                .all(|it| handler.contains(it.node) && !attempt.contains(it.node) && !it.always_fails());
        if expects_failure
            && is_discarded(handler)
            && !statements_after(handler, Some(test.node)).any(|later| makes_check_in(test, later))
            && !is_deliberate(test, attempt)
        {
            let message = "this passes if nothing is thrown; use `assertFailsWith` or `assertThrows`";
            checker.report(test, handler.name_span(), message).at_most(Severity::Warning);
        }
    }
}
