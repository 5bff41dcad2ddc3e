use std::process::{Command, Stdio};

use super::repository;
use crate::sandbox::{PROGRAM, Sandbox, repository_file, sleepy};

/// Clones called `N/repo`, with two commits each, in `list.txt`.
pub fn clones(count: usize) -> Sandbox {
    let sandbox = repository();
    sandbox.commit_files(&[("ATest.java", &sleepy("ATest"))]);
    sandbox.commit_files(&[("BTest.java", &sleepy("BTest")), ("testsniff.toml", "exclude = ['*']")]);
    (0..count).for_each(|number| sandbox.git(&format!("clone -q --bare repo {number}/repo")));
    sandbox.write("list.txt", (0..count).map(|number| format!("{number}/repo\n")).collect::<String>());
    sandbox
}

/// `repository tests` for each row of each `commits.csv`.
fn commits(sandbox: &Sandbox, study: &str) -> Vec<String> {
    let tables = sandbox.contents(study).into_keys().filter(|path| path.ends_with("commits.csv"));
    let rows = tables.flat_map(|path| sandbox.table(&format!("{study}/{path}")));
    rows.map(|row| format!("{} {}", row["repository"], row["tests"])).collect()
}

#[test]
fn heads_or_histories_of_a_list_as_people_type_it() {
    let sandbox = clones(2);
    sandbox.write("list.txt", "\u{feff}# clones\r\n ./0/repo/ \r\n\r\n\"1/repo\"\r\n1/../0/repo\r\n");
    sandbox.run("mine list.txt -o heads").says(0, "Of 2 clones: 2 analysed, 0 done before, 0 failed.");
    assert_eq!(commits(&sandbox, "heads"), ["0/repo 2", "1/repo 2"]);
    sandbox.run("mine list.txt -o all --history").says(0, "2 analysed");
    assert_eq!(commits(&sandbox, "all"), ["0/repo 1", "0/repo 2", "1/repo 1", "1/repo 2"]);
    sandbox.run("mine list.txt -o tags --tags").says(2, "--history");
    // Later releases must find the output of this one.
    assert!(sandbox.path("heads/repositories/0-repo-47dcac606f5b9bf6").is_dir());
}

#[test]
fn a_failure_is_recorded_and_tried_again_while_the_rest_is_kept() {
    let sandbox = clones(1);
    sandbox.write("list.txt", "late\n0/repo\n");
    sandbox.run("mine list.txt -o out").says(2, "late: no clone").says(2, "1 analysed, 0 done before, 1 failed");
    let failures: Vec<_> = sandbox.contents("out/failures").into_values().collect();
    let failure: serde_json::Value = serde_json::from_slice(&failures.concat()).unwrap();
    assert!(failure["repository"] == "late" && failure["reason"].as_str().unwrap().starts_with("no clone"));
    assert_eq!(sandbox.run("mine list.txt -o out --pending").out, "late\n");

    std::fs::rename(sandbox.path("0/repo"), sandbox.path("late")).unwrap();
    sandbox.run("mine list.txt -o out").says(0, "1 analysed, 1 done before, 0 failed");
    assert_eq!((commits(&sandbox, "out").len(), sandbox.contents("out/failures").len()), (2, 0));
}

#[test]
fn output_of_other_settings_or_versions_is_never_mixed_in() {
    let sandbox = clones(1);
    sandbox.run("mine list.txt -o out").says(0, "");
    let before = sandbox.contents("out");
    for (flag, key) in [
        ("--history", "commits.kind"),
        ("--format parquet", "tables"),
        ("-t spadini", "configuration.thresholds.preset"),
    ] {
        sandbox.run(&format!("mine list.txt -o out {flag}")).says(2, &format!("other settings (`{key}` is"));
    }
    sandbox.run("history repo -o out").says(2, "is not this command's output");
    assert_eq!(sandbox.contents("out"), before);
    sandbox.write("out/settings.json", sandbox.read("out/settings.json").replace(env!("CARGO_PKG_VERSION"), "0.0.1"));
    sandbox.run("mine list.txt -o out").says(2, "`testsniff` is \"0.0.1\" there");
}

#[test]
fn a_killed_run_is_completed_by_the_next() {
    let sandbox = clones(12);
    sandbox.run("mine list.txt -o whole --history").says(0, "12 analysed");
    let mut command = Command::new(PROGRAM);
    command.args("mine list.txt -o out --history".split(' ')).current_dir(sandbox.path(".")).stderr(Stdio::null());
    let done = || std::fs::read_dir(sandbox.path("out/repositories")).map_or(0, Iterator::count);
    let mut child = command.spawn().unwrap();
    while done() == 0 && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    child.kill().unwrap();
    child.wait().unwrap();
    let expected = format!("{} analysed, {} done before", 12 - done(), done());
    sandbox.run("mine list.txt -o out --history").says(0, &expected);
    assert_eq!(sandbox.contents("out/repositories"), sandbox.contents("whole/repositories"));
}

#[test]
fn processes_can_share_a_study() {
    let sandbox = clones(4);
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| _ = sandbox.run("mine list.txt -o out --history").says(0, " 0 failed"));
        }
    });
    assert_eq!((commits(&sandbox, "out/repositories").len(), sandbox.contents("out/failures").len()), (8, 0));
}

#[test]
fn a_study_of_the_first_release_is_finished_with_its_own_columns() {
    let sandbox = clones(2);
    let first = sandbox.contents(repository_file("crates/testsniff/tests/released/0.1.0/study").to_str().unwrap());
    first.iter().for_each(|(path, bytes)| sandbox.write(format!("out/{path}"), bytes));
    sandbox.run("mine list.txt -o out").says(2, "other settings (`configuration.select` is");
    assert_eq!(sandbox.run("mine list.txt -o out --ignore eager-test --pending").out, "1/repo\n");
    sandbox.run("mine list.txt -o out --ignore eager-test").says(0, "1 analysed, 1 done before").says(0, "0.1.0 began");
    assert_eq!(commits(&sandbox, "out"), ["0/repo 1", "1/repo 2"]);

    let now = sandbox.contents("out");
    assert!(first.iter().all(|(path, bytes)| path.starts_with("failures") || now[path] == *bytes));
    let tables = now.iter().filter(|(path, _)| path.ends_with(".csv"));
    let headers: Vec<_> = tables.map(|(_, bytes)| bytes.split(|&byte| byte == b'\n').next()).collect();
    assert_eq!(headers[..4], headers[4..]);
}
