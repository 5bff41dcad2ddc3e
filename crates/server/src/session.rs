//! The main loop, and what each message of the protocol means.

use std::collections::BTreeSet;

use anyhow::{Context, bail};
use lsp_server::{ErrorCode, Message, Notification, Request, RequestId, Response};
use lsp_types::{
    ApplyWorkspaceEditRequest, CodeActionParams, DidChangeTextDocumentParams, DidCloseTextDocumentParams,
    DidOpenTextDocumentParams, Hover, MarkupContent, MarkupKind, PublishDiagnosticsNotification,
    PublishDiagnosticsParams, ShowDocumentParams, ShowDocumentRequest, TextDocumentContentChangeEvent,
    TextDocumentPositionParams,
};
use serde_json::{Value, from_value, json};
use testsniff_report::Options;
use testsniff_rules::RuleId;

use crate::actions::{APPLY, EXPLAIN, code_actions, fix_all, for_editor, wants_fix_all};
use crate::diagnostics::Presenter;
use crate::editor::Editor;
use crate::explanations::{Explanations, explanation};
use crate::inbox::{Event, Inbox};
use crate::workspace::Workspace;

pub struct Session {
    editor: Editor,
    workspace: Workspace,
    presenter: Presenter,
    /// Requests for code actions, which wait until the diagnostics are up to date.
    waiting: Vec<(RequestId, CodeActionParams)>,
    /// The faults that the user has been told of, and that still hold.
    told: BTreeSet<String>,
    is_shut_down: bool,
}

impl Session {
    pub fn new(editor: Editor, workspace: Workspace, shown: Options) -> Self {
        let presenter =
            Presenter { shown, explanations: Explanations::new(), links_places: editor.shows_related_places };
        Self { editor, workspace, presenter, waiting: Vec::new(), told: BTreeSet::new(), is_shut_down: false }
    }

    /// Returns whether the editor asked to shut down before it left.
    pub fn run(mut self, mut inbox: Inbox) -> bool {
        let mut is_idle = true;
        loop {
            let Some(event) = inbox.next(is_idle) else {
                is_idle = self.is_shut_down || !self.work();
                continue;
            };
            is_idle = false;
            match event {
                Event::Message(Message::Request(request)) => self.on_request(request),
                Event::Message(Message::Notification(Notification { method, params })) => {
                    if let Err(error) = self.on_notification(&method, params) {
                        self.editor.show_error(&format!("the editor sent a bad `{method}`: {error:#}"));
                    }
                }
                Event::Message(Message::Response(_)) => {}
                Event::DiskChanged(paths) => self.workspace.disk_changed(&paths),
                // The connection also ends after `exit`.
                Event::Disconnected => return self.is_shut_down,
            }
        }
    }

    /// Does one short step, and returns whether there may be more.
    fn work(&mut self) -> bool {
        if let Some(document) = self.workspace.refresh_one() {
            self.editor.notify::<PublishDiagnosticsNotification>(PublishDiagnosticsParams {
                uri: document.uri.clone(),
                version: Some(document.version),
                diagnostics: self.presenter.diagnostics(document),
            });
            return true;
        }
        let faults = self.workspace.faults();
        faults.difference(&self.told).for_each(|fault| self.editor.show_error(fault));
        self.told = faults;
        for (id, request) in self.waiting.drain(..) {
            let uri = &request.text_document.uri;
            let fixed = wants_fix_all(&request).then(|| self.workspace.safely_fixed(uri)).flatten();
            let actions = self.workspace.document(uri).map(|document| {
                let mut actions = code_actions(&request, document, &self.presenter, &self.editor);
                actions.extend(fixed.map(|fixed| fix_all(document, &fixed, &self.editor)));
                actions
            });
            self.editor.send(Response::new_ok(id, for_editor(actions.unwrap_or_default(), &self.editor)));
        }
        false
    }

