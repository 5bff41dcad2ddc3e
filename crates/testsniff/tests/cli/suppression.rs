use crate::sandbox::{Sandbox, test_class};

/// The lines that still have a `sleepy-test` or `empty-test` finding, and the warnings. `members` start on line 4.
fn check(members: &str) -> (String, Vec<String>) {
    let sandbox = Sandbox::with(&[("ATest.java", &test_class("ATest", members))]);
    let run = sandbox.run("check --format findings-csv --select sleepy-test,empty-test");
    let warnings = run.err.lines().filter_map(|line| line.strip_prefix("warning: ATest.java:"));
    (run.column("line").join(" "), warnings.map(String::from).collect())
}

#[test]
fn a_comment_covers_its_own_line_or_the_next_line_of_code() {
    let members = "@Test void a() throws Exception {
        Thread.sleep(1); // testsniff: ignore[sleepy-test] the device is slow
        Thread.sleep(2);
        //testsniff:ignore[ sleepy-test ]

        // Another comment.
        Thread.sleep(3);
        Thread.sleep(4); log(\"// testsniff: ignore[sleepy-test]\");
        Thread.sleep(
            5); // NOSONAR // testsniff: ignore[sleepy-test]
    }";
    assert_eq!(check(members), ("6 11".into(), vec![]));
}

#[test]
fn a_comment_above_a_methods_annotations_covers_its_name() {
    let members = "/* testsniff: ignore[empty-test, unknown-test] */\n@Test\nvoid a() {}\n@Test void b() {}";
    assert_eq!(check(members), ("7".into(), vec![]));
}

#[test]
fn an_annotation_covers_its_method_or_class() {
    let members = r#"@SuppressWarnings({"unchecked", "testsniff:empty-test"}) @Test void a() {}
        @Test void a(int overload) {}
        @java.lang.SuppressWarnings(value = "testsniff:sleepy-test") @Nested class Inner {
            @Test void b() throws Exception { Thread.sleep(1); }
            @Test void c() {}
        }"#;
    assert_eq!(check(members), ("5 8".into(), vec![]));
}

#[test]
fn unused_and_misspelt_suppressions_are_reported_but_not_those_of_a_rule_that_is_off() {
    let members = r#"@SuppressWarnings({"testsniff:empty-test", "testsniff:lazy-test"})
        @Test void a() throws Exception {
            Thread.sleep(1); // testsniff: ignore[sleepy]
            Thread.sleep(2); // testsniff: ignore
        }"#;
    let warnings = [
        "4: unused suppression: `empty-test` finds nothing here; remove it",
        "6: invalid suppression: unknown rule `sleepy`; did you mean `sleepy-test`?",
        "7: invalid suppression: write `// testsniff: ignore[RULE]`",
    ];
    assert_eq!(check(members), ("6 7".into(), warnings.map(String::from).into()));
}

#[test]
fn the_library_honours_suppressions_too() {
    let text = test_class("ATest", "@Test void a() {} // testsniff: ignore[empty-test, sleepy-test]");
    let analysis = testsniff::check_source("ATest.java", &text).unwrap();
    assert_eq!(analysis.findings.iter().map(|finding| finding.rule.id).collect::<Vec<_>>(), ["unknown-test"]);
    assert_eq!(analysis.faulty_suppressions.len(), 1);
}

#[test]
fn a_reason_in_front_a_capital_letter_or_a_missing_colon_does_no_harm() {
    let members = "@Test void a() throws Exception {
        Thread.sleep(1); // Slow device. testsniff: ignore[sleepy-test]
        Thread.sleep(2); // TestSniff: ignore[sleepy-test]
        Thread.sleep(3); // Found by testsniff: to do.
        Thread.sleep(4); // testsniff ignore[sleepy-test]
    }";
    assert_eq!(check(members), ("7".into(), vec![]));
}
