use testsniff_report::{Format, Options, Report};

use crate::samples::{analysis, report_of, rule, shop, written, written_with};

#[test]
fn shows_warnings_then_the_counts_of_everything_then_errors() {
    let expected = "\
shop/CartTest.java:2:2: warning[sleepy-test]: Wrong; fix it
     2 | Thread.sleep(5);
       | ^^^^^^^^^^^^^^^ in CartTest.adds

findings  severity  rule
       1  error     incomplete-assertion
       1  warning   sleepy-test
       1  info      conditional-test-logic

shop/CartTest.java:5:2: error[incomplete-assertion]: Wrong; fix it
     5 | assertThat(cart);
       | ^^^^^^^^^^^^^^^^ in CartTest.adds

shop/BrokenTest.java:7:1: error[skipped-file]: This file could not be analysed: syntax error

Checked 1 test in 1 file: 2 errors, 1 warning, 1 info finding. Skipped 1 file that could not be analysed.
1 finding not shown: see all with `--min-severity info`, or one rule's with `--select RULE`.
";
    assert_eq!(written(Format::Text, &shop()), expected);
}

#[test]
fn a_selected_rule_is_shown_whatever_its_severity() {
    let always_shown = [rule("conditional-test-logic")].into_iter().collect();
    let text = written_with(Format::Text, &shop(), Options { always_shown, ..Options::for_format(Format::Text) });
    assert!(text.contains("     3 | if (open)\n       | ^^^^^^^^^ in"), "{text}");
    assert!(!text.contains("not shown"));
}

#[test]
fn a_long_run_of_warnings_is_cut_short_and_errors_never_are() {
    let found = [("sleepy-test", "nap()"), ("incomplete-assertion", "that()")];
    let report = report_of(analysis(&"nap(); that();\n".repeat(5), &found));
    let text =
        written_with(Format::Text, &report, Options { most_listed: Some(2), ..Options::for_format(Format::Text) });
    assert_eq!(["warning[", "error["].map(|label| text.matches(label).count()), [2, 5]);
    assert!(text.contains("Listed 2 of 5 warnings: see all with `--format concise`"), "{text}");
}

#[test]
fn colour_comes_only_on_request() {
    let text = written_with(Format::Text, &shop(), Options { colour: true, ..Options::for_format(Format::Text) });
    assert!(text.contains("\x1b[31merror[incomplete-assertion]\x1b[0m"), "{text:?}");
}

#[test]
fn no_tests_differs_from_no_findings() {
    assert_eq!(written(Format::Text, &Report::default()), "No tests found.\n");
    assert_eq!(written(Format::Text, &report_of(analysis("", &[]))), "Checked 1 test in 1 file: no findings.\n");
}

fn source_and_carets(text: &str) -> [String; 2] {
    let output = written(Format::Text, &report_of(analysis(text, &[("sleepy-test", "nap()")])));
    [1, 2].map(|line| output.lines().nth(line).unwrap()[9..].replace(" in CartTest.adds", ""))
}

#[test]
fn carets_stand_under_the_code_after_wide_and_escaped_characters() {
    assert_eq!(source_and_carets("\"日\x1b\";\tnap();\r\n"), [r#""日\u001b";    nap();"#, "               ^^^^^"]);
}

#[test]
fn a_long_line_is_clipped_around_the_finding() {
    let filler = "é".repeat(5000);
    let [source, carets] = source_and_carets(&format!("{filler}nap(){filler}"));
    assert_eq!(source, format!("...{}nap(){}...", "é".repeat(20), "é".repeat(57)));
    assert_eq!(carets, format!("{:23}^^^^^", ""));
}