    fn on_notification(&mut self, method: &str, parameters: Value) -> anyhow::Result<()> {
        match method {
            "textDocument/didOpen" => {
                let DidOpenTextDocumentParams { text_document: opened } = from_value(parameters)?;
                self.workspace.open(opened.uri, opened.version, &opened.text);
            }
            "textDocument/didChange" => {
                let DidChangeTextDocumentParams { text_document, content_changes } = from_value(parameters)?;
                let uri = text_document.text_document_identifier.uri;
                let text = match content_changes.last() {
                    Some(TextDocumentContentChangeEvent::TextDocumentContentChangeWholeDocument(whole)) => &whole.text,
                    Some(_) => bail!("a change must hold the whole text"),
                    None => return Ok(()),
                };
                self.workspace.edit(&uri, text_document.version, text);
                self.drop_waiting(|request| request.text_document.uri == uri);
            }
            "textDocument/didClose" => {
                let DidCloseTextDocumentParams { text_document: closed } = from_value(parameters)?;
                if self.workspace.close(&closed.uri) {
                    let nothing = PublishDiagnosticsParams { uri: closed.uri, version: None, diagnostics: Vec::new() };
                    self.editor.notify::<PublishDiagnosticsNotification>(nothing);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn on_request(&mut self, Request { id, method, params }: Request) {
        let answer = |result| Response::new_ok(id.clone(), result);
        let refuse = |code: ErrorCode, cause| Response::new_err(id.clone(), code as i32, cause);
        let response = match method.as_str() {
            _ if self.is_shut_down => refuse(ErrorCode::InvalidRequest, "the server has been shut down".into()),
            "shutdown" => {
                self.drop_waiting(|_| true);
                // Now, as some editors kill the server as soon as it has answered.
                self.presenter.explanations.remove_files();
                self.is_shut_down = true;
                answer(())
            }
            "textDocument/codeAction" => match from_value(params) {
                Ok(request) => return self.waiting.push((id, request)),
                Err(error) => refuse(ErrorCode::InvalidParams, error.to_string()),
            },
            "textDocument/hover" => match from_value(params) {
                Ok(place) => Response::new_ok(id.clone(), self.hover(&place)),
                Err(error) => refuse(ErrorCode::InvalidParams, error.to_string()),
            },
            "workspace/executeCommand" if params["command"] == EXPLAIN => self
                .explain(&params["arguments"][0])
                .map_or_else(|error| refuse(ErrorCode::RequestFailed, error.to_string()), answer),
            "workspace/executeCommand" if params["command"] == APPLY => {
                from_value(json!({ "edit": params["arguments"][0] }))
                    .map(|edit| self.editor.request::<ApplyWorkspaceEditRequest>(edit))
                    .map_or_else(|error| refuse(ErrorCode::InvalidParams, error.to_string()), answer)
            }
            _ => refuse(ErrorCode::MethodNotFound, format!("`{method}` is not supported")),
        };
        self.editor.send(response);
    }

    fn drop_waiting(&mut self, is_outdated: impl Fn(&CodeActionParams) -> bool) {
        for (id, _) in self.waiting.extract_if(.., |(_, request)| is_outdated(request)) {
            self.editor.send(Response::new_err(id, ErrorCode::ContentModified as i32, "out of date".into()));
        }
    }

    fn hover(&self, place: &TextDocumentPositionParams) -> Option<Hover> {
        let document = self.workspace.document(&place.text_document.uri)?;
        let ranges = self.presenter.findings(document).map(|finding| (document.range(finding.span), finding.rule));
        let (range, rule) = ranges.filter(|(range, _)| (range.start..range.end).contains(&place.position)).last()?;
        let contents = MarkupContent { kind: MarkupKind::Markdown, value: explanation(rule) }.into();
        Some(Hover { contents, range: Some(range) })
    }

    fn explain(&mut self, rule: &Value) -> anyhow::Result<()> {
        let rule: RuleId = rule.as_str().context("no rule is named")?.parse().map_err(anyhow::Error::msg)?;
        let uri = self.presenter.explanations.link(rule).context("no temporary file can be written")?;
        let page = ShowDocumentParams { uri, external: None, take_focus: Some(true), selection: None };
        self.editor.request::<ShowDocumentRequest>(page);
        Ok(())
    }
}
