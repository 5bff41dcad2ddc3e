//! Projects on disk: all the reading and writing that the commands share.
//!
//! [`Check`] analyses folders and files, and [`List`] the rows of a tsDetect list. Other interfaces are made of the
//! same parts: [`RootFinder`], [`Walk`], [`Configuration`], [`DiskProject`], [`Baseline`] and [`OutputFile`].

mod baseline;
mod build_info;
mod changes;
mod check;
mod config;
mod disk_project;
mod git;
mod list;
mod notice;
mod output;
mod rewrite;
mod succession;
mod text;
mod tree;

pub use baseline::{Baseline, BaselineLock, BaselineSource, Baselines, Matches};
pub use build_info::BuildInfo;
pub use check::{Check, Filters, Fixing, Outcome};
pub use config::{
    CONFIGURATION_FILE, Configuration, ConfigurationFinder, ConfigurationSource, Overrides, Preset, Selector,
    configuration_schema,
};
pub use disk_project::{DiskProject, slashed};
pub use list::{List, ListOutcome};
pub use notice::{Level, Notice, Progress};
pub use output::{OutputFile, replace_file, unless_pipe_closed};
pub use rewrite::Rewrite;
pub use succession::{Declaration, Succession, Version};
pub use text::{Decoded, Encoding, decode_document, read_document};
pub use tree::{
    BUILD_FILES, IgnoreRules, REPOSITORY_MARKS, Root, RootFinder, Walk, foreign_language, is_project_file,
    is_source_file, locate, locate_planned,
};
