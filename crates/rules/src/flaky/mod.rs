//! Flaky tests: those whose outcome depends on timing, order or the machine.

pub(crate) mod dependent_test;
pub(crate) mod sleepy_test;
