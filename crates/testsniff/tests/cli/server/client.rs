//! A small editor that drives the real program.

use std::collections::BTreeMap;
use std::io::{BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use lsp_server::{Message, Notification, Request, ResponseError};
use serde_json::{Value, json};
use url::Url;

use crate::sandbox::{PROGRAM, Sandbox};

/// Only there so that a broken server fails a test instead of hanging it.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Client<'a> {
    sandbox: &'a Sandbox,
    server: Child,
    messages: Receiver<Message>,
    counter: i32,
    /// The latest diagnostics by URI.
    diagnostics: BTreeMap<String, Vec<Value>>,
    /// The method and parameters of everything that the server sent of its own accord.
    pub heard: Vec<(String, Value)>,
}

impl<'a> Client<'a> {
    pub fn start(sandbox: &'a Sandbox, arguments: &str) -> Self {
        Self::greeting(sandbox, arguments, json!({ "capabilities": { "textDocument": modern_abilities() } }))
    }

    pub fn greeting(sandbox: &'a Sandbox, arguments: &str, greeting: Value) -> Self {
        let mut command = Command::new(PROGRAM);
        command.arg("server").args(arguments.split_whitespace()).current_dir(sandbox.path(""));
        let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(server.stdout.take().unwrap());
        let (sender, messages) = channel();
        thread::spawn(move || {
            while let Some(message) = Message::read(&mut output).unwrap() {
                sender.send(message).ok();
            }
        });
        let mut client =
            Self { sandbox, server, messages, counter: 0, diagnostics: BTreeMap::new(), heard: Vec::new() };
        client.request("initialize", greeting).unwrap();
        client.notify("initialized", json!({}));
        client
    }

    pub fn uri(&self, path: &str) -> String {
        Url::from_file_path(self.sandbox.path(path)).unwrap().into()
    }

    pub fn notify(&mut self, method: &str, parameters: Value) {
        self.send([Notification::new(method.into(), parameters).into()]);
    }

    pub fn request(&mut self, method: &str, parameters: Value) -> Result<Value, ResponseError> {
        self.counter += 1;
        self.send([Request::new(self.counter.into(), method.into(), parameters).into()]);
        loop {
            if let Some(result) = self.receive() {
                return result;
            }
        }
    }

    /// Opens a file as it is on disk.
    pub fn open(&mut self, path: &str) -> &mut Self {
        self.open_with(path, &self.sandbox.read(path))
    }

    pub fn open_with(&mut self, path: &str, text: &str) -> &mut Self {
        let document = json!({ "uri": self.uri(path), "languageId": "java", "version": 0, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
        self
    }

    pub fn edit(&mut self, path: &str, text: &str) -> &mut Self {
        self.edit_in_a_burst(path, &[text])
    }

    pub fn edit_in_a_burst(&mut self, path: &str, texts: &[&str]) -> &mut Self {
        let uri = self.uri(path);
        let change = |text| {
            self.counter += 1;
            let document = json!({ "uri": uri, "version": self.counter });
            let change = json!({ "textDocument": document, "contentChanges": [{ "text": text }] });
            Notification::new("textDocument/didChange".into(), change).into()
        };
        let changes: Vec<_> = texts.iter().map(change).collect();
        self.send(changes);
        self
    }

    pub fn close(&mut self, path: &str) -> &mut Self {
        self.notify("textDocument/didClose", json!({ "textDocument": { "uri": self.uri(path) } }));
        self
    }

    /// The actions at the start of a line, which counts from 1.
    pub fn actions(&mut self, path: &str, line: u32) -> Vec<Value> {
        self.actions_in(json!({ "diagnostics": [] }), path, line)
    }

    pub fn actions_in(&mut self, context: Value, path: &str, line: u32) -> Vec<Value> {
        let place = json!({ "line": line - 1, "character": 0 });
        let (document, range) = (json!({ "uri": self.uri(path) }), json!({ "start": place, "end": place }));
        let request = json!({ "textDocument": document, "range": range, "context": context });
        serde_json::from_value(self.request("textDocument/codeAction", request).unwrap()).unwrap()
    }

    /// The diagnostics after everything sent so far: the server answers for actions only when it has caught up.
    pub fn diagnostics(&mut self, path: &str) -> Vec<Value> {
        self.actions(path, 1);
        self.diagnostics.get(&self.uri(path)).unwrap_or_else(|| panic!("nothing was published for {path}")).clone()
    }

    /// `line code` for each diagnostic.
    pub fn shown(&mut self, path: &str) -> Vec<String> {
        let describe = |it: &Value| {
            format!("{} {}", it["range"]["start"]["line"].as_u64().unwrap() + 1, it["code"].as_str().unwrap())
        };
        self.diagnostics(path).iter().map(describe).collect()
    }

    /// For changes on disk, of which the server hears in its own time.
    #[track_caller]
    pub fn comes_to_show(&mut self, path: &str, expected: &[&str], change: impl FnOnce()) {
        assert_ne!(self.shown(path), expected, "this would pass without the change");
        change();
        while self.shown(path) != expected {
            self.receive();
        }
    }

    pub fn count_heard(&self, method: &str) -> usize {
        self.heard.iter().filter(|(heard, _)| heard == method).count()
    }

    pub fn last_heard(&self, method: &str) -> &Value {
        &self.heard.iter().rfind(|(heard, _)| heard == method).expect(method).1
    }

    /// Closes the server's input, and returns its exit status.
    pub fn finish(&mut self) -> Option<i32> {
        self.server.wait().unwrap().code()
    }

    fn send(&mut self, messages: impl IntoIterator<Item = Message>) {
        let mut bytes = Vec::new();
        messages.into_iter().for_each(|message| message.write(&mut bytes).unwrap());
        self.send_bytes(&bytes);
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.server.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    /// Takes in one message, and returns it if it is an answer.
    fn receive(&mut self) -> Option<Result<Value, ResponseError>> {
        let message = self.messages.recv_timeout(PATIENCE);
        match message.unwrap_or_else(|error| panic!("{error}, with {:#?}", self.diagnostics)) {
            Message::Response(response) => return Some(response.response_result),
            Message::Request(Request { method, params, .. })
            | Message::Notification(Notification { method, params }) => {
                if let (Some(uri), Some(all)) = (params["uri"].as_str(), params["diagnostics"].as_array()) {
                    self.diagnostics.insert(uri.into(), all.clone());
                }
                self.heard.push((method, params));
            }
        }
        None
    }
}

impl Drop for Client<'_> {
    fn drop(&mut self) {
        self.server.wait().ok();
    }
}

/// What today's editors can do with a text document.
pub fn modern_abilities() -> Value {
    let literals = json!({ "codeActionKind": { "valueSet": ["quickfix", "source"] } });
    json!({
        "codeAction": { "codeActionLiteralSupport": literals, "isPreferredSupport": true },
        "publishDiagnostics": { "relatedInformation": true },
    })
}
