use crate::sandbox::{Sandbox, never_run, sleepy, test_class};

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
    assert_eq!(sandbox.findings("--changed-since main --select unknown-test,sleepy-test"), expected);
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
    assert_eq!(
        (run.status, &*run.out, &*run.err),
        (0, "No changed tests found.\nLeft out: what has not changed since main.\n", "")
    );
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

fn committed(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::with(files);
    sandbox.git("init -qb main");
    sandbox.commit();
    sandbox
}

#[test]
fn an_edit_outside_the_tests_that_stops_them_is_reported() {
    let four = "import org.junit.Before; import org.junit.Test;\npublic class ATest {\n\
        @Before public void setUp() { start(); }\n@Test public void a() { assert done(); } }";
    let three = "import junit.framework.TestCase;\npublic class ATest extends TestCase {\n\
        public void testA() { junit.framework.Assert.assertTrue(done()); } }";
    let nested = &test_class("ATest", "@org.junit.jupiter.api.Nested class Inner { @Test void a() { assert b(); } }");
    for (text, old, new, rule) in [
        (four, "org.junit.Test", "org.junit.jupiter.api.Test", "fixture-never-runs"),
        (four, "public class", "class", "test-never-runs"),
        (three, " extends TestCase", "", "test-never-runs"),
        (nested, "class Inner", "private class Inner", "test-never-runs"),
    ] {
        let path = "src/test/java/ATest.java";
        let sandbox = committed(&[(path, text), ("src/test/java/OldTest.java", &never_run("OldTest"))]);
        sandbox.edit(path, old, new);
        let run = sandbox.run("check --changed-since main");
        assert!(!run.prints(1, &format!("error[{rule}]")).out.contains("OldTest"), "{run:?}");
    }
}

#[test]
fn a_finding_that_an_edit_to_another_file_causes_is_reported_and_its_old_neighbour_is_not() {
    let members = "@Test void a() { Probe.hot(make()); }\n@Test private void b() { assert c(); }";
    let probe = test_class("Probe", "static void hot(Object it) { assertNotNull(it); }");
    let sandbox = committed(&[("test/ATest.java", &test_class("ATest", members)), ("test/Probe.java", &probe)]);
    sandbox.edit("test/Probe.java", "assertNotNull(it);", "");
    for path in [".", "test/ATest.java"] {
        let flags = "--changed-since main --select unknown-test,test-never-runs";
        assert_eq!(sandbox.findings(&format!("{path} {flags}")), ["test/ATest.java:4 unknown-test"]);
    }
}

#[test]
fn only_a_file_that_the_branch_broke_fails_the_run() {
    let sandbox = committed(&[("test/ATest.java", &sleepy("ATest")), ("test/OldTest.java", "class {")]);
    sandbox.edit("test/ATest.java", "(9)", "(8)");
    sandbox.run("check --changed-since main").prints(0, "1 warning");
    sandbox.edit("test/ATest.java", "(8);", "(8);\n<<<<<<< HEAD");
    sandbox.run("check --changed-since main").prints(1, "1 error");
}

#[test]
fn a_submodule_is_compared_with_the_commit_that_was_recorded() {
    let sandbox = Sandbox::with(&[("lib/OldTest.java", &never_run("OldTest")), ("README", "")]);
    let commit_in = |folder: &str| {
        ["init -qb trunk", "add -A", "commit -qm change"]
            .iter()
            .for_each(|step| sandbox.git(&format!("-C {folder} {step}")));
    };
    commit_in("lib");
    sandbox.git("init -qb main");
    sandbox.commit();
    sandbox.git("checkout -qb feature");
    sandbox.write("lib/NewTest.java", sleepy("NewTest"));
    sandbox.write("added/ATest.java", sleepy("ATest"));
    ["lib", "added"].into_iter().for_each(commit_in);
    sandbox.commit();
    let expected = ["added/ATest.java:5 sleepy-test", "lib/NewTest.java:5 sleepy-test"];
    assert_eq!(sandbox.warnings("--changed-since main"), expected);
    assert_eq!(sandbox.warnings("lib --changed-since main"), expected[1..]);
    sandbox.run_in("lib", "check --changed-since trunk").prints(0, "No changed tests");

    std::fs::rename(sandbox.path("lib"), sandbox.path("moved")).unwrap();
    sandbox.commit();
    assert_eq!(sandbox.warnings("moved --changed-since main"), ["moved/NewTest.java:5 sleepy-test"]);

    sandbox.write("clone/ATest.java", sleepy("ATest"));
    commit_in("clone");
    sandbox.run("check --changed-since main").says(2, "clone: left out");
}
