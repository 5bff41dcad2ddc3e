//! Diagnostics as the user types.

use serde_json::{Value, json};

use super::client::Client;
use super::{CLEAN, HELPER, PRODUCTION, TEST, UNCHECKED, helper_without_check, shop};
use crate::sandbox::{Sandbox, repository_file, sleepy, test_class};

const PUBLISH: &str = "textDocument/publishDiagnostics";

#[test]
fn the_example_project_gets_the_findings_of_check() {
    let (sandbox, example) = (Sandbox::new(), repository_file("examples/library"));
    let mut client = Client::start(&sandbox, "--min-severity info");
    let run = sandbox.run_in(example.to_str().unwrap(), "check --format json");
    let report: Value = serde_json::from_str(&run.out).unwrap();
    let mut compared = 0;
    for file in report["files"].as_array().unwrap() {
        let path = example.join(file["path"].as_str().unwrap());
        let path = path.to_str().unwrap();
        let from_one = |number: &Value| number.as_u64().unwrap() + 1;
        let as_finding = |it: &Value| {
            let (start, end) = (&it["range"]["start"], &it["range"]["end"]);
            let severity = ["error", "warning", "info"][it["severity"].as_u64().unwrap() as usize - 1];
            let place = [&start["line"], &start["character"], &end["line"]].map(from_one);
            json!([it["code"], severity, place, it["message"]])
        };
        let shown: Vec<_> = client.open(path).diagnostics(path).iter().map(as_finding).collect();
        let found =
            |it: &Value| json!([it["rule"], it["severity"], [it["line"], it["column"], it["end_line"]], it["message"]]);
        assert_eq!(shown, file["findings"].as_array().unwrap().iter().map(found).collect::<Vec<_>>());
        compared += shown.len();
    }
    assert!(compared > 5);
}

#[test]
fn the_buffer_counts_and_not_the_disk() {
    let sandbox = Sandbox::with(&[("ATest.java", "class ATest {}")]);
    let mut client = Client::start(&sandbox, "");
    assert_eq!(client.open_with("ATest.java", &sleepy("ATest")).shown("ATest.java"), ["5 sleepy-test"]);
    assert_eq!(client.edit("ATest.java", &format!("\n{}", sleepy("ATest"))).shown("ATest.java"), ["6 sleepy-test"]);
    assert_eq!(client.close("ATest.java").shown("ATest.java"), CLEAN);
    let unsaved = "new földer/#1 BTest.java";
    assert_eq!(client.open_with(unsaved, &sleepy("BTest")).shown(unsaved), ["5 sleepy-test"]);
}

#[test]
fn info_findings_show_only_on_request() {
    let sandbox = shop();
    assert_eq!(Client::start(&sandbox, "").open(TEST).shown(TEST), CLEAN);
    for arguments in ["--min-severity info", "--select eager-test"] {
        assert_eq!(Client::start(&sandbox, arguments).open(TEST).shown(TEST), ["4 eager-test"]);
    }
}

#[test]
fn columns_count_utf16_units_with_any_line_end() {
    let sandbox = Sandbox::new();
    let mut client = Client::start(&sandbox, "");
    let before = "/* é😀 */\t";
    let text = sleepy("ATest").replace("    Thread.sleep(9)", &format!("{before}Thread.sleep(/*😀*/9)"));
    let range = |line: u32, start: usize| json!({ "start": { "line": line, "character": start }, "end": { "line": line, "character": start + 21 } });
    for line_end in ["\n", "\r\n", "\r"] {
        client.open_with("ATest.java", &text.replace('\n', line_end));
        assert_eq!(client.diagnostics("ATest.java")[0]["range"], range(4, 10));
    }
    let one_line = format!("\u{feff}{}", text.replace('\n', " "));
    let start = one_line[..one_line.find("Thread").unwrap()].encode_utf16().count();
    assert_eq!(client.edit("ATest.java", &one_line).diagnostics("ATest.java")[0]["range"], range(0, start));
}

#[test]
fn the_last_good_diagnostics_stay_while_the_buffer_does_not_parse() {
    let sandbox = Sandbox::with_tests(&["ATest.java"]);
    let mut client = Client::start(&sandbox, "");
    assert_eq!(client.open("ATest.java").shown("ATest.java"), ["5 sleepy-test"]);
    assert_eq!(client.edit("ATest.java", &sleepy("ATest {")).shown("ATest.java"), ["5 sleepy-test"]);
    assert!(client.actions("ATest.java", 5).is_empty(), "an edit would land in the wrong place");
    assert_eq!(client.edit("ATest.java", "class ATest {}").shown("ATest.java"), CLEAN);
}

