//! `history` and `mine`, on repositories that git itself makes.

mod commits;
mod generated;
mod lifetimes;
mod limits;
mod many;
mod origins;
mod output;
mod overview;

use std::collections::BTreeMap;
use std::time::{Duration, UNIX_EPOCH};

use parquet::file::reader::{FileReader, SerializedFileReader};
use parquet::record::Field;

use crate::sandbox::Sandbox;

type Row = BTreeMap<String, String>;

/// A sandbox with an empty repository in `repo`.
fn repository() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.git("init -q -b main repo");
    sandbox
}

impl Sandbox {
    /// Commits `repo` with these files written, or removed where the text is empty. Ignored files go in too.
    fn commit_files(&self, files: &[(&str, &str)]) {
        for (path, text) in files {
            match *text {
                "" => std::fs::remove_file(self.path(format!("repo/{path}"))).unwrap(),
                _ => self.write(format!("repo/{path}"), text),
            }
        }
        self.git("-C repo add -Af");
        self.git("-C repo commit -qm change --allow-empty");
    }

    /// The committer's date is noon on `day`, and the author's is in 2001.
    fn commit_on(&self, day: &str, files: &[(&str, &str)]) {
        self.commit_files(files);
        let mut git = std::process::Command::new("git");
        git.args("-c user.name=test -c user.email=test@example.org -c commit.gpgsign=false".split(' '));
        git.args("commit -q --amend --no-edit --allow-empty --date=2001-02-03T04:05:06Z".split(' '));
        git.env("GIT_COMMITTER_DATE", format!("{day}T12:00:00Z")).current_dir(self.path("repo"));
        assert!(git.status().unwrap().success());
    }

    pub fn table(&self, path: &str) -> Vec<Row> {
        csv::Reader::from_path(self.path(path)).unwrap().deserialize().map(Result::unwrap).collect()
    }

    /// With the cells as CSV has them.
    pub fn parquet_table(&self, path: &str) -> Vec<Row> {
        let cell = |field: &Field| match field {
            Field::Null => String::new(),
            Field::Str(text) => text.clone(),
            Field::Long(count) => count.to_string(),
            Field::Bool(flag) => flag.to_string(),
            Field::Double(fraction) => format!("{fraction:?}"),
            Field::TimestampMillis(time) => {
                humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_millis(*time as u64)).to_string()
            }
            other => panic!("{other:?}"),
        };
        let reader = SerializedFileReader::try_from(&*self.path(path)).unwrap();
        let rows = reader.get_row_iter(None).unwrap().map(Result::unwrap);
        rows.map(|row| row.get_column_iter().map(|(name, field)| (name.clone(), cell(field))).collect()).collect()
    }

    /// Runs `history` into `out`, and returns the named columns of a table, joined by spaces.
    /// Commits are given as their positions, and empty cells as `-`.
    fn history(&self, arguments: &str, table: &str, columns: &str) -> Vec<String> {
        self.run(&format!("history -o out {arguments}")).says(0, "Analysed");
        let commits = self.table("out/commits.csv");
        let shown = |cell: &String| match commits.iter().position(|row| row["commit"] == *cell) {
            Some(position) => position.to_string(),
            None if cell.is_empty() => "-".into(),
            None => cell.clone(),
        };
        let line = |row: &Row| columns.split(' ').map(|column| shown(&row[column])).collect::<Vec<_>>().join(" ");
        self.table(&format!("out/{table}.csv")).iter().map(line).collect()
    }

    /// Every file below a folder, with its bytes.
    fn contents(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let mut files = BTreeMap::new();
        for entry in std::fs::read_dir(self.path(folder)).unwrap().map(Result::unwrap) {
            let name = entry.file_name().into_string().unwrap();
            if entry.path().is_dir() {
                let inner = self.contents(&format!("{folder}/{name}"));
                files.extend(inner.into_iter().map(|(path, bytes)| (format!("{name}/{path}"), bytes)));
            } else {
                files.insert(name, std::fs::read(entry.path()).unwrap());
            }
        }
        files
    }
}
