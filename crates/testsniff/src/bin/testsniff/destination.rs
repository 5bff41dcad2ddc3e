use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use anyhow::Context;
use testsniff_report::printable;
use testsniff_workspace::{OutputFile, unless_pipe_closed};

/// Where a command's output goes.
pub enum Destination {
    Stdout,
    File(OutputFile),
}

impl Destination {
    /// No path, or `-`, is standard output. Call this before the work, so that a bad path costs no time.
    pub fn prepare(path: Option<&Path>, inputs: &[&Path]) -> anyhow::Result<Self> {
        let file = path.filter(|path| *path != Path::new("-"));
        file.map_or(Ok(Self::Stdout), |path| OutputFile::prepare(path, inputs).map(Self::File))
    }

    pub fn has_colour(&self) -> bool {
        matches!(self, Self::Stdout) && AutoStream::choice(&io::stdout()) != ColorChoice::Never
    }

    /// For a format that holds names as they are. A terminal gets their control characters escaped.
    pub fn write_data(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
        if !(matches!(self, Self::Stdout) && io::stdout().is_terminal()) {
            return self.write(write);
        }
        let mut data = Vec::new();
        write(&mut data)?;
        self.write(|out| {
            String::from_utf8_lossy(&data).lines().try_for_each(|line| {
                let cells: Vec<_> = line.split('\t').map(printable).collect();
                writeln!(out, "{}", cells.join("\t"))
            })
        })
    }

    pub fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
        if let Self::File(file) = self {
            return file.write(write);
        }
        // Colour passes through `anstream` for old Windows consoles. Other output is written as it is.
        let written = match self.has_colour() {
            true => write(&mut anstream::stdout().lock()),
            false => write(&mut io::stdout().lock()),
        };
        unless_pipe_closed(written.and_then(|()| io::stdout().flush())).context("the output cannot be written")
    }
}
