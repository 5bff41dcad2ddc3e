mod checkstyle;
mod findings_csv;
mod github;
mod gitlab;
mod html;
mod json;
mod map;
mod sarif;
mod sarif_quota;
mod text;
mod tsdetect;

use std::fmt;
use std::io::{self, Write};
use std::str::FromStr;

use testsniff_rules::{Severity, nearest_name};

pub use map::write_map;
pub use tsdetect::{Counts, TsDetectRow, write_tsdetect_rows};

use crate::spreadsheet::write_table;
use crate::stream::buffered;
use crate::tables::{TableFormat, write_files, write_tests};
use crate::{Options, Report};

/// An output format of `check`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Text,
    Concise,
    Csv,
    FindingsCsv,
    FilesCsv,
    TestsCsv,
    TestsParquet,
    Json,
    Sarif,
    Github,
    Gitlab,
    Checkstyle,
    Html,
}

impl Format {
    pub const ALL: [Self; 13] = [
        Self::Text,
        Self::Concise,
        Self::Csv,
        Self::FindingsCsv,
        Self::FilesCsv,
        Self::TestsCsv,
        Self::TestsParquet,
        Self::Json,
        Self::Sarif,
        Self::Github,
        Self::Gitlab,
        Self::Checkstyle,
        Self::Html,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Concise => "concise",
            Self::Csv => "csv",
            Self::FindingsCsv => "findings-csv",
            Self::FilesCsv => "files-csv",
            Self::TestsCsv => "tests-csv",
            Self::TestsParquet => "tests-parquet",
            Self::Json => "json",
            Self::Sarif => "sarif",
            Self::Github => "github",
            Self::Gitlab => "gitlab",
            Self::Checkstyle => "checkstyle",
            Self::Html => "html",
        }
    }

    /// The format that a file's extension (without the dot, in any letter case) stands for.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "txt" => Some(Self::Text),
            "csv" => Some(Self::Csv),
            "parquet" => Some(Self::TestsParquet),
            "json" => Some(Self::Json),
            "sarif" => Some(Self::Sarif),
            "xml" => Some(Self::Checkstyle),
            "html" | "htm" => Some(Self::Html),
            _ => None,
        }
    }

    /// Whether it says anything of fixes, which need not be worked out otherwise.
    pub fn shows_fixes(self) -> bool {
        matches!(self, Self::Text | Self::Json | Self::Sarif | Self::Html)
    }

    /// Whether it does no more than count the findings at `info`.
    pub fn only_counts_info(self, options: &Options) -> bool {
        let hides_info =
            options.min_severity > testsniff_rules::Severity::Info && options.always_shown == Default::default();
        self == Self::Csv
            || hides_info
                && matches!(
                    self,
                    Self::Text | Self::Concise | Self::Sarif | Self::Github | Self::Gitlab | Self::Checkstyle
                )
    }

    /// Whether it needs the details of each test, which need not be worked out otherwise.
    pub fn details_tests(self) -> bool {
        matches!(self, Self::TestsCsv | Self::TestsParquet)
    }

    /// Data formats hold every finding; those that interrupt a developer leave out `info`.
    pub fn default_min_severity(self) -> Severity {
        match self {
            Self::Csv | Self::FindingsCsv | Self::Json | Self::Html => Severity::Info,
            Self::FilesCsv | Self::TestsCsv | Self::TestsParquet => Severity::Info,
            Self::Text | Self::Concise | Self::Sarif | Self::Github | Self::Gitlab | Self::Checkstyle => {
                Severity::Warning
            }
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::ALL.into_iter().find(|format| format.name() == name).ok_or_else(|| {
            let nearest = nearest_name(name, Self::ALL.map(Self::name)).unwrap_or_default();
            format!("unknown format `{name}`; did you mean `{nearest}`?")
        })
    }
}

/// Writes a report. Only `text` includes the [`Summary`](crate::Summary) line.
pub fn write(format: Format, report: &Report, options: &Options, out: &mut impl Write) -> io::Result<()> {
    match format {
        Format::Text => buffered(out, |out| text::write(report, options, out)),
        Format::Concise => buffered(out, |out| text::write_concise(report, options, out)),
        Format::Csv => write_table(out, |table| tsdetect::write(report, options, table)),
        Format::FindingsCsv => write_table(out, |table| findings_csv::write(report, options, table)),
        Format::FilesCsv => write_files(report, out),
        Format::TestsCsv => write_tests(report, options, TableFormat::Csv, out),
        Format::TestsParquet => write_tests(report, options, TableFormat::Parquet, out),
        Format::Json => buffered(out, |out| json::write(report, options, out)),
        Format::Sarif => buffered(out, |out| sarif::write(report, options, out)),
        Format::Github => buffered(out, |out| github::write(report, options, out)),
        Format::Gitlab => buffered(out, |out| gitlab::write(report, options, out)),
        Format::Checkstyle => buffered(out, |out| checkstyle::write(report, options, out)),
        Format::Html => html::write(report, options, out),
    }
}

/// What to tell the user if the format cannot hold all the findings that `options` show.
pub fn overflow_warning(format: Format, report: &Report, options: &Options) -> Option<String> {
    if format == Format::Sarif { sarif_quota::Quota::new(report, options).warning() } else { None }
}
