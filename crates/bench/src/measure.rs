//! Runs commands and takes their time and memory.

use std::ffi::OsStr;
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

#[derive(clap::Args)]
pub struct Bench {
    /// The program to time [default: the testsniff beside this one]
    #[arg(long, global = true)]
    testsniff: Option<PathBuf>,
    /// How often to run each command; the median is shown
    #[arg(long, global = true, default_value = "5")]
    runs: std::num::NonZeroUsize,
}

/// What one run cost, the processes that it started included.
#[derive(Clone, Copy)]
pub struct Cost {
    pub wall_seconds: f64,
    pub cpu_seconds: f64,
    pub peak_mebibytes: f64,
}

impl Bench {
    /// A call of testsniff in `folder`.
    pub fn testsniff<S: AsRef<OsStr>>(&self, folder: &Path, arguments: impl IntoIterator<Item = S>) -> Result<Command> {
        let beside = std::env::current_exe()?.with_file_name(format!("testsniff{}", std::env::consts::EXE_SUFFIX));
        let mut command = Command::new(std::path::absolute(self.testsniff.as_ref().unwrap_or(&beside))?);
        command.current_dir(folder).args(arguments);
        Ok(command)
    }

    /// The median cost of each command. They take turns, so that a busy spell slows all alike.
    pub fn measure(&self, commands: &mut [Command]) -> Result<Vec<Cost>> {
        let mut samples = vec![Vec::new(); commands.len()];
        for _ in 0..self.runs.get() {
            for (command, costs) in commands.iter_mut().zip(&mut samples) {
                costs.push(run_once(command)?);
            }
        }
        Ok(samples.iter().map(|costs| Cost::median(costs)).collect())
    }
}

/// Any exit status but 0 is an error, so that a tool that gives up early cannot look fast.
pub fn run_once(command: &mut Command) -> Result<Cost> {
    let started = Instant::now();
    let child = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    let ended = child.with_context(|| format!("cannot start {command:?}"))?.wait4()?;
    let wall_seconds = started.elapsed().as_secs_f64();
    ensure!(ended.status.success(), "{command:?} ended with {}", ended.status);
    let usage = ended.rusage;
    let peak_mebibytes = usage.maxrss as f64 / f64::from(1 << 20);
    Ok(Cost { wall_seconds, cpu_seconds: (usage.utime + usage.stime).as_secs_f64(), peak_mebibytes })
}

impl Cost {
    pub const COLUMNS: &str = "wall s | CPU s | peak MiB";

    fn median(costs: &[Self]) -> Self {
        let of = |figure: fn(&Self) -> f64| median(costs.iter().map(figure).collect());
        Self {
            wall_seconds: of(|cost| cost.wall_seconds),
            cpu_seconds: of(|cost| cost.cpu_seconds),
            peak_mebibytes: of(|cost| cost.peak_mebibytes),
        }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:.3} | {:.3} | {:.0}", self.wall_seconds, self.cpu_seconds, self.peak_mebibytes)
    }
}

pub fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// Prints the costs, each also as a multiple of the first.
pub fn print_table(title: &str, names: &[String], costs: &[Cost]) {
    println!("\n| {title} | {} | wall ratio | CPU ratio |\n|---|--:|--:|--:|--:|--:|", Cost::COLUMNS);
    for (name, cost) in names.iter().zip(costs) {
        let (wall, cpu) = (cost.wall_seconds / costs[0].wall_seconds, cost.cpu_seconds / costs[0].cpu_seconds);
        println!("| {name} | {cost} | {wall:.2} | {cpu:.2} |");
    }
}
