//! Mines git repositories: [`History`] follows one through its commits, and a [`Study`] gathers many.
//!
//! ```text
//! git objects -> changed files -> new verdicts -> rows -> tables
//!      git            replay                    ledger    output
//! ```
//!
//! Only the files of one commit, and those of the next few, are in memory at a time. No work tree is read or written.

mod git;
mod history;
mod ledger;
mod output;
mod replay;
mod study;

pub use git::{Selection, Stretch, Time};
pub use history::{History, Outcome};
pub use output::Settings;
pub use study::{Limits, ListedClone, Study, Workers, read_clone_list, work};
pub use testsniff_report::tables::TableFormat;
