//! The tables across a study's repositories.

use super::lifetimes::class;
use super::{Row, repository};
use crate::sandbox::{Sandbox, test_class};

const FLAGS: &str = "--history --select sleepy-test,redundant-print";

/// In `repo` one of four tests sleeps and prints. In `early` two of two sleep.
fn study() -> Sandbox {
    let sandbox = repository();
    let noisy = test_class("BTest", "@Test void d() throws Exception { Thread.sleep(9); System.out.println(1); }");
    sandbox.commit_on("2020-01-01", &[("ATest.java", &class("ATest", "a! b!"))]);
    sandbox.git("clone -q --bare repo early");
    sandbox.commit_on("2020-01-11", &[("ATest.java", &class("ATest", "a b! c"))]);
    sandbox.commit_on("2020-01-31", &[("ATest.java", &class("ATest", "a c e")), ("BTest.java", &noisy)]);
    sandbox.commit_on("2021-06-01", &[]);
    sandbox.write("list.txt", "repo\nearly\n");
    sandbox
}

fn lines(rows: Vec<Row>, columns: &str) -> Vec<String> {
    rows.iter().map(|row| columns.split(' ').map(|column| &*row[column]).collect::<Vec<_>>().join("|")).collect()
}

#[test]
fn it_says_how_common_smells_are_how_they_meet_and_how_long_they_last() {
    let sandbox = study();
    sandbox.run(&format!("mine list.txt -o out {FLAGS}")).says(0, "overview.html");
    let common = lines(
        sandbox.table("out/overview.csv"),
        "rule repositories findings applicable_tests smelly_tests median_share",
    );
    assert_eq!(common, ["redundant-print|1|1|6|1|0.125", "sleepy-test|2|3|6|3|0.625"]);
    // Two of the five sleeps were seen on one day only. Of the others, one ends after 10 days and one after 30.
    let lasting = lines(sandbox.table("out/overview.csv"), "introduced mended deleted median_days share_after_a_year");
    assert_eq!(lasting, ["1|0|0||1.0", "5|1|1|30|0.333333"]);
    let pairs = lines(sandbox.table("out/cooccurrence.csv"), "rule other_rule tests share");
    assert_eq!(pairs, ["redundant-print|sleepy-test|1|1.0", "sleepy-test|redundant-print|1|0.333333"]);

    sandbox.run(&format!("mine list.txt -o typed --format parquet {FLAGS}")).says(0, "");
    assert_eq!(sandbox.parquet_table("typed/overview.parquet"), sandbox.table("out/overview.csv"));
}

#[test]
fn it_is_the_same_when_the_study_is_made_in_parts() {
    let sandbox = study();
    sandbox.run(&format!("mine list.txt -o whole {FLAGS}")).says(0, "");
    for name in ["early", "repo"] {
        sandbox.write("part.txt", name);
        sandbox.run(&format!("mine part.txt -o parts --no-overview {FLAGS}")).says(0, "1 analysed");
    }
    assert!(!sandbox.path("parts/overview.html").exists());
    sandbox.write("part.txt", "missing");
    sandbox.run(&format!("mine part.txt -o parts --only-overview {FLAGS}")).says(0, "overview.html");
    assert_eq!(sandbox.contents("parts"), sandbox.contents("whole"));
}
