use std::fmt;

use testsniff_model::Skip;

/// Something to tell the user that is not a finding.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Notice {
    pub level: Level,
    /// As the user knows it.
    pub path: String,
    pub line: Option<u32>,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Note,
    Warning,
    /// Part of what was asked for was not done.
    Error,
}

impl Notice {
    pub fn new(level: Level, path: impl fmt::Display, message: impl fmt::Display) -> Self {
        Self { level, path: path.to_string(), line: None, message: message.to_string() }
    }

    pub fn on_line(self, line: u32) -> Self {
        Self { line: Some(line), ..self }
    }

    /// For a part of a file whose other parts were analysed.
    pub(crate) fn left_out(path: &str, part: &Skip) -> Self {
        Self { line: part.line, ..Self::new(Level::Warning, path, format_args!("left out: {}", part.cause)) }
    }

    pub(crate) fn skipped(level: Level, path: &str, skip: &Skip) -> Self {
        Self { line: skip.line, ..Self::new(level, path, format_args!("skipped: {}", skip.cause)) }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(formatter, "{}:{line}: {}", self.path, self.message),
            None => write!(formatter, "{}: {}", self.path, self.message),
        }
    }
}

/// Hears how a run gets on, from any thread.
pub trait Progress: Sync {
    fn expect(&self, more_files: usize);
    fn advance(&self);
}

/// For callers that show no progress.
impl Progress for () {
    fn expect(&self, _: usize) {}
    fn advance(&self) {}
}
