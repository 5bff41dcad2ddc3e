use std::fs::File;
use std::sync::Arc;

use anyhow::Context;
use parquet::basic::Compression;
use parquet::data_type::{ByteArray, ByteArrayType, Int64Type};
use parquet::file::properties::WriterProperties;
use parquet::file::writer::SerializedFileWriter;
use parquet::schema::parser::parse_message_type;

use super::table::{Cell, Column, Type, Writer};

/// Parquet is written column by column, so this many rows wait in memory.
const ROWS_PER_GROUP: usize = 1 << 15;

pub(super) struct ParquetTable {
    out: SerializedFileWriter<File>,
    columns: Vec<Waiting>,
    rows: usize,
}

struct Waiting {
    is_text: bool,
    texts: Vec<ByteArray>,
    numbers: Vec<i64>,
    /// For each row, 1 if it has a value.
    levels: Vec<i16>,
}

impl ParquetTable {
    pub fn new(file: File, columns: Vec<Column>) -> anyhow::Result<Self> {
        let field = |&(name, kind): &Column| match kind {
            Type::Text | Type::Path => format!("optional binary {name} (STRING);"),
            Type::Count => format!("optional int64 {name};"),
            Type::Date => format!("optional int64 {name} (TIMESTAMP(MILLIS,true));"),
        };
        let schema = parse_message_type(&format!("message row {{{}}}", columns.iter().map(field).collect::<String>()))?;
        let properties = WriterProperties::builder().set_compression(Compression::SNAPPY).build();
        let waiting = |(_, kind): Column| Waiting {
            is_text: matches!(kind, Type::Text | Type::Path),
            texts: Vec::new(),
            numbers: Vec::new(),
            levels: Vec::new(),
        };
        let out = SerializedFileWriter::new(file, Arc::new(schema), Arc::new(properties))?;
        Ok(Self { out, columns: columns.into_iter().map(waiting).collect(), rows: 0 })
    }

    fn write_group(&mut self) -> anyhow::Result<()> {
        let mut group = self.out.next_row_group()?;
        for Waiting { is_text, texts, numbers, levels } in &mut self.columns {
            let mut column = group.next_column()?.context("the schema lacks a column")?;
            match is_text {
                true => column.typed::<ByteArrayType>().write_batch(texts, Some(levels), None)?,
                false => column.typed::<Int64Type>().write_batch(numbers, Some(levels), None)?,
            };
            column.close()?;
            texts.clear();
            numbers.clear();
            levels.clear();
        }
        group.close()?;
        self.rows = 0;
        Ok(())
    }
}

impl Writer for ParquetTable {
    fn write(&mut self, row: &[Cell]) -> anyhow::Result<()> {
        for (cell, column) in row.iter().zip(&mut self.columns) {
            column.levels.push(i16::from(!matches!(cell, Cell::Empty)));
            match cell {
                Cell::Empty => {}
                Cell::Text(text) => column.texts.push(text.as_ref().into()),
                Cell::Count(count) => column.numbers.push(*count as i64),
                Cell::Date(seconds) => column.numbers.push(*seconds as i64 * 1000),
            }
        }
        self.rows += 1;
        if self.rows == ROWS_PER_GROUP { self.write_group() } else { Ok(()) }
    }

    fn finish(mut self: Box<Self>) -> anyhow::Result<File> {
        if self.rows > 0 {
            self.write_group()?;
        }
        Ok(self.out.into_inner()?)
    }
}
