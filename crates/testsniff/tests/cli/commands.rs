use crate::sandbox::{Sandbox, never_run, repository_file, test_class};

#[test]
fn the_example_project_has_two_tests_that_cannot_fail() {
    let run = Sandbox::new().run_in(repository_file("examples/library").to_str().unwrap(), "check --no-config");
    let headlines = run.out.lines().filter_map(|line| line.strip_prefix("src/test/java/org/example/library/"));
    let found: Vec<_> =
        headlines.map(|line| line.split([':', ' ']).collect::<Vec<_>>()).map(|it| (it[0], it[4])).collect();
    let expected = [
        ("LendingDeskTest.java", "warning[sleepy-test]"),
        ("LendingDeskTest.java", "error[missing-fail]"),
        ("LoanTest.java", "error[incomplete-assertion]"),
    ];
    assert_eq!((run.status, &found[..], &*run.err), (1, &expected[..], ""));
    assert!(!run.out.contains('\x1b'), "colour in a pipe");
}

#[test]
fn the_status_follows_fail_on() {
    let sandbox = Sandbox::with_tests(&["ATest.java"]);
    let status = |level| sandbox.run(&format!("check {level}")).status;
    assert_eq!(["", "--fail-on warning", "--fail-on info", "--fail-on never"].map(status), [0, 1, 1, 0]);
}

#[test]
fn info_is_shown_when_it_is_selected_or_fails_the_run() {
    let sandbox = Sandbox::with(&[("ATest.java", &test_class("ATest", "@Test void a() { assertEquals(7, b()); }"))]);
    let shows = |flags| sandbox.run(&format!("check {flags}")).out.contains("info[magic-number-test]");
    let flags = ["", "--select magic-number-test", "--fail-on info", "--min-severity info"];
    assert_eq!(flags.map(shows), [false, true, true, true]);
}

#[test]
fn select_and_ignore_take_lists() {
    let sandbox = Sandbox::with(&[("ATest.java", &test_class("ATest", "@Test void a() {}"))]);
    assert_eq!(sandbox.findings("--select empty-test,unknown-test --ignore empty-test"), ["ATest.java:4 unknown-test"]);
}

#[test]
fn a_group_stands_for_its_rules_and_shows_no_more_of_them() {
    let sandbox = Sandbox::with_tests(&["ATest.java"]);
    sandbox.write("BTest.java", never_run("BTest").replace("assertTrue(", "assertEquals(7, "));
    let found = ["ATest.java:5 sleepy-test", "BTest.java:4 test-never-runs", "BTest.java:4 magic-number-test"];
    assert_eq!(sandbox.findings("--select flaky"), found[..1]);
    assert_eq!(sandbox.findings("--ignore flaky"), found[1..]);
    sandbox.run("check --select smells").prints(0, "1 finding not shown");
    sandbox.write("testsniff.toml", "select = ['flaky', 'magic-number-test']\n[severity]\nflaky = 'error'");
    assert_eq!(sandbox.findings("--min-severity error"), found[..1]);
    sandbox.write("testsniff.toml", "ignore = ['broken']\n[severity]\nsleepy-test = 'info'\nflaky = 'error'");
    assert_eq!(sandbox.warnings(""), [""; 0]);
}

#[test]
fn the_summary_of_a_machine_format_goes_to_standard_error() {
    let run = Sandbox::with_tests(&["ATest.java"]).run("check --format json");
    assert!(run.says(0, "1 test in 1 file").out.starts_with('{'));
}

#[test]
fn a_folder_without_tests_says_so() {
    let sandbox = Sandbox::with(&[("A.java", "class A {}")]);
    assert!(sandbox.run("check").out.contains("No tests found"));
    sandbox.run("map").says(0, "No tests found");
}

#[test]
fn a_run_without_rules_does_not_look_clean() {
    let sandbox = Sandbox::with_tests(&["ATest.java"]);
    sandbox.write("testsniff.toml", "select = []");
    sandbox.run("check").says(2, "testsniff.toml:1: `select` is empty");
    sandbox.write("testsniff.toml", "ignore = ['broken', 'flaky', 'smells']");
    sandbox.run("check").says(2, "every rule is off");
    sandbox.run("check --select eager-test").says(0, "nothing was checked");
    sandbox.run("check --select empty-test").prints(0, "Not run: every rule but empty-test.");
}

#[test]
fn wrong_usage_gets_a_hint() {
    let sandbox = Sandbox::with_tests(&["src/ATest.java"]);
    sandbox.run("").says(2, "Usage");
    sandbox.run("chek").says(2, "did you mean `testsniff check`?");
    sandbox.run("-j 2 check").says(2, "put the command first");
    sandbox.run("src").says(2, "run `testsniff check src`");
    sandbox.run("-t spadini").says(2, "name a command");
    sandbox.run("check --select sleepy").says(2, "did you mean `sleepy-test`?");
    for flag in ["--select=", "--ignore=sleepy-test,", "--format="] {
        sandbox.run(&format!("check {flag}")).says(2, "a name is missing");
    }
    sandbox.run("check --format sarrif").says(2, "did you mean `sarif`?");
    sandbox.run("check --encoding klingon").says(2, "unknown encoding");
    sandbox.run("check --threads 0").says(2, "--threads");
}

#[test]
fn rules_are_listed_and_explained() {
    let sandbox = Sandbox::new();
    let list = sandbox.run("rules").out;
    assert!(testsniff::RuleId::all().all(|rule| list.contains(rule.id)));
    assert!(sandbox.run("rules sleepy-test").out.contains("Thread.sleep"));
    for arguments in ["rules flaky", "rules flaky --format json"] {
        assert!(!sandbox.run(arguments).prints(0, "sleepy-test").out.contains("empty-test"), "{arguments}");
    }
    sandbox.run("rules sleepy").says(2, "did you mean `sleepy-test`?");
}

#[test]
fn completions_know_the_flags_and_the_rules() {
    for shell in ["bash", "zsh", "fish"] {
        let script = Sandbox::new().run(&format!("completions {shell}")).out;
        assert!(script.contains("write-baseline") && script.contains("sleepy-test"), "{shell}");
    }
}

#[test]
fn the_thread_count_changes_no_byte() {
    let sandbox = Sandbox::new();
    for number in 0..12 {
        sandbox.add_module(&format!("m{number}"));
        sandbox.write(format!("m{number}/src/test/java/BrokenTest.java"), b"class BrokenTest { // \xe9");
        if number % 3 == 0 {
            sandbox.write(format!("m{number}/.git/HEAD"), "");
        }
    }
    sandbox.run("map -o list.csv").says(0, "BrokenTest");
    let formats = testsniff::report::Format::ALL.into_iter().filter(|format| !format.name().ends_with("parquet"));
    let formats: Vec<_> =
        formats.map(|format| format!("check --min-severity info --fail-on never --format {format}")).collect();
    for command in formats.iter().map(String::as_str).chain(["map", "-f list.csv -o -"]) {
        let [one, many] = [1, 7].map(|threads| sandbox.run(&format!("{command} --threads {threads}")));
        assert!(one.says(0, "").out.contains("m11/src/test/java/shop/KettleTest.java"), "{command}");
        assert_eq!(one, many, "{command}");
    }
}
