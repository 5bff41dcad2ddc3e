//! The files that `history` leaves.

use super::repository;
use crate::sandbox::{Sandbox, repository_file, sleepy};

const TABLES: [&str; 5] = ["commits", "files", "lifetimes", "tags", "tests"];

fn sample() -> Sandbox {
    let sandbox = repository();
    sandbox.commit_files(&[("a, b/ATest.java", &sleepy("ATest")), ("BTest.java", &sleepy("BTest"))]);
    sandbox.commit_files(&[("BTest.java", "")]);
    sandbox.git("-C repo tag v1");
    sandbox
}

#[test]
fn the_manual_describes_every_column() {
    let (sandbox, manual) = (sample(), std::fs::read_to_string(repository_file("docs/mining.md")).unwrap());
    sandbox.run("history repo -o out --select sleepy-test");
    assert!(sandbox.read("out/commits.csv").starts_with("commit,date,test_files,tests,skipped_files,sleepy-test,"));
    for table in TABLES {
        let section = manual.split("\n#").find(|section| section.starts_with(&format!("## `{table}`"))).unwrap();
        for column in sandbox.table(&format!("out/{table}.csv"))[0].keys().filter(|name| !name.ends_with("sleepy-test"))
        {
            assert!(section.contains(&format!("`{column}`")), "{table}: {column}");
        }
    }
}

#[test]
fn parquet_holds_the_same_cells_with_types() {
    let sandbox = sample();
    sandbox.run("history repo -o csv");
    sandbox.run("history repo -o parquet --format parquet");
    for table in TABLES {
        let parquet = sandbox.parquet_table(&format!("parquet/{table}.parquet"));
        assert_eq!(parquet, sandbox.table(&format!("csv/{table}.csv")));
    }
}

#[test]
fn the_stored_configuration_repeats_a_run_on_any_number_of_threads() {
    let sandbox = sample();
    sandbox.write(
        "study.toml",
        "exclude = ['B*']\nplain-numbers = [1]\n[[per-path]]\npaths = ['x']\nignore = ['lazy-test']",
    );
    sandbox.run("history repo -o first --config study.toml --ignore eager-test -t spadini -j 1").says(0, "");
    sandbox.run("history repo -o again --config first/configuration.toml -j 4").says(0, "");
    assert_eq!(sandbox.contents("first"), sandbox.contents("again"));
}

#[test]
fn a_run_replaces_an_earlier_one_and_nothing_else() {
    let sandbox = sample();
    sandbox.write("out/files.csv", "mine");
    sandbox.run("history repo -o out").says(2, "files.csv: is not this command's output");
    sandbox.run("history repo -o out/files.csv").says(2, "is a file");
    std::fs::rename(sandbox.path("out/files.csv"), sandbox.path("out/notes.csv")).unwrap();
    sandbox.run("history repo -o out").says(0, "");
    sandbox.run("history repo -o out --format parquet").says(0, "");
    let names = sandbox.contents("out").into_keys().collect::<Vec<_>>().join(" ");
    let expected = "commits.parquet configuration.toml files.parquet lifetimes.parquet notes.csv settings.json \
        tags.parquet tests.parquet trend.html";
    assert_eq!(names, expected);
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let sandbox = repository();
    sandbox.commit_files(&[("=1+1/ATest.java", &sleepy("ATest"))]);
    sandbox.git("-C repo tag +1");
    assert_eq!(sandbox.history("repo", "files", "file"), ["./=1+1/ATest.java"]);
    assert_eq!(sandbox.history("repo", "tags", "tag"), ["'+1"]);
}

#[test]
fn the_settings_name_the_thresholds_and_rules_that_applied() {
    let sandbox = sample();
    sandbox.run("history repo -o out --ignore eager-test").says(0, "");
    let settings: serde_json::Value = serde_json::from_str(&sandbox.read("out/settings.json")).unwrap();
    assert_eq!(settings["configuration"]["thresholds"]["max-lines"], 30);
    let rules = settings["configuration"]["select"].as_array().unwrap();
    assert!(rules.contains(&"lazy-test".into()) && !rules.contains(&"eager-test".into()));
    assert_eq!(settings["build"].is_string(), repository_file(".git").exists());
}
