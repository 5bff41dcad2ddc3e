//! Finds the nearest among files of one name, without a look at each of thousands.

use super::{FileId, Project};

impl Project {
    /// Those of the files, which are sorted by path, that lie in a folder.
    pub(super) fn in_folder<'f>(&self, files: &'f [FileId], folder: &str) -> &'f [FileId] {
        let from = &files[files.partition_point(|&file| *self.entry(file).key < *folder)..];
        &from[..from.partition_point(|&file| self.entry(file).key.starts_with(folder))]
    }

    /// Ever more of the files, which are sorted by path: those in the folder of `from`, then in each one around it.
    pub(super) fn widening_from<'f>(&self, from: FileId, files: &'f [FileId]) -> impl Iterator<Item = &'f [FileId]> {
        let key = &self.entry(from).key;
        let folders = (files.len() > 1).then(|| key.rmatch_indices('/').map(|(slash, _)| &key[..=slash]));
        folders.into_iter().flatten().map(move |folder| self.in_folder(files, folder)).chain([files])
    }
}
