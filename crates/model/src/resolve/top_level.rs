//! What a package declares at its top level, whatever its files are called.

use testsniff_syntax::Node;

use super::Resolver;
use crate::FileId;

impl<'a> Resolver<'a> {
    /// A package's classes, functions, properties and aliases of one name, those in the files nearest to `place` first.
    pub fn top_level(&self, place: Node<'a>, package: &str, name: &str) -> Vec<Node<'a>> {
        let mut files = self.other_files_declaring(place, package, name);
        files.extend(self.namesakes_in(package, name));
        files.sort_by_cached_key(|&file| self.distance(FileId::of(place), file));
        files.into_iter().filter_map(|file| self.root(file).ok()).flat_map(|root| root.members_named(name)).collect()
    }

    /// The file of a package's class. Of several, as in a project with variants, the nearest is taken.
    pub(super) fn file_of_class(&self, place: Node<'a>, package: &str, name: &str) -> Option<FileId> {
        let has_class = |&file: &FileId| {
            self.root(file).is_ok_and(|root| root.members_named(name).any(|member| member.kind().is_class()))
        };
        // A Java file holds the class that it is named after, so it need not be parsed.
        let is_java = |&file: &FileId| self.key(file).ends_with(".java");
        let named = self.namesakes_in(package, name).filter(|file| is_java(file) || has_class(file));
        self.nearest(place, named).or_else(|| {
            self.nearest(place, self.other_files_declaring(place, package, name).into_iter().filter(has_class))
        })
    }

    fn namesakes_in(&self, package: &str, name: &str) -> impl Iterator<Item = FileId> {
        self.files_named(name).iter().copied().filter(move |&file| self.is_in_package(file, package))
    }

    fn nearest(&self, place: Node<'a>, files: impl Iterator<Item = FileId>) -> Option<FileId> {
        let distance = |file| self.distance(FileId::of(place), file);
        files.reduce(|one, other| if distance(other) < distance(one) { other } else { one })
    }
}
