//! What a project's `junit-platform.properties` files say.

use super::Resolver;
use crate::library::{LIFECYCLE_SETTING, PLATFORM_SETTINGS};

impl Resolver<'_> {
    /// Whether Jupiter may make one instance per class without being asked. Any module's file counts, since it may be
    /// on another's class path.
    pub(crate) fn is_per_class_by_default(&self) -> bool {
        let says_so = |line: &str| {
            let value = line.trim_start().strip_prefix(LIFECYCLE_SETTING);
            value.is_some_and(|value| value.to_lowercase().contains("per_class"))
        };
        let mut texts = self.files_named(PLATFORM_SETTINGS).iter().map(|&file| self.text(file));
        texts.any(|text| text.split(['\n', '\r']).any(says_so))
    }
}
