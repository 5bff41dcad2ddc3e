use std::io::Write;
use std::sync::Arc;

use parquet::basic::Compression;
use parquet::data_type::{BoolType, ByteArray, ByteArrayType, DoubleType, Int64Type};
use parquet::errors::Result;
use parquet::file::properties::WriterProperties;
use parquet::file::writer::SerializedFileWriter;
use parquet::schema::parser::parse_message_type;

use super::{Cell, Column, Type};

/// Parquet is written column by column, so this many cells wait in memory.
const CELLS_PER_GROUP: usize = 1 << 18;

pub(super) struct ParquetTable<W: Write + Send> {
    out: SerializedFileWriter<W>,
    columns: Vec<(Type, Waiting)>,
    cells: usize,
}

/// A column's values, in the list for its type.
#[derive(Default)]
struct Waiting {
    texts: Vec<ByteArray>,
    numbers: Vec<i64>,
    flags: Vec<bool>,
    fractions: Vec<f64>,
    /// For each row, 1 if it has a value.
    levels: Vec<i16>,
}

impl<W: Write + Send> ParquetTable<W> {
    pub fn new(out: W, columns: &[Column]) -> Result<Self> {
        let field = |Column { name, kind }: &Column| match kind {
            Type::Text | Type::Path => format!("optional binary {name} (STRING);"),
            Type::Count => format!("optional int64 {name};"),
            Type::Date => format!("optional int64 {name} (TIMESTAMP(MILLIS,true));"),
            Type::Flag => format!("optional boolean {name};"),
            Type::Fraction => format!("optional double {name};"),
        };
        let schema = parse_message_type(&format!("message row {{{}}}", columns.iter().map(field).collect::<String>()))?;
        let properties = WriterProperties::builder().set_compression(Compression::SNAPPY).build();
        let out = SerializedFileWriter::new(out, Arc::new(schema), Arc::new(properties))?;
        Ok(Self { out, columns: columns.iter().map(|column| (column.kind, Waiting::default())).collect(), cells: 0 })
    }

    pub fn write(&mut self, row: &mut dyn Iterator<Item = Cell>) -> Result<()> {
        for ((_, column), cell) in self.columns.iter_mut().zip(row) {
            column.levels.push(i16::from(!matches!(cell, Cell::Empty)));
            match cell {
                Cell::Empty => {}
                Cell::Text(text) => column.texts.push(text.as_ref().into()),
                Cell::Count(count) => column.numbers.push(count as i64),
                Cell::Date(seconds) => column.numbers.push(seconds as i64 * 1000),
                Cell::Flag(flag) => column.flags.push(flag),
                Cell::Fraction(fraction) => column.fractions.push(fraction),
            }
        }
        self.cells += self.columns.len();
        if self.cells >= CELLS_PER_GROUP { self.write_group() } else { Ok(()) }
    }

    pub fn finish(mut self) -> Result<W> {
        if self.cells > 0 {
            self.write_group()?;
        }
        self.out.into_inner()
    }

    fn write_group(&mut self) -> Result<()> {
        let mut group = self.out.next_row_group()?;
        for (kind, waiting) in &mut self.columns {
            let Waiting { texts, numbers, flags, fractions, levels } = std::mem::take(waiting);
            let mut column = group.next_column()?.expect("the schema was made from these columns");
            let levels = Some(&levels[..]);
            match kind {
                Type::Text | Type::Path => column.typed::<ByteArrayType>().write_batch(&texts, levels, None),
                Type::Count | Type::Date => column.typed::<Int64Type>().write_batch(&numbers, levels, None),
                Type::Flag => column.typed::<BoolType>().write_batch(&flags, levels, None),
                Type::Fraction => column.typed::<DoubleType>().write_batch(&fractions, levels, None),
            }?;
            column.close()?;
        }
        group.close()?;
        self.cells = 0;
        Ok(())
    }
}