#[test]
fn a_file_that_has_never_parsed_does_not_look_clean() {
    let sandbox = Sandbox::new();
    let mut client = Client::start(&sandbox, "");
    let broken = sleepy("ATest").replace("(9)", "(9 9)");
    assert_eq!(client.open_with("ATest.java", &broken).shown("ATest.java"), ["5 skipped-file"]);
    assert_eq!(client.edit("ATest.java", &format!("\n{broken}")).shown("ATest.java"), ["6 skipped-file"]);
    assert_eq!(client.edit("ATest.java", &sleepy("ATest")).shown("ATest.java"), ["5 sleepy-test"]);
}

#[test]
fn a_test_follows_its_helpers_buffer_until_that_is_closed() {
    let sandbox = shop();
    let mut client = Client::start(&sandbox, "");
    assert_eq!(client.open(TEST).open(HELPER).shown(TEST), CLEAN);
    assert_eq!(client.edit(HELPER, "package shop; class Probe { static").shown(TEST), CLEAN);
    assert_eq!(client.edit(HELPER, &helper_without_check()).shown(TEST), UNCHECKED);
    assert_eq!(client.close(HELPER).shown(TEST), CLEAN);
}

#[test]
fn a_test_follows_its_production_file_and_no_other() {
    let (sandbox, other) = (shop(), "src/main/java/shop/Toaster.java");
    let mut client = Client::start(&sandbox, "--select eager-test");
    client.open(TEST).open(PRODUCTION).open_with(other, "package shop; class Toaster {}");
    assert_eq!(client.shown(TEST), ["4 eager-test"]);
    client.heard.clear();
    client.edit(other, "package shop; class Toaster { void pop() {} }").shown(TEST);
    assert_eq!(client.count_heard(PUBLISH), 1);
    assert_eq!(client.edit(PRODUCTION, "package shop; class Urn {}").shown(TEST), CLEAN);
}

#[test]
fn a_burst_of_edits_is_not_analysed_one_by_one() {
    // Short to send, and long to analyse.
    let slow = test_class("ATest", &"@Test void a() { b(c(1), d(2)); }".repeat(300));
    let (sandbox, last) = (Sandbox::with_tests(&["ATest.java"]), format!("\n{}", sleepy("ATest")));
    let mut client = Client::start(&sandbox, "");
    let mut texts = vec![slow.as_str(); 200];
    texts.push(&last);
    assert_eq!(client.open("ATest.java").edit_in_a_burst("ATest.java", &texts).shown("ATest.java"), ["6 sleepy-test"]);
    assert!(client.count_heard(PUBLISH) < texts.len() / 2, "{}", client.count_heard(PUBLISH));
}

#[test]
fn suppressions_hold_and_faulty_ones_are_shown() {
    let sandbox = Sandbox::new();
    let mut client = Client::start(&sandbox, "");
    let with = |rule| sleepy("ATest").replace("(9);", &format!("(9); /*😀*/ // testsniff: ignore[{rule}]"));
    assert_eq!(client.open_with("ATest.java", &with("sleepy-test")).shown("ATest.java"), CLEAN);
    assert_eq!(
        client.edit("ATest.java", &with("sleepy")).shown("ATest.java"),
        ["5 sleepy-test", "5 faulty-suppression"]
    );
    assert_eq!(client.diagnostics("ATest.java")[1]["range"]["start"]["character"], 28);
}

#[test]
fn outside_any_project_the_editors_folder_is_the_root() {
    let sandbox = Sandbox::new();
    sandbox.add_module(".");
    assert_eq!(Client::start(&sandbox, "--select eager-test").open(TEST).shown(TEST), CLEAN);
    let greeting =
        json!({ "capabilities": {}, "rootUri": url::Url::from_file_path(sandbox.path("")).unwrap().as_str() });
    assert_eq!(Client::greeting(&sandbox, "--select eager-test", greeting).open(TEST).shown(TEST), ["4 eager-test"]);
}

#[cfg(unix)]
#[test]
fn a_file_opened_through_a_link_is_the_projects_own() {
    let sandbox = shop();
    std::os::unix::fs::symlink("src/test/java/shop", sandbox.path("link")).unwrap();
    let mut client = Client::start(&sandbox, "");
    assert_eq!(client.open(TEST).open_with("link/Probe.java", &helper_without_check()).shown(TEST), UNCHECKED);
}
