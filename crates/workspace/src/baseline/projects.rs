//! Which part of a baseline belongs to which project.

use std::path::Path;

use super::{Baseline, Files, stored};

impl Baseline {
    /// The part to look the project's findings up in. An unknown project is taken for a checkout of the main one.
    pub(super) fn part_to_read(&self, root: &Path) -> Option<(&String, &Files)> {
        match self.known_name(root) {
            Some(name) => self.projects.get_key_value(&name),
            None => {
                self.projects.get_key_value("").or(self.projects.first_key_value().filter(|_| self.projects.len() == 1))
            }
        }
    }

    /// The part that is surely the project's own, so that what the project lacks of it is stale.
    pub(super) fn own_part(&self, root: &Path) -> Option<(&String, &Files)> {
        self.projects.get_key_value(&self.name_to_write(root, root))
    }

    /// The name to write the project's findings under, which is never that of another project. `top` is the folder
    /// that holds all projects of the run.
    pub(super) fn name_to_write(&self, root: &Path, top: &Path) -> String {
        self.known_name(root).unwrap_or_else(|| {
            let below_top = stored(root.strip_prefix(top).unwrap_or(root));
            let needs_own_name = below_top.is_empty() && !self.may_be_main(root);
            if needs_own_name { stored(root.file_name().unwrap_or_default().as_ref()) } else { below_top }
        })
    }

    /// `None` for a project that is neither inside the baseline's own nor named in it.
    fn known_name(&self, root: &Path) -> Option<String> {
        let inside_home = self.home.as_ref().and_then(|home| root.strip_prefix(&home.folder).ok());
        inside_home.map(stored).or_else(|| {
            let root = stored(root);
            let mut endings = root.match_indices('/').map(|(at, _)| &root[at + 1..]);
            endings.find(|ending| self.projects.contains_key(*ending)).map(String::from)
        })
    }

    /// Whether the entries without a project's name are those of this project, which lies outside the baseline's own.
    fn may_be_main(&self, root: &Path) -> bool {
        let Some(files) = self.projects.get("").filter(|files| !files.is_empty()) else { return self.home.is_none() };
        let has_most = |folder: &Path| 2 * files.keys().filter(|it| folder.join(it).exists()).count() >= files.len();
        let holds_baseline = || super::folder_of(&self.path).is_ok_and(|folder| folder == root);
        (has_most(root) || holds_baseline()) && !self.home.as_ref().is_some_and(|home| has_most(&home.folder))
    }
}
