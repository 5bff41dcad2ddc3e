//! The commit on a merged branch in which a smell began or ended.

use super::lifetimes::class;
use super::repository;
use crate::sandbox::{Sandbox, test_class};

impl Sandbox {
    fn commit_as(&self, subject: &str, files: &[(&str, &str)]) {
        self.commit_files(files);
        self.git(&format!("-C repo commit -q --amend --allow-empty -m {subject}"));
    }

    fn commit_tests(&self, subject: &str, name: &str, tests: &str) {
        self.commit_as(subject, &[(&format!("{name}.java"), &class(name, tests))]);
    }

    fn merge(&self, branch: &str, into: &str) {
        self.git(&format!("-C repo checkout -q {into}"));
        self.git(&format!("-C repo merge -q --no-ff -m merge-{branch} {branch}"));
    }

    fn origins(&self, flags: &str) -> Vec<String> {
        let mut rows = self.history(
            &format!("repo {flags}"),
            "lifetimes",
            "method introduced_origin_subject ended_origin_subject",
        );
        rows.sort();
        rows
    }
}

fn branching_from(tests: &str) -> Sandbox {
    let sandbox = repository();
    sandbox.commit_tests("start", "ATest", tests);
    sandbox.git("-C repo checkout -qb side");
    sandbox
}

#[test]
fn a_merged_smell_names_the_commit_on_the_branch_and_keeps_the_merge_in_the_old_columns() {
    let sandbox = branching_from("a! b c! e");
    sandbox.commit_tests("add", "ATest", "a! b! c! e");
    sandbox.commit_tests("fix", "ATest", "a b! c! e!");
    sandbox.commit_as("idle", &[("README", "text")]);
    sandbox.commit_tests("delete", "ATest", "a b! e");
    sandbox.commit_tests("again", "ATest", "a b! e!");
    sandbox.git("-C repo checkout -q main");
    sandbox.commit_tests("direct", "BTest", "d!");
    sandbox.merge("side", "main");
    assert_eq!(
        sandbox.origins("--select sleepy-test"),
        ["a start fix", "b add -", "c start delete", "d direct -", "e again -"]
    );
    let on_main = sandbox.history("repo --select sleepy-test", "lifetimes", "method introduced_commit ended_commit");
    assert_eq!(on_main, ["a 0 2", "c 0 2", "b 2 -", "e 2 -", "d 1 -"]);
    assert_eq!(
        sandbox.history("repo", "commits", "subject is_merge"),
        ["start false", "direct false", "merge-side true"]
    );

    // Where commits are passed over, or the run starts late, the origin is not known.
    assert!(sandbox.origins("--select sleepy-test --every 2").iter().all(|row| row.ends_with(" - -")));
    assert_eq!(sandbox.origins("--select sleepy-test --range HEAD~2..")[..2], ["a - fix", "b add -"]);
}

#[test]
fn the_trail_follows_renames_nested_merges_and_merges_of_the_main_line() {
    let sandbox = branching_from("a");
    sandbox.commit_tests("create", "DraftTest", "b! c");
    sandbox.commit_as(
        "rename",
        &[("DraftTest.java", ""), ("BTest.java", &class("BTest", "b! c").replace("void b(", "void testB("))],
    );
    sandbox.git("-C repo checkout -qb inner");
    sandbox.commit_tests("nested", "CTest", "d!");
    sandbox.git("-C repo checkout -q main");
    sandbox.commit_tests("direct", "ATest", "a!");
    sandbox.merge("main", "side");
    sandbox.merge("inner", "side");
    sandbox.merge("side", "main");
    assert_eq!(sandbox.origins("--select sleepy-test"), ["a direct -", "d nested -", "testB create -"]);
}

#[test]
fn a_helper_can_be_the_origin_and_so_can_the_merge_itself() {
    let sandbox = repository();
    let probe = |body| test_class("Probe", &format!("static void look() {{ {body} }}"));
    let test = test_class("ATest", "@Test void looks() { Probe.look(); }");
    sandbox.commit_as("start", &[("test/Probe.java", &probe("assertTrue(done());")), ("test/ATest.java", &test)]);
    sandbox.git("-C repo checkout -qb side");
    sandbox.commit_as("reword", &[("test/Probe.java", &probe("assertTrue(ready());"))]);
    sandbox.commit_as("hollow", &[("test/Probe.java", &probe(""))]);
    sandbox.commit_as("comment", &[("test/Probe.java", &probe("/* Later. */"))]);
    sandbox.merge("side", "main");
    sandbox.commit_as("resolve", &[("test/BTest.java", &test_class("BTest", "@Test void idles() { run(); }"))]);
    // Make the last commit a merge whose branch has nothing to do with what it adds.
    sandbox.git("-C repo checkout -qb other HEAD~1");
    sandbox.commit_as("idle", &[("README", "text")]);
    sandbox.git("-C repo checkout -q main");
    sandbox.git("-C repo replace --graft HEAD HEAD~1 other");
    assert_eq!(sandbox.origins("--select unknown-test"), ["idles resolve -", "looks hollow -"]);
}
