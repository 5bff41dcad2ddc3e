//! How two builds' findings differ on a folder of clones, and what the runs cost.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::measure::{Bench, Cost};

#[derive(clap::Args)]
pub struct Arguments {
    /// The build to compare with
    old: PathBuf,
    /// A folder with one project in each of its subfolders
    clones: PathBuf,
    /// How many differences of each rule to show
    #[arg(long, default_value = "5")]
    samples: usize,
    /// More options for both builds' `check`, such as --select
    #[arg(last = true)]
    options: Vec<String>,
}

#[derive(Deserialize)]
struct Report {
    files: Vec<File>,
    skipped: Vec<Skipped>,
}

#[derive(Deserialize)]
struct File {
    path: String,
    production: Option<String>,
    findings: Vec<Finding>,
}

#[derive(Deserialize)]
struct Finding {
    rule: String,
    severity: String,
    line: u32,
    column: u32,
    message: String,
}

#[derive(Deserialize)]
struct Skipped {
    path: String,
    reason: String,
}

/// What one build says under one rule, by place.
type Verdicts = BTreeMap<String, BTreeSet<String>>;

/// By rule. Skipped files and production files count as two more rules.
#[derive(Default)]
struct Said(BTreeMap<String, Verdicts>);

pub fn run(bench: &Bench, arguments: &Arguments) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let projects = projects_in(&arguments.clones)?;
    let output = |project: usize, build: &str| scratch.path().join(format!("{project}-{build}.json"));
    println!("| project | old: {0} | new: {0} | CPU ratio | memory ratio |\n|---|{1}", Cost::COLUMNS, "--:|".repeat(8));
    for (index, project) in projects.iter().enumerate() {
        let mut commands = [Command::new(std::path::absolute(&arguments.old)?), bench.testsniff(project, [""; 0])?];
        for (command, build) in commands.iter_mut().zip(["old", "new"]) {
            command.current_dir(project).args(["check", "--format", "json", "--min-severity", "info"]);
            command.args(["--fail-on", "never", "-o"]).arg(output(index, build)).args(&arguments.options);
        }
        let costs = bench.measure(&mut commands)?;
        let (old, new) = (costs[0], costs[1]);
        let (cpu, memory) = (new.cpu_seconds / old.cpu_seconds, new.peak_mebibytes / old.peak_mebibytes);
        println!("| {} | {old} | {new} | {cpu:.2} | {memory:.2} |", project.file_name().unwrap_or_default().display());
    }
    // Only now, as a child's peak memory starts at its parent's.
    let read = |build: &str| {
        let mut said = Said::default();
        for (index, project) in projects.iter().enumerate() {
            said.add(project, serde_json::from_slice(&fs::read(output(index, build))?)?);
        }
        anyhow::Ok(said)
    };
    print!("{}", compare(&read("old")?, &read("new")?, arguments.samples)?);
    Ok(())
}

fn projects_in(clones: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(clones).with_context(|| format!("{}: cannot be read", clones.display()))?;
    let mut projects = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    projects.retain(|path| path.is_dir());
    projects.sort();
    ensure!(!projects.is_empty(), "{}: has no subfolders", clones.display());
    Ok(projects)
}

impl Said {
    fn add(&mut self, project: &Path, report: Report) {
        let mut add = |rule: &str, place: &str, verdict: String| {
            let place = project.join(place).display().to_string();
            self.0.entry(rule.into()).or_default().entry(place).or_default().insert(verdict);
        };
        for File { path, production, findings } in report.files {
            production.into_iter().for_each(|production| add("(production file)", &path, production));
            for Finding { rule, severity, line, column, message } in findings {
                add(&rule, &format!("{path}:{line}:{column}"), format!("{severity}: {message}"));
            }
        }
        report.skipped.into_iter().for_each(|Skipped { path, reason }| add("(skipped file)", &path, reason));
    }
}

/// A table of the rules that differ, then samples spread evenly over each kind of difference.
fn compare(old: &Said, new: &Said, samples: usize) -> Result<String> {
    let (mut table, mut details, none) = (String::new(), String::new(), Verdicts::new());
    for rule in old.0.keys().chain(new.0.keys()).collect::<BTreeSet<_>>() {
        let [old, new] = [old, new].map(|said| said.0.get(rule).unwrap_or(&none));
        let removed: Vec<_> = old.keys().filter(|&place| !new.contains_key(place)).collect();
        let differing = new.keys().filter(|&place| old.get(place) != new.get(place));
        let (changed, added): (Vec<_>, Vec<_>) = differing.partition(|&place| old.contains_key(place));
        if old == new {
            continue;
        }
        let counts = [old.len(), new.len(), removed.len(), added.len(), changed.len()].map(|count| count.to_string());
        writeln!(table, "| {rule} | {} |", counts.join(" | "))?;
        writeln!(details, "\n{rule}")?;
        for places in [removed, added, changed] {
            for place in places.iter().step_by((places.len() / samples.max(1)).max(1)).take(samples) {
                for (sign, verdicts) in [('-', old), ('+', new)] {
                    let mut verdicts = verdicts.get(*place).into_iter().flatten();
                    verdicts.try_for_each(|verdict| writeln!(details, "    {sign} {place}: {verdict}"))?;
                }
            }
        }
    }
    Ok(match table.is_empty() {
        true => "\nThe findings are the same.\n".into(),
        false => {
            format!("\n| rule | old | new | removed | added | changed |\n|---|{}\n{table}{details}", "--:|".repeat(5))
        }
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn said(findings: &[(&str, u32, &str)]) -> Said {
        let finding = |&(rule, line, severity)| json!({"rule": rule, "severity": severity, "line": line, "column": 1, "message": "m"});
        let file = json!({"path": "A.java", "findings": Vec::from_iter(findings.iter().map(finding))});
        let mut said = Said::default();
        said.add(Path::new(""), serde_json::from_value(json!({"files": [file], "skipped": []})).unwrap());
        said
    }

    #[test]
    fn differences_are_counted_and_shown_by_rule() {
        let old = said(&[("same", 1, "info"), ("other", 2, "info"), ("other", 3, "info")]);
        let new = said(&[("same", 1, "info"), ("other", 3, "error"), ("other", 4, "info")]);
        let expected = "| other | 2 | 2 | 1 | 1 | 1 |\n\nother\n    - A.java:2:1: info: m\n    + A.java:4:1: info: m\n    \
            - A.java:3:1: info: m\n    + A.java:3:1: error: m\n";
        assert_eq!(compare(&old, &new, 5).unwrap().split_once("--:|\n").unwrap().1, expected);
        assert_eq!(compare(&old, &old, 5).unwrap(), "\nThe findings are the same.\n");
    }
}
