//! Folders on disk: which project a path belongs to, and which source files a project has.

mod gitignore;
mod kinds;
mod root;
mod tracked;
mod walk;

pub use gitignore::IgnoreRules;
pub use kinds::{foreign_language, is_project_file, is_source_file};
pub(crate) use kinds::{is_in_test_source_set, is_named_like_a_test, looks_like_test_file};
pub(crate) use root::Locator;
pub use root::{BUILD_FILES, REPOSITORY_MARKS, Root, RootFinder, locate, locate_planned};
pub use walk::Walk;
