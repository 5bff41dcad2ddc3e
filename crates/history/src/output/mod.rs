//! The files that a run leaves. Studies keep them for years: add columns and keys at the end, and change none.

mod csv_table;
mod folder;
mod parquet_table;
mod settings;
mod table;
mod tables;
mod trend;

pub(crate) use folder::{Staging, replace_output, write_file};
pub use settings::Settings;
pub(crate) use settings::{CONFIGURATION, Command, Mined, SETTINGS, read_settings};
pub use table::TableFormat;
pub(crate) use table::unwritable;
pub(crate) use tables::Tables;
pub(crate) use trend::{TREND, TrendRecorder};
