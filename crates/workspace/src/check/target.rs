//! A path that the user named, and how the files reached through it are shown.

use std::path::{Component, Path, PathBuf};

use anyhow::{Context, ensure};

use crate::{is_source_file, locate, locate_planned, slashed};

#[derive(Clone, Debug)]
pub(super) struct Target {
    /// As typed, without `.` parts: empty for the working folder.
    given: PathBuf,
    /// Absolute, with links resolved.
    pub real: PathBuf,
    pub is_folder: bool,
    /// What stands in for the file on disk.
    pub bytes: Option<Vec<u8>>,
}

impl Target {
    pub fn new(path: &Path) -> anyhow::Result<Self> {
        Self::at(path, locate(path).context("cannot be read")?)
    }

    pub fn unsaved(path: &Path, bytes: Vec<u8>) -> anyhow::Result<Self> {
        let real = locate_planned(path);
        ensure!(is_source_file(&real) && !real.is_dir(), "not a .java or .kt file");
        Ok(Self { bytes: Some(bytes), ..Self::at(path, real)? })
    }

    fn at(path: &Path, real: PathBuf) -> anyhow::Result<Self> {
        let is_folder = real.is_dir();
        ensure!(is_folder || is_source_file(&real), "neither a folder nor a .java or .kt file");
        Ok(Self {
            given: path.components().filter(|part| *part != Component::CurDir).collect(),
            real,
            is_folder,
            bytes: None,
        })
    }

    /// The folder itself, or the file's folder.
    pub fn folder(&self) -> &Path {
        self.real.parent().filter(|_| !self.is_folder).unwrap_or(&self.real)
    }

    /// A folder inside this one, as if the user had named it.
    pub fn subfolder(&self, real: PathBuf) -> Self {
        Self {
            given: self.given.join(real.strip_prefix(&self.real).unwrap_or(&real)),
            real,
            is_folder: true,
            bytes: None,
        }
    }

    /// An absolute path as reached from the working folder: through this target where it lies inside it.
    pub fn show(&self, real: &Path, working_folder: &Path) -> String {
        let given_folder = self.given.parent().filter(|_| !self.is_folder).unwrap_or(&self.given);
        let reached = match real.strip_prefix(self.folder()) {
            Ok(rest) if rest == Path::new("") => given_folder.into(),
            Ok(rest) => given_folder.join(rest),
            Err(_) if self.given.is_absolute() => real.into(),
            Err(_) => pathdiff::diff_paths(real, working_folder).unwrap_or_else(|| real.into()),
        };
        if reached == Path::new("") { ".".into() } else { slashed(&reached) }
    }
}
