//! Runs each `tests/cases/RULE/*.java`. The rule must report exactly the lines that end in `// !`.

use std::fs;
use std::path::{Path, PathBuf};

use testsniff_rules::{RuleId, Settings};

use crate::sample::Sample;

const MARK: &str = "// !";

pub struct Case {
    pub path: PathBuf,
    pub rule: RuleId,
    pub sample: Sample,
    marked_lines: Vec<u32>,
}

pub fn cases() -> Vec<Case> {
    let children = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let folders = children(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases"));
    let mut paths: Vec<_> = folders.flat_map(|folder| children(&folder).collect::<Vec<_>>()).collect();
    paths.sort();
    paths.into_iter().map(read_case).collect()
}

fn read_case(path: PathBuf) -> Case {
    let rule = path.parent().and_then(Path::file_name).unwrap().to_str().unwrap().parse().unwrap();
    let text = fs::read_to_string(&path).unwrap();
    let marked_lines =
        text.lines().zip(1..).filter(|(line, _)| line.ends_with(MARK)).map(|(_, number)| number).collect();
    // Some rules heed comments, so the marks must not reach them.
    let unmarked: Vec<_> = text.lines().map(|line| line.strip_suffix(MARK).unwrap_or(line)).collect();
    Case { path, rule, sample: Sample::read(&unmarked.join("\n")), marked_lines }
}

#[test]
fn each_rule_reports_the_marked_lines_and_no_others() {
    let mut faults = Vec::new();
    for Case { path, rule, sample, marked_lines } in cases() {
        let findings = sample.findings(&Settings { enabled: [rule].into_iter().collect(), ..Settings::default() });
        let unexpected = findings.iter().filter(|(line, _)| !marked_lines.contains(line));
        faults.extend(
            unexpected.map(|(line, finding)| format!("{}:{line}: unexpected: {}", path.display(), finding.message)),
        );
        let missing = marked_lines.iter().filter(|&marked| !findings.iter().any(|(line, _)| line == marked));
        faults.extend(missing.map(|line| format!("{}:{line}: not reported", path.display())));
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
