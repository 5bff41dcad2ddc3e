//! Reports made by hand, so that these tests do not depend on what the rules find.

use std::sync::Arc;

use serde_json::Value;
use testsniff_model::{Language, Skip, Source};
use testsniff_report::{FileReport, Format, Options, Report, ShownPath, SkippedFile, write};
use testsniff_rules::{Analysis, Finding, Owner, RuleId, RuleSet, Severity};
use testsniff_syntax::Span;

pub fn rule(id: &str) -> RuleId {
    id.parse().unwrap()
}

/// An analysis with a finding in `CartTest.adds` for each rule, at each place where its code stands in `text`.
pub fn analysis(text: &str, found: &[(&str, &str)]) -> Analysis {
    let source = Source::new(text, Language::Java);
    let owner = Arc::new(Owner { class: "CartTest".into(), method: "adds".into(), parameters: String::new() });
    let mut findings = Vec::new();
    for &(id, code) in found {
        let spans = text.match_indices(code).map(|(start, _)| Span::new(start..start + code.len()));
        findings.extend(spans.map(|span| Finding {
            rule: rule(id),
            severity: rule(id).severity,
            owner: owner.clone(),
            span,
            start: source.position(span.start),
            end: source.position(span.end),
            message: "Wrong; fix it".into(),
            related: Vec::new(),
            fix: None,
        }));
    }
    findings.sort_by_key(|finding| finding.span);
    Analysis {
        source,
        is_test_file: true,
        tests: vec![owner],
        details: Vec::new(),
        methods_in_first_type: 2,
        production: None,
        applied: RuleSet::all().without([rule("eager-test"), rule("lazy-test")].into_iter().collect()),
        findings,
        faulty_suppressions: Vec::new(),
        left_out: Vec::new(),
    }
}

pub fn path(reached: &str) -> ShownPath {
    ShownPath { reached: reached.into(), in_project: reached.rsplit("shop/").next().unwrap().into() }
}

pub fn file(reached: &str, analysis: Analysis) -> FileReport {
    FileReport {
        root: "/shop".into(),
        app: "shop".into(),
        path: path(reached),
        production: None,
        analysis,
        known: Vec::new(),
        related_files: Default::default(),
    }
}

pub fn report_of(analysis: Analysis) -> Report {
    Report { files: vec![file("CartTest.java", analysis)], ..Report::default() }
}

/// A warning, an `info` of two lines and an error in one file, and a skipped file.
pub fn shop() -> Report {
    let text = "void adds() {\n\tThread.sleep(5);\n\tif (open)\n\t\tpay();\n\tassertThat(cart);\n}\n";
    let found = [
        ("sleepy-test", "Thread.sleep(5)"),
        ("conditional-test-logic", "if (open)\n\t\tpay();"),
        ("incomplete-assertion", "assertThat(cart)"),
    ];
    let cart =
        FileReport { production: Some(path("shop/Cart.java")), ..file("shop/CartTest.java", analysis(text, &found)) };
    let skip = Skip { line: Some(7), cause: "syntax error".into() };
    Report {
        files: vec![cart],
        skipped: vec![SkippedFile {
            root: "/shop".into(),
            app: "shop".into(),
            path: path("shop/BrokenTest.java"),
            skip,
            severity: Severity::Error,
        }],
        ..Report::default()
    }
}

/// [`shop`], with another path and message for its warning, which is its only finding.
pub fn shop_with(reached: &str, message: &str) -> Report {
    let mut report = Report { skipped: Vec::new(), ..shop() };
    report.files[0].path = path(reached);
    report.files[0].analysis.findings.truncate(1);
    report.files[0].analysis.findings[0].message = message.to_owned().into();
    report
}

pub fn captured(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> String {
    let mut out = Vec::new();
    write(&mut out).unwrap();
    String::from_utf8(out).unwrap()
}

pub fn written_with(format: Format, report: &Report, options: Options) -> String {
    captured(|out| write(format, report, &options, out))
}

pub fn written(format: Format, report: &Report) -> String {
    written_with(format, report, Options::for_format(format))
}

pub fn parsed(format: Format, report: &Report) -> Value {
    serde_json::from_str(&written(format, report)).unwrap()
}
