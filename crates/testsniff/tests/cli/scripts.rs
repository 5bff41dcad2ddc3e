//! What scripts and coding assistants use.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, never_run, sleepy};

fn json_of(sandbox: &Sandbox, arguments: &str) -> Value {
    serde_json::from_str(&sandbox.run(&format!("{arguments} --format json")).out).unwrap()
}

#[test]
fn concise_has_one_line_a_finding_and_quiet_nothing_else() {
    let sandbox = Sandbox::with(&[("ATest.java", &never_run("ATest")), ("BTest.java", &sleepy("BTest"))]);
    let run = sandbox.run("check --format concise");
    let starts: Vec<_> = run.says(1, "Checked").out.lines().map(|line| line.split(']').next().unwrap()).collect();
    assert_eq!(starts, ["ATest.java:4:22: error[test-never-runs", "BTest.java:5:5: warning[sleepy-test"]);
    let quiet = sandbox.run("check --format concise --quiet");
    assert_eq!((quiet.status, quiet.out, &*quiet.err), (1, run.out, ""));
    assert_eq!(sandbox.run("check -q --select empty-test").out, "");
    sandbox.run("check -q missing").says(2, "missing: cannot be read");
}

#[test]
fn json_has_the_baselines_fingerprint_the_source_line_and_the_fix() {
    let sandbox = Sandbox::with(&[("ATest.java", &never_run("ATest"))]);
    let finding = &json_of(&sandbox, "check --select test-never-runs")["files"][0]["findings"][0];
    assert_eq!(finding["source_line"], "  @Test private void hides() { assertTrue(done()); }");
    let fingerprint = finding["fingerprint"].as_str().unwrap();
    sandbox.run("check --write-baseline -").prints(0, &format!("test-never-runs {fingerprint}\n"));
    let removal = json!([{ "line": 4, "column": 9, "end_line": 4, "end_column": 17, "replacement": "" }]);
    assert_eq!((&finding["fix"]["edits"], &finding["fix"]["safe"]), (&removal, &json!(false)));
}

#[test]
fn a_repeat_keeps_its_fingerprint_when_the_first_is_known() {
    let sandbox = Sandbox::with_tests(&["ATest.java"]);
    sandbox.run("check --write-baseline known").says(0, "");
    sandbox.edit("ATest.java", "Thread.sleep(9);", "Thread.sleep(9); Thread.sleep(9);");
    let findings = |flags| json_of(&sandbox, &format!("check {flags}"))["files"][0]["findings"].clone();
    assert_eq!(findings("--baseline known"), json!([findings("")[1]]));
}

#[test]
fn rules_are_listed_as_json() {
    let rules = json_of(&Sandbox::new(), "rules");
    assert_eq!(rules.as_array().unwrap().len(), testsniff::RuleId::all().len());
    let rule = &json_of(&Sandbox::new(), "rules sleepy-test")[0];
    assert_eq!([&rule["id"], &rule["group"], &rule["severity"]], ["sleepy-test", "flaky", "warning"]);
}

#[cfg(unix)]
#[test]
fn standard_input_is_judged_as_a_file_of_its_project() {
    let sandbox = Sandbox::with(&[("pom.xml", ""), ("draft", &never_run("KettleTest"))]);
    sandbox.add_module(".");
    let existing = "src/test/java/shop/KettleTest.java";
    let before = sandbox.read(existing);
    let run = sandbox.shell(&format!("$0 check --stdin-filename {existing} <draft"));
    run.prints(1, &format!("{existing}:4:22: error[test-never-runs]"));
    assert_eq!(sandbox.read(existing), before);

    // Only its helper and its production file make this one eager and nothing else.
    let unsaved = "src/test/java/new/KettleTest.java";
    let run = sandbox.shell(&format!("$0 check --format findings-csv --stdin-filename {unsaved} - <{existing}"));
    assert_eq!([run.column("file"), run.column("rule")], [[unsaved], ["eager-test"]]);

    sandbox.shell(&format!("echo 'class {{' | $0 check --stdin-filename {unsaved}")).prints(1, "error[skipped-file]");
    sandbox.shell("$0 check --stdin-filename notes.txt <draft").says(2, "not a .java or .kt file");
    sandbox.shell("$0 check --stdin-filename A.java src <draft").says(2, "name no other path");
    sandbox.shell("$0 check --stdin-filename A.java --fix <draft").says(2, "cannot be used with");
}

#[cfg(unix)]
#[test]
fn the_documented_hook_speaks_only_of_a_file_with_findings() {
    let page = std::fs::read_to_string(crate::sandbox::repository_file("docs/usage.md")).unwrap();
    let script = page.split("```sh\n#!/bin/sh").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    let sandbox = Sandbox::with(&[("hook", script), ("ATest.java", &sleepy("ATest")), ("A.java", "class A {}")]);
    let run = |file: &str| sandbox.shell(&format!("PATH=$(dirname $0):$PATH sh hook {file}"));
    run("ATest.java").says(2, "ATest.java:5:5: warning[sleepy-test]");
    for file in ["A.java", "notes.txt"] {
        assert_eq!(run(file).says(0, "").err, "");
    }
}

#[test]
fn a_related_place_in_another_file_is_given_as_reached_from_here() {
    let base = crate::sandbox::test_class("Base", "  @Test void adds() { assertTrue(done()); }");
    let test = crate::sandbox::test_class("ATest extends Base", "  @Override void adds() { assertTrue(other()); }");
    let sandbox =
        Sandbox::with(&[("pom.xml", ""), ("src/test/java/a/Base.java", &base), ("src/test/java/b/ATest.java", &test)]);
    sandbox.run_in("src/test/java/b", "check").prints(1, "       = ../a/Base.java:4:");

    let mut client = crate::server::Client::start(&sandbox, "--select test-never-runs");
    let diagnostics = client.open("src/test/java/b/ATest.java").diagnostics("src/test/java/b/ATest.java");
    let location = &diagnostics[0]["relatedInformation"][0]["location"];
    assert!(location["uri"].as_str().unwrap().ends_with("/src/test/java/a/Base.java"), "{location}");
    assert_eq!(location["range"]["start"]["line"], 3);
}
