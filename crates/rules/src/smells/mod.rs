//! Smells: tests that work, but are hard to read or to keep.

pub(crate) mod assertion_roulette;
pub(crate) mod broad_exception_check;
pub(crate) mod conditional_test_logic;
pub(crate) mod constructor_initialization;
pub(crate) mod default_test;
pub(crate) mod duplicate_assert;
pub(crate) mod eager_test;
pub(crate) mod empty_test;
pub(crate) mod exception_handling;
pub(crate) mod general_fixture;
pub(crate) mod ignored_test;
pub(crate) mod lazy_test;
pub(crate) mod magic_number_test;
pub(crate) mod mystery_guest;
pub(crate) mod redundant_assertion;
pub(crate) mod redundant_print;
pub(crate) mod resource_optimism;
pub(crate) mod sensitive_equality;
pub(crate) mod swapped_arguments;
pub(crate) mod unknown_test;
pub(crate) mod verbose_test;
