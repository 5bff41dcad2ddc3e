use serde_json::{Value, json};
use testsniff_report::{Format, Options, Report, overflow_warning};

use crate::samples::{analysis, parsed, report_of, shop, shop_with};

fn run(report: &Report) -> Value {
    parsed(Format::Sarif, report)["runs"][0].take()
}

#[test]
fn a_result_has_its_rule_and_place() {
    let run = run(&shop());
    let result = &run["results"][1];
    let rule = &run["tool"]["driver"]["rules"][result["ruleIndex"].as_u64().unwrap() as usize];
    assert_eq!(
        [&result["ruleId"], &rule["id"], &result["level"]],
        ["incomplete-assertion", "incomplete-assertion", "error"]
    );
    assert!(rule["help"]["markdown"].as_str().unwrap().contains("```java"));
    let region = json!({ "startLine": 5, "startColumn": 2, "endLine": 5, "endColumn": 18 });
    let place = json!({ "artifactLocation": { "uri": "shop/CartTest.java" }, "region": region });
    assert_eq!(result["locations"][0]["physicalLocation"], place);
}

#[test]
fn every_description_is_within_githubs_limit() {
    for rule in run(&shop())["tool"]["driver"]["rules"].as_array().unwrap() {
        for key in ["shortDescription", "fullDescription"] {
            assert!((1..=1000).contains(&rule[key]["text"].as_str().unwrap().len()), "{key} of {}", rule["id"]);
        }
    }
}

#[test]
fn paths_become_uris_and_messages_hold_no_link_or_placeholder() {
    let result = |path| run(&shop_with(path, "[pay](https://example.com) {0}"))["results"][0].take();
    let uri = |path| result(path)["locations"][0]["physicalLocation"]["artifactLocation"]["uri"].take();
    assert_eq!(uri("c:d/é #1%.java"), "c%3Ad/%C3%A9%20%231%25.java");
    assert_eq!(uri("/my shop/A.java"), "file:///my%20shop/A.java");
    assert_eq!(result("A.java")["message"]["text"], "[pay] (https://example.com) {{0}}");
}

#[test]
fn over_githubs_limit_the_most_severe_are_kept_and_the_rest_counted() {
    let text = "nap();\n".repeat(25_001) + "assertThat(x);";
    let report = report_of(analysis(&text, &[("sleepy-test", "nap()"), ("incomplete-assertion", "assertThat(x)")]));
    let run = run(&report);
    assert_eq!(run["results"].as_array().unwrap().len(), 25_000);
    assert_eq!(run["results"][24_999]["level"], "error");

    let warning = |format, report| overflow_warning(format, report, &Options::for_format(format));
    let told = warning(Format::Sarif, &report).unwrap();
    assert!(told.contains("leaves out 2;"), "{told}");
    assert_eq!(run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"], told);
    assert_eq!(warning(Format::Json, &report), None);
    assert_eq!(overflow_warning(Format::Sarif, &shop(), &Options::for_format(Format::Sarif)), None);
}
