//! Reads `app,test file[,production file]` rows as scripts, editors and spreadsheets write them.

use std::path::Path;

use anyhow::bail;
use csv::{ReaderBuilder, StringRecord, Trim};
use testsniff_syntax::LineIndex;

use crate::{Level, Notice, is_source_file};

/// On a tie the last wins.
const DELIMITERS: [char; 4] = ['|', '\t', ';', ','];

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Row {
    pub line: u32,
    pub app: String,
    pub test: String,
    /// Empty where there is none.
    pub production: String,
}

/// Rows above the first one that names a file are a title or a header.
pub(super) fn parse(text: &str, list: &Path, notices: &mut Vec<Notice>) -> anyhow::Result<Vec<Row>> {
    let list = list.display();
    let mut rows = rows_of(text, delimiter_of(text));
    let start = rows.iter().position(Row::names_a_file).unwrap_or(rows.len());
    let headings: Vec<_> = rows.drain(..start).collect();
    let misplaces_files = |row: &&Row| row.cells().iter().any(|cell| names_source(cell));
    let lacks_columns = |row: &&Row| rows.is_empty() && row.test.is_empty();
    let lacks_app = |row: &&Row| names_source(&row.app) && Path::new(&row.app).is_file();
    let misfit = headings.iter().find(misplaces_files).or(headings.last().filter(lacks_columns));
    if let Some(row) = misfit.or(rows.iter().find(lacks_app)) {
        bail!("{list}:{}: expected `app,test file` or `app,test file,production file`", row.line);
    }
    if let Some(header) = headings.last().filter(|header| header.test.to_lowercase().starts_with("prod")) {
        bail!("{list}:{}: the test file must be the second column, and the production file the third", header.line);
    }
    for heading in &headings {
        notices.push(Notice::new(Level::Note, &list, "read as a heading").on_line(heading.line));
    }
    if rows.is_empty() {
        notices.push(Notice::new(Level::Warning, &list, "lists no test files"));
    }
    // Lists that were joined repeat their header.
    rows.retain(|row| headings.iter().all(|heading| heading.cells() != row.cells()));
    if let Some(row) = rows.iter().find(|row| row.has_open_quote()) {
        bail!("{list}:{}: a quote is not closed", row.line);
    }
    Ok(rows)
}

impl Row {
    fn new(record: &StringRecord, line: u32) -> Self {
        let cell = |column| record.get(column).unwrap_or_default();
        // `map` writes an apostrophe before a name that a spreadsheet would take for a formula.
        let app = cell(0).strip_prefix('\'').filter(|name| testsniff_report::text_cell(name) == cell(0));
        Self { line, app: app.unwrap_or(cell(0)).into(), test: cell(1).into(), production: cell(2).into() }
    }

    fn cells(&self) -> [&str; 3] {
        [&self.app, &self.test, &self.production]
    }

    fn names_a_file(&self) -> bool {
        names_source(&self.test.to_lowercase()) || self.test.contains(['/', '\\']) && !self.test.contains(' ')
    }

    fn has_open_quote(&self) -> bool {
        self.cells().iter().any(|cell| cell.contains(['\n', '\r']) && !Path::new(cell).exists())
    }
}

fn names_source(cell: &str) -> bool {
    is_source_file(Path::new(cell))
}

/// The one that puts a source file in the second column most often, near the top.
fn delimiter_of(text: &str) -> char {
    const SAMPLE_BYTES: usize = 1 << 16;
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let fit = |&delimiter: &char| {
        let rows = rows_of(sample, delimiter);
        let count = |test: fn(&str) -> bool| rows.iter().filter(|row| test(&row.test)).count();
        (count(names_source), count(|cell| !cell.is_empty()))
    };
    DELIMITERS.into_iter().max_by_key(fit).unwrap_or(',')
}

fn rows_of(text: &str, delimiter: char) -> Vec<Row> {
    // The reader sees a quote only at the very start of a cell.
    let is_padding = |part: &str| part.trim_start_matches(' ').starts_with('"');
    let parts = text.split_inclusive([delimiter, '\n', '\r']);
    let text: String = parts.map(|part| if is_padding(part) { part.trim_start() } else { part }).collect();
    let lines = LineIndex::new(&text);
    let line_of = |record: &StringRecord| {
        let rest = &text[record.position().map_or(0, |position| position.byte() as usize)..];
        lines.line_of((text.len() - rest.trim_start_matches(['\n', '\r']).len()) as u32)
    };
    let mut reader = ReaderBuilder::new();
    reader.delimiter(delimiter as u8).has_headers(false).flexible(true).trim(Trim::All);
    // Valid text in memory, read with any number of columns, has no errors.
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let filled = records.filter(|record| record.iter().any(|cell| !cell.is_empty()));
    filled.map(|record| Row::new(&record, line_of(&record))).collect()
}
