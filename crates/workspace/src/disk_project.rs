//! A project whose files are read from disk as they are needed.

use std::collections::BTreeMap;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use testsniff_model::{FileId, Project, Skip, Vocabulary};
use testsniff_rules::{Judgement, Settings, judge};

use crate::text::unreadable;
use crate::{Configuration, Encoding, Level, Notice, Root};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Trouble {
    Unreadable,
    InvalidIn(&'static encoding_rs::Encoding),
}

/// A [`Project`], with a record of what went wrong in reading its files.
pub struct DiskProject {
    pub project: Project,
    vocabulary: Vocabulary,
    troubles: Arc<Mutex<BTreeMap<PathBuf, Trouble>>>,
}

impl DiskProject {
    /// `files` are relative to the root, or absolute where they lie outside it.
    pub fn open(root: &Root, files: impl IntoIterator<Item = PathBuf>, configuration: &Configuration) -> Self {
        let troubles = Arc::<Mutex<BTreeMap<_, _>>>::default();
        let (record, folder, encoding) = (troubles.clone(), root.folder.clone(), configuration.encoding());
        let load = move |path: &Path| {
            let (content, trouble) = match encoding.read(&folder.join(path)) {
                Ok(read) => (read.content, read.is_lossy.then_some(Trouble::InvalidIn(read.encoding))),
                Err(error) => (Err(unreadable(&error)), Some(Trouble::Unreadable)),
            };
            if let Some(trouble) = trouble {
                record.lock().unwrap_or_else(PoisonError::into_inner).insert(path.into(), trouble);
            }
            content
        };
        let (files, vocabulary) =
            (files.into_iter().filter(|file| configuration.reads(file)), configuration.vocabulary());
        Self { project: Project::new(files, load, vocabulary.clone()), vocabulary, troubles }
    }

    /// `None` if the project has no such file.
    pub(crate) fn judge(&self, path: &Path, settings: &Settings) -> Option<Judgement> {
        Some(judge(&self.project, self.project.file(path)?.into(), settings))
    }

    /// Has `bytes` stand in for a file on disk.
    pub(crate) fn put_bytes(&mut self, path: &Path, bytes: &[u8], encoding: Encoding) {
        let decoded = encoding.decode(bytes, path);
        let trouble = decoded.is_lossy.then(|| (path.into(), Trouble::InvalidIn(decoded.encoding)));
        self.troubles.lock().unwrap_or_else(PoisonError::into_inner).extend(trouble);
        self.project.put(path, decoded.content);
    }

    /// Whether the file could not be read at all, as opposed to not analysed.
    pub(crate) fn is_unreadable(&self, file: FileId) -> bool {
        self.project.read_error(file).is_some() && {
            let troubles = self.troubles.lock().unwrap_or_else(PoisonError::into_inner);
            troubles.get(self.project.path(file)) == Some(&Trouble::Unreadable)
        }
    }

    /// Why a file cannot be parsed, if it cannot.
    pub(crate) fn fault_in(&self, file: FileId) -> Option<&Skip> {
        let depth = |source| Project::depth_for(self.project.path(file), source, &self.vocabulary);
        self.project.content(file).as_ref().and_then(|source| source.syntax(depth(source))).err()
    }

    /// A warning for each file that was parsed although some of its bytes did not decode.
    pub(crate) fn encoding_warnings(&self, show: impl Fn(&Path) -> String) -> Vec<Notice> {
        let troubles = self.troubles.lock().unwrap_or_else(PoisonError::into_inner);
        let warn = |(path, trouble): (&PathBuf, &Trouble)| {
            let Trouble::InvalidIn(encoding) = trouble else { return None };
            self.project.file(path).filter(|&file| self.project.was_parsed(file))?;
            let message = format!("not valid {}; name the project's encoding with --encoding", encoding.name());
            Some(Notice::new(Level::Warning, show(path), message))
        };
        troubles.iter().filter_map(warn).collect()
    }
}

/// A path as reports write it: text, with `/` between its parts.
pub fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}
