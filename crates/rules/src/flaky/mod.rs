//! Flaky tests: those whose outcome depends on timing, order or the machine.

pub(crate) mod leaked_state;
pub(crate) mod timing_assertion;
pub(crate) mod fixed_port;
pub(crate) mod dependent_test;
pub(crate) mod sleepy_test;
