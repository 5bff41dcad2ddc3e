//! Broken tests: those that never run, or cannot fail as meant.

pub(crate) mod asserts_on_mock;
pub(crate) mod discarded_result;
pub(crate) mod duplicate_test;
pub(crate) mod fixture_never_runs;
pub(crate) mod incomparable_types;
pub(crate) mod incomplete_assertion;
pub(crate) mod misplaced_matcher;
pub(crate) mod missing_fail;
pub(crate) mod off_thread_assertion;
pub(crate) mod stale_check;
pub(crate) mod swallowed_assertion;
pub(crate) mod swallowed_exception;
pub(crate) mod test_never_runs;
pub(crate) mod undiscovered_test;
pub(crate) mod unreachable_assertion;
pub(crate) mod unread_outcome;
pub(crate) mod unused_expectation;
pub(crate) mod unused_parameter;
pub(crate) mod vacuous_assertion;
