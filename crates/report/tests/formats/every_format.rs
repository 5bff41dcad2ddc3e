use std::io::{self, ErrorKind, Write};

use serde_json::json;
use testsniff_report::{Format, Options, write};
use testsniff_rules::{Related, Severity};
use testsniff_syntax::Position;

use crate::samples::{analysis, file, parsed, path, report_of, shop, written, written_with};

#[test]
fn names_and_extensions_are_understood() {
    assert!(Format::ALL.into_iter().all(|format| format.name().parse() == Ok(format)));
    assert_eq!("sarf".parse::<Format>().unwrap_err(), "unknown format `sarf`; did you mean `sarif`?");
    assert_eq!(
        ["HTML", "xml", "pdf"].map(Format::from_extension),
        [Some(Format::Html), Some(Format::Checkstyle), None]
    );
}

#[test]
fn a_skipped_file_is_named() {
    // `text` counts it, and the others have rows for findings or tests alone.
    let has_no_place = |format: &Format| matches!(format, Format::Text | Format::FindingsCsv) || format.details_tests();
    for format in Format::ALL.into_iter().filter(|format| !has_no_place(format)) {
        assert!(written(format, &shop()).contains("shop/BrokenTest.java"), "{format}");
    }
}

#[test]
fn findings_below_the_least_severity_are_left_out() {
    let only_counts = |format: &Format| matches!(format, Format::Csv | Format::FilesCsv) || format.details_tests();
    for format in Format::ALL.into_iter().filter(|format| !only_counts(format)) {
        let shown = |min_severity| {
            let options = Options { min_severity, ..Options::for_format(format) };
            let mut report = shop();
            report.files[0].analysis.findings[1].message = "A minor matter".into();
            written_with(format, &report, options).contains("A minor matter")
        };
        assert_eq!([Severity::Info, Severity::Warning].map(shown), [true, false], "{format}");
    }
}

#[test]
fn related_places_are_given_with_their_files() {
    let mut report = shop();
    let place = |file: Option<&str>, line| Related {
        file: file.map(Into::into),
        start: Position { line, column: 3 },
        end: Position { line, column: 8 },
        message: "stubbed here".into(),
    };
    report.files[0].analysis.findings[0].related = vec![place(None, 4), place(Some("Base.java"), 9)];
    report.files[0].related_files.insert("Base.java".into(), path("shop/Base.java"));

    let lines = "       = shop/CartTest.java:4:3: stubbed here\n       = shop/Base.java:9:3: stubbed here\n";
    assert!(written(Format::Text, &report).contains(lines));
    let expected = json!({ "path": "shop/Base.java", "line": 9, "column": 3, "end_line": 9, "end_column": 8, "message": "stubbed here" });
    assert_eq!(parsed(Format::Json, &report)["files"][0]["findings"][0]["related"][1], expected);
    let location = &parsed(Format::Sarif, &report)["runs"][0]["results"][0]["relatedLocations"][1]["physicalLocation"];
    assert_eq!(location["artifactLocation"]["uri"], "shop/Base.java");
    assert_eq!(location["region"]["startLine"], 9);
}

#[test]
fn a_lowered_finding_changes_no_cell_and_no_fingerprint() {
    let mut report = report_of(analysis("nap(); nap();", &[("sleepy-test", "nap()")]));
    let table = |report: &_| {
        written_with(
            Format::Csv,
            report,
            Options { min_severity: Severity::Warning, ..Options::for_format(Format::Csv) },
        )
    };
    let (cells, issues) = (table(&report), parsed(Format::Gitlab, &report));
    report.files[0].analysis.findings[0].severity = Severity::Info;
    assert_eq!(parsed(Format::Gitlab, &report), json!([issues[1]]));
    report.files[0].analysis.findings[1].severity = Severity::Info;
    assert_eq!(table(&report), cells);
}

#[test]
fn control_characters_in_code_names_and_messages_do_not_get_through() {
    let hostile = "\x1b[2J\u{9b}\u{202e}\x07";
    let mut analysis = analysis(&format!("nap(\"{hostile}\");"), &[("sleepy-test", "nap")]);
    analysis.findings[0].message = hostile.into();
    let mut report = shop();
    report.files = vec![file(hostile, analysis)];
    report.files[0].app = hostile.into();
    report.skipped[0].skip.cause = hostile.into();
    // These keep paths as they are, so that the files can be found again.
    for format in Format::ALL
        .into_iter()
        .filter(|format| !matches!(format, Format::Csv | Format::FindingsCsv | Format::Json | Format::Gitlab))
        .filter(|&format| format != Format::FilesCsv && !format.details_tests())
    {
        assert!(!written(format, &report).contains(['\x1b', '\u{9b}', '\u{202e}', '\x07']), "{format}");
    }
}

#[test]
fn no_text_ends_an_element_of_the_html_page() {
    let hostile = "</script></title><!--<img>";
    let mut report = report_of(analysis(&format!("nap(\"{hostile}\");"), &[("sleepy-test", "nap")]));
    report.files[0].app = hostile.into();
    let page = written(Format::Html, &report);
    assert_eq!(["</script>", "</title>", "<!--", "<img"].map(|markup| page.matches(markup).count()), [2, 1, 0, 0]);
}

struct ClosedPipe;

impl Write for ClosedPipe {
    fn write(&mut self, _: &[u8]) -> io::Result<usize> {
        Err(ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_failed_write_keeps_its_kind_at_the_end_and_midway() {
    let mut large = shop();
    large.files = vec![large.files[0].clone(); 1000];
    for (format, report) in Format::ALL.into_iter().flat_map(|format| [(format, shop()), (format, large.clone())]) {
        let error = write(format, &report, &Options::for_format(format), &mut ClosedPipe).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::BrokenPipe, "{format}");
    }
}
