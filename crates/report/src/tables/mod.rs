//! Typed tables for research, as CSV or Parquet, with the columns that `check`, `history` and `mine` share.
//!
//! Studies keep these for years: add columns at the end, and change none.

mod counts;
mod csv_table;
mod files;
mod parquet_table;
mod table;
mod tests;

pub use counts::{Measure, RuleCount, RuleCounts};
pub(crate) use files::write_files;
pub use files::{FileCounts, FileStatus};
pub use table::{Cell, Column, Table, TableFormat, Type};
pub(crate) use tests::write_tests;
pub use tests::{TestColumns, TestRow, test_rows};
