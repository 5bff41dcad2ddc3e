//! Findings in, text out: one module per format. No I/O but writing to the given stream.

mod report;

pub use report::{FileReport, Report, ShownPath, SkippedFile};
