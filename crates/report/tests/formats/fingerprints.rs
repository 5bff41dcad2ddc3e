use std::sync::Arc;

use testsniff_report::{Fingerprint, fingerprints};
use testsniff_rules::Analysis;

use crate::samples::{analysis, rule};

fn of(code: &str) -> Fingerprint {
    fingerprints(&analysis(code, &[("sleepy-test", code.trim())]))[0]
}

/// Users' baselines hold such values. These come from the reference xxHash library and `docs/formats.md`.
#[test]
fn the_values_never_change() {
    let found = fingerprints(&analysis("Thread.sleep(5); Thread.sleep(5);", &[("sleepy-test", "Thread.sleep(5)")]));
    let written: Vec<_> = found.iter().map(Fingerprint::to_string).collect();
    assert_eq!(written, ["ad0190178111da2a", "e5ab6dad3dad6a4f"]);
    let every_kind_of_token = "é_$ -> 1.5e3 == ' ' + \"a b\" + \"\"\"\n c d\"\"\"";
    assert_eq!(of(every_kind_of_token).to_string(), "8631c4350f11e9e9");
    assert_eq!(written[0].parse(), Ok(found[0]));
    assert!("12ab".parse::<Fingerprint>().is_err());
}

#[test]
fn place_layout_and_comments_play_no_part() {
    assert_eq!(of("nap(5, x)"), of("\r\n\r\n\tnap( /* long */ 5, // why\r\n x )"));
    assert_eq!(of("nap(\"\"\"\n  a\n  \"\"\")"), of("nap(\"\"\"\r\n\ta\r\n\t\"\"\")"));
}

#[test]
fn the_code_does() {
    assert_ne!(of("nap(5)"), of("nap(6)"));
    assert_ne!(of("nap(\"a b\")"), of("nap(\"ab\")"));
    assert_ne!(of("new A()"), of("newA()"));
}

#[test]
fn rule_and_owner_count_but_message_and_severity_do_not() {
    let is_same_after = |change: fn(&mut Analysis)| {
        let mut changed = analysis("nap()", &[("sleepy-test", "nap()")]);
        change(&mut changed);
        fingerprints(&changed) == [of("nap()")]
    };
    assert!(is_same_after(|it| it.findings[0].message = "Reworded".into()));
    assert!(is_same_after(|it| it.findings[0].severity = testsniff_rules::Severity::Error));
    assert!(!is_same_after(|it| it.findings[0].rule = rule("unknown-test")));
    assert!(!is_same_after(|it| Arc::make_mut(&mut it.findings[0].owner).parameters = "int".into()));
}
