use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, ensure};
use testsniff_report::{Format, printable};
use testsniff_workspace::{OutputFile, unless_pipe_closed};

/// Extensions that promise a kind of data that no format writes.
const FOREIGN_EXTENSIONS: &[&str] = &[
    "jsonl", "ndjson", "tsv", "xlsx", "xls", "ods", "yaml", "yml", "toml", "arrow", "feather", "avro", "orc", "sqlite",
    "db", "pdf", "gz", "zip", "zst", "xz", "bz2",
];

/// The format that the output's extension stands for, if any. A file is never named as data that it does not hold.
pub fn format_of(output: Option<&Path>) -> anyhow::Result<Option<Format>> {
    let Some((path, extension)) = output.zip(output.and_then(extension_of)) else { return Ok(None) };
    ensure!(
        !FOREIGN_EXTENSIONS.contains(&&*extension),
        "{}: there is no .{extension} format; use .csv, .json, .parquet, .sarif, .xml or .html, or name a --format",
        path.display()
    );
    Ok(Format::from_extension(&extension))
}

/// For the commands that write nothing but CSV.
pub fn ensure_takes_csv(output: Option<&Path>) -> anyhow::Result<()> {
    let fits = matches!(format_of(output), Ok(None | Some(Format::Csv | Format::Text)));
    ensure!(fits, "{}: this command writes CSV; name a .csv file", output.unwrap_or(Path::new("")).display());
    Ok(())
}

fn extension_of(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_ascii_lowercase())
}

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

    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::Stdout) && io::stdout().is_terminal()
    }

    /// Whether it is a regular file, and no stream.
    pub fn is_replaced(&self) -> bool {
        matches!(self, Self::File(file) if !file.is_stream)
    }

    pub fn has_colour(&self) -> bool {
        matches!(self, Self::Stdout) && AutoStream::choice(&io::stdout()) != ColorChoice::Never
    }

    /// For a format that holds names as they are. A terminal gets their control characters escaped.
    pub fn write_data(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
        if !self.is_terminal() {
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
