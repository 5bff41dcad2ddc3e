//! A table that is written row by row, in either format.

use std::borrow::Cow;
use std::io::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::csv_table::CsvTable;
use super::parquet_table::ParquetTable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TableFormat {
    Csv,
    Parquet,
}

impl TableFormat {
    pub const ALL: [Self; 2] = [Self::Csv, Self::Parquet];

    pub fn name(self) -> &'static str {
        match self {
            Self::Csv => "csv",
            Self::Parquet => "parquet",
        }
    }

    pub fn file_name(self, table: &str) -> String {
        format!("{table}.{}", self.name())
    }
}

impl FromStr for TableFormat {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let known = Self::ALL.into_iter().find(|format| format.name() == name);
        known.ok_or_else(|| format!("unknown format `{name}`: use `csv` or `parquet`"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Text,
    Path,
    Count,
    Date,
    Flag,
    Fraction,
}

#[derive(Clone, Debug)]
pub struct Column {
    pub name: Cow<'static, str>,
    pub kind: Type,
}

impl Column {
    pub fn all(columns: &[(&'static str, Type)]) -> impl Iterator<Item = Self> {
        columns.iter().map(|&(name, kind)| Self { name: name.into(), kind })
    }
}

#[derive(Clone, Debug)]
pub enum Cell<'a> {
    Empty,
    /// Never empty, as CSV could not tell that from no value.
    Text(Cow<'a, str>),
    Count(usize),
    /// Seconds since 1970, up to the year 9999.
    Date(u64),
    Flag(bool),
    Fraction(f64),
}

impl<'a> Cell<'a> {
    pub fn text(text: impl Into<Cow<'a, str>>) -> Self {
        Some(text.into()).filter(|text| !text.is_empty()).map_or(Self::Empty, Self::Text)
    }

    pub fn count(count: Option<usize>) -> Self {
        count.map_or(Self::Empty, Self::Count)
    }

    pub fn date(seconds: i64) -> Self {
        const YEAR_10000: u64 = 253_402_300_800;
        u64::try_from(seconds).ok().filter(|&seconds| seconds < YEAR_10000).map_or(Self::Empty, Self::Date)
    }
}

pub struct Table<W: Write + Send>(Writer<W>);

enum Writer<W: Write + Send> {
    Csv(Box<CsvTable<W>>),
    Parquet(Box<ParquetTable<W>>),
}

impl<W: Write + Send> Table<W> {
    pub fn new(out: W, format: TableFormat, columns: Vec<Column>) -> io::Result<Self> {
        Ok(Self(match format {
            TableFormat::Csv => Writer::Csv(CsvTable::new(out, &columns)?.into()),
            TableFormat::Parquet => Writer::Parquet(ParquetTable::new(out, &columns)?.into()),
        }))
    }

    /// Takes a cell for each column. Further cells are left out.
    pub fn write<'a>(&mut self, row: impl IntoIterator<Item = Cell<'a>>) -> io::Result<()> {
        match &mut self.0 {
            Writer::Csv(table) => Ok(table.write(&mut row.into_iter())?),
            Writer::Parquet(table) => Ok(table.write(&mut row.into_iter())?),
        }
    }

    pub fn finish(self) -> io::Result<W> {
        match self.0 {
            Writer::Csv(table) => table.finish(),
            Writer::Parquet(table) => Ok(table.finish()?),
        }
    }
}

/// Makes a table in memory, as Parquet's writer cannot take just any stream, and copies it to `out`.
pub(super) fn write_whole(
    out: &mut dyn Write,
    format: TableFormat,
    columns: Vec<Column>,
    fill: impl FnOnce(&mut Table<Vec<u8>>) -> io::Result<()>,
) -> io::Result<()> {
    let mut table = Table::new(Vec::new(), format, columns)?;
    fill(&mut table)?;
    out.write_all(&table.finish()?)?;
    out.flush()
}
