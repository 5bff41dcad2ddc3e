use crate::sandbox::{Sandbox, sleepy, test_class};

const THREE_TESTS: &str = "@Test void a() { one(); }\n@Test void b() { two(); }\n@Test void c() { three(); }";

fn on_a_branch() -> Sandbox {
    let sandbox = Sandbox::with_tests(&["OldTest.java"]);
    sandbox.write("ATest.java", test_class("ATest", THREE_TESTS));
    sandbox.git("init -qb main");
    sandbox.commit();
    sandbox.git("checkout -qb feature");
    sandbox
}

#[test]
fn only_tests_whose_code_changed_are_reported() {
    let sandbox = on_a_branch();
    let edited = THREE_TESTS.replace("one()", "one( /* layout */ )").replace("two", "second");
    sandbox.write("ATest.java", test_class("ATest", &edited));
    sandbox.commit();
    sandbox.write("ATest.java", test_class("ATest", &edited.replace("three", "uncommitted")));
    sandbox.write("new é/NewTest.java", sleepy("NewTest"));
    let expected = ["ATest.java:5 unknown-test", "ATest.java:6 unknown-test", "new é/NewTest.java:5 sleepy-test"];
    assert_eq!(sandbox.warnings("--changed-since main"), expected);
    assert!(sandbox.run("check --changed-since main").out.contains("3 tests in 2 files"));
}

#[test]
fn a_moved_file_and_later_work_on_the_other_branch_are_not_changes() {
    let sandbox = on_a_branch();
    sandbox.git("checkout -q main");
    sandbox.write("ATest.java", test_class("ATest", ""));
    sandbox.commit();
    sandbox.git("checkout -q feature");
    sandbox.write("moved/keep", "");
    sandbox.git("mv OldTest.java moved");
    let run = sandbox.run("check --changed-since main --fail-on info");
    assert_eq!((run.status, &*run.out, &*run.err), (0, "No changed tests found.\n", ""));
    assert_eq!(sandbox.run("check --changed-since main --format json").err, run.out);
    assert!(!sandbox.run("check --changed-since main --format html").out.contains("No tests found"));
}

#[test]
fn disabling_a_class_changes_its_tests() {
    let sandbox = on_a_branch();
    sandbox.write("OldTest.java", sleepy("OldTest").replace("class", "@org.junit.jupiter.api.Disabled class"));
    assert_eq!(sandbox.findings("--changed-since main --select ignored-test").len(), 1);
}

#[test]
fn a_revision_that_cannot_be_compared_is_an_error() {
    on_a_branch().run("check --changed-since mian").says(2, "with `mian`");
    on_a_branch().run("check --changed-since=--all").says(2, "with `--all`");
    Sandbox::with_tests(&["ATest.java"]).run("check --changed-since main").says(2, "--changed-since");
}
