//! The check methods that a project lists in its configuration.

use std::path::Path;

use indoc::indoc;
use testsniff_model::{Language, Project, Source, Vocabulary};
use testsniff_rules::Settings;

use crate::sample::findings_in;

const TESTS: &str = indoc! {"
    import org.vendor.*;
    class TillTest extends Harness {
        Audit audit;
        Ledger ledger;
        StrictAudit strict;
        @Test void onAudit() { audit.confirm(); }
        @Test void onLedger() { ledger.confirm(); }
        @Test void onSubclass() { strict.confirm(); }
        @Test void inherited() { confirmCash(); }
        @Test void inHelper() { close(); }
        void close() { audit.confirm(); }
        static class StrictAudit extends Audit {}
    }
"};

fn unchecked_tests(check: &str) -> Vec<String> {
    let path = Path::new("TillTest.java");
    let mut project = Project::empty(Vocabulary { checks: vec![check.into()], ..Vocabulary::default() });
    project.put(path, Ok(Source::new(TESTS, Language::Java)));
    let settings = Settings { enabled: ["unknown-test".parse().unwrap()].into_iter().collect(), ..Settings::default() };
    findings_in(&project, path, &settings).iter().map(|finding| finding.owner.method.to_string()).collect()
}

#[test]
fn a_bare_name_counts_on_any_class() {
    assert_eq!(unchecked_tests("confirm"), ["inherited"]);
}

#[test]
fn a_class_limits_the_name_to_itself_and_its_subclasses() {
    assert_eq!(unchecked_tests("org.vendor.Audit.confirm"), ["onLedger", "inherited"]);
}

#[test]
fn a_star_matches_any_ending_of_an_inherited_method() {
    assert_eq!(unchecked_tests("Harness.confirm*"), ["onAudit", "onLedger", "onSubclass", "inHelper"]);
}
