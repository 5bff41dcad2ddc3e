//! CSV whose text stays text in a spreadsheet.

use std::borrow::Cow;
use std::io::{self, Write};

/// `text` as a CSV cell: with an apostrophe in front if it starts like a formula, or with white space.
pub fn text_cell(text: &str) -> Cow<'_, str> {
    defused(text, "'")
}

/// `path` as a CSV cell: with `./` in front where [`text_cell`] has an apostrophe, so it names the same file.
pub fn path_cell(path: &str) -> Cow<'_, str> {
    defused(path, "./")
}

fn defused<'a>(cell: &'a str, prefix: &str) -> Cow<'a, str> {
    // Readers may trim a cell, which would change a name, or uncover a formula.
    let is_at_risk = cell.starts_with(|first: char| matches!(first, '=' | '+' | '-' | '@') || first.is_whitespace());
    if is_at_risk { format!("{prefix}{cell}").into() } else { cell.into() }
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
