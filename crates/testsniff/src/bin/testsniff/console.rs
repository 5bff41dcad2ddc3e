//! Messages on standard error. If it is closed there is nobody to tell, so failures to write are let go.

use std::fmt::Display;
use std::io::Write;

use anstyle::AnsiColor;
use testsniff_report::printable;
use testsniff_workspace::{Level, Notice};

use crate::Status;

pub fn say(message: impl Display) {
    writeln!(std::io::stderr(), "{}", printable(&message.to_string())).ok();
}

pub fn tell(level: Level, message: impl Display) {
    let (label, colour) = match level {
        Level::Note => ("note", AnsiColor::Cyan),
        Level::Warning => ("warning", AnsiColor::Yellow),
        Level::Error => ("error", AnsiColor::Red),
    };
    let style = colour.on_default().bold();
    let line = format!("{style}{label}{style:#}: {}\n", printable(&message.to_string()));
    anstream::stderr().write_all(line.as_bytes()).ok();
}

/// Returns the status that the notices call for.
pub fn tell_all(notices: &[Notice]) -> Status {
    notices.iter().for_each(|notice| tell(notice.level, notice));
    if notices.iter().any(|notice| notice.level == Level::Error) { Status::Failure } else { Status::Success }
}
