//! One file per fix. Each gives none unless it is sure that the result compiles.

mod add_fail;
mod apply;
mod complete_assertion;
mod declare_exception;
mod editor;
mod expect_exception;
mod expectation;
mod group_assertions;
mod imports;
mod layout;
mod modifiers;
mod remove_assertion;
mod remove_print;
mod run_fixture;
mod run_test;
mod swap_arguments;

use testsniff_model::{Catch, Method, Try};
use testsniff_syntax::Span;

use crate::{Build, Fix};
pub(crate) use add_fail::add_fail;
pub use apply::{Fixed, apply_fixes};
pub(crate) use complete_assertion::complete_assertion;
pub(crate) use group_assertions::group_assertions;
pub(crate) use remove_assertion::{remove_idle_assertion, remove_repeat};
pub(crate) use remove_print::remove_print;
pub(crate) use run_fixture::run_fixture;
pub(crate) use run_test::run_test;
pub(crate) use swap_arguments::swap_arguments;

/// The fix for the `catch` clause that starts with `head`.
pub(crate) fn remove_catch(test: Method, head: Span, build: Build) -> Option<Fix> {
    let catch = test.tries().flat_map(Try::catches).map(Catch::node).find(|catch| catch.span().start == head.start)?;
    expect_exception::expect_exception(test, catch, build).or_else(|| declare_exception::declare_exception(test, catch))
}
