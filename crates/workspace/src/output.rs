//! Files that are replaced whole or not at all.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, bail};
use atomic_write_file::AtomicWriteFile;

use crate::tree::BUILD_FILES;
use crate::{CONFIGURATION_FILE, is_source_file};

/// Replaces the file at `path`, or the one that it links to, keeping its mode. If `write` fails or the program is
/// stopped, the old file stays. On Linux the new one has no name until it is whole, so nothing is left behind.
pub fn replace_file(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(link_target(path))?;
    write(&mut file)?;
    file.commit()
}

/// Replacing a file waits for the disk, which takes longer than checking a small module. So a small file that would
/// come out the same, as most reports of a warm build do, only gets a new date.
fn update_file(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    const MOST_BYTES_COMPARED: u64 = 4 << 20;
    if !path.metadata().is_ok_and(|old| old.len() <= MOST_BYTES_COMPARED) {
        return replace_file(path, write);
    }
    let mut content = Vec::new();
    write(&mut content)?;
    let touch = || OpenOptions::new().write(true).open(path)?.set_modified(SystemTime::now());
    if fs::read(path).is_ok_and(|old| old == content) && touch().is_ok() {
        return Ok(());
    }
    replace_file(path, |out| out.write_all(&content))
}

/// Unlike `canonicalize`, this also follows a link whose target does not exist yet.
pub(crate) fn link_target(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

/// A path that the user named for output, checked before the work starts.
#[derive(Debug)]
pub struct OutputFile {
    path: PathBuf,
    /// A device, a pipe or an open descriptor, which is written to and not replaced.
    pub is_stream: bool,
}

impl OutputFile {
    /// Fails if `path` cannot be written, or is a source, build or configuration file, or one of `inputs`.
    pub fn prepare(path: &Path, inputs: &[&Path]) -> anyhow::Result<Self> {
        let shown = path.display();
        let existing = match path.metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            other => Some(other.with_context(|| format!("{shown}: cannot be written"))?),
        };
        let is_descriptor = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"].map(|it| path.starts_with(it));
        let is_stream = is_descriptor.contains(&true) || existing.as_ref().is_some_and(|found| !found.is_file());
        if path.is_dir() || path.as_os_str().to_string_lossy().ends_with(std::path::is_separator) {
            bail!("{shown}: is a folder; name a file for the output");
        }
        if !is_stream {
            if is_input(path, inputs) {
                bail!("{shown}: is an input, and will not be overwritten; name another file for the output");
            }
            if existing.is_some_and(|found| found.permissions().readonly()) {
                bail!("{shown}: cannot be written: it is read-only");
            }
            let trial = tempfile::tempfile_in(Path::new(".").join(link_target(path)).with_file_name(""));
            trial.with_context(|| format!("{shown}: cannot be written"))?;
        }
        Ok(Self { path: path.into(), is_stream })
    }

    pub fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
        let written = match self.is_stream {
            true => OpenOptions::new().append(true).open(&self.path).and_then(|mut stream| write(&mut stream)),
            false => update_file(&self.path, write),
        };
        unless_pipe_closed(written).with_context(|| format!("{}: cannot be written", self.path.display()))
    }
}

/// A reader that stops early, like `head`, has all that it wants.
pub fn unless_pipe_closed(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

fn is_input(path: &Path, inputs: &[&Path]) -> bool {
    let is_read_by_name = |path: &Path| {
        let mut names = BUILD_FILES.iter().chain(&[CONFIGURATION_FILE, ".gitignore"]);
        is_source_file(path) || names.any(|name| path.ends_with(name))
    };
    let real = dunce::canonicalize(path).ok();
    let is_same = |input: &&Path| *input == path || real.is_some() && dunce::canonicalize(input).ok() == real;
    is_read_by_name(path) || is_read_by_name(&link_target(path)) || inputs.iter().any(is_same)
}
