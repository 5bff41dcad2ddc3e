//! Output is made in a hidden folder and moved into place, so that it appears whole or not at all.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::Context;
use tempfile::TempDir;
use testsniff_report::tables::TableFormat;
use testsniff_workspace::replace_file;

use super::settings::{foreign, is_of_first_release};
use super::trend::TREND;
use super::{CONFIGURATION, Command, SETTINGS, read_settings, tables};

const PARTIAL: &str = ".testsniff-partial";

/// One attempt at some output. Attempts have folders of their own, so they need no lock, even across machines.
pub(crate) struct Staging {
    attempt: Option<TempDir>,
    attempts: PathBuf,
}

impl Staging {
    /// `job` tells apart the outputs that are made under one `folder`.
    pub fn new(folder: &Path, job: &str) -> anyhow::Result<Self> {
        let attempts = folder.join(PARTIAL).join(job);
        let attempt = fs::create_dir_all(&attempts).and_then(|()| TempDir::new_in(&attempts));
        Ok(Self { attempt: Some(attempt.with_context(|| unwritable(folder.display()))?), attempts })
    }

    pub fn path(&self) -> &Path {
        self.attempt.as_ref().map_or(&self.attempts, TempDir::path)
    }

    /// Once the output is in place, what other attempts left is of no use.
    pub fn clear(self) {
        fs::remove_dir_all(&self.attempts).ok();
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        self.attempt = None;
        fs::remove_dir(&self.attempts).ok();
    }
}

/// Replaces the output of an earlier `history` in `folder` by the files that `write` makes. Other files stay.
pub(crate) fn replace_output<T>(folder: &Path, write: impl FnOnce(&Path) -> anyhow::Result<T>) -> anyhow::Result<T> {
    let tables = TableFormat::ALL.into_iter().flat_map(|format| tables::NAMES.map(|name| format.file_name(name)));
    // The settings go first and come last, so they never describe a mixture of two runs.
    let outputs: Vec<_> = tables.chain([TREND, CONFIGURATION, SETTINGS].map(String::from)).collect();
    let earlier = read_settings(folder, Command::History, &outputs)?;
    // The first release wrote no such table, so one beside its output is the user's own.
    if earlier.as_ref().is_some_and(is_of_first_release) {
        let own = TableFormat::ALL.map(|format| format.file_name("tests"));
        own.iter().filter(|name| folder.join(name).exists()).try_for_each(|name| Err(foreign(&folder.join(name))))?;
    }
    let staging = Staging::new(folder, "")?;
    let written = write(staging.path())?;
    let unless_absent =
        |done: io::Result<()>| done.or_else(|e| if e.kind() == ErrorKind::NotFound { Ok(()) } else { Err(e) });
    let replace = || {
        outputs.iter().rev().try_for_each(|name| unless_absent(fs::remove_file(folder.join(name))))?;
        let mut made = outputs.iter().filter(|name| staging.path().join(name).exists());
        made.try_for_each(|name| fs::rename(staging.path().join(name), folder.join(name)))
    };
    replace().with_context(|| unwritable(folder.display()))?;
    staging.clear();
    Ok(written)
}

pub(crate) fn write_file(path: &Path, content: impl AsRef<[u8]>) -> anyhow::Result<()> {
    replace_file(path, |out| out.write_all(content.as_ref())).with_context(|| unwritable(path.display()))
}

pub(crate) fn unwritable(name: impl std::fmt::Display) -> String {
    format!("{name}: cannot be written")
}
