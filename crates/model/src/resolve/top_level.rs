//! What a package declares at its top level, whatever its files are called.

use testsniff_syntax::{Language, Node};

use super::Resolver;
use crate::FileId;

impl<'a> Resolver<'a> {
    /// A package's classes, functions, properties and aliases of one name, those in the files nearest to `place` first.
    pub fn top_level(&self, place: Node<'a>, package: &str, name: &str) -> Vec<Node<'a>> {
        let files = self.files_declaring(place, package, name).into_iter();
        files.filter_map(|file| self.root(file).ok()).flat_map(|root| root.members_named(name)).collect()
    }

    /// The files that may declare them, the nearest first. None is parsed.
    pub(super) fn files_declaring(&self, place: Node<'a>, package: &str, name: &str) -> Vec<FileId> {
        let mut files = self.other_files_declaring(place, package, name);
        files.extend(self.files_named(name).iter().filter(|&&file| self.is_namesake_in(package, file)));
        files.sort_by_cached_key(|&file| self.distance(FileId::of(place), file));
        files
    }

    /// The file of a package's class. Of several, as in a project with variants, the nearest is taken.
    pub(super) fn file_of_class(&self, place: Node<'a>, package: &str, name: &str) -> Option<FileId> {
        // A Kotlin file is found only by what stands at its top level, so it need not be parsed.
        let has_class = |&file: &FileId| {
            self.language(file) == Some(Language::Kotlin)
                || self.root(file).is_ok_and(|root| root.members_named(name).any(|member| member.kind().is_class()))
        };
        let from = FileId::of(place);
        self.nearest_named(from, name, |file| self.is_namesake_in(package, file)).or_else(|| {
            self.nearest(from, self.other_files_declaring(place, package, name).into_iter().filter(has_class))
        })
    }

    fn is_namesake_in(&self, package: &str, file: FileId) -> bool {
        self.is_in_package(file, package) && self.declares_own_name(file)
    }
}
