//! The language server: an editor's buffers and changes on disk in, diagnostics and code actions out.
//!
//! One thread owns all state. It takes in every event that is waiting, which is cheap, and only then does one step of
//! analysis, so text that has been replaced since is never analysed.

mod actions;
mod diagnostics;
mod document;
mod editor;
mod explanations;
mod inbox;
mod paths;
mod project;
mod session;
mod transport;
mod watcher;
mod workspace;

use anyhow::Context;
use lsp_server::{Connection, ProtocolError};
use serde_json::json;
use testsniff_report::Options;
use testsniff_workspace::ConfigurationFinder;

use editor::Editor;
use inbox::Inbox;
use session::Session;
use transport::Transport;
use workspace::Workspace;

/// The server's name, and the source of its diagnostics.
const NAME: &str = "testsniff";

/// What the command line says.
pub struct Setup {
    pub configurations: ConfigurationFinder,
    /// Which findings become diagnostics.
    pub shown: Options,
}

/// Speaks LSP on standard input and output until the editor leaves. Returns whether it asked to shut down first.
pub fn serve(setup: Setup) -> anyhow::Result<bool> {
    let (connection, transport) = Transport::open();
    let outcome = converse(connection, setup);
    // After any other fault the input is still open.
    if outcome.as_ref().err().is_none_or(ProtocolError::channel_is_disconnected) {
        transport.close().context("the connection to the editor broke")?;
    }
    outcome.context("the editor did not start a session")
}

fn converse(connection: Connection, setup: Setup) -> Result<bool, ProtocolError> {
    let (id, greeting) = connection.initialize_start()?;
    let sender = connection.sender.clone();
    let editor = Editor::new(move |message| _ = sender.send(message), &greeting);
    let kinds = json!({ "codeActionKinds": [lsp_types::CodeActionKind::QuickFix, actions::FIX_ALL] });
    let capabilities = json!({
        "positionEncoding": "utf-16",
        "textDocumentSync": { "openClose": true, "change": lsp_types::TextDocumentSyncKind::Full },
        "codeActionProvider": if editor.takes_action_literals { kinds } else { true.into() },
        // A rule's explanation would crowd out Java's own hover, so it goes there only if no page can be opened.
        "hoverProvider": !editor.shows_documents,
        "executeCommandProvider": { "commands": [actions::EXPLAIN, actions::APPLY] },
    });
    let server = json!({ "name": NAME, "version": env!("CARGO_PKG_VERSION") });
    connection.initialize_finish(id, json!({ "capabilities": capabilities, "serverInfo": server }))?;

    // The thread that writes ends when the last sender is gone.
    drop(connection.sender);
    let inbox = Inbox::new(connection.receiver);
    let workspace = Workspace::new(setup.configurations, editor.folders.clone(), inbox.change_sender());
    Ok(Session::new(editor, workspace, setup.shown).run(inbox))
}
