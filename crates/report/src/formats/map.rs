use std::io::{self, Write};

use crate::spreadsheet::write_table;
use crate::{Report, path_cell, text_cell};

/// Writes `app,test file,production file` for each test file, without a header: tsDetect's input list.
pub fn write_map(report: &Report, out: &mut impl Write) -> io::Result<()> {
    write_table(out, |table| {
        report.files.iter().filter(|file| file.analysis.is_test_file).try_for_each(|file| {
            let production = file.production.as_ref().map_or("", |path| &path.reached);
            table.write_record([&*text_cell(&file.app), &path_cell(&file.path.reached), &path_cell(production)])
        })
    })
}
