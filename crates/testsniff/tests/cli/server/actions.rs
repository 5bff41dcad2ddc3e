//! Code actions, applied as an editor would.

use std::fs;

use serde_json::{Value, json};
use url::Url;

use super::CLEAN;
use super::client::{Client, modern_abilities};
use crate::sandbox::{Sandbox, sleepy, test_class};

const FILE: &str = "ATest.java";

/// The text after an action whose title starts so. `text` has LF or CRLF line ends.
fn apply(client: &mut Client, text: &str, line: u32, title: &str) -> String {
    let actions = client.open_with(FILE, text).actions(FILE, line);
    let action = actions.iter().find(|action| action["title"].as_str().unwrap().starts_with(title));
    let edits = &action.unwrap_or_else(|| panic!("no `{title}` in {actions:#?}"))["edit"]["changes"][client.uri(FILE)];
    let offset = |place: &Value| {
        let lines = text.split_inclusive('\n').take(place["line"].as_u64().unwrap() as usize);
        lines.flat_map(str::encode_utf16).count() + place["character"].as_u64().unwrap() as usize
    };
    let mut units: Vec<_> = text.encode_utf16().collect();
    for edit in edits.as_array().unwrap().iter().rev() {
        let range = offset(&edit["range"]["start"])..offset(&edit["range"]["end"]);
        units.splice(range, edit["newText"].as_str().unwrap().encode_utf16());
    }
    let changed = String::from_utf16(&units).unwrap();
    client.open_with(FILE, &changed);
    changed
}

#[test]
fn a_safe_fix_comes_first_and_is_preferred() {
    let sandbox = Sandbox::new();
    let mut client = Client::start(&sandbox, "--select swapped-arguments");
    let test =
        |arguments| test_class("ATest", &format!("@Test void a() {{ String s = \"😀\"; assertEquals({arguments}); }}"));
    let text = test("s, \"é😀\"");
    let first = client.open_with(FILE, &text).actions(FILE, 4).remove(0);
    let title = first["title"].as_str().unwrap();
    assert!(first["isPreferred"] == true && !title.contains("unsafe"), "{first}");
    assert_eq!(apply(&mut client, &text, 4, title), test("\"é😀\", s"));
    assert_eq!(client.shown(FILE), CLEAN);
}

#[test]
fn an_unsafe_fix_says_so_and_does_what_check_does() {
    let members = "  @Test void a() {\n    try {\n      run();\n      fail();\n    } catch (IllegalStateException e) {\n    }\n  }";
    let text = test_class("ATest", members).replace("Assertions.*", "Assertions.fail").replace('\n', "\r\n");
    let sandbox = Sandbox::with(&[(FILE, &text)]);
    let mut client = Client::start(&sandbox, "--select exception-handling");
    let first = client.open(FILE).actions(FILE, 8).remove(0);
    let title = first["title"].as_str().unwrap();
    assert!(first["isPreferred"] == false && title.ends_with(" (unsafe)"), "{first}");
    let fixed = apply(&mut client, &text, 8, title);
    sandbox.run("check --select exception-handling --fix --unsafe-fixes");
    assert!(!fixed.contains("Assertions.fail"), "{fixed}");
    assert_eq!(fixed, sandbox.read(FILE));
}

