//! One file per rule.

mod assertion_roulette;
mod broad_exception_check;
mod conditional_test_logic;
mod constructor_initialization;
mod default_test;
mod dependent_test;
mod duplicate_assert;
mod duplicate_test;
mod eager_test;
mod empty_test;
mod exception_handling;
mod fixture_never_runs;
mod general_fixture;
mod ignored_test;
mod incomplete_assertion;
mod lazy_test;
mod magic_number_test;
mod missing_fail;
mod mystery_guest;
mod off_thread_assertion;
mod redundant_assertion;
mod redundant_print;
mod resource_optimism;
mod sensitive_equality;
mod sleepy_test;
mod swallowed_assertion;
mod swapped_arguments;
mod test_never_runs;
mod unknown_test;
mod verbose_test;

/// In the order of the CSV's columns, so a new rule goes last.
pub(crate) static RULES: &[&crate::Rule] = &[
    &assertion_roulette::RULE,
    &conditional_test_logic::RULE,
    &constructor_initialization::RULE,
    &default_test::RULE,
    &empty_test::RULE,
    &exception_handling::RULE,
    &general_fixture::RULE,
    &mystery_guest::RULE,
    &redundant_print::RULE,
    &redundant_assertion::RULE,
    &sensitive_equality::RULE,
    &verbose_test::RULE,
    &sleepy_test::RULE,
    &eager_test::RULE,
    &lazy_test::RULE,
    &duplicate_assert::RULE,
    &unknown_test::RULE,
    &ignored_test::RULE,
    &resource_optimism::RULE,
    &magic_number_test::RULE,
    &dependent_test::RULE,
    &incomplete_assertion::RULE,
    &test_never_runs::RULE,
    &fixture_never_runs::RULE,
    &swallowed_assertion::RULE,
    &missing_fail::RULE,
    &duplicate_test::RULE,
    &off_thread_assertion::RULE,
    &broad_exception_check::RULE,
    &swapped_arguments::RULE,
];
