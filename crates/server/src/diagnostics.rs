//! A document's verdict as diagnostics.

use std::collections::BTreeMap;

use lsp_types::{CodeDescription, Diagnostic, DiagnosticRelatedInformation, DiagnosticSeverity, Range};
use testsniff_report::{Options, printable};
use testsniff_rules::{FaultySuppression, Finding, Related, Severity, Verdict};
use testsniff_syntax::{Position, Span};

use crate::NAME;
use crate::document::Document;
use crate::explanations::Explanations;

pub struct Presenter {
    pub shown: Options,
    pub explanations: Explanations,
    /// Whether the editor shows related places as links. If not, they go in the message.
    pub links_places: bool,
}

impl Presenter {
    /// A file that could not be analysed never looks clean.
    pub fn diagnostics(&self, document: &Document) -> Vec<Diagnostic> {
        let not_analysed = |line, cause: &str| {
            let range = rest_of_line(document, Position { line, column: 1 });
            vec![diagnostic(range, Severity::Warning, "skipped-file", &format!("not analysed: {cause}"))]
        };
        let faulty = |fault: &FaultySuppression| {
            diagnostic(rest_of_line(document, fault.start), Severity::Warning, "faulty-suppression", &fault.message)
        };
        match &document.verdict {
            Err(fault) => not_analysed(1, fault),
            Ok(Verdict::Skipped(skip)) => not_analysed(skip.line.unwrap_or(1), &skip.cause),
            Ok(Verdict::NothingToReport) => Vec::new(),
            Ok(Verdict::Analysed(analysis)) => {
                let mut links = BTreeMap::new();
                let linked = self.findings(document).map(|finding| {
                    let link = links.entry(finding.rule).or_insert_with(|| self.explanations.link(finding.rule));
                    let code_description = link.clone().map(|href| CodeDescription { href });
                    Diagnostic { code_description, ..self.of_finding(document, finding) }
                });
                let left_out =
                    analysis.left_out.iter().flat_map(|part| not_analysed(part.line.unwrap_or(1), &part.cause));
                linked.chain(analysis.faulty_suppressions.iter().map(faulty)).chain(left_out).collect()
            }
        }
    }

    pub fn findings<'a>(&'a self, document: &'a Document) -> impl Iterator<Item = &'a Finding> {
        document.findings().iter().filter(|finding| self.shown.shows(finding))
    }

    pub fn of_finding(&self, document: &Document, finding: &Finding) -> Diagnostic {
        let with_message =
            |message| diagnostic(document.range(finding.span), finding.severity, finding.rule.id, message);
        if !self.links_places {
            let in_words = |place: &Related| {
                let file = place.file.as_ref().unwrap_or(&document.path).file_name().unwrap_or_default();
                format!(" ({}:{}: {})", file.display(), place.start.line, place.message)
            };
            let places: String = finding.related.iter().map(in_words).collect();
            return with_message(&format!("{}{places}", finding.message));
        }
        let link = |place| {
            Some(DiagnosticRelatedInformation {
                location: document.locate(place)?,
                message: printable(&place.message).into(),
            })
        };
        let links: Vec<_> = finding.related.iter().filter_map(link).collect();
        Diagnostic { related_information: Some(links).filter(|it| !it.is_empty()), ..with_message(&finding.message) }
    }
}

fn diagnostic(range: Range, severity: Severity, code: &str, message: &str) -> Diagnostic {
    let severity = match severity {
        Severity::Info => DiagnosticSeverity::Information,
        Severity::Warning => DiagnosticSeverity::Warning,
        Severity::Error => DiagnosticSeverity::Error,
    };
    Diagnostic {
        range,
        severity: Some(severity),
        code: Some(code.to_owned().into()),
        code_description: None,
        source: Some(NAME.into()),
        message: printable(message).into_owned().into(),
        tags: None,
        related_information: None,
        data: None,
    }
}

fn rest_of_line(document: &Document, start: Position) -> Range {
    let (text, lines) = (document.buffer.text(), document.buffer.lines());
    let line = lines.line_span(text, start.line.clamp(1, lines.line_count()));
    let skipped: usize = text[line.range()].chars().take(start.column as usize - 1).map(char::len_utf8).sum();
    document.range(Span { start: line.start + skipped as u32, end: line.end })
}