#[test]
fn fixing_all_does_what_check_does_and_leaves_the_diagnostics_alone() {
    let members = "  @Test private void a() {\n    int n = size();\n    assertEquals(n, 2);\n    System.out.println(n);\n\
        \x20   assertEquals(n, 2);\n    assertNull(null);\n  }";
    let imports = "Assertions.assertEquals;\nimport static org.junit.jupiter.api.Assertions.assertNull";
    let text = test_class("ATest", members).replace("Assertions.*", imports);
    let sandbox = Sandbox::with(&[(FILE, &text)]);
    let mut client = Client::start(&sandbox, "");
    let before = client.open(FILE).shown(FILE);
    let mut kinds = |only: Value, trigger: u32| {
        let actions = client.actions_in(json!({ "diagnostics": [], "only": only, "triggerKind": trigger }), FILE, 1);
        actions.iter().map(|action| action["kind"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    for only in ["source", "source.fixAll", "source.fixAll.testsniff"] {
        assert_eq!(kinds(json!([only]), 2), ["source.fixAll.testsniff"]);
    }
    assert_eq!([kinds(json!(["source.fixAll.test"]), 1), kinds(Value::Null, 2)], [CLEAN; 2]);
    assert_eq!(client.shown(FILE), before);

    let fixed = apply(&mut client, &text, 1, "Make all");
    sandbox.run("check --fix");
    assert_eq!(fixed, sandbox.read(FILE));
    assert!(fixed.matches("assertEquals(").count() == 1 && fixed.contains("private"), "{fixed}");
    assert!(client.actions(FILE, 1).is_empty());
}

#[test]
fn suppressing_adds_a_comment_with_the_files_indentation_and_line_end() {
    let sandbox = Sandbox::new();
    let mut client = Client::start(&sandbox, "");
    let text = sleepy("ATest").replace('\n', "\r\n").replace("  ", "\t");
    let expected = text.replace("\t\tThread", "\t\t// testsniff: ignore[sleepy-test]\r\n\t\tThread");
    assert_eq!(apply(&mut client, &text, 5, "Suppress sleepy-test"), expected);
    assert_eq!(client.shown(FILE), CLEAN);
}

#[test]
fn suppressing_never_writes_into_a_text_block_or_a_comment() {
    let sandbox = Sandbox::new();
    let mut client = Client::start(&sandbox, "");
    for before in ["say(\"\"\"\n😀\"\"\"); ", "/*\n*/ "] {
        let text = sleepy("ATest").replace("Thread", &format!("{before}Thread"));
        let expected = text.replace("Thread", "/* testsniff: ignore[sleepy-test] */ Thread");
        assert_eq!(apply(&mut client, &text, 6, "Suppress"), expected);
        assert_eq!(client.shown(FILE), CLEAN);
    }
}

#[test]
fn each_rules_bad_example_can_be_suppressed() {
    let sandbox = Sandbox::new();
    let mut client = Client::start(&sandbox, "--min-severity info");
    let mut suppressed = 0;
    for rule in testsniff_rules::RuleId::all() {
        // Of an example with several files, the last is the test.
        let bad = rule.bad.rsplit(".java\n").next().unwrap();
        let mut text = if bad.contains("class ") { bad.into() } else { test_class("ATest", bad) };
        while let Some(first) = client.open_with(FILE, &text).shown(FILE).first() {
            let (line, code) = first.split_once(' ').unwrap();
            let before = client.shown(FILE).len();
            text = apply(&mut client, &text, line.parse().unwrap(), &format!("Suppress {code} on line {line}"));
            assert!(client.shown(FILE).len() < before, "{text}");
            suppressed += 1;
        }
    }
    assert!(suppressed >= testsniff_rules::RuleId::all().len());
}

#[test]
fn an_edit_names_its_version_where_the_editor_can_check_it() {
    let sandbox = Sandbox::with_tests(&[FILE]);
    let greeting = json!({ "capabilities": { "textDocument": modern_abilities(), "workspace": { "workspaceEdit": { "documentChanges": true } } } });
    let mut client = Client::greeting(&sandbox, "", greeting);
    let actions = client.open(FILE).actions(FILE, 5);
    assert_eq!(
        actions[0]["edit"]["documentChanges"][0]["textDocument"],
        json!({ "uri": client.uri(FILE), "version": 0 })
    );
    assert!(client.actions(FILE, 6).is_empty());
}

#[test]
fn the_explanation_is_a_local_file_for_as_long_as_the_server_runs() {
    let sandbox = Sandbox::with_tests(&[FILE]);
    let greeting = json!({ "capabilities": { "textDocument": modern_abilities(), "window": { "showDocument": { "support": true } } } });
    let mut client = Client::greeting(&sandbox, "", greeting);
    let link = client.open(FILE).diagnostics(FILE)[0]["codeDescription"]["href"].clone();
    let page = Url::parse(link.as_str().unwrap()).unwrap().to_file_path().unwrap();
    let text = fs::read_to_string(&page).unwrap();
    assert!(text.starts_with("# sleepy-test") && text.contains("Thread.sleep"), "{text}");

    let explain = client.actions(FILE, 5).pop().unwrap();
    client.request("workspace/executeCommand", explain["command"].clone()).unwrap();
    assert_eq!(client.last_heard("window/showDocument")["uri"], link);
    client.request("shutdown", Value::Null).unwrap();
    assert!(!page.exists());
}

#[test]
fn hovering_over_a_finding_explains_its_rule() {
    let sandbox = Sandbox::with_tests(&[FILE]);
    let mut client = Client::start(&sandbox, "");
    client.open(FILE).shown(FILE);
    let mut hover = |character| {
        let place =
            json!({ "textDocument": { "uri": client.uri(FILE) }, "position": { "line": 4, "character": character } });
        client.request("textDocument/hover", place).unwrap()
    };
    assert!(hover(4)["contents"]["value"].as_str().unwrap().starts_with("# sleepy-test"));
    assert_eq!(hover(3), Value::Null);
}
