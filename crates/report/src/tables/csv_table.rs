use std::io::{self, Write};
use std::time::{Duration, UNIX_EPOCH};

use super::{Cell, Column, Type};
use crate::{path_cell, text_cell};

pub(super) struct CsvTable<W: Write> {
    out: csv::Writer<W>,
    kinds: Vec<Type>,
}

impl<W: Write> CsvTable<W> {
    pub fn new(out: W, columns: &[Column]) -> csv::Result<Self> {
        let mut out = csv::Writer::from_writer(out);
        out.write_record(columns.iter().map(|column| &*column.name))?;
        Ok(Self { out, kinds: columns.iter().map(|column| column.kind).collect() })
    }

    pub fn write(&mut self, row: &mut dyn Iterator<Item = Cell>) -> csv::Result<()> {
        let out = &mut self.out;
        for (&kind, cell) in self.kinds.iter().zip(row) {
            match cell {
                Cell::Empty => out.write_field(""),
                Cell::Text(path) if kind == Type::Path => out.write_field(&*path_cell(&path)),
                Cell::Text(text) => out.write_field(&*text_cell(&text)),
                Cell::Count(count) => out.write_field(itoa::Buffer::new().format(count)),
                Cell::Date(seconds) => {
                    let time = UNIX_EPOCH + Duration::from_secs(seconds);
                    out.write_field(humantime::format_rfc3339_seconds(time).to_string())
                }
                Cell::Flag(flag) => out.write_field(flag.to_string()),
                // With a point, also where it is whole, so that readers infer one type.
                Cell::Fraction(fraction) => out.write_field(format!("{fraction:?}")),
            }?;
        }
        out.write_record(None::<&[u8]>)
    }

    pub fn finish(self) -> io::Result<W> {
        self.out.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}
