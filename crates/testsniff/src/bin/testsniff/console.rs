//! Messages on standard error. If it is closed there is nobody to tell, so failures to write are let go.

use std::fmt::Display;
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};

use anstyle::AnsiColor;
use testsniff_report::printable;
use testsniff_workspace::{Level, Notice};

use crate::Status;

static IS_QUIET: AtomicBool = AtomicBool::new(false);

/// Switches off all but warnings and errors.
pub fn set_quiet(is_quiet: bool) {
    IS_QUIET.store(is_quiet, Ordering::Relaxed);
}

pub fn is_quiet() -> bool {
    IS_QUIET.load(Ordering::Relaxed)
}

pub fn say(message: impl Display) {
    if !is_quiet() {
        writeln!(std::io::stderr(), "{}", printable(&message.to_string())).ok();
    }
}

pub fn tell(level: Level, message: impl Display) {
    let (label, colour) = match level {
        Level::Note if is_quiet() => return,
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
