use serde_json::json;
use testsniff_report::{Format, Options};
use testsniff_rules::Severity;

use crate::samples::{analysis, file, parsed, report_of, shop, shop_with, written, written_with};

#[test]
fn github_gets_skipped_files_first_and_columns_only_on_one_line() {
    let options = Options { min_severity: Severity::Info, ..Options::for_format(Format::Github) };
    let output = written_with(Format::Github, &shop(), options);
    let commands: Vec<_> = output.lines().map(|line| line.split("::").nth(1).unwrap()).collect();
    let expected = [
        "error title=testsniff (skipped-file),file=shop/BrokenTest.java,line=7",
        "warning title=testsniff (sleepy-test),file=shop/CartTest.java,line=2,endLine=2,col=2,endColumn=17",
        "notice title=testsniff (conditional-test-logic),file=shop/CartTest.java,line=3,endLine=4",
        "error title=testsniff (incomplete-assertion),file=shop/CartTest.java,line=5,endLine=5,col=2,endColumn=18",
    ];
    assert_eq!(commands, expected);
}

#[test]
fn no_text_becomes_a_github_command_or_property() {
    let output = written(Format::Github, &shop_with("a,line=9::%0A.java", "%0A\n::error::x"));
    let expected = "::warning title=testsniff (sleepy-test),file=a%2Cline=9%3A%3A%250A.java,line=2,endLine=2,col=2,\
                    endColumn=17::a,line=9::%250A.java:2:2: sleepy-test: %250A\\u000a::error::x\n";
    assert_eq!(output, expected);
}

#[test]
fn gitlab_gets_its_required_fields() {
    let mut issues = parsed(Format::Gitlab, &shop());
    for issue in issues.as_array_mut().unwrap() {
        assert_eq!(issue.as_object_mut().unwrap().remove("fingerprint").unwrap().as_str().unwrap().len(), 16);
    }
    let issue = |check, severity, description, path, line| {
        let location = json!({ "path": path, "lines": { "begin": line, "end": line } });
        json!({ "check_name": check, "severity": severity, "description": description, "location": location })
    };
    let expected = json!([
        issue("sleepy-test", "minor", "Wrong; fix it", "shop/CartTest.java", 2),
        issue("incomplete-assertion", "major", "Wrong; fix it", "shop/CartTest.java", 5),
        issue("skipped-file", "major", "This file could not be analysed: syntax error", "shop/BrokenTest.java", 7),
    ]);
    assert_eq!(issues, expected);
}

#[test]
fn a_gitlab_issue_is_the_same_in_any_checkout() {
    let issue = |path| parsed(Format::Gitlab, &shop_with(path, ""))[0].take();
    assert_eq!(issue("/builds/shop/CartTest.java"), issue("CartTest.java"));
}

#[test]
fn gitlab_fingerprints_differ_between_copies_in_one_file_and_in_two() {
    let twice = analysis("nap(); nap();", &[("sleepy-test", "nap()")]);
    let mut report = report_of(twice.clone());
    report.files.push(file("copy/CartTest.java", twice));
    let issues = parsed(Format::Gitlab, &report);
    let fingerprints = issues.as_array().unwrap().iter().map(|issue| issue["fingerprint"].as_str());
    assert_eq!(fingerprints.collect::<std::collections::BTreeSet<_>>().len(), 4);
}

#[test]
fn checkstyle_escapes_markup_and_what_xml_cannot_hold() {
    let mut report = shop_with("<a&b>.java", "\"/><x \0\u{ffff}");
    report.skipped = shop().skipped;
    let expected = r#"<?xml version="1.0" encoding="UTF-8"?>
<checkstyle version="4.3">
  <file name="&lt;a&amp;b&gt;.java">
    <error line="2" column="2" severity="warning" message="&quot;/&gt;&lt;x \u0000\uffff" source="testsniff.sleepy-test"/>
  </file>
  <file name="shop/BrokenTest.java">
    <error line="7" column="1" severity="error" message="This file could not be analysed: syntax error" source="testsniff.skipped-file"/>
  </file>
</checkstyle>
"#;
    assert_eq!(written(Format::Checkstyle, &report), expected);
}
