//! Flaky tests: those whose outcome depends on timing, order or the machine.

pub(crate) mod dependent_test;
pub(crate) mod fixed_port;
pub(crate) mod leaked_state;
pub(crate) mod sleepy_test;
pub(crate) mod timing_assertion;
