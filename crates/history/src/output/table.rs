use std::fs::File;
use std::path::Path;

use anyhow::Context;
use testsniff_report::tables::{Cell, Column, Table, TableFormat, Type};

use super::unwritable;

/// A table in a file of its own, which errors name.
pub(crate) struct TableFile<'a> {
    file_name: String,
    table: Table<File>,
    repository: Option<&'a str>,
}

impl<'a> TableFile<'a> {
    /// With a `repository`, each row starts with it, so that the tables of many can be read as one.
    pub fn create(
        folder: &Path,
        name: &str,
        format: TableFormat,
        repository: Option<&'a str>,
        columns: impl IntoIterator<Item = Column>,
    ) -> anyhow::Result<Self> {
        let first = Column::all(&[("repository", Type::Path)]).filter(|_| repository.is_some());
        let file_name = format.file_name(name);
        let file = File::create(folder.join(&file_name));
        let table = file.and_then(|file| Table::new(file, format, first.chain(columns).collect()));
        Ok(Self { table: table.with_context(|| unwritable(&file_name))?, file_name, repository })
    }

    pub fn write<'b>(&mut self, cells: impl IntoIterator<Item = Cell<'b>>) -> anyhow::Result<()>
    where
        'a: 'b,
    {
        let row = self.repository.map(Cell::text).into_iter().chain(cells);
        self.table.write(row).with_context(|| unwritable(&self.file_name))
    }

    pub fn finish(self) -> anyhow::Result<()> {
        self.table.finish().and_then(|file| file.sync_all()).with_context(|| unwritable(&self.file_name))
    }
}
