//! The files that a run leaves. Studies keep them for years: add columns and keys at the end, and change none.

mod folder;
mod recorder;
mod settings;
mod summary;
mod table;
mod tables;
mod trend;

pub(crate) use folder::{Staging, replace_output, unwritable, write_file};
pub(crate) use recorder::Recorder;
pub use settings::Settings;
pub(crate) use settings::{CONFIGURATION, Command, Mined, SETTINGS, is_of_first_release, read_settings};
pub(crate) use summary::{Fates, RuleSummary, SUMMARY, Summary};
pub(crate) use table::TableFile;
