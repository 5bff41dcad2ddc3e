//! A table that is written row by row, in either format.

use std::borrow::Cow;
use std::fs::File;
use std::path::Path;
use std::str::FromStr;

use anyhow::Context;
use serde::Serialize;

use super::csv_table::CsvTable;
use super::parquet_table::ParquetTable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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

    pub(super) fn file_name(self, table: &str) -> String {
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
pub(super) enum Type {
    Text,
    Path,
    Count,
    Date,
}

pub(super) type Column = (&'static str, Type);

#[derive(Clone, Debug)]
pub(super) enum Cell<'a> {
    Empty,
    /// Never empty, as CSV could not tell that from no value.
    Text(Cow<'a, str>),
    Count(usize),
    /// Seconds since 1970, up to the year 9999.
    Date(u64),
}

impl<'a> Cell<'a> {
    pub fn text(text: impl Into<Cow<'a, str>>) -> Self {
        Some(text.into()).filter(|text| !text.is_empty()).map_or(Self::Empty, Self::Text)
    }

    pub fn date(seconds: i64) -> Self {
        const YEAR_10000: u64 = 253_402_300_800;
        u64::try_from(seconds).ok().filter(|&seconds| seconds < YEAR_10000).map_or(Self::Empty, Self::Date)
    }
}

pub(super) trait Writer: Send {
    /// Takes one cell for each column.
    fn write(&mut self, row: &[Cell]) -> anyhow::Result<()>;
    fn finish(self: Box<Self>) -> anyhow::Result<File>;
}

pub(super) struct Table<'a> {
    file_name: String,
    writer: Box<dyn Writer>,
    repository: Option<&'a str>,
}

impl<'a> Table<'a> {
    /// With a `repository`, each row starts with it, so that the tables of many can be read as one.
    pub fn create(
        folder: &Path,
        name: &str,
        format: TableFormat,
        repository: Option<&'a str>,
        columns: impl IntoIterator<Item = Column>,
    ) -> anyhow::Result<Self> {
        let columns: Vec<_> = repository.map(|_| ("repository", Type::Path)).into_iter().chain(columns).collect();
        let file_name = format.file_name(name);
        let start = || -> anyhow::Result<Box<dyn Writer>> {
            let file = File::create(folder.join(&file_name))?;
            Ok(match format {
                TableFormat::Csv => Box::new(CsvTable::new(file, columns)?),
                TableFormat::Parquet => Box::new(ParquetTable::new(file, columns)?),
            })
        };
        Ok(Self { writer: start().with_context(|| unwritable(&file_name))?, file_name, repository })
    }

    pub fn write<'b>(&mut self, cells: impl IntoIterator<Item = Cell<'b>>) -> anyhow::Result<()>
    where
        'a: 'b,
    {
        let row: Vec<_> = self.repository.map(Cell::text).into_iter().chain(cells).collect();
        self.writer.write(&row).with_context(|| unwritable(&self.file_name))
    }

    pub fn finish(self) -> anyhow::Result<()> {
        self.writer.finish().and_then(|file| Ok(file.sync_all()?)).with_context(|| unwritable(&self.file_name))
    }
}

pub(crate) fn unwritable(name: impl std::fmt::Display) -> String {
    format!("{name}: cannot be written")
}
