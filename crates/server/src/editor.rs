//! The other end of the connection: what it can do, and sending to it.

use std::path::PathBuf;

use lsp_server::{Message, Notification, Request};
use lsp_types::{MessageType, ShowMessageNotification, ShowMessageParams};
use serde_json::Value;

use crate::NAME;
use crate::paths::path_of;

pub struct Editor {
    send: Box<dyn Fn(Message)>,
    requests_sent: i32,
    pub folders: Vec<PathBuf>,
    pub shows_documents: bool,
    /// Whether an edit can name the version that it was made for.
    pub takes_versioned_edits: bool,
    /// Without this, a code action must be a bare command.
    pub takes_action_literals: bool,
    pub takes_preferred_actions: bool,
    /// Whether it makes an edit that the server asks for.
    pub applies_edits: bool,
    pub shows_related_places: bool,
}

impl Editor {
    /// `greeting` holds the parameters of `initialize`. Only what is needed is read, so no oddity elsewhere matters.
    pub fn new(send: impl Fn(Message) + 'static, greeting: &Value) -> Self {
        let folders = greeting["workspaceFolders"].as_array().into_iter().flatten().map(|folder| &folder["uri"]);
        let capabilities = &greeting["capabilities"];
        let actions = &capabilities["textDocument"]["codeAction"];
        Self {
            send: Box::new(send),
            requests_sent: 0,
            folders: folders.chain([&greeting["rootUri"]]).filter_map(|uri| path_of(uri.as_str()?)).collect(),
            shows_documents: capabilities["window"]["showDocument"]["support"] == true,
            takes_versioned_edits: capabilities["workspace"]["workspaceEdit"]["documentChanges"] == true,
            takes_action_literals: actions["codeActionLiteralSupport"].is_object(),
            takes_preferred_actions: actions["isPreferredSupport"] == true,
            applies_edits: capabilities["workspace"]["applyEdit"] == true,
            shows_related_places: capabilities["textDocument"]["publishDiagnostics"]["relatedInformation"] == true,
        }
    }

    pub fn send(&self, message: impl Into<Message>) {
        (self.send)(message.into());
    }

    pub fn notify<N: lsp_types::Notification>(&self, parameters: N::Params) {
        self.send(Notification::new(N::METHOD.into(), parameters));
    }

    /// The answer is not waited for.
    pub fn request<R: lsp_types::Request>(&mut self, parameters: R::Params) {
        self.requests_sent += 1;
        self.send(Request::new(self.requests_sent.into(), R::METHOD.into(), parameters));
    }

    pub fn show_error(&self, message: &str) {
        self.send(error_message(message));
    }
}

/// Has the editor show `text` to the user.
pub fn error_message(text: &str) -> Message {
    let message = format!("{NAME}: {}", testsniff_report::printable(text));
    let method = <ShowMessageNotification as lsp_types::Notification>::METHOD;
    Notification::new(method.into(), ShowMessageParams { kind: MessageType::Error, message }).into()
}
