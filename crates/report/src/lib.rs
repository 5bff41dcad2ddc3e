//! Findings in, text out: one module per format. No I/O but writing to the given stream.
//!
//! Every function buffers its own output and has flushed it when it returns.

mod excerpt;
mod fingerprint;
mod fixable;
mod formats;
mod omissions;
mod options;
mod overview;
mod page;
mod palette;
mod printable;
mod report;
mod rule_docs;
mod spreadsheet;
mod stream;
mod summary;
pub mod tables;
mod trend;

pub use fingerprint::{Fingerprint, RenamedToken, fingerprints, former_fingerprints, names_and_gaps};
pub use formats::{Counts, Format, TsDetectRow, overflow_warning, write, write_map, write_tsdetect_rows};
pub use omissions::Omissions;
pub use options::{Granularity, Options};
pub use overview::{Overview, OverviewSmell, Survival};
pub use page::{Page, RuleLabel};
pub use printable::printable;
pub use report::{FileReport, Report, ShownPath, SkippedFile};
pub use rule_docs::{by_importance, language_limit, rule_markdown, write_rule, write_rule_list, write_rules_json};
pub use spreadsheet::{path_cell, text_cell};
pub use summary::{Counted, Summary, summary_lines};
pub use trend::{SmellChange, Trend, TrendCommit};
