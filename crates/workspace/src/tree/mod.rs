//! Folders on disk: which project a path belongs to, and which Java files a project has.

mod gitignore;
mod root;
mod walk;

pub use gitignore::IgnoreRules;
pub(crate) use root::Locator;
pub use root::{BUILD_FILES, REPOSITORY_MARKS, Root, RootFinder, locate};
pub use walk::{Walk, is_java_file, is_project_file};
