//! Each repository is analysed by a process of its own, so that whatever ends it costs only that repository.
//!
//! The job goes to the process as a line of JSON on its standard input, which stays open for as long as the study
//! waits for it. The outcome comes back as JSON on its standard output.

use std::io::{self, Write};
use std::path::Path;
use std::process::{self, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail};
use bytesize::ByteSize;
use serde::{Deserialize, Serialize};

use super::ListedClone;
use crate::{History, Settings};

const WATCH_INTERVAL: Duration = Duration::from_millis(20);

/// What one repository may take.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    pub time: Duration,
    pub memory_bytes: Option<u64>,
}

#[derive(Clone, Copy)]
pub struct Workers<'a> {
    /// Makes the command for a process that calls [`work`] with this folder, on this many threads.
    pub command: &'a (dyn Fn(&Path, usize) -> Command + Sync),
    /// How many all of them may use together.
    pub threads: usize,
    pub limits: Limits,
}

#[derive(Serialize, Deserialize)]
struct Job {
    repository: String,
    settings: Settings,
    limits: Limits,
}

/// The warnings, or the reason for the failure.
type Outcome = Result<Vec<String>, String>;

impl Workers<'_> {
    /// Has one process write the clone's output to `folder`, and returns its warnings.
    pub(super) fn run(&self, clone: &ListedClone, settings: &Settings, folder: &Path) -> anyhow::Result<Vec<String>> {
        let job = Job { repository: clone.name.clone(), settings: settings.clone(), limits: self.limits };
        let job = serde_json::to_string(&job)?;
        let mut command = (self.command)(folder, self.threads);
        // A backtrace would bury the cause of a crash.
        command.env("RUST_BACKTRACE", "0");
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = child.context("no process can be started for it")?;
        let mut input = child.stdin.take().expect("it is piped");
        // If the process is already gone, its status says why.
        writeln!(input, "{job}").ok();
        let output = child.wait_with_output()?;
        match serde_json::from_slice::<Outcome>(&output.stdout) {
            Ok(outcome) => outcome.map_err(anyhow::Error::msg),
            Err(_) => match cause_in(&String::from_utf8_lossy(&output.stderr)) {
                Some(cause) => bail!("its process ended ({}): {cause}", output.status),
                None => bail!("its process ended ({}), as when the system runs out of memory", output.status),
            },
        }
    }
}

/// The line of a dead process's messages that says why. Other threads may still print after memory has run out.
fn cause_in(messages: &str) -> Option<&str> {
    let out_of_memory = messages.lines().find(|line| line.starts_with("memory allocation of"));
    out_of_memory.or_else(|| messages.lines().rfind(|line| !line.is_empty() && !line.starts_with("note:")))
}

/// Does the job on standard input. The process must end when this returns, as the work may still be going on.
pub fn work(folder: &Path) -> anyhow::Result<()> {
    let Job { repository, settings, limits } = serde_json::from_str(&io::stdin().lines().next().context("no job")??)?;
    thread::spawn(|| {
        io::copy(&mut io::stdin(), &mut io::sink()).ok();
        // The study was stopped, and nobody would take the output.
        process::exit(2);
    });
    let (folder, (done, result)) = (folder.to_owned(), mpsc::channel());
    thread::spawn(move || {
        let clone = ListedClone::new(&repository);
        let history = History::open(&clone.path, &settings.selection);
        done.send(history.and_then(|history| history.write_into(&folder, &settings, Some(&clone.name), &()))).ok();
    });
    let start = Instant::now();
    let outcome = loop {
        if let Some(excess) = limits.excess(start) {
            break Err(anyhow!(excess));
        }
        match result.recv_timeout(WATCH_INTERVAL) {
            Ok(outcome) => break outcome,
            Err(RecvTimeoutError::Timeout) => {}
            // The panic's message is on standard error.
            Err(RecvTimeoutError::Disconnected) => process::exit(101),
        }
    };
    let outcome: Outcome = outcome.map(|outcome| outcome.warnings().collect()).map_err(|error| format!("{error:#}"));
    serde_json::to_writer(io::stdout(), &outcome)?;
    Ok(io::stdout().flush()?)
}

impl Limits {
    fn excess(&self, start: Instant) -> Option<String> {
        if start.elapsed() > self.time {
            return Some(format!("took longer than {}; --timeout allows more", humantime::format_duration(self.time)));
        }
        let limit = self.memory_bytes?;
        let is_exceeded = memory_stats::memory_stats()?.physical_mem as u64 > limit;
        is_exceeded.then(|| format!("took more than {} of memory; --max-memory allows more", ByteSize(limit)))
    }
}

#[cfg(test)]
mod tests {
    use super::cause_in;

    #[test]
    fn the_cause_of_a_crash_is_the_lack_of_memory_or_else_the_last_message() {
        let memory = "memory allocation of 64 bytes failed";
        assert_eq!(cause_in(&format!("{memory}\nskipping backtrace printing\n")), Some(memory));
        assert_eq!(cause_in("\nthread 'a' panicked at b.rs:1:1:\nno commit\nnote: run with\n"), Some("no commit"));
        assert_eq!(cause_in(""), None);
    }
}
