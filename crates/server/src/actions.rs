//! The code actions on a finding: its fix, suppressing it, and its rule's explanation.

use lsp_types::{
    CodeAction, CodeActionKind, CodeActionParams, Command, OptionalVersionedTextDocumentIdentifier, Range,
    TextDocumentEdit, TextDocumentIdentifier, TextEdit, WorkspaceEdit,
};
use rustc_hash::FxHashSet;
use testsniff_rules::{Edit, Finding, Safety, suppressing_edit};

use crate::diagnostics::{Presenter, of_finding};
use crate::document::Document;
use crate::editor::Editor;

/// The command that opens the explanation of the rule that is its argument.
pub const EXPLAIN: &str = "testsniff.explain";

/// Fixes come first.
pub fn code_actions(
    request: &CodeActionParams,
    document: &Document,
    presenter: &Presenter,
    editor: &Editor,
) -> Vec<CodeAction> {
    let is_wanted = |kind: &CodeActionKind| matches!(kind, CodeActionKind::Empty | CodeActionKind::QuickFix);
    if request.context.only.as_ref().is_some_and(|kinds| !kinds.iter().any(is_wanted)) {
        return Vec::new();
    }
    // Whole lines, so that the cursor need not be on the very code.
    let is_near =
        |range: Range| range.start.line <= request.range.end.line && request.range.start.line <= range.end.line;
    let findings: Vec<_> = presenter.findings(document).filter(|it| is_near(document.range(it.span))).collect();
    let action = |finding: &Finding, title: String| CodeAction {
        title,
        kind: Some(CodeActionKind::QuickFix),
        diagnostics: Some(vec![of_finding(document, finding)]),
        ..CodeAction::default()
    };
    let editing = |finding: &Finding, title, edits: &[Edit]| CodeAction {
        edit: Some(workspace_edit(document, edits, editor)),
        ..action(finding, title)
    };

    let (mut fixes, mut suppressions, mut explanations) = (Vec::new(), Vec::new(), Vec::new());
    let (mut offered, mut explained) = (FxHashSet::default(), FxHashSet::default());
    for finding in findings {
        let rule = finding.rule;
        if let Some(fix) = finding.fix.as_ref().filter(|fix| offered.insert(fix.edits.clone())) {
            let is_safe = fix.safety == Safety::Safe;
            let title = format!("{}{}", fix.title, if is_safe { "" } else { " (unsafe)" });
            // An editor may apply a preferred fix without showing its title.
            fixes.push(CodeAction { is_preferred: Some(is_safe), ..editing(finding, title, &fix.edits) });
        }
        let comment = vec![suppressing_edit(finding, &document.buffer)];
        if offered.insert(comment.clone()) {
            suppressions.push(editing(finding, format!("Suppress {rule} on line {}", finding.start.line), &comment));
        }
        if editor.shows_documents && explained.insert(rule) {
            let title = format!("Explain {rule}");
            let command = Command::new(title.clone(), None, EXPLAIN.into(), Some(vec![rule.id.into()]));
            explanations.push(CodeAction { command: Some(command), ..action(finding, title) });
        }
    }
    [fixes, suppressions, explanations].concat()
}

fn workspace_edit(document: &Document, edits: &[Edit], editor: &Editor) -> WorkspaceEdit {
    let edits = edits.iter().map(|edit| TextEdit::new(document.range(edit.span), edit.replacement.clone()));
    let uri = document.uri.clone();
    if !editor.takes_versioned_edits {
        return WorkspaceEdit { changes: Some([(uri, edits.collect())].into()), ..WorkspaceEdit::default() };
    }
    let text_document = OptionalVersionedTextDocumentIdentifier {
        version: Some(document.version),
        text_document_identifier: TextDocumentIdentifier { uri },
    };
    let change = TextDocumentEdit { text_document, edits: edits.map(Into::into).collect() };
    WorkspaceEdit { document_changes: Some(vec![change.into()]), ..WorkspaceEdit::default() }
}
