//! What a project's properties and build files say about how its tests are run.

use super::Resolver;
use crate::library::{LIFECYCLE_SETTING, PLATFORM_SETTINGS};

impl Resolver<'_> {
    /// Whether Jupiter may make one instance per class without being asked. Any module's file counts, since it may be
    /// on another's class path.
    pub fn is_per_class_by_default(&self) -> bool {
        let says_so = |line: &str| {
            let setting =
                line.split_once(LIFECYCLE_SETTING).filter(|(before, _)| !before.trim_start().starts_with(['#', '/']));
            setting.is_some_and(|(_, value)| value.to_lowercase().contains("per_class"))
        };
        let mut texts = PLATFORM_SETTINGS.iter().flat_map(|name| self.files_named(name)).map(|&file| self.text(file));
        texts.any(|text| text.split(['\n', '\r']).any(says_so))
    }
}
