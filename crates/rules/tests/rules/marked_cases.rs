//! Runs each file in `tests/cases/RULE`. The rule must report exactly the lines that end in a mark: `// !`, then
//! optionally the severity, then optionally the finding's span in backticks.

use std::fs;
use std::path::{Path, PathBuf};

use testsniff_rules::{RuleId, RuleSet, Settings, Severity};
use testsniff_syntax::Language;

use crate::sample::Sample;

const MARK: &str = "// !";

pub struct Case {
    pub path: PathBuf,
    pub rule: RuleId,
    pub sample: Sample,
    marks: Vec<Mark>,
}

struct Mark {
    line: u32,
    severity: Option<Severity>,
    code: Option<String>,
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
    let marks = text.lines().zip(1..).filter_map(|(line, number)| {
        let detail = line.rsplit_once(MARK)?.1;
        let (severity, code) =
            detail.split_once('`').map_or((detail, None), |(word, code)| (word, code.strip_suffix('`')));
        let severity = Some(severity.trim()).filter(|word| !word.is_empty()).map(|word| word.parse().unwrap());
        Some(Mark { line: number, severity, code: code.map(String::from) })
    });
    // Some rules heed comments, so the marks must not reach them.
    let unmarked: Vec<_> = text.lines().map(|line| line.rsplit_once(MARK).map_or(line, |(code, _)| code)).collect();
    Case { rule, sample: Sample::read(&unmarked.join("\n")), marks: marks.collect(), path }
}

#[test]
fn each_rule_reports_the_marked_lines_and_no_others() {
    let mut faults = Vec::new();
    for Case { path, rule, sample, marks } in cases() {
        let findings = sample.findings(&Settings { enabled: [rule].into_iter().collect(), ..Settings::default() });
        let mut fault = |line: u32, what: String| faults.push(format!("{}:{line}: {what}", path.display()));
        for (line, finding) in &findings {
            let file = sample.files.iter().rfind(|file| file.lines_before < *line).unwrap();
            let code = &file.text[finding.span.range()];
            match marks.iter().find(|mark| mark.line == *line) {
                None => fault(*line, format!("unexpected {}: {}", finding.severity, finding.message)),
                Some(mark) if mark.severity.is_some_and(|severity| severity != finding.severity) => {
                    fault(*line, format!("reported as {}", finding.severity));
                }
                Some(mark) if mark.code.as_ref().is_some_and(|marked| marked != code) => {
                    fault(*line, format!("spans `{code}`"))
                }
                Some(_) => {}
            }
        }
        for mark in marks.iter().filter(|mark| !findings.iter().any(|(line, _)| *line == mark.line)) {
            fault(mark.line, "not reported".into());
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn exactly_the_rules_that_apply_to_kotlin_have_a_kotlin_case() {
    let in_kotlin = cases().into_iter().filter(|case| Language::of(&case.path) == Some(Language::Kotlin));
    let with_case: RuleSet = in_kotlin.filter(|case| !case.marks.is_empty()).map(|case| case.rule).collect();
    let applying = RuleId::all().filter(|rule| rule.applies_to(Language::Kotlin));
    assert_eq!(with_case.iter().collect::<Vec<_>>(), applying.collect::<Vec<_>>());
}
