use serde_json::json;
use testsniff_report::{Counts, Format, Granularity, Options, TsDetectRow, write_map, write_tsdetect_rows};
use testsniff_rules::{RuleId, Severity};

use crate::samples::{analysis, captured, file, parsed, path, shop, shop_with, written, written_with};

const TSDETECT_HEADER: &str = "App,TestClass,TestFilePath,ProductionFilePath,RelativeTestFilePath,\
RelativeProductionFilePath,NumberOfMethods,Assertion Roulette,Conditional Test Logic,Constructor Initialization,\
Default Test,EmptyTest,Exception Catching Throwing,General Fixture,Mystery Guest,Print Statement,Redundant Assertion,\
Sensitive Equality,Verbose Test,Sleepy Test,Eager Test,Lazy Test,Duplicate Assert,Unknown Test,IgnoredTest,\
Resource Optimism,Magic Number Test,Dependent Test";

fn column<'a>(table: &'a str, header: &str) -> Vec<&'a str> {
    let index = table.lines().next().unwrap().split(',').position(|cell| cell == header).unwrap();
    table.lines().skip(1).map(|row| row.split(',').nth(index).unwrap()).collect()
}

#[test]
fn csv_tells_smelly_clean_not_applicable_and_skipped_apart() {
    let table = written(Format::Csv, &shop());
    assert!(table.starts_with(&format!("{TSDETECT_HEADER},")));
    assert!(table.lines().all(|row| row.split(',').count() == 7 + RuleId::all().len()));
    assert!(table.contains("\nshop,CartTest.java,shop/CartTest.java,shop/Cart.java,CartTest.java,Cart.java,2,"));
    assert_eq!(column(&table, "TestClass"), ["BrokenTest.java", "CartTest.java"]);
    assert_eq!(column(&table, "Sleepy Test"), ["", "true"]);
    assert_eq!(column(&table, "EmptyTest"), ["", "false"]);
    assert_eq!(column(&table, "Eager Test"), ["", ""]);
    assert_eq!(column(&table, "incomplete-assertion"), ["", "true"]);
}

#[test]
fn a_hidden_smell_does_not_read_as_absent() {
    let options = Options { min_severity: Severity::Warning, ..Options::for_format(Format::Csv) };
    assert_eq!(column(&written_with(Format::Csv, &shop(), options), "Conditional Test Logic"), ["", ""]);
}

#[test]
fn a_list_keeps_its_order_and_paths_and_counts_tests() {
    let counts = Counts::from(&analysis("nap(); nap();", &[("sleepy-test", "nap()")]));
    let (analysed, missing) = (path(r"z\ZTest.java"), path("ATest.java"));
    let row = |path, counts| TsDetectRow { app: "shop", path, production: None, counts };
    let rows = [row(&analysed, Some(&counts)), row(&missing, None)];
    let table = captured(|out| write_tsdetect_rows(rows, Granularity::Numerical, out));
    assert_eq!(table.lines().next(), Some(TSDETECT_HEADER));
    assert_eq!(column(&table, "TestClass"), ["ZTest.java", "ATest.java"]);
    assert_eq!(column(&table, "TestFilePath"), [r"z\ZTest.java", "ATest.java"]);
    assert_eq!(column(&table, "Sleepy Test"), ["1", ""]);
    assert_eq!(column(&table, "EmptyTest"), ["0", ""]);
}

#[test]
fn a_file_of_helpers_has_findings_but_no_row() {
    let mut report = shop();
    report.files.push(file("Support.java", analysis("nap();", &[("sleepy-test", "nap()")])));
    report.files[1].analysis.is_test_file = false;
    assert_eq!(captured(|out| write_map(&report, out)), "shop,shop/CartTest.java,shop/Cart.java\n");
    assert!(!written(Format::Csv, &report).contains("Support"));
    assert!(written(Format::FindingsCsv, &report).contains("\nSupport.java,"));
}

#[test]
fn no_cell_is_a_formula() {
    let mut report = shop_with("=A1,B.java", "+1");
    report.files[0].app = "@shop".into();
    report.files[0].production = Some(path("-P.java"));
    let expected = "file,class,method,rule,severity,line,column,end_line,message,parameters\n\
                    \"./=A1,B.java\",CartTest,adds,sleepy-test,warning,2,2,2,'+1,\n";
    assert_eq!(written(Format::FindingsCsv, &report), expected);
    assert_eq!(captured(|out| write_map(&report, out)), "'@shop,\"./=A1,B.java\",./-P.java\n");
    let cells = r#"'@shop,"'=A1,B.java","./=A1,B.java",./-P.java,"./=A1,B.java",./-P.java,"#;
    assert!(written(Format::Csv, &report).contains(cells));
}

#[test]
fn json_has_its_documented_shape() {
    let mut report = shop();
    report.files[0].analysis.findings.drain(..1);
    report.files[0].analysis.findings.truncate(1);
    let finding = json!({
        "rule": "conditional-test-logic", "severity": "info", "class": "CartTest", "method": "adds",
        "line": 3, "column": 2, "end_line": 4, "end_column": 9, "message": "Wrong; fix it", "parameters": "",
        "fingerprint": "dfe478277772282a", "source_line": "\tif (open)", "related": [], "fix": null,
    });
    let expected = json!({
        "version": 1,
        "files": [{
            "path": "shop/CartTest.java", "production": "shop/Cart.java", "tests": 1,
            "not_applied": ["eager-test", "lazy-test"], "left_out": [], "findings": [finding],
        }],
        "skipped": [{ "path": "shop/BrokenTest.java", "line": 7, "reason": "line 7: syntax error", "severity": "error" }],
        "omitted": {
            "below_min_severity": 0, "baselined": 0, "stale_baseline_entries": 0, "changed_since": null,
            "rules_off": [], "unread_test_files": {},
        },
    });
    assert_eq!(parsed(Format::Json, &report), expected);
}
