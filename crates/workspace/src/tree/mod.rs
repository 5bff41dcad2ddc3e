//! Folders on disk: which project a path belongs to, and which Java files a project has.

mod gitignore;
mod root;
mod walk;

pub use gitignore::IgnoreRules;
pub(crate) use root::{BUILD_FILES, Locator};
pub use root::{Root, RootFinder, locate};
pub use walk::{Walk, is_java_file, is_project_file};
