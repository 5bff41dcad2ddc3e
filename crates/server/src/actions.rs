//! The code actions on a finding (its fix, suppressing it, and its rule's explanation), and the one on a whole file.

use lsp_types::{
    CodeAction, CodeActionKind, CodeActionParams, CodeActionTriggerKind, Command,
    OptionalVersionedTextDocumentIdentifier, Range, TextDocumentEdit, TextDocumentIdentifier, TextEdit, WorkspaceEdit,
};
use rustc_hash::FxHashSet;
use serde_json::{Value, json};
use similar::{DiffOp, DiffTag, TextDiff};
use testsniff_model::Source;
use testsniff_rules::{Edit, Finding, Safety, apply_fixes, suppressing_edit};
use testsniff_syntax::Span;

use crate::diagnostics::Presenter;
use crate::document::Document;
use crate::editor::Editor;

/// The command that opens the explanation of the rule that is its argument.
pub const EXPLAIN: &str = "testsniff.explain";

/// The command that has the editor make the edit that is its argument.
pub const APPLY: &str = "testsniff.apply";

pub const FIX_ALL: CodeActionKind = CodeActionKind::new("source.fixAll.testsniff");

/// Each fix costs a parse, and an editor asks about a whole file when all of it is selected.
const MOST_FINDINGS: usize = 30;

/// Fixes come first.
pub fn code_actions(
    request: &CodeActionParams,
    document: &Document,
    presenter: &Presenter,
    editor: &Editor,
) -> Vec<CodeAction> {
    if !allows(request, &CodeActionKind::QuickFix) {
        return Vec::new();
    }
    // Whole lines, so that the cursor need not be on the very code.
    let is_near =
        |range: Range| range.start.line <= request.range.end.line && request.range.start.line <= range.end.line;
    let findings = presenter.findings(document).filter(|it| is_near(document.range(it.span))).take(MOST_FINDINGS);
    let action = |finding: &Finding, title: String| CodeAction {
        title,
        kind: Some(CodeActionKind::QuickFix),
        diagnostics: Some(vec![presenter.of_finding(document, finding)]),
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
        if let Some(fix) = finding.fix.as_ref().filter(|fix| offered.insert(fix.edits.clone()))
            && let Ok(fixed) = apply_fixes(&document.buffer, [fix])
        {
            let edits = edits_between(&document.buffer, &fixed.source);
            let is_safe = fix.safety == Safety::Safe;
            let title = format!("{}{}", fix.title, if is_safe { "" } else { " (unsafe)" });
            // An editor may apply a preferred fix without showing its title.
            fixes.push(CodeAction {
                is_preferred: editor.takes_preferred_actions.then_some(is_safe),
                ..editing(finding, title, &edits)
            });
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

/// The actions in a form that the editor has said it understands.
pub fn for_editor(actions: Vec<CodeAction>, editor: &Editor) -> Value {
    let as_command = |action: CodeAction| {
        let edit = action.edit.filter(|_| editor.applies_edits);
        action.command.or_else(|| Some(Command::new(action.title, None, APPLY.into(), Some(vec![json!(edit?)]))))
    };
    match editor.takes_action_literals {
        true => json!(actions),
        false => json!(actions.into_iter().filter_map(as_command).collect::<Vec<_>>()),
    }
}

/// Editors also ask of their own accord whenever the cursor moves, which is not worth fixing a whole file for.
pub fn wants_fix_all(request: &CodeActionParams) -> bool {
    let is_unasked = request.context.trigger_kind == Some(CodeActionTriggerKind::Automatic);
    allows(request, &FIX_ALL) && (request.context.only.is_some() || !is_unasked)
}

pub fn fix_all(document: &Document, fixed: &Source, editor: &Editor) -> CodeAction {
    CodeAction {
        title: "Make all of testsniff's safe fixes".into(),
        kind: Some(FIX_ALL),
        edit: Some(workspace_edit(document, &edits_between(&document.buffer, fixed), editor)),
        ..CodeAction::default()
    }
}

/// Asking for `source` also asks for `source.fixAll`.
fn allows(request: &CodeActionParams, kind: &CodeActionKind) -> bool {
    let covers = |asked: &CodeActionKind| {
        *asked == CodeActionKind::Empty || format!("{kind}.").starts_with(&format!("{asked}."))
    };
    request.context.only.as_ref().is_none_or(|asked| asked.iter().any(covers))
}

/// Line by line, so that the editor keeps its cursor and marks elsewhere.
fn edits_between(old: &Source, new: &Source) -> Vec<Edit> {
    let diff = TextDiff::from_lines(old.text(), new.text());
    let length = |lines: &[&str]| lines.iter().map(|line| line.len()).sum::<usize>();
    let mut end = 0;
    let edit = |step: &DiffOp| {
        let start = end;
        end += length(&diff.old_slices()[step.old_range()]);
        let replacement = || diff.new_slices()[step.new_range()].concat();
        (step.tag() != DiffTag::Equal).then(|| Edit { span: Span::new(start..end), replacement: replacement() })
    };
    diff.ops().iter().filter_map(edit).collect()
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
