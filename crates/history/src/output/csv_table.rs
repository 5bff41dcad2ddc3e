use std::borrow::Cow;
use std::fs::File;
use std::time::{Duration, UNIX_EPOCH};

use testsniff_report::{path_cell, text_cell};

use super::table::{Cell, Column, Type, Writer};

pub(super) struct CsvTable {
    out: csv::Writer<File>,
    columns: Vec<Column>,
}

impl CsvTable {
    pub fn new(file: File, columns: Vec<Column>) -> anyhow::Result<Self> {
        let mut out = csv::Writer::from_writer(file);
        out.write_record(columns.iter().map(|&(name, _)| name))?;
        Ok(Self { out, columns })
    }
}

impl Writer for CsvTable {
    fn write(&mut self, row: &[Cell]) -> anyhow::Result<()> {
        for (cell, &(_, kind)) in row.iter().zip(&self.columns) {
            let text = match cell {
                Cell::Empty => Cow::Borrowed(""),
                Cell::Text(path) if kind == Type::Path => path_cell(path),
                Cell::Text(text) => text_cell(text),
                Cell::Count(count) => count.to_string().into(),
                Cell::Date(seconds) => {
                    humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_secs(*seconds)).to_string().into()
                }
            };
            self.out.write_field(&*text)?;
        }
        Ok(self.out.write_record(None::<&[u8]>)?)
    }

    fn finish(self: Box<Self>) -> anyhow::Result<File> {
        Ok(self.out.into_inner().map_err(csv::IntoInnerError::into_error)?)
    }
}
