//! CSV whose text stays text in a spreadsheet.

use std::borrow::Cow;
use std::io::{self, Write};

/// `text` as a CSV cell: with an apostrophe in front if a spreadsheet would take it for a formula.
pub fn text_cell(text: &str) -> Cow<'_, str> {
    defused(text, "'")
}

/// `path` as a CSV cell: with `./` in front if a spreadsheet would take it for a formula, so it names the same file.
pub fn path_cell(path: &str) -> Cow<'_, str> {
    defused(path, "./")
}

fn defused<'a>(cell: &'a str, prefix: &str) -> Cow<'a, str> {
    // Spreadsheets may trim a cell before they look at it.
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("{prefix}{cell}").into() } else { cell.into() }
}

pub(crate) type Table<'a> = csv::Writer<&'a mut dyn Write>;

pub(crate) fn write_table(out: &mut dyn Write, rows: impl FnOnce(&mut Table) -> csv::Result<()>) -> io::Result<()> {
    let mut table = csv::WriterBuilder::new().buffer_capacity(1 << 16).from_writer(out);
    // The crate's own conversion hides the kind of an I/O error, by which callers know a closed pipe.
    rows(&mut table).map_err(|error| match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    })?;
    table.flush()
}
