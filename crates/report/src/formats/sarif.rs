//! `sarif`: SARIF 2.1.0, within what GitHub code scanning accepts.

use std::io;
use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use serde_json::{Value, json};
use testsniff_model::Skip;
use testsniff_rules::{Finding, Fix, Related, RuleId, Safety, Severity};
use testsniff_syntax::Position;

use super::sarif_quota::Quota;
use crate::fingerprint::shown_with_fingerprints;
use crate::fixable::replacements;
use crate::printable::OwnerName;
use crate::rule_docs::explanations;
use crate::stream::{Lazy, Stream, write_json};
use crate::{FileReport, Fingerprint, Options, Report, ShownPath, printable, rule_markdown};

const SCHEMA: &str = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

#[derive(Serialize)]
struct Log<Results> {
    #[serde(rename = "$schema")]
    schema: &'static str,
    version: &'static str,
    runs: [Run<Results>; 1],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Run<Results> {
    tool: Value,
    invocations: [Value; 1],
    column_kind: &'static str,
    results: Results,
}

pub(super) fn write(report: &Report, options: &Options, out: &mut Stream) -> io::Result<()> {
    let mut quota = Quota::new(report, options);
    let overflow = quota.warning().map(|warning| json!({ "level": "warning", "message": message(&warning) }));
    let omissions =
        report.omissions.sentences().into_iter().map(|it| json!({ "level": "note", "message": message(&it) }));
    let skipped =
        report.skipped.iter().map(|file| notification(&file.path, file.line(), file.severity, &file.message()));
    let left_out = report.files.iter().flat_map(|file| {
        let text = |part: &Skip| format!("This part could not be analysed: {}", part.cause);
        let parts = file.analysis.left_out.iter();
        parts.map(move |part| notification(&file.path, part.line.unwrap_or(1), Severity::Warning, &text(part)))
    });
    let notifications: Vec<_> = skipped.chain(left_out).chain(overflow).chain(omissions).collect();
    let results = report
        .files
        .iter()
        .flat_map(|file| shown_with_fingerprints(file, options).map(move |found| (file, found)))
        .filter(move |(_, (finding, _))| quota.admits(finding.severity))
        .map(|(file, (finding, fingerprint))| result(file, finding, fingerprint));
    let run = Run {
        tool: json!({ "driver": {
            "name": "testsniff",
            "semanticVersion": env!("CARGO_PKG_VERSION"),
            "rules": RuleId::all().map(descriptor).collect::<Value>(),
        }}),
        invocations: [json!({ "executionSuccessful": true, "toolExecutionNotifications": notifications })],
        column_kind: "unicodeCodePoints",
        results: Lazy(results),
    };
    write_json(&Log { schema: SCHEMA, version: "2.1.0", runs: [run] }, out)
}

fn descriptor(rule: RuleId) -> Value {
    let help: Vec<_> = explanations(&rule).map(|(heading, text)| format!("{heading}: {text}")).collect();
    json!({
        "id": rule.id,
        "shortDescription": { "text": rule.summary },
        "fullDescription": { "text": rule.why },
        "help": { "text": help.join("\n\n"), "markdown": rule_markdown(rule) },
        "defaultConfiguration": { "level": level(rule.severity) },
        "properties": { "tags": ["maintainability", "test-smell", rule.group.name()] },
    })
}

fn result(file: &FileReport, finding: &Finding, fingerprint: Fingerprint) -> Value {
    let Finding { rule, severity, owner, start, end, .. } = finding;
    let path = &file.path.reached;
    let mut result = json!({
        "ruleId": rule.id,
        "ruleIndex": rule.index(),
        "level": level(*severity),
        "message": message(&finding.message),
        "locations": [{
            "physicalLocation": {
                "artifactLocation": { "uri": uri(path) },
                "region": region(*start, *end),
            },
            "logicalLocations": [{ "fullyQualifiedName": OwnerName(owner).to_string() }],
        }],
        // Not GitHub's `primaryLocationLineHash`: its upload action adds that, and warns of each one that differs.
        "partialFingerprints": { "testsniff/v1": fingerprint },
    });
    if !finding.related.is_empty() {
        let places = finding.related.iter().enumerate();
        result["relatedLocations"] = places.map(|(id, place)| related_location(file, id, place)).collect();
    }
    if let Some(found) = &finding.fix {
        result["fixes"] = json!([fix(file, found)]);
    }
    result
}

fn related_location(file: &FileReport, id: usize, place: &Related) -> Value {
    json!({
        "id": id,
        "physicalLocation": {
            "artifactLocation": { "uri": uri(&file.path_of(place).reached) },
            "region": region(place.start, place.end),
        },
        "message": message(&place.message),
    })
}

fn fix(file: &FileReport, fix: &Fix) -> Value {
    let replacements = replacements(&file.analysis.source, &fix.edits)
        .map(|(start, end, text)| json!({ "deletedRegion": region(start, end), "insertedContent": { "text": text } }));
    let is_safe = fix.safety == Safety::Safe;
    json!({
        "description": message(&format!("{}{}", fix.title, if is_safe { "" } else { " (unsafe)" })),
        "artifactChanges": [{
            "artifactLocation": { "uri": uri(&file.path.reached) },
            "replacements": replacements.collect::<Value>(),
        }],
        "properties": { "safe": is_safe },
    })
}

fn region(start: Position, end: Position) -> Value {
    json!({ "startLine": start.line, "startColumn": start.column, "endLine": end.line, "endColumn": end.column })
}

fn notification(path: &ShownPath, line: u32, severity: Severity, text: &str) -> Value {
    let place = json!({ "artifactLocation": { "uri": uri(&path.reached) }, "region": { "startLine": line } });
    json!({ "level": level(severity), "message": message(text), "locations": [{ "physicalLocation": place }] })
}

fn level(severity: Severity) -> &'static str {
    if severity == Severity::Info { "note" } else { severity.name() }
}

/// Viewers read `{0}` as a placeholder and `[text](target)` as a link, and a message may quote source text.
fn message(text: &str) -> Value {
    json!({ "text": printable(text).replace('{', "{{").replace('}', "}}").replace("](", "] (") })
}

fn uri(path: &str) -> String {
    const IN_ABSOLUTE: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b':');
    const IN_RELATIVE: &AsciiSet = &IN_ABSOLUTE.add(b':');
    if Path::new(path).has_root() {
        format!("file:///{}", utf8_percent_encode(path.strip_prefix('/').unwrap_or(path), IN_ABSOLUTE))
    } else {
        utf8_percent_encode(path, IN_RELATIVE).to_string()
    }
}
