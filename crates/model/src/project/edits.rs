//! Changes to a project, and what each one touches.

use std::path::Path;
use std::sync::OnceLock;

use super::entry::Known;
use super::index::{NameHash, NameSet};
use super::{Aspect, Content, FileId, Footprint, Project};

impl Project {
    /// Adds or replaces a file, and returns what that touched.
    pub fn put(&mut self, path: &Path, content: Content) -> Footprint {
        self.replace(path, Some(content))
    }

    /// Removes a file, and returns what that touched.
    pub fn remove(&mut self, path: &Path) -> Footprint {
        self.replace(path, None)
    }

    fn replace(&mut self, path: &Path, content: Option<Content>) -> Footprint {
        let mut touched = Footprint::default();
        let was_present = self.file(path).is_some();
        let file = self.make_present(path.to_owned());
        let entry = &mut self.entries[file.index()];
        entry.is_present = content.is_some();
        let content = content.map_or_else(OnceLock::new, OnceLock::from);
        let old = std::mem::replace(&mut entry.known, Known { content, ..Known::default() });
        let stem = NameHash::of(entry.stem());
        if was_present != entry.is_present {
            touched.add(Aspect::Declarations(stem));
            if entry.place.in_test_source_set {
                touched.add(Aspect::TestSourceFiles);
            }
        }
        if !entry.is_present {
            self.by_stem.entry(stem).or_default().retain(|&other| other != file);
        }
        touched.add(Aspect::Text(file));
        if !self.keep_outline(file, &old) {
            touched.add(Aspect::Content(file));
        }
        self.reindex_declarations(file, &old.declarations.into_inner().unwrap_or_default(), &mut touched);
        self.reindex_mentions(file, &old.mentions.into_inner().unwrap_or_default(), &mut touched);
        self.reindex_build_file(file, was_present, &mut touched);
        touched
    }

    /// Whether the file is production code as before, with the same declarations. Then it keeps their tree too.
    fn keep_outline(&mut self, file: FileId, old: &Known) -> bool {
        let old = old.summary.get().and_then(|summary| summary.outline.as_ref());
        let Some(old) = old.filter(|_| self.entry(file).is_present) else { return false };
        let is_same = self.summary(file).outline.as_ref().is_some_and(|new| old.declares_the_same_as(new));
        if let Some(summary) = self.entries[file.index()].known.summary.get_mut().filter(|_| is_same) {
            summary.outline = Some(old.clone());
        }
        is_same
    }

    /// Its names count as touched even in a group that has not been searched: a search may have found no such group.
    fn reindex_declarations(&mut self, file: FileId, old: &NameSet, touched: &mut Footprint) {
        let new = self.declarations_in(file).clone();
        old.differences(&new).for_each(|name| touched.add(Aspect::Declarations(name)));
        self.entries[file.index()]
            .declaration_groups()
            .for_each(|group| self.declarations.update(file, group, &self.entries, old, &new));
    }

    fn reindex_mentions(&mut self, file: FileId, old: &NameSet, touched: &mut Footprint) {
        let groups = self.entries[file.index()].mention_groups();
        if groups.iter().any(|&group| self.mentions.was_searched(group)) {
            let new = self.mentions_in(file).clone();
            old.differences(&new).for_each(|name| touched.add(Aspect::Mentions(name)));
            groups.into_iter().for_each(|group| self.mentions.update(file, group, &self.entries, old, &new));
        }
    }
}
