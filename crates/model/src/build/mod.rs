//! What the build says about the file under analysis: which classes it runs, and with which versions.

mod files;
mod patterns;
mod selection;
mod versions;

pub use selection::{Cause, Omission, omission};
pub use versions::{has_library, java_release};

use crate::View;
pub use crate::project::build_files::{Artifact, ModuleBuild, Runner, Tool};

/// Whether Jupiter may make one instance per class without being asked. Any module's file counts, since it may be on
/// another's class path.
pub fn is_per_class_by_default(view: &View) -> bool {
    // Every file is looked at, so that the footprint does not depend on their order.
    view.all_build_files().filter(|&file| view.test_setup(file).is_per_class).count() > 0
}
