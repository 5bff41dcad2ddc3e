//! The session's start and end, and messages that the server has no use for.

use serde_json::{Value, json};

use super::client::Client;
use crate::sandbox::{Sandbox, sleepy, test_class};

#[test]
fn the_exit_status_tells_whether_shutdown_came_first() {
    let sandbox = Sandbox::new();
    let mut client = Client::start(&sandbox, "");
    assert_eq!(client.request("shutdown", Value::Null).unwrap(), Value::Null);
    assert_eq!(client.request("textDocument/rename", json!({})).unwrap_err().code, -32600);
    client.notify("exit", Value::Null);
    assert_eq!(client.finish(), Some(0));
    assert_eq!(Client::start(&sandbox, "").finish(), Some(1));
}

#[test]
fn unknown_and_malformed_messages_do_not_end_the_session() {
    let sandbox = Sandbox::with_tests(&["ATest.java"]);
    let mut client = Client::start(&sandbox, "");
    assert_eq!(client.request("textDocument/rename", json!({})).unwrap_err().code, -32601);
    assert_eq!(client.request("textDocument/codeAction", json!({})).unwrap_err().code, -32602);
    let explain = json!({ "command": "testsniff.explain", "arguments": ["../sleepy"] });
    assert!(client.request("workspace/executeCommand", explain).unwrap_err().message.contains("unknown rule"));
    client.notify("$/cancelRequest", json!({ "id": 1 }));
    client.notify("textDocument/didOpen", json!({ "textDocument": 7 }));
    let untitled = json!({ "uri": "untitled:ATest.java", "languageId": "java", "version": 0, "text": sleepy("A") });
    client.notify("textDocument/didOpen", json!({ "textDocument": untitled }));
    client.edit("NeverOpenedTest.java", &sleepy("A")).close("NeverOpenedTest.java").open_with("A.groovy", &sleepy("A"));
    assert_eq!(client.open("ATest.java").shown("ATest.java"), ["5 sleepy-test"]);
    assert_eq!(client.count_heard("textDocument/publishDiagnostics"), 1);
    assert_eq!(client.count_heard("window/showMessage"), 1);
}

#[test]
fn a_message_that_is_not_valid_json_is_named_and_passed_over() {
    let sandbox = Sandbox::with_tests(&["ATest.java"]);
    let mut client = Client::start(&sandbox, "");
    let half_a_character = br#"{"method": "textDocument/didChange", "params": "\ud83d"}"#;
    for (body, cause) in [(&b"{oops"[..], "key must be a string"), (half_a_character, "escape"), (b"\xe9", "utf-8")] {
        client.send_bytes(&[format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), body].concat());
        assert_eq!(client.open("ATest.java").shown("ATest.java"), ["5 sleepy-test"]);
        let told = client.last_heard("window/showMessage");
        assert!(told["message"].as_str().unwrap().contains(cause), "{told}");
    }
}

#[test]
fn the_flags_that_editors_add_are_accepted() {
    let sandbox = Sandbox::with_tests(&["ATest.java"]);
    for flags in ["--stdio --clientProcessId=42", "--clientProcessId 42"] {
        assert_eq!(Client::start(&sandbox, flags).open("ATest.java").shown("ATest.java"), ["5 sleepy-test"]);
    }
}

#[test]
fn an_editor_without_action_literals_gets_commands_that_it_can_run() {
    let sandbox = Sandbox::with_tests(&["ATest.java"]);
    let greet = |capabilities| Client::greeting(&sandbox, "", json!({ "capabilities": capabilities }));
    assert_eq!(greet(json!({})).open("ATest.java").actions("ATest.java", 5), [Value::Null; 0]);

    let edit = Client::start(&sandbox, "").open("ATest.java").actions("ATest.java", 5)[0]["edit"].clone();
    let mut client = greet(json!({ "workspace": { "applyEdit": true } }));
    let command = client.open("ATest.java").actions("ATest.java", 5).remove(0);
    assert_eq!(command["title"], "Suppress sleepy-test on line 5");
    client.request("workspace/executeCommand", command).unwrap();
    assert_eq!(client.last_heard("workspace/applyEdit")["edit"], edit);
}

#[test]
fn a_related_place_is_a_link_or_else_part_of_the_message() {
    let tests =
        "static Cart cart;\n/*\u{1f6d2}*/ @Test void a() { cart = make(); }\n@Test void b() { assertTrue(cart.full); }";
    let sandbox = Sandbox::with(&[("ATest.java", &test_class("ATest", tests))]);
    let mut client = Client::start(&sandbox, "--select dependent-test");
    let location = client.open("ATest.java").diagnostics("ATest.java")[0]["relatedInformation"][0]["location"].clone();
    assert_eq!(location["uri"], client.uri("ATest.java"));
    assert_eq!(location["range"]["start"], json!({ "line": 4, "character": 18 }));

    let mut client = Client::greeting(&sandbox, "--select dependent-test", json!({ "capabilities": {} }));
    let message = client.open("ATest.java").diagnostics("ATest.java")[0]["message"].to_string();
    assert!(message.contains(" (ATest.java:5: "), "{message}");
}

#[cfg(unix)]
#[test]
fn a_broken_header_ends_the_session_with_its_cause() {
    Sandbox::new().shell("echo hello | $0 server").says(2, "malformed header");
}
